title: Fusionar a mano
summary: Entrena tu propio tokenizador con un puñado de palabras y úsalo con otras que nunca ha visto.
figures:
  stepper: Contar, elegir, fusionar
  pick: Elige la próxima fusión
  replay: La lista, aplicada paso a paso
  stall: El corpus de «talk» y «walk», con la solución
  low: Cuatro palabras que aparecen una sola vez, con la solución
  own: El tercer corpus, con la solución
# A corpus in this language: five short words that share beginnings and endings, with spaces
# between them. Then two words that are made of the same parts, but are not among the five.
own:
  words: gato gatos pato patos gata
  unseen: gatas zapatos
intro: |
  Un corpus de miles de palabras es demasiado grande para comprobar las cuentas. Vamos a dejarlo en un puñado de palabras, para que baste con lápiz y papel. El método es exactamente el mismo, y al terminar esta página lo habrás aplicado por tu cuenta.
steps:
  title: Paso a paso
  text: |
    Escribimos cada palabra distinta una sola vez, junto al número de veces que aparece. Y añadimos una novedad: una **marca de fin de palabra**, {mark}, después de cada una. Es un símbolo como los demás y se puede fusionar igual que ellos.

    Avanza un paso y fíjate en tres cosas: las palabras pierden un corte, los pares se cuentan de nuevo y el vocabulario gana una unidad.
  counting: En el recuento, una palabra pesa más cuanto más se repite. En el primer corpus, el par que forma {unit} está una vez en cada palabra. Así que sumamos las veces que aparecen esas palabras y obtenemos {number}.
  mark: Gracias a la marca, el cortador distingue una terminación de las mismas letras en otra posición. La unidad {unit} solo puede cerrar una palabra, como en un plural inglés o español. La misma letra al principio de una palabra es otra unidad. La marca también indica dónde estaban los espacios, lo que permite recomponer el texto.
pick:
  title: Te toca
  text: |
    Ahora el cortador eres tú. Busca el par que más veces aparece. Si empatan varios, lee las palabras de arriba abajo, cada una desde el principio, y quédate con el primero que encuentres. Si te equivocas, no pierdes nada y descubres cuántas veces aparece el par que elegiste.
replay:
  title: La lista es el tokenizador
  text: |
    Terminado el entrenamiento, el corpus y los recuentos ya no hacen falta. Solo queda la lista de fusiones, en orden. Para cortar una palabra nueva, sepárala en caracteres, añade la marca y recorre la lista, aplicando cada fusión dondequiera que encaje.
  result: |
    Al principio, el cuadro de texto contiene dos palabras que no estaban en el primer corpus. Una, por casualidad, está hecha de partes conocidas y queda como {first}. La otra queda como {second}, aunque en inglés es igual de corriente. El cortador no busca el mejor corte. Se limita a seguir su lista.
solved:
  title: Las soluciones
  text: Aquí tienes los tres corpus con todas sus fusiones, para que compruebes tus resultados.
  low: En el siguiente corpus, la marca se escribe {mark}, como en muchos programas. Sigue siendo un único símbolo. Cada palabra aparece una sola vez, así que aquí permitimos fusionar incluso los pares que no se repiten. Con cifras tan bajas, la regla de desempate lo decide casi todo.
takeaways:
  count: Los pares se cuentan de nuevo tras cada fusión, según las veces que aparece cada palabra.
  tie: Para los empates hace falta una regla. Con otra regla, el mismo corpus puede dar otro tokenizador.
  mark: La marca de fin de palabra distingue una terminación de las mismas letras en el interior de una palabra.
  list: El tokenizador no es más que la lista ordenada de fusiones, y con ella puede cortar palabras que nunca ha visto.
