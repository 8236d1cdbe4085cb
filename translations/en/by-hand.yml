title: Merging by hand
summary: Train a tokenizer yourself, on a handful of words, and use it on words it has never seen.
figures:
  stepper: Count, choose, merge
  pick: Pick the next merge
  replay: The list, replayed
  stall: Talking and walking, solved
  low: Four words that occur once each, solved
  own: The third corpus, solved
own:
  # Do not translate. Choose five short words of your language that share beginnings and endings.
  words: play plays played stayed stay
  # Do not translate. Choose two other words that are made of the same parts.
  unseen: stays player
intro: |
  A corpus of thousands of words is too big to check. So let us shrink it to a handful, small enough for pencil and paper. The method stays exactly the same, and by the end of this page you will have run it yourself.
steps:
  title: One step at a time
  text: |
    We write each distinct word once, with the number of times it occurs. We also add one thing: an **end-of-word mark**, {mark}, after every word. It is a symbol like any other, and can be merged like any other.

    Step forward, and watch three things: the words lose a cut, the pairs are counted afresh, and the vocabulary gains one unit.
  counting: The counting is weighted. In the first corpus, the pair that makes {unit} appears once in every word. So we add up how often those words occur, and get {number}.
  mark: The mark lets the cutter tell an ending from the same letters elsewhere. The unit {unit} can only close a word, as in an English plural. The same letter at the start of a word is a different unit. The mark also shows where the spaces were, so the text can be put back together.
pick:
  title: Your turn
  text: |
    Now you are the cutter. Find the pair with the highest count. If several are level, read the words from the top, each from its beginning, and take the pair that you meet first. A wrong pick costs nothing, and tells you that pair’s count.
replay:
  title: The list is the tokenizer
  text: |
    Once the training is over, the corpus and the counts can be thrown away. All that remains is the list of merges, in order. To cut a new word, split it into characters, add the mark, and go down the list, making each merge wherever it fits.
  result: |
    The box starts with two words that the first corpus never had. One happens to be made of familiar parts, and becomes {first}. The other becomes {second}, although it looks just as ordinary to us. The cutter does not look for the best cut. It only follows its list.
solved:
  title: The solutions
  text: Here are the three corpora with all their merges made, to check your work against.
  low: The next corpus writes its mark as {mark}, as many programs do. It is still a single symbol. Each word occurs only once, so here we allow a merge even for a pair seen once. With counts this low, the tie rule decides almost everything.
takeaways:
  count: Pairs are counted afresh after every merge, weighted by how often each word occurs.
  tie: Ties need a rule. With a different rule, the same corpus can give a different tokenizer.
  mark: An end-of-word mark tells an ending from the same letters inside a word.
  list: The ordered list of merges is the whole tokenizer, and it can cut words that it has never seen.
