title: For teachers
summary: A lesson plan, a worksheet with its answer key, and a quiz, ready for tomorrow.
figures:
  worksheet: The corpus, and your merges
  worked: The merges, and the words after them
about: |
  The lesson suits learners of about twelve and up, and needs no programming. You need one screen that everyone can see, and a worksheet and a pencil for each pair of learners. Each page of the course is a single file, so you can save it beforehand and teach without a connection.

  In print, the worksheet, the answer key and the quiz each start on a sheet of their own.
print: Print this kit
plan:
  title:
    one: A lesson in {count} minute
    other: A lesson in {count} minutes
  minutes: "{start}–{end} min"
  opening: "**Ask.** How can a program that writes essays miscount the letters in a word? Collect guesses, and leave them on the board."
  learning: "**Show.** Play the merges from the start, and have the class predict the next one. Then cut a sentence that a learner suggests."
  by_hand: "**Do.** Work through two merges together on the screen. Hand out the worksheet, let pairs finish it, and compare their lists."
  languages: "**Compare.** Take a learner’s name apart into bytes. Then change the language that the cutter was trained on. Who pays more, and is that fair?"
  real: "**Reveal.** Show a word in real tokens, hide the letters, and ask the class to count them. Return to the guesses on the board."
  closing: "**Check.** Take the quiz together, with a show of hands before each answer."
  later: Next time
  spare: "**Go further.** Compare BPE with rules that strip endings, and write a sentence one unit at a time."
worksheet:
  title: "Worksheet: be the tokenizer"
  name: Name
  # Do not translate. Choose four short words of your language that share beginnings or endings.
  words: cook cooks looks book
  # Do not translate. Choose one other word that is made of the same parts.
  unseen: books
  task:
    one: |
      Here is a tiny corpus. Each word ends with the mark {mark}, which counts as a symbol. Leave the unseen word aside for now.

      1. Count each pair of neighbours. If a word occurs several times, its pairs count each time.
      2. Take the most frequent pair. On a tie, take the one that you meet first, reading from the top.
      3. Write it in the table, and draw a ring round it in every word. It is now one unit.
      4. Repeat until you have {count} merge. Then replay your list, in order, on the unseen word.
    other: |
      Here is a tiny corpus. Each word ends with the mark {mark}, which counts as a symbol. Leave the unseen word aside for now.

      1. Count each pair of neighbours. If a word occurs several times, its pairs count each time.
      2. Take the most frequent pair. On a tie, take the one that you meet first, reading from the top.
      3. Write it in the table, and draw a ring round it in every word. It is now one unit.
      4. Repeat until you have {count} merges. Then replay your list, in order, on the unseen word.
  think: Do any of your units have a meaning? Did the method need to know it?
key:
  title: Answer key
  text: |
    Some units may match a root or an ending, but the method only counted. If a learner’s list differs, look for one of three slips: counting each word only once, forgetting the end mark, or breaking a tie in another way.
  quiz: Answers to the quiz
quiz:
  title: Quiz
  right: Right.
  wrong: Not quite.
  receives:
    question: What does a language model receive when you write to it?
    a: Your letters, one by one.
    b: A number for each piece of your text.
    c: Your words, with their definitions.
    why: A tokenizer cuts the text into units, and the model gets only their ids.
  chosen:
    question: How does BPE choose its next merge?
    a: It looks the pair up in a dictionary.
    b: It takes the longest pair.
    c: It takes the most frequent pair of neighbours.
    why: The method only counts. It knows nothing of words or their meanings.
  tie:
    question: Two pairs share the highest count. What do the cutters of this course do?
    a: They merge the pair that is met first in the corpus.
    b: They merge both at once.
    c: They stop learning.
    why: Taking the pair met first is a fixed rule, so the same corpus always gives the same list.
  unseen:
    question: What happens to a word that was not in the corpus?
    a: It is left out.
    b: It is replaced by a similar word.
    c: It is cut into smaller units.
    why: The merges are replayed wherever they fit, and the rest stays in small pieces.
  bytes:
    question: Why do many tokenizers start from bytes?
    a: Every character is exactly one byte.
    b: Any text at all can be written with a small, fixed set of bytes.
    c: Bytes carry the meaning of a word.
    why: A character takes one to four bytes, and all possible bytes fit in the vocabulary, so nothing is unknown.
  languages:
    question: Why can the same message cost more in Hindi than in English?
    a: The tokenizer has read less Hindi, and its characters take more bytes.
    b: Hindi sentences contain more ideas.
    c: The message must be translated first.
    why: The cost depends on what the tokenizer has read and on the script. A cutter trained on Hindi closes most of the gap.
  letters:
    question: Why may a model miscount the letters in a word?
    a: It cannot count at all.
    b: The letters are hidden inside tokens.
    c: The tokenizer deletes repeated letters.
    why: No letter is lost, but an id does not show which letters it stands for.
  stemmer:
    question: What can BPE do that a stemmer cannot?
    a: Understand grammar.
    b: Make every word a single unit.
    c: Give the original word back.
    why: A stemmer throws endings away. BPE only cuts, so its units can be joined up again.
