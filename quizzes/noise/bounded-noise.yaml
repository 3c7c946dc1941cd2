type: parts
title: {pt: Ruído limitado, en: Bounded noise}
topics: [failed-assumptions]
difficulty: hard
beyond_lectures: true
values:
  y: rng.choice(np.arange(10, 35), 5, replace=False)
require:
  - abs(y.mean() - (y.max() + y.min()) / 2) > 0.5
prompt:
  pt: Em $y_i = \mu + \varepsilon_i$, os $N$ erros são independentes e uniformes no intervalo fechado $[-h, h]$. Tanto $\mu$ quanto $h > 0$ são desconhecidos. Os logaritmos são naturais.
  en: In $y_i = \mu + \varepsilon_i$, the $N$ errors are independent and uniform on the closed interval $[-h, h]$. Both $\mu$ and $h > 0$ are unknown. Logarithms are natural.
parts:
  - type: formula
    name: ell
    prompt:
      pt: Escreva a log-verossimilhança, em função de $N$ e $h$, quando todos os resíduos cabem no intervalo.
      en: Write the log-likelihood, in terms of $N$ and $h$, when all the residuals lie in the interval.
    variables: {N: [3, 20], h: [1, 9]}
    key: -N*ln(2*h)
    mistakes:
      - id: half-width
        value: -N*ln(h)
        hint: {pt: O intervalo tem largura 2h., en: The interval has width 2h.}
    explanation:
      pt: Cada densidade vale $1/(2h)$. Se um resíduo sai do intervalo, a verossimilhança é zero.
      en: Each density is $1/(2h)$. If one residual is outside the interval, the likelihood is zero.
  - type: numbers
    name: fit
    prompt:
      pt: Para $y = (<<y>>)$, obtenha as estimativas de máxima verossimilhança.
      en: For $y = (<<y>>)$, find the maximum-likelihood estimates.
    columns: [$\hat\mu$, $\hat h$]
    key: '[(y.max() + y.min()) / 2, (y.max() - y.min()) / 2]'
    decimals: 1
    mistakes:
      - id: mean-from-habit
        value: '[y.mean(), np.abs(y - y.mean()).max()]'
        hint:
          pt: Outro centro permite um intervalo mais estreito do que a média permite.
          en: Another centre allows a narrower interval than the mean does.
    explanation:
      pt: Queremos o menor $h$ que cubra os dados. A perda é o maior resíduo em módulo, e $\hat\mu$ fica no meio dos extremos.
      en: We want the least $h$ that covers the data. The loss is the largest absolute residual, and $\hat\mu$ is midway between the extremes.
  - type: numeric
    name: peak
    prompt:
      pt: Qual é a log-verossimilhança máxima nesses dados?
      en: What is the maximum log-likelihood on those data?
    key: ell(N=5, h=fit[1])
    decimals: 2
    explanation: $-5\ln(2 \cdot <<fit[1]:1>>) \approx <<peak:2>>$
