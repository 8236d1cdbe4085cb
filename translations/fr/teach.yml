title: Pour les enseignants
summary: Un déroulé de séance, une fiche d’activité avec son corrigé et un quiz, prêts pour demain.
figures:
  worksheet: Le corpus, et vos fusions
  worked: Les fusions, et ce que deviennent les mots
about: |
  La séance convient aux élèves à partir de douze ans environ, et ne demande aucune connaissance en programmation. Il vous faut un écran visible de tous, ainsi qu’une fiche et un crayon par binôme. Chaque page du cours tient en un seul fichier : vous pouvez l’enregistrer à l’avance et faire classe sans connexion.

  À l’impression, la fiche, le corrigé et le quiz commencent chacun sur une nouvelle feuille.
print: Imprimer ce dossier
plan:
  title:
    one: Une séance de {count} minute
    many: Une séance de {count} de minutes
    other: Une séance de {count} minutes
  minutes: "{start}–{end} min"
  opening: "**Questionner.** Comment un programme capable de rédiger une dissertation peut-il se tromper en comptant les lettres d’un mot ? Recueillez les hypothèses, et laissez-les au tableau."
  learning: "**Montrer.** Faites défiler les fusions depuis le début, et demandez à la classe de prédire la suivante. Découpez ensuite une phrase proposée par un élève."
  by_hand: "**Pratiquer.** Faites deux fusions ensemble à l’écran. Distribuez la fiche, laissez les binômes la remplir, puis comparez leurs listes."
  languages: "**Comparer.** Décomposez en octets le prénom d’un élève. Changez ensuite la langue sur laquelle le découpeur a été entraîné. Qui paie le plus, et est-ce juste ?"
  real: "**Dévoiler.** Affichez un mot en vrais tokens, masquez les lettres, et demandez à la classe de les compter. Revenez aux hypothèses notées au tableau."
  closing: "**Vérifier.** Faites le quiz ensemble, avec un vote à main levée avant chaque réponse."
  later: Par la suite
  spare: "**Aller plus loin.** Comparez le BPE aux règles qui ôtent les terminaisons, et écrivez une phrase unité par unité."
worksheet:
  title: "Fiche d’activité : le tokeniseur, c’est vous"
  name: Nom
  # Four short French words that share parts, then one more that is made of the same parts.
  words: chat chats rats plat
  unseen: plats
  task:
    one: |
      Voici un tout petit corpus. Chaque mot se termine par la marque {mark}, qui compte comme un symbole. Laissez de côté, pour l’instant, le mot signalé comme « jamais vu ».

      1. Comptez chaque paire de voisins. Si un mot revient plusieurs fois, ses paires comptent à chaque fois.
      2. Prenez la paire la plus fréquente. En cas d’égalité, prenez celle que vous rencontrez la première en lisant de haut en bas.
      3. Inscrivez-la dans le tableau, et entourez-la dans tous les mots. Elle forme désormais une seule unité.
      4. Recommencez jusqu’à obtenir {count} fusion. Rejouez ensuite votre liste, dans l’ordre, sur le mot « jamais vu ».
    many: |
      Voici un tout petit corpus. Chaque mot se termine par la marque {mark}, qui compte comme un symbole. Laissez de côté, pour l’instant, le mot signalé comme « jamais vu ».

      1. Comptez chaque paire de voisins. Si un mot revient plusieurs fois, ses paires comptent à chaque fois.
      2. Prenez la paire la plus fréquente. En cas d’égalité, prenez celle que vous rencontrez la première en lisant de haut en bas.
      3. Inscrivez-la dans le tableau, et entourez-la dans tous les mots. Elle forme désormais une seule unité.
      4. Recommencez jusqu’à obtenir {count} de fusions. Rejouez ensuite votre liste, dans l’ordre, sur le mot « jamais vu ».
    other: |
      Voici un tout petit corpus. Chaque mot se termine par la marque {mark}, qui compte comme un symbole. Laissez de côté, pour l’instant, le mot signalé comme « jamais vu ».

      1. Comptez chaque paire de voisins. Si un mot revient plusieurs fois, ses paires comptent à chaque fois.
      2. Prenez la paire la plus fréquente. En cas d’égalité, prenez celle que vous rencontrez la première en lisant de haut en bas.
      3. Inscrivez-la dans le tableau, et entourez-la dans tous les mots. Elle forme désormais une seule unité.
      4. Recommencez jusqu’à obtenir {count} fusions. Rejouez ensuite votre liste, dans l’ordre, sur le mot « jamais vu ».
  think: Certaines de vos unités ont-elles un sens ? La méthode a-t-elle eu besoin de le connaître ?
key:
  title: Corrigé
  text: |
    Certaines unités peuvent coïncider avec une racine ou une terminaison, mais la méthode n’a fait que compter. Si la liste d’un élève est différente, cherchez l’une de ces trois erreurs : chaque mot n’a été compté qu’une fois, la marque de fin de mot a été oubliée, ou une égalité a été tranchée autrement.
  quiz: Réponses au quiz
quiz:
  title: Quiz
  right: Exact.
  wrong: Pas tout à fait.
  receives:
    question: Que reçoit un modèle de langage quand vous lui écrivez ?
    a: Vos lettres, une par une.
    b: Un numéro pour chaque morceau de votre texte.
    c: Vos mots, accompagnés de leur définition.
    why: Un tokeniseur découpe le texte en unités, et le modèle ne reçoit que leurs identifiants.
  chosen:
    question: Comment le BPE choisit-il sa prochaine fusion ?
    a: Il cherche la paire dans un dictionnaire.
    b: Il prend la paire la plus longue.
    c: Il prend la paire de voisins la plus fréquente.
    why: La méthode ne fait que compter. Elle ignore tout des mots et de leur sens.
  tie:
    question: Deux paires sont à égalité en tête. Que font les découpeurs de ce cours ?
    a: Ils fusionnent celle qui se présente la première dans le corpus.
    b: Ils fusionnent les deux à la fois.
    c: Ils cessent d’apprendre.
    why: Prendre la première paire rencontrée est une règle fixe, si bien que le même corpus donne toujours la même liste.
  unseen:
    question: Que devient un mot qui ne figurait pas dans le corpus ?
    a: Il est laissé de côté.
    b: Il est remplacé par un mot qui lui ressemble.
    c: Il est découpé en unités plus petites.
    why: Les fusions sont rejouées partout où c’est possible, et le reste demeure en petits morceaux.
  bytes:
    question: Pourquoi beaucoup de tokeniseurs partent-ils des octets ?
    a: Chaque caractère occupe exactement un octet.
    b: N’importe quel texte peut s’écrire avec un petit jeu d’octets, toujours le même.
    c: Les octets portent le sens des mots.
    why: Un caractère occupe de un à quatre octets, et tous les octets possibles tiennent dans le vocabulaire. Rien n’est donc inconnu.
  languages:
    question: Pourquoi le même message peut-il coûter plus cher en hindi qu’en anglais ?
    a: Le tokeniseur a lu moins de hindi, et les caractères de cette langue occupent plus d’octets.
    b: Les phrases en hindi contiennent plus d’idées.
    c: Il faut d’abord traduire le message.
    why: Le coût dépend de ce que le tokeniseur a lu, et du système d’écriture. Un découpeur entraîné sur le hindi comble l’essentiel de l’écart.
  letters:
    question: Pourquoi un modèle peut-il se tromper en comptant les lettres d’un mot ?
    a: Il ne sait pas du tout compter.
    b: Les lettres sont cachées dans les tokens.
    c: Le tokeniseur supprime les lettres répétées.
    why: Aucune lettre n’est perdue, mais un identifiant ne montre pas quelles lettres il représente.
  stemmer:
    question: Qu’est-ce que le BPE sait faire, et pas un raciniseur ?
    a: Comprendre la grammaire.
    b: Faire de chaque mot une seule unité.
    c: Restituer le mot d’origine.
    why: Un raciniseur jette les terminaisons. Le BPE ne fait que découper, et l’on peut donc recoller ses unités.
