title: How a text is cut into pieces
summary: Watch a cutter learn its pieces from one short text, then try it on your own words and on other languages.
figures:
  corpus: Everything that this cutter has read
  merges: The merges, in the order they were learnt
  cutter: Your sentence, in units
  languages: The same meaning, at different lengths
  worked: The whole method on two words
intro:
  text: |
    When you write to a language model, it receives neither your letters nor your words. It receives *pieces*. A common word may be a single piece, while a rare one arrives in several. The trade calls these pieces **tokens**, and the program that makes them a tokenizer. While we build our own, we will say **units** and **cutter**.

    Nobody chooses the units by hand. They are learnt from a body of text, called a **corpus**, by a method so simple that you can follow every step of it on this page.
  private: "Whatever you type here stays on your device. You can check: open your browser’s developer tools, choose the Network tab, and watch it stay quiet as you play."
corpus:
  title: It all starts with a text
  text: |
    Our corpus is {title}. The cutter has no dictionary and knows no grammar. This text is all that it will ever read, and you need not understand it, because the cutter doesn’t either.

    At first, every character is a unit of its own. The cutter finds the two neighbours that occur together most often, and glues them into a new unit. That is one **merge**. Then it looks again. Move the slider, and see where each merge lands.
merges:
  title: One merge after another
  text: |
    Each merge is added to a list, and the list is all that the cutter learns. Slide back to the start and press play. The first merges join single letters that turn up everywhere. Later ones join the results of earlier merges, so the units grow into endings, syllables and whole words, while the pairs get rarer.
  end:
    one: After {count} merge, no pair occurs twice, and the learning stops.
    other: After {count} merges, no pair occurs twice, and the learning stops.
  limit:
    one: After {count} merge, the cutter has used up its allowance, and the learning stops.
    other: After {count} merges, the cutter has used up its allowance, and the learning stops.
  left_over:
    one: You might expect every word to be whole by then. The corpus has {count} distinct word, and the share still in pieces is {share}.
    other: You might expect every word to be whole by then. Yet of the {count} distinct words in the corpus, {share} are still in pieces. A pair that occurs only once is never merged.
cutter:
  title: Cut a sentence of your own
  text: |
    To cut a new text, the cutter splits it into characters and replays its list, in order. Try your name, a long word, or a word with a typing mistake. Nothing is refused: where no merge applies, the characters simply stay apart.

    Point at any unit, or tap it, to see the merges that built it.
languages:
  title:
    one: One text in {count} language
    other: One text in {count} languages
  text: |
    Here is Article 1 of the Universal Declaration of Human Rights. It says the same thing in every language, and the same cutter cuts them all. Move the slider, and watch which bars shrink and which do not. Then switch from characters to bytes, the numbers in which computers store text.
  reading: The gaps have two causes. The first is **what the cutter has read**. Its merges help only where a text resembles its corpus. Move the slider to its end, and {language} gains the most, shedding {share} of its units.
  script:
    one: The second is **how the script is written**. Some scripts say far more with one character than others do. Counted from characters, {language} is the shortest, at {count} unit.
    other: The second is **how the script is written**. Some scripts say far more with one character than others do. Counted from characters, {language} is the shortest, at {count} units.
  script_unhelped:
    one: The second is **how the script is written**. Counted from characters, {language} looks cheapest, at {count} unit, although not a single merge helps it. It just says more with each character.
    other: The second is **how the script is written**. Counted from characters, {language} looks cheapest, at {count} units, although not a single merge helps it. It just says more with each character.
  bytes:
    one: Bytes change the picture, because a plain Latin letter takes one byte and most other characters take two or three. Now {language} is the longest, at {count} unit.
    other: Bytes change the picture, because a plain Latin letter takes one byte and most other characters take two or three. Now {language} is the longest, at {count} units.
  caveat: This is a small cutter, made for teaching. Real products learn from vastly more text and keep far more merges, so their counts differ from these. The mechanism is the same.
method:
  title: The method
  history: |
    The method is called **byte-pair encoding**, or BPE. Philip Gage published it in 1994 as a way to compress files. In 2016, Rico Sennrich, Barry Haddow and Alexandra Birch used it to cut words for machine translation, so that a rare word could be put together from familiar parts. Many of today’s language models still rely on it.
  steps:
    split: "**Split** the corpus into words, and each word into characters. A word is a run of letters up to a space or a punctuation mark, so in Chinese it can be a whole phrase. No merge ever crosses the edge of a word."
    count: "**Count** every pair of neighbours. If a word occurs several times, its pairs count each time."
    choose: "**Choose** the most frequent pair. If there is a tie, take the pair that you meet first when you read the corpus from the start."
    merge: "**Merge** that pair everywhere, from the start of each word to its end, and add it to the list."
    repeat: "**Repeat** from the counting. Stop when the list is as long as you wanted, or when no pair occurs twice."
  example:
    one: Here is a corpus of just two French words, {first} (“teacher”) and {second} (“big”), each repeated a few times. We allow it {count} merge.
    other: Here is a corpus of just two French words, {first} (“teacher”) and {second} (“big”), each repeated a few times. We allow it {count} merges.
  result: The unit {unit} comes first because both words contain it. From then on, several pairs are tied each time, and the one met first wins. The longer word ends up as {cut}.
frequency:
  title: Frequency, not meaning
  text: Some units look like roots or endings, and it is tempting to think that the cutter has understood something. It has only counted.
  whole:
    one: The word {word} becomes a single unit at merge {number}, for no better reason than that this text uses it {count} time. A cutter that had read something else might leave it in pieces.
    other: The word {word} becomes a single unit at merge {number}, for no better reason than that this text repeats it {count} times. A cutter that had read something else might leave it in pieces.
  numbers: |
    There is one last step. Each unit is replaced by its number in the **vocabulary**, the list of all the units that the cutter knows. The word {word} is cut into {cut}, and what the model receives is {ids}.

    Nothing in those numbers says which letters they stand for, or how many. The letters are now out of the model’s reach.
tasks:
  title: Three things that this makes hard
  text: A model can learn how its units are spelt, but only indirectly, from texts that happen to spell things out. So some tasks that a child finds easy become unreliable.
  counting: "**Counting letters.** The letters to be counted are sealed inside units. The model has to remember them, because it cannot look."
  rhyme: "**Judging rhyme.** Two words that end alike can be cut in different places, and then have no unit in common."
  backwards: "**Spelling backwards.** Reversing the units does not reverse the letters, and the reversed word is made of quite different units."
  remedy: It often helps to write the word with spaces between its letters. Each letter then tends to become a unit of its own.
cost:
  title: Who pays for the pieces
  text: |
    Models do their work unit by unit, so a language that is cut finer pays three times. It pays in **price**, because services charge by the token. It pays in **speed**, because an answer is produced one token at a time. And it pays in **room**, because a model can hold only so many tokens in view at once, in what is called its context window.
  petrov: In 2023, Aleksandar Petrov and his colleagues ran the same sentences through real tokenizers in many languages. Some languages needed up to {ratio} times as many tokens as English.
further:
  title: Further in this course
takeaways:
  pieces: A model receives numbered units, not letters or words.
  learnt: The units are learnt from a corpus, by merging the most frequent pair again and again.
  letters: Units follow frequency, not meaning, and they hide the letters inside them.
  languages: What a language costs depends on what the cutter has read, and on how its script is written.
