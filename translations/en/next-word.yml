title: What comes next
summary: What the units are for. Count which one follows which, and write a sentence as a language model does.
figures:
  next-unit: Write by choosing the next unit
intro: |
  Why cut text up at all? Because a language model does just one thing: given the units so far, it says how likely each unit is to come next. One is chosen and added to the text, and the question is asked again. A whole answer is written that way, piece by piece.
counting:
  title: The smallest language model
  text: |
    We can build such a model by counting. Cut our corpus, {title}, into units, and note which unit follows which. The bars show the likeliest choices, and {unit} marks one that starts after a space. Pick one, then another. Or roll the dice, which favour the longer bars.
  result: Every two neighbours in your text really do occur together in the corpus, and yet the whole soon wanders into nonsense. This model remembers only the last unit. Always take the top bar, and sooner or later you will go round in a circle.
real:
  title: How a real model differs
  text: A real model replaces our table of counts with a neural network, a vast calculation that is tuned until its guesses are good.
  memory: "**It looks further back.** It weighs thousands of earlier tokens at once, so it can stay on the subject."
  general: "**It generalises.** Our table knows only the pairs that it has seen. A network can make a good guess about a sentence that nobody has ever written."
  scale: "**It has read vastly more.** An assistant is then trained further, to give helpful answers and not merely to continue a text."
  same: But the loop is the one that you have just run, and the choices are still the tokenizer’s units. Everything that a model reads, and everything that it writes, passes through the pieces.
takeaways:
  loop: A language model writes by choosing one unit after another.
  context: Our table looks back one unit. A real model looks back thousands.
  units: The tokenizer decides what there is to choose from.
