type: multiple
title: {pt: Sete opções, en: Seven options}
prompt: {pt: Quais são positivos?, en: Which are positive?}
pick: {count: 7, true: [1, 7]}
options:
  - {text: $1$, truth: true, explanation: $1 > 0$}
  - {text: $2$, truth: true, explanation: $2 > 0$}
  - {text: $3$, truth: true, explanation: $3 > 0$}
  - {text: $4$, truth: true, explanation: $4 > 0$}
  - {text: $5$, truth: true, explanation: $5 > 0$}
  - {text: $6$, truth: true, explanation: $6 > 0$}
  - {text: $7$, truth: true, explanation: $7 > 0$}
  - {text: $-1$, truth: false, explanation: $-1 < 0$}
  - {text: $-2$, truth: false, explanation: $-2 < 0$}
  - {text: $-3$, truth: false, explanation: $-3 < 0$}
  - {text: $-4$, truth: false, explanation: $-4 < 0$}
  - {text: $-5$, truth: false, explanation: $-5 < 0$}
  - {text: $-6$, truth: false, explanation: $-6 < 0$}
