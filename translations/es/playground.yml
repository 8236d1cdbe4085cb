title: Zona de pruebas
summary: Pasa cualquier texto por los cortadores del curso que quieras, de dos en dos.
figures:
  workbench: Dos cortadores, frente a frente
about: |
  El número pequeño que hay debajo de cada unidad es su identificador. Los caracteres que el cortador nunca ha leído no tienen ninguno. Señala o toca una unidad para ver sus bytes y el árbol de fusiones que la formó.

  Prueba con un poema, una dirección web, una fila de emojis o la misma frase en dos idiomas. ¿Puedes encontrar un texto para el que un cortador necesite la mitad de unidades que el otro?
live: En las listas también hay tokenizadores reales. Vienen incluidos en esta página y funcionan en tu dispositivo, así que tampoco con ellos se envía tu texto a ninguna parte.
gallery:
  title: Todas las demostraciones del curso
