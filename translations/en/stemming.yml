title: "The older way: stemming"
summary: Before units were learnt by counting, people wrote rules to strip the endings off words. See what that gains, and what it loses.
figures:
  stems: Four ways to handle the same words
  loss: Different words, one stem
  own: A family of words in this page’s language
intro: |
  If you search a library for “runs”, you probably want the books that say “running” too. Long before language models, search programs met that need with **stemming**: strip each word’s ending, and keep what is left, the **stem**.
rules:
  title: Rules that strip endings
  text: |
    A stemmer learns nothing. A person writes its rules, such as “remove a final *s*” or “remove *ing*, then undo a doubled letter”. Below, each stemmer refines the one before, and a highlight shows what changed. Beside them is BPE, trained on the Declaration in the same language, and it follows the slider.
  porter: Martin **Porter** published his rules for English in 1980. They turn {word} into {stem}, which is not a word. That does no harm, as long as related words get the same stem.
  snowball: His later stemmer, known as **Snowball**, mends some of the misses. It takes {word} down to {stem}.
  exceptions: But no rule about endings can get from {word} to {stem}. That takes a **table of exceptions**, written one word at a time.
loss:
  title: What gets lost
  text: |
    Three words with quite different meanings all become {stem}, and nothing can tell afterwards which one was written. Tense and number vanish in the same way. A search can live with that. A model that has to write cannot.

    BPE throws no letter away. Its cuts may ignore grammar, but the units always join up into the word again.
own:
  title: New rules for every language
  # Do not translate. Choose six forms or relatives of one word of your language.
  words: connect connects connected connecting connection connections
  text: Rules for one language are useless for the next, so someone has to write each stemmer afresh. Snowball has them for a few dozen languages. BPE needs only a text.
  none: Rules for one language are useless for the next, so someone has to write each stemmer afresh. Snowball has none for the language of these words, so only BPE is shown. It needs only a text.
  chinese: Chinese has no Snowball stemmer, and needs none. Its words do not change their endings for tense or number, so there is nothing to strip. Its difficulty lies elsewhere, in finding where words begin when no spaces are written.
takeaways:
  rules: A stemmer strips endings by rules that a person wrote, for one language.
  loss: Stemming loses information on purpose, which suits searching but not writing.
  counting: BPE keeps every letter, and learns from any text without knowing its grammar.
