type: parts
title: {pt: Um modelo só com intercepto, en: A model with only an intercept}
topics: [log-likelihood, variance-estimates]
difficulty: easy
gives_away: [expected-variance, gaussian-likelihood, height-of-the-peak, source-of-bias, two-variance-estimates, variance-from-derivative]
values:
  y: rng.choice(np.arange(3, 16), 5, replace=False)
require:
  - abs(y.mean() - np.median(y)) > 0.3
prompt:
  pt: As medidas $y_1, \dots, y_N$ são independentes e gaussianas, com média $\mu$ e variância $\sigma^2$, ambas desconhecidas. Seja $S = \sum_i y_i$. Os logaritmos são naturais.
  en: The measurements $y_1, \dots, y_N$ are independent and Gaussian, with mean $\mu$ and variance $\sigma^2$, both unknown. Let $S = \sum_i y_i$. Logarithms are natural.
parts:
  - type: formula
    name: score
    prompt:
      pt: Calcule a derivada da log-verossimilhança em relação a $\mu$, em função de $S$, $N$, $\mu$ e $\sigma^2$.
      en: Find the derivative of the log-likelihood with respect to $\mu$, in terms of $S$, $N$, $\mu$ and $\sigma^2$.
    variables: {S: [10, 60], N: [3, 12], mu: [-2, 6], sigma2: [0.5, 3]}
    key: (S - N*mu)/sigma2
    mistakes:
      - id: mean-once
        value: (S - mu)/sigma2
        hint:
          pt: A média é subtraída em cada uma das N parcelas.
          en: The mean is subtracted in each of the N terms.
      - id: opposite-sign
        value: (N*mu - S)/sigma2
        hint:
          pt: A regra da cadeia traz mais um sinal negativo.
          en: The chain rule brings one more minus sign.
    explanation:
      pt: Só $-\sum_i (y_i - \mu)^2/(2\sigma^2)$ depende de $\mu$, e sua derivada é $\sum_i (y_i - \mu)/\sigma^2$.
      en: Only $-\sum_i (y_i - \mu)^2/(2\sigma^2)$ depends on $\mu$, and its derivative is $\sum_i (y_i - \mu)/\sigma^2$.
  - type: numeric
    name: centre
    prompt:
      pt: Para $y = (<<y>>)$, qual é a estimativa de máxima verossimilhança de $\mu$?
      en: For $y = (<<y>>)$, what is the maximum-likelihood estimate of $\mu$?
    key: |
      at_zero, at_one = (score(S=y.sum(), N=5, mu=m, sigma2=1) for m in (0, 1))
      at_zero / (at_zero - at_one)
    decimals: 1
    mistakes:
      - id: median-for-mean
        value: np.median(y)
        hint:
          pt: A mediana é a estimativa sob ruído de Laplace.
          en: The median is the estimate under Laplace noise.
    explanation:
      pt: A derivada se anula em $S/N = <<centre:1>>$.
      en: The derivative vanishes at $S/N = <<centre:1>>$.
  - type: numeric
    name: spread
    prompt: {pt: 'E a de $\sigma^2$?', en: 'And that of $\sigma^2$?'}
    key: np.mean((y - centre)**2)
    decimals: 2
    mistakes:
      - id: unbiased-divisor
        value: y.var(ddof=1)
        hint:
          pt: Essa é a estimativa não viesada, e não a de máxima verossimilhança.
          en: That is the unbiased estimate, not the maximum-likelihood one.
      - id: sigma-for-variance
        value: y.std()
        hint: {pt: 'Isso é σ̂, e não σ̂².', en: 'That is σ̂, not σ̂².'}
    explanation: $\sum_i (y_i - <<centre:1>>)^2/5 = <<spread:2>>$
