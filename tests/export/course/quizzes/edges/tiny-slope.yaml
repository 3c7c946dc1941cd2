type: numeric
title: {pt: Inclinação minúscula, en: Tiny slope}
values:
  run: rng.integers(20000, 90000)
prompt:
  pt: A reta sobe 1 a cada <<run>>. Qual é a inclinação?
  en: The line rises by 1 in every <<run>>. What is its slope?
key: 1 / run
decimals: 7
explanation: $1 / <<run>>$.
mistakes:
  - {id: sign, value: -1 / run, hint: {pt: A reta sobe., en: The line rises.}}
