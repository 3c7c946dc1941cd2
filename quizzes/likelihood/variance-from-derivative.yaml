type: parts
title: {pt: A variância que anula a derivada, en: The variance at which the derivative vanishes}
topics: [variance-estimates]
gives_away: [density-to-likelihood, expected-variance, gaussian-likelihood, log-likelihood-value, source-of-bias, two-lines-one-likelihood, two-variance-estimates, variance-from-rss]
values:
  first: rng.integers(-4, 5, 4)
  res: np.append(first, -first.sum())
require:
  - res @ res > 7
prompt:
  pt: Com $\beta$ fixo na solução de mínimos quadrados e RSS $> 0$, a log-verossimilhança gaussiana é $$\ell(\sigma) = -\frac N2\ln(2\pi) - N\ln\sigma - \frac{\mathrm{RSS}}{2\sigma^2}.$$
  en: With $\beta$ fixed at the least-squares solution and RSS $> 0$, the Gaussian log-likelihood is $$\ell(\sigma) = -\frac N2\ln(2\pi) - N\ln\sigma - \frac{\mathrm{RSS}}{2\sigma^2}.$$
parts:
  - type: formula
    name: score
    prompt:
      pt: Calcule $d\ell/d\sigma$, em função de $N$, RSS e $\sigma$.
      en: Find $d\ell/d\sigma$, in terms of $N$, RSS and $\sigma$.
    variables: {N: [5, 30], RSS: [5, 60], sigma: [0.5, 3]}
    key: -N/sigma + RSS/sigma^3
    mistakes:
      - id: lost-sign
        value: -N/sigma - RSS/sigma^3
        hint:
          pt: Derivar uma potência negativa troca o sinal.
          en: Differentiating a negative power changes the sign.
      - id: by-variance
        value: -N/(2*sigma^2) + RSS/(2*sigma^4)
        hint:
          pt: Essa é a derivada em relação a σ², e não a σ.
          en: That is the derivative with respect to σ², not σ.
      - id: lost-two
        value: -N/sigma + RSS/(2*sigma^3)
        hint: {pt: O expoente desce como fator., en: The exponent comes down as a factor.}
    explanation:
      pt: A derivada de $\ln\sigma$ é $1/\sigma$, e a de $\sigma^{-2}$ é $-2\sigma^{-3}$.
      en: The derivative of $\ln\sigma$ is $1/\sigma$, and that of $\sigma^{-2}$ is $-2\sigma^{-3}$.
  - type: formula
    name: estimate
    prompt:
      pt: Iguale a derivada a zero e obtenha $\hat\sigma^2$, em função de $N$ e RSS.
      en: Set the derivative to zero and find $\hat\sigma^2$, in terms of $N$ and RSS.
    variables: {N: [5, 30], RSS: [5, 60]}
    key: RSS/N
    mistakes:
      - id: sigma-for-variance
        value: sqrt(RSS/N)
        hint: {pt: 'Isso é σ̂, e não σ̂².', en: 'That is σ̂, not σ̂².'}
      - id: unbiased-divisor
        value: RSS/(N - 2)
        hint:
          pt: A derivada não desconta graus de liberdade.
          en: The derivative makes no allowance for degrees of freedom.
    explanation:
      pt: Multiplicando por $\sigma^3$, vem $-N\sigma^2 + \mathrm{RSS} = 0$.
      en: Multiplying by $\sigma^3$ gives $-N\sigma^2 + \mathrm{RSS} = 0$.
  - type: numeric
    prompt:
      pt: Um ajuste a cinco pontos deixou os resíduos $(<<res>>)$. Quanto vale $\hat\sigma$, o **desvio-padrão** estimado?
      en: A fit to five points left the residuals $(<<res>>)$. What is $\hat\sigma$, the estimated **standard deviation**?
    key: np.sqrt(estimate(N=5, RSS=res @ res))
    decimals: 2
    mistakes:
      - id: variance-for-sigma
        value: res @ res / 5
        hint: {pt: Falta a raiz quadrada., en: The square root is missing.}
      - id: divisor-n-1
        value: np.sqrt(res @ res / 4)
        hint:
          pt: Esse é o desvio-padrão amostral, de divisor N − 1.
          en: That is the sample standard deviation, with divisor N − 1.
    explanation: $\mathrm{RSS} = <<res @ res:0>>$, $\hat\sigma = \sqrt{<<res @ res:0>>/5} \approx <<np.sqrt(res @ res / 5):2>>$
  - type: single
    prompt:
      pt: O que acontece com $\ell$ quando $\sigma \to 0$?
      en: What happens to $\ell$ as $\sigma \to 0$?
    options:
      - text: {pt: Tende a $-\infty$, en: It tends to $-\infty$}
        truth: true
        evidence: |
          peak = np.sqrt(estimate(N=5, RSS=res @ res))
          tiny, below, above = stats.norm.logpdf(res[:, None], scale=[1e-4, 1.99999, 2.00001]).sum(0)
          is_derivative = np.isclose((above - below) / 2e-5, score(N=5, RSS=res @ res, sigma=2))
          is_derivative and abs(score(N=5, RSS=res @ res, sigma=peak)) < 1e-9 and tiny < -1e6
        explanation:
          pt: O termo de RSS domina o logaritmo. Como $\ell$ também tende a $-\infty$ quando $\sigma$ cresce, o único zero da derivada é o máximo.
          en: The RSS term dominates the logarithm. As $\ell$ also tends to $-\infty$ when $\sigma$ grows, the only zero of the derivative is the maximum.
      - text: {pt: Tende a $+\infty$, en: It tends to $+\infty$}
        truth: false
        mistake: log-term-only
        explanation: {pt: Isso só ocorreria com RSS igual a zero., en: That would happen only if RSS were zero.}
      - text: {pt: Tende a zero, en: It tends to zero}
        truth: false
        mistake: likelihood-for-log
        explanation: {pt: 'É $L$ que tende a zero, e não $\ell$.', en: 'It is $L$ that tends to zero, not $\ell$.'}
