type: true-false
title: {pt: Divisibilidade, en: Divisibility}
values:
  n: 6 * rng.integers(2, 30)
prompt: {pt: Considere o número $<<n>>$., en: Consider the number $<<n>>$.}
pick: {count: 3, true: [1, 2]}
statements:
  - text: {pt: Ele é par., en: It is even.}
    truth: true
    explanation: $<<n>> = 2 \cdot <<n // 2>>$
    evidence: n % 2 == 0
  - text: {pt: Ele é primo., en: It is prime.}
    truth: false
    explanation: $<<n>> = 3 \cdot <<n // 3>>$
  - text: {pt: Ele é múltiplo de 4., en: It is a multiple of 4.}
    truth: n % 4 == 0
    explanation: $<<n>> / 4 = <<n / 4:2>>$
  - text: {pt: Ele é múltiplo de 5., en: It is a multiple of 5.}
    truth: n % 5 == 0
    explanation: $<<n>> / 5 = <<n / 5:1>>$
