title: Words in pieces
summary: A short, hands-on course on how text is cut into tokens before a language model reads it.
figures:
  specimen: A text as you read it, and as a model might receive it
specimen:
  one: This text makes {count} unit. Point at it, or tap it, to see how it was built.
  other: This text makes {count} units. Point at one, or tap it, to see how it was built.
about: |
  A language model never sees your words. A small program, which we call a cutter, first cuts them into pieces, and the model receives a number for each piece. That quiet first step explains a surprising amount: why a model can write a sonnet and yet miscount the letters in a word, and why the same question costs more in one language than in another.

  In this course you watch such a cutter learn, try it on your own sentences, and then meet the ones inside real products. You need no programming and no mathematics beyond counting. Everything happens on your own device.
contents:
  title: Contents
