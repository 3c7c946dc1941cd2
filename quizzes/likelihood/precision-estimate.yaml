type: parts
title: {pt: A precisão no lugar da variância, en: Precision in place of variance}
topics: [variance-estimates, log-likelihood]
gives_away: [expected-variance, gaussian-likelihood, source-of-bias, two-lines-one-likelihood, two-variance-estimates, variance-from-derivative]
values:
  n: rng.integers(20, 60)
  total: {value: 'rng.uniform(0.3, 1.5)', decimals: 2}
prompt:
  pt: Alguns livros descrevem o ruído gaussiano pela precisão $\tau = 1/\sigma^2$. Considere um modelo linear com $N$ erros gaussianos independentes, de média zero e precisão $\tau$. Os logaritmos são naturais.
  en: Some books describe Gaussian noise by its precision, $\tau = 1/\sigma^2$. Take a linear model with $N$ independent Gaussian errors, of mean zero and precision $\tau$. Logarithms are natural.
parts:
  - type: formula
    prompt:
      pt: Escreva a log-verossimilhança, com todas as constantes, em função de $N$, RSS e $\tau$ (`tau`).
      en: Write the log-likelihood, with every constant, in terms of $N$, RSS and $\tau$ (`tau`).
    variables: {N: [5, 30], RSS: [5, 60], tau: [0.2, 3]}
    key: (N/2)*ln(tau/(2*pi)) - tau*RSS/2
    mistakes:
      - id: log-not-inverted
        value: -(N/2)*ln(2*pi*tau) - tau*RSS/2
        hint:
          pt: A variância vira 1/τ também dentro do logaritmo.
          en: The variance becomes 1/τ inside the logarithm too.
    explanation:
      pt: Cada densidade é $\sqrt{\tau/(2\pi)}\,e^{-\tau e_i^2/2}$. Basta somar os $N$ logaritmos.
      en: Each density is $\sqrt{\tau/(2\pi)}\,e^{-\tau e_i^2/2}$. Add up the $N$ logarithms.
  - type: formula
    name: estimate
    prompt:
      pt: Obtenha o $\hat\tau$ que a maximiza, em função de $N$ e RSS.
      en: Find the $\hat\tau$ that maximises it, in terms of $N$ and RSS.
    variables: {N: [5, 30], RSS: [5, 60]}
    key: N/RSS
    mistakes:
      - id: variance-for-precision
        value: RSS/N
        hint: {pt: Essa é a estimativa da variância., en: That is the estimate of the variance.}
      - id: lost-half
        value: 2*N/RSS
        hint:
          pt: Os dois termos da derivada têm o fator 1/2.
          en: Both terms of the derivative have the factor 1/2.
    explanation:
      pt: 'A derivada é $N/(2\tau) - \mathrm{RSS}/2$. Ela se anula em $1/\hat\sigma^2$: reparametrizar não muda o modelo escolhido.'
      en: 'The derivative is $N/(2\tau) - \mathrm{RSS}/2$. It vanishes at $1/\hat\sigma^2$: a change of parameter does not change the model chosen.'
  - type: numeric
    prompt:
      pt: Com $y$ em metros, um ajuste tem $N = <<n>>$ e RSS $= <<total>>$. Quanto valeria $\hat\tau$ com $y$ em decímetros (1 m = 10 dm)?
      en: With $y$ in metres, a fit has $N = <<n>>$ and RSS $= <<total>>$. What would $\hat\tau$ be with $y$ in decimetres (1 m = 10 dm)?
    key: estimate(N=n, RSS=100 * total)
    decimals: 3
    mistakes:
      - id: unit-not-squared
        value: n / total / 10
        hint: {pt: RSS está na unidade de y ao quadrado., en: RSS is in the square of the unit of y.}
      - id: unit-ignored
        value: n / total
        hint: {pt: A precisão depende da unidade de y., en: The precision depends on the unit of y.}
    explanation:
      pt: 'Cada resíduo fica 10 vezes maior, e RSS, 100 vezes: $\hat\tau = <<n>>/<<100 * total:0>> \approx <<n / total / 100:3>>$.'
      en: 'Each residual is 10 times as large, and RSS 100 times: $\hat\tau = <<n>>/<<100 * total:0>> \approx <<n / total / 100:3>>$.'
