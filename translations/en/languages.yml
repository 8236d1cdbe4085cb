title: The price of a language
summary: Give every language the same chance, and the gaps nearly close. Then see what real tokenizers charge.
figures:
  languages: One cutter, every language
  heat-map: Every cutter, every language
  prices: What real tokenizers need for the same meaning
  flores: The same sentences, around the world
intro: |
  In the first chapter, some languages came out far longer than others. Are those languages simply harder to cut? Or had our cutter just never read them? We can find out with an experiment.
experiment:
  title: A fair test
  text:
    one: We take the rest of the Universal Declaration of Human Rights, without Article 1, in {count} language. We train one cutter on each version, and one more on all of them together. Then every cutter is tested on Article 1, which none of them has read. Choose what the cutter is trained on, and watch the advantage move.
    other: We take the rest of the Universal Declaration of Human Rights, without Article 1, in {count} languages. We train one cutter on each version, and one more on all of them together. Then every cutter is tested on Article 1, which none of them has read. Choose what the cutter is trained on, and watch the advantage move.
  allowance:
    one: To be fair, every cutter gets the same allowance of merges. The slider starts at {count}, because that is where the first of them, the one for {language}, runs out of pairs that repeat.
    other: To be fair, every cutter gets the same allowance of merges. The slider starts at {count}, because that is where the first of them, the one for {language}, runs out of pairs that repeat.
pairings:
  title: Every pairing at once
  text: Read down a column to see how one language fares under each cutter. In every column, the lowest number lies on the diagonal, where a cutter meets its own language. Languages that share an alphabet help each other part of the way. The others get next to nothing.
  result: |
    Slide to the end, counting from characters. Under its own cutter, every language now needs between {fewest} and {most} units. No language is doomed to be expensive.

    The last row shows the catch. A cutter that serves them all must share its allowance among them, so each gets less. Switch to bytes, and some scripts must also spend merges on just putting their characters back together.
real:
  title: Real tokenizers
  text: Real tokenizers face the same trade-off, with far bigger allowances. Here they cut the same texts. All the bars share one scale, and the last column compares each language with English.
  result: A tokenizer that learnt mostly from English makes the other scripts pay heavily. One with a larger vocabulary, learnt from more languages, narrows the gap. XLM-RoBERTa chooses its units by a different method, called Unigram, and was made for many languages from the start.
bill:
  title: What the difference costs
  text: "When a service charges by the token, twice the tokens means twice the bill. It also shrinks the context window: if a text takes twice the tokens, only half as much of it fits. Over all the articles, these are the worst cases among our languages."
  line: With {tokenizer}, {language} costs {ratio} times as much as English, and a window holds {share} as much text.
world:
  title: Further afield
  text: Ours are all big languages, with a great deal of writing to learn from. Petrov and his colleagues measured some two hundred, on a collection of sentences that had been translated into each.
  result: The dearest of all was {language}, at {ratio} times the price of English. The speakers of a language that is rare on the web pay the most for the very same sentences.
takeaways:
  home: Every language is cheap under a cutter that has read it.
  shared: A vocabulary is a budget. What goes to one language is missing for another.
  script: Counted from bytes, scripts other than Latin start with a handicap.
  bill: More tokens mean a higher bill, a slower answer and less room.
