title: Inside real tokenizers
summary: What a model is really handed, and how that trips it up on spelling, sums, other languages and code.
figures:
  sentence: An ordinary sentence, in real tokens
  spelling: One word, written three ways
  arithmetic: Numbers in pieces
  languages: The same news in Norwegian and in Hindi
  code: A small program
intro: |
  The tokenizers inside well-known products use the method that you now know: BPE on bytes. They have just read far more, and kept far more merges. Every cut on this page was measured with the makers’ own software.
meet:
  title: The same method, much bigger
  size:
    one: Our main example is {tokenizer}, whose vocabulary has room for {count} token.
    other: Our main example is {tokenizer}, whose vocabulary has room for {count} tokens.
  text: Older tokenizers stand beside it for comparison. Under each token is its number, called its **id**. Turn on the switch to hide the letters and leave the ids, which are all that the model gets.
  result: With so many merges, a common English word is one token, together with the space before it. The ids differ from one tokenizer to the next, and mean nothing outside it. That is why a model is tied for life to the tokenizer that it was trained with.
spelling:
  title: Spelling
  result: On its own, this word is cut into {cut}, and the model receives {first}. After a space, as in the middle of a sentence, the model receives {second} instead.
  text: Now turn on the switch, and try to count how often a letter occurs. That is the model’s position. It can answer only if it has learnt how each token is spelt. Putting spaces between the letters brings them back into view.
arithmetic:
  title: Arithmetic
  result: The sum arrives as {cut}.
  text: We add by lining up ones with ones and tens with tens. A tokenizer starts at the first digit, whatever it is worth. So a piece may stand for thousands in one number and for ones in the next, and one more zero can change the pieces. The newer tokenizers here at least cut in regular groups of up to three digits. The oldest takes whatever groups happened to be frequent.
languages:
  title: Other languages
  result:
    one: The Norwegian sentence takes {count} token, where the English took {number}. Its first token, {unit}, has the id {id}. A token has no language, and is used wherever its letters fit.
    other: The Norwegian sentence takes {count} tokens, where the English took {number}. Its first token, {unit}, has the id {id}. A token has no language, and is used wherever its letters fit.
  text: Hindi shows how much has changed. The oldest tokenizer cannot even keep its characters whole, and hands over fragments of them. The newest has learnt syllables and words.
code:
  title: Code
  text: Programs use spaces at the start of a line to show what belongs inside what. The oldest tokenizer spends a token on nearly every one of those spaces. The newer ones have merges for whole runs of them, so more of a program fits in view. What a tokenizer has read shapes what its model will be good at.
takeaways:
  same: Real tokenizers use the same method as ours, with far more merges.
  ids: A model sees only ids. A space or a capital letter can turn a word into quite different ones.
  troubles: Spelling and arithmetic are hard partly because of where the cuts fall.
  choice: How well a language or a kind of text is served is a choice made by the tokenizer’s makers.
