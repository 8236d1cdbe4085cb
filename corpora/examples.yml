# Texts that the chapter on real tokenizers shows. After a change, run: inpieces measure
english: The market fell sharply yesterday.
norwegian: Markedet falt kraftig i går.
hindi: कल बाज़ार में भारी गिरावट आई।
word: strawberry
word_after_space: " strawberry"
word_spelt_out: s t r a w b e r r y
sum: 12345.67 + 89.01
round_numbers: 1000 10000 100000
code: |-
  def greet(names):
      for name in names:
          print("Hello", name)
