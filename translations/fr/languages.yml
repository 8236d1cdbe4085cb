title: Le prix d’une langue
summary: Donnez les mêmes chances à toutes les langues, et les écarts s’effacent presque. Voyez ensuite ce que font payer les vrais tokeniseurs.
figures:
  languages: Un découpeur, toutes les langues
  heat-map: Tous les découpeurs, toutes les langues
  prices: Ce qu’il faut aux vrais tokeniseurs pour dire la même chose
  flores: Les mêmes phrases, autour du monde
intro: |
  Au premier chapitre, certaines langues demandaient bien plus d’unités que d’autres. Sont-elles par nature plus difficiles à découper ? Ou notre découpeur ne les avait-il tout simplement jamais lues ? Une expérience va nous le dire.
experiment:
  title: À armes égales
  text:
    one: Prenons le reste de la Déclaration universelle des droits de l’homme, sans l’article premier, en {count} langue. Nous entraînons un découpeur sur chaque version, et un dernier sur toutes à la fois. Chacun est ensuite mis à l’épreuve sur l’article premier, qu’aucun n’a lu. Choisissez sur quoi le découpeur est entraîné, et regardez l’avantage changer de camp.
    other: Prenons le reste de la Déclaration universelle des droits de l’homme, sans l’article premier, en {count} langues. Nous entraînons un découpeur sur chaque version, et un dernier sur toutes à la fois. Chacun est ensuite mis à l’épreuve sur l’article premier, qu’aucun n’a lu. Choisissez sur quoi le découpeur est entraîné, et regardez l’avantage changer de camp.
  allowance:
    one: Par souci d’équité, tous les découpeurs reçoivent le même quota de fusions. Le curseur est d’abord réglé sur {count}, car c’est là qu’un premier découpeur ({language}) ne trouve plus de paire qui se répète.
    other: Par souci d’équité, tous les découpeurs reçoivent le même quota de fusions. Le curseur est d’abord réglé sur {count}, car c’est là qu’un premier découpeur ({language}) ne trouve plus de paire qui se répète.
pairings:
  title: Toutes les combinaisons d’un coup
  text: Parcourez une colonne de haut en bas pour voir le sort que chaque découpeur réserve à une langue. Les couleurs les plus soutenues suivent la diagonale, là où un découpeur retrouve sa propre langue. Les langues qui partagent un alphabet s’entraident un peu. Les autres n’y gagnent presque rien.
  result: |
    Partez des caractères et poussez le curseur jusqu’au bout. Avec son propre découpeur, chaque langue tient désormais en {fewest} à {most} unités. Aucune n’est condamnée à coûter cher.

    La dernière ligne montre le revers de la médaille. Un découpeur qui sert toutes les langues doit partager son quota entre elles, et la part de chacune diminue. Passez aux octets, et certaines écritures doivent en plus dépenser des fusions rien que pour reconstituer leurs caractères.
real:
  title: Les vrais tokeniseurs
  text: Les vrais tokeniseurs affrontent le même dilemme, avec des quotas bien plus généreux. Les voici à l’œuvre sur les mêmes textes. Toutes les barres sont à la même échelle, et la dernière colonne compare chaque langue à l’anglais.
  result: Un tokeniseur nourri surtout d’anglais fait payer très cher les autres écritures. Avec un vocabulaire plus vaste, appris sur davantage de langues, l’écart se resserre. XLM-RoBERTa choisit ses unités par une autre méthode, appelée Unigram, et a été conçu d’emblée pour de nombreuses langues.
bill:
  title: Ce que signifie ce rapport
  text: "Quand un service est facturé au token, ce rapport se retrouve tel quel sur la facture. Il rétrécit aussi la fenêtre de contexte : si un texte demande deux fois plus de tokens, on en fait tenir deux fois moins. Voici, sur l’ensemble des articles, les cas les plus défavorables parmi nos langues."
  line: Avec {tokenizer}, la langue la plus chère ({language}) coûte {ratio} fois le prix de l’anglais, et la fenêtre ne contient que {share} du texte qu’elle contiendrait en anglais.
world:
  title: Plus loin dans le monde
  text: Les langues vues jusqu’ici sont toutes très répandues, et les textes d’entraînement n’y manquent pas. Petrov et ses collègues en ont mesuré environ deux cents, à partir d’un recueil de phrases traduites dans chacune d’elles.
  result: La plus chère de toutes ({language}) revenait à {ratio} fois le prix de l’anglais. Pour exactement les mêmes phrases, ce sont ceux qui parlent une langue rare sur le Web qui paient le plus.
takeaways:
  home: Toute langue est bon marché avec un découpeur qui l’a lue.
  shared: Un vocabulaire est un budget. Ce qui va à une langue manque à une autre.
  script: Quand on compte en octets, les écritures non latines partent avec un handicap.
  bill: Davantage de tokens, c’est une facture plus lourde, une réponse plus lente et moins de place.
