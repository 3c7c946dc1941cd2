type: true-false
title: {pt: Sinal, en: Sign}
values:
  x: rng.integers(-9, 10)
prompt: $x = <<x>>$.
statements:
  - {text: $x > 0$, truth: x > 0, explanation: $x = <<x>>$.}
