# Strings that several pages share.
nav:
  skip: Skip to the text
  languages: Language
  pages: Previous and next page
  chapter: Chapter {number} of {total}
  previous: Previous
  next: Next
footer:
  private: This page is a single file. It sends nothing, stores nothing and sets no cookie.
  machine: This text was written by a machine, and no person has reviewed it yet.
notice:
  partial: Some of this page has not been translated yet, and appears in English.
  no_script: JavaScript is off, so the figures stand still. Each one shows a real result.
not_found:
  title: Page not found
  text: There is no page at this address. It may have moved, or the link may be mistyped.
figure: Figure {number}
takeaways: What to remember
all_languages: All the languages

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: the opening of Jules Verne’s *Around the World in Eighty Days*, in French
  credit: Jules Verne, *Le Tour du monde en quatre-vingts jours* (1873), public domain.
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: The corpus, in the transcription of ODERSA’s AI Manual.

slider:
  label: Number of merges
  value:
    one: Up to {count} merge
    other: Up to {count} merges
  play: Play the merges
  back: One merge fewer
  forward: One merge more
  stopped:
    one: "This cutter stopped after {count} merge: no pair occurs twice any more."
    other: "This cutter stopped after {count} merges: no pair occurs twice any more."
alphabet:
  label: Start from
  characters: Characters
  bytes: Bytes
reader:
  label: Type or paste any text
  too_long:
    one: This text is over the limit. Only the first {count} character is used.
    other: This text is over the limit. Only the first {count} characters are used.
result:
  units:
    one: "{count} unit"
    other: "{count} units"
  before: "Before any merge: {count}"
  first_chips: Only the first {count} are drawn, but the count includes them all.
units:
  group: Units
  hint: Use the left and right arrow keys to go from unit to unit.
  card: How this unit was built
  built: Made by merge {number}
  starting: A starting symbol, made by no merge
  token: Token {id}
  bytes: "Bytes: {bytes}"
merge_table:
  rank: Rank
  pair: Pair
  unit: New unit
  count: Times seen
word_table:
  word: Word
  times: Times
  units: Units
  unseen: unseen

figures:
  corpus:
    marked:
      one: Merge {number} joins {pair}, a pair seen {count} time.
      other: Merge {number} joins {pair}, a pair seen {count} times.
    unmarked: "No merge yet: every character is a unit of its own."
    paragraphs:
      one: "{count} paragraph."
      other: "{count} paragraphs."
    opening:
      one: The cutter read it all; the first {count} character is shown.
      other: The cutter read it all; the first {count} characters are shown.
  merges:
    download: Download these merges (JSON)
  languages:
    trained_on: Trained on
    saved: "{share} saved"
    legend: The faint bar is the length of the sentence before any merge.

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: Sources
  udhr:
    work: United Nations, *Universal Declaration of Human Rights*, 1948.
    note: The same meaning in every language. The translations are those of the UDHR in Unicode collection.
  gage:
    work: Philip Gage, “A New Algorithm for Data Compression”, *The C Users Journal* 12(2), 1994.
    note: Introduces byte-pair encoding, as a way to make files smaller.
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [“Neural Machine Translation of Rare Words with Subword Units”](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: Adapts the method to cut words into units, so that a model can handle words it has never seen.
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [“Language Model Tokenizers Introduce Unfairness Between Languages”](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: Measures how many tokens the same text takes in different languages, and what that costs their speakers.
  odersa:
    work: ODERSA, “Words in pieces”, *AI Manual*.
    note: The first chapter follows its plan.
