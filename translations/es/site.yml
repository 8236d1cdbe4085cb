# Machine-written.
# Terms: unit = unidad; merge = fusión (verb: fusionar); corpus = corpus; cutter = cortador;
# token = token (plural: tokens); tokenizer = tokenizador; byte = byte; character = carácter (plural: caracteres).
# Also: piece = trozo; pair = par; slider = deslizador; language = idioma; language model = modelo de lenguaje.
# Neutral international Spanish; the reader is "tú". Every language name is masculine, so "el {language}" always agrees.

# Strings that several pages share.
nav:
  skip: Saltar al texto
  languages: Idioma
  pages: Página anterior y siguiente
  chapter: Capítulo {number} de {total}
  previous: Anterior
  next: Siguiente
footer:
  private: Esta página es un solo archivo. No envía nada, no guarda nada y no usa cookies.
  machine: Este texto lo escribió una máquina y todavía no lo ha revisado ninguna persona.
notice:
  partial: Parte de esta página aún no está traducida y aparece en inglés.
  no_script: JavaScript está desactivado, así que las figuras no se mueven. Cada una muestra un resultado real.
not_found:
  title: Página no encontrada
  text: No hay ninguna página en esta dirección. Puede que haya cambiado de lugar o que el enlace esté mal escrito.
figure: Figura {number}
takeaways: Para recordar
all_languages: Todos los idiomas

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: el comienzo de *La vuelta al mundo en ochenta días*, de Julio Verne, en francés
  credit: Julio Verne, *Le Tour du monde en quatre-vingts jours* (1873), dominio público.
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: El corpus, según la transcripción del *AI Manual* de ODERSA.

slider:
  label: Número de fusiones
  value:
    one: Hasta {count} fusión
    other: Hasta {count} fusiones
  play: Reproducir las fusiones
  back: Una fusión menos
  forward: Una fusión más
  stopped:
    one: "Este cortador se detuvo tras {count} fusión: ya no se repite ningún par."
    other: "Este cortador se detuvo tras {count} fusiones: ya no se repite ningún par."
alphabet:
  label: Partir de
  characters: Caracteres
  bytes: Bytes
reader:
  label: Escribe o pega cualquier texto
  too_long:
    one: Este texto supera el límite. Solo se usa el primer carácter.
    other: Este texto supera el límite. Solo se usan los primeros {count} caracteres.
result:
  units:
    one: "{count} unidad"
    other: "{count} unidades"
  before: "Antes de fusionar: {count}"
  first_chips: Solo se muestran las primeras {count}, pero el total las incluye todas.
units:
  group: Unidades
  hint: Usa las flechas izquierda y derecha para pasar de una unidad a otra.
  card: Cómo se formó esta unidad
  built: Creada en la fusión {number}
  starting: Símbolo inicial, no viene de ninguna fusión
  token: Token {id}
  bytes: "Bytes: {bytes}"
merge_table:
  rank: N.º
  pair: Par
  unit: Unidad nueva
  count: Veces
word_table:
  word: Palabra
  times: Veces
  units: Unidades
  unseen: no vista

figures:
  corpus:
    marked:
      one: La fusión {number} une {pair}, un par que aparece {count} vez.
      other: La fusión {number} une {pair}, un par que aparece {count} veces.
    unmarked: "Aún no hay fusiones: cada carácter es una unidad."
    paragraphs:
      one: "{count} párrafo."
      other: "{count} párrafos."
    opening:
      one: El cortador lo leyó todo; aquí se muestra el primer carácter.
      other: El cortador lo leyó todo; aquí se muestran los primeros {count} caracteres.
  merges:
    download: Descargar estas fusiones (JSON)
  languages:
    trained_on: Entrenado con
    saved: "ahorro: {share}"
    legend: La barra tenue indica la longitud de la frase antes de la primera fusión.

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: Fuentes
  udhr:
    work: Naciones Unidas, *Declaración Universal de Derechos Humanos*, 1948.
    note: El mismo significado en todos los idiomas. Las traducciones proceden de la colección UDHR in Unicode.
  gage:
    work: Philip Gage, «A New Algorithm for Data Compression», *The C Users Journal* 12(2), 1994.
    note: Presenta la codificación por pares de bytes como una forma de reducir el tamaño de los archivos.
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [«Neural Machine Translation of Rare Words with Subword Units»](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: Adapta el método para cortar las palabras en unidades, de modo que un modelo pueda manejar palabras que nunca ha visto.
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [«Language Model Tokenizers Introduce Unfairness Between Languages»](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: Mide cuántos tokens ocupa un mismo texto en distintos idiomas y lo que eso les cuesta a sus hablantes.
  odersa:
    work: ODERSA, «Words in pieces», *AI Manual*.
    note: El primer capítulo sigue su esquema.
