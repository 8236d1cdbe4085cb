# Machine-written.
# Terms: unit = unité; merge = fusion (verb: fusionner); corpus = corpus; cutter = découpeur;
# token = token; tokenizer = tokeniseur; byte = octet; character = caractère; piece = morceau.
# The reader is "vous". U+00A0 goes before a colon and inside guillemets, U+202F before ; ? and !
# {language} has no article, and "le" or "l’" depends on the name, so it stands in parentheses.

# Strings that several pages share.
nav:
  skip: Aller au texte
  languages: Langue
  pages: Page précédente et page suivante
  chapter: Chapitre {number} sur {total}
  previous: Précédent
  next: Suivant
footer:
  private: Cette page tient en un seul fichier. Elle n’envoie rien, n’enregistre rien et ne dépose aucun cookie.
  machine: Ce texte a été écrit par une machine, et aucun être humain ne l’a encore relu.
notice:
  partial: Une partie de cette page n’est pas encore traduite et s’affiche en anglais.
  no_script: "JavaScript est désactivé : les figures restent donc immobiles. Chacune montre un résultat réel."
not_found:
  title: Page introuvable
  text: Il n’y a aucune page à cette adresse. Elle a peut-être été déplacée, ou le lien comporte une erreur.
figure: Figure {number}
takeaways: À retenir
all_languages: Toutes les langues

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: le début du *Tour du monde en quatre-vingts jours* de Jules Verne, en français
  credit: Jules Verne, *Le Tour du monde en quatre-vingts jours* (1873), domaine public.
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: Le corpus, dans la transcription de l’AI Manual d’ODERSA.

slider:
  label: Nombre de fusions
  value:
    one: Jusqu’à {count} fusion
    other: Jusqu’à {count} fusions
  play: Faire défiler les fusions
  back: Une fusion de moins
  forward: Une fusion de plus
  stopped:
    one: "Ce découpeur s’est arrêté après {count} fusion : plus aucune paire n’apparaît deux fois."
    other: "Ce découpeur s’est arrêté après {count} fusions : plus aucune paire n’apparaît deux fois."
alphabet:
  label: Au départ
  characters: Caractères
  bytes: Octets
reader:
  label: Tapez ou collez le texte de votre choix
  too_long:
    one: Ce texte dépasse la limite. Seul le premier caractère est pris en compte.
    other: Ce texte dépasse la limite. Seuls les {count} premiers caractères sont pris en compte.
result:
  units:
    one: "{count} unité"
    other: "{count} unités"
  before: "Avant toute fusion : {count}"
  first_chips: Seules les {count} premières unités sont affichées, mais toutes sont comptées.
units:
  group: Unités
  hint: Utilisez les flèches gauche et droite du clavier pour passer d’une unité à l’autre.
  card: Comment cette unité s’est formée
  built: Née de la fusion n° {number}
  starting: Symbole de départ, issu d’aucune fusion
  token: Token {id}
  bytes: "Octets : {bytes}"
merge_table:
  rank: Rang
  pair: Paire
  unit: Unité créée
  count: Fois
word_table:
  word: Mot
  times: Fois
  units: Unités
  unseen: jamais vu

figures:
  corpus:
    marked:
      one: La fusion n° {number} réunit {pair}, une paire vue {count} fois.
      other: La fusion n° {number} réunit {pair}, une paire vue {count} fois.
    unmarked: "Pas encore de fusion : chaque caractère est une unité à lui seul."
    paragraphs:
      one: "{count} paragraphe."
      other: "{count} paragraphes."
    opening:
      one: Le découpeur a tout lu ; seul le premier caractère est affiché.
      other: Le découpeur a tout lu ; seuls les {count} premiers caractères sont affichés.
  merges:
    download: Télécharger ces fusions (JSON)
  languages:
    trained_on: Entraîné sur
    saved: "{share} de gain"
    legend: La barre pâle indique la longueur de la phrase avant toute fusion.

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: Sources
  udhr:
    work: Nations unies, *Déclaration universelle des droits de l’homme*, 1948.
    note: Le même sens dans toutes les langues. Les traductions sont celles de la collection UDHR in Unicode.
  gage:
    work: Philip Gage, « A New Algorithm for Data Compression », *The C Users Journal* 12(2), 1994.
    note: Présente le codage par paires d’octets, conçu pour réduire la taille des fichiers.
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [« Neural Machine Translation of Rare Words with Subword Units »](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: Adapte la méthode au découpage des mots en unités, pour qu’un modèle puisse traiter des mots qu’il n’a jamais vus.
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [« Language Model Tokenizers Introduce Unfairness Between Languages »](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: Mesure le nombre de tokens qu’exige un même texte selon la langue, et ce qu’il en coûte à ceux qui la parlent.
  odersa:
    work: ODERSA, « Words in pieces », *AI Manual*.
    note: Le premier chapitre en suit le plan.
