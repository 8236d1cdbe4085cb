title: Playground
summary: Put any text through any cutter of the course, two at a time.
figures:
  workbench: Two cutters, side by side
about: |
  The small number under a unit is its id. A character that a cutter has never read has none. Point at a unit, or tap it, to see its bytes and the tree of merges that built it.

  Try a poem, a web address, a row of emoji, or the same sentence in two languages. Can you find a text that one cutter handles in half as many units as the other?
live: The lists also offer real tokenizers. They are packed inside this page and run on your device, so your text goes nowhere, even with them.
gallery:
  title: Every demonstration in the course
