type: parts
title: {pt: Um passo da busca em log σ, en: One step of the search in log σ}
topics: [numerical-mle]
difficulty: hard
gives_away: [gaussian-likelihood, log-sigma-search, optimiser-output, two-lines-one-likelihood, variance-from-derivative]
values:
  n: rng.integers(10, 30)
  start: {value: 'rng.uniform(0.2, 0.9)', decimals: 1}
  total: {value: 'n * np.exp(2 * start) * rng.choice([0.5, 0.7, 1.4, 1.8])', decimals: 1}
prompt:
  pt: Para ajustar um modelo linear com $N$ erros gaussianos independentes, de média zero e variância $\sigma^2$, um otimizador **minimiza** $J = -\ell$, usando $t = \ln\sigma$ como parâmetro. Os logaritmos são naturais.
  en: To fit a linear model with $N$ independent Gaussian errors, of mean zero and variance $\sigma^2$, an optimiser **minimises** $J = -\ell$, with $t = \ln\sigma$ as a parameter. Logarithms are natural.
parts:
  - type: formula
    name: cost
    prompt:
      pt: Escreva $J$, com todas as constantes, em função de $N$, RSS e $t$.
      en: Write $J$, with every constant, in terms of $N$, RSS and $t$.
    variables: {N: [5, 30], RSS: [5, 60], t: [-1, 1.5]}
    key: (N/2)*ln(2*pi) + N*t + RSS*exp(-2*t)/2
    mistakes:
      - id: not-negated
        value: -(N/2)*ln(2*pi) - N*t - RSS*exp(-2*t)/2
        hint:
          pt: Essa é a log-verossimilhança. O otimizador recebe o oposto dela.
          en: That is the log-likelihood. The optimiser is given its negative.
      - id: sigma-for-variance
        value: (N/2)*ln(2*pi) + N*t + RSS*exp(-t)/2
        hint:
          pt: exp(t) é σ, mas RSS é dividida pela variância.
          en: exp(t) is σ, but RSS is divided by the variance.
    explanation:
      pt: Em $-\ell = \frac N2\ln(2\pi) + N\ln\sigma + \mathrm{RSS}/(2\sigma^2)$, troque $\sigma$ por $e^t$.
      en: In $-\ell = \frac N2\ln(2\pi) + N\ln\sigma + \mathrm{RSS}/(2\sigma^2)$, replace $\sigma$ by $e^t$.
  - type: numeric
    name: slope
    prompt:
      pt: Quanto vale $\partial J/\partial t$ com $N = <<n>>$, RSS $= <<total>>$ e $t = <<start>>$?
      en: What is $\partial J/\partial t$ at $N = <<n>>$, RSS $= <<total>>$ and $t = <<start>>$?
    key: (cost(N=n, RSS=total, t=start + 1e-5) - cost(N=n, RSS=total, t=start - 1e-5)) / 2e-5
    decimals: 2
    mistakes:
      - id: no-chain-rule
        value: n + total * np.exp(-2 * start) / 2
        hint:
          pt: Ao derivar a exponencial, multiplique pela derivada do expoente.
          en: When you differentiate the exponential, multiply by the derivative of its exponent.
    explanation: $\partial J/\partial t = N - \mathrm{RSS}\,e^{-2t} \approx <<slope:2>>$
  - type: single
    prompt:
      pt: Nesse ponto, com $\beta$ fixo, que pequena mudança reduz $J$?
      en: At that point, with $\beta$ fixed, which small change lowers $J$?
    options:
      - text: {pt: Aumentar $\sigma$, en: Raising $\sigma$}
        truth: slope < 0
        evidence: |
          here, above = stats.norm.logpdf(np.sqrt(total / n), scale=np.exp(start) + np.array([0, 1e-4]))
          above > here
        explanation:
          pt: Serve quando a derivada é negativa, pois $\sigma$ cresce com $t$.
          en: It works when the derivative is negative, since $\sigma$ grows with $t$.
      - text: {pt: Diminuir $\sigma$, en: Lowering $\sigma$}
        truth: slope > 0
        explanation: {pt: Serve quando a derivada é positiva., en: It works when the derivative is positive.}
      - text: {pt: Nenhuma das duas, en: Neither}
        truth: slope == 0
        explanation: {pt: Isso exigiria derivada nula., en: That would need a derivative of zero.}
