# Tokens that cl100k_base needs for the same FLORES-200 sentences, from Petrov et al. (2023).
en: 52835
fr: 84407
es: 81735
ru: 131496
ar: 160485
zh: 101138
hi: 253270
shn: 795074
