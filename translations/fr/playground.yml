title: Bac à sable
summary: Soumettez le texte de votre choix aux découpeurs du cours, et comparez-les deux à deux.
figures:
  workbench: Deux découpeurs côte à côte
about: |
  Le petit nombre placé sous une unité est son identifiant. Un caractère que le découpeur n’a jamais lu n’en a pas. Survolez ou touchez une unité pour voir ses octets et l’arbre des fusions qui l’ont formée.

  Essayez un poème, une adresse web, une ribambelle d’émojis, ou la même phrase en deux langues. Trouverez-vous un texte pour lequel un découpeur demande deux fois moins d’unités que l’autre ?
live: Les listes proposent aussi de vrais tokeniseurs. Ils sont intégrés à cette page et fonctionnent sur votre appareil, si bien que, même avec eux, votre texte ne part nulle part.
gallery:
  title: Toutes les démonstrations du cours
