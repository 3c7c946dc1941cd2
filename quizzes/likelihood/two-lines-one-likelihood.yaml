type: parts
title: {pt: Da log-verossimilhança a RSS, en: From log-likelihood to RSS}
topics: [log-likelihood, likelihood-surface]
gives_away: [density-to-likelihood, gaussian-likelihood, log-likelihood-value, surface-shape]
values:
  n: rng.integers(12, 30)
  v: {value: 'rng.uniform(1.3, 2.8)', decimals: 1}
  low: {value: 'rng.uniform(20, 50)', decimals: 1}
  high: {value: 'low + v * rng.uniform(1.5, 5)', decimals: 1}
prompt:
  pt: Um modelo linear tem $N$ erros independentes, cada um com densidade $f(\varepsilon) = e^{-\varepsilon^2/(2\sigma^2)}/\sqrt{2\pi\sigma^2}$. Nas mesmas $N = <<n>>$ observações, a reta A tem RSS $= <<low>>$ e a reta B tem RSS $= <<high>>$. Os logaritmos são naturais.
  en: A linear model has $N$ independent errors, each with density $f(\varepsilon) = e^{-\varepsilon^2/(2\sigma^2)}/\sqrt{2\pi\sigma^2}$. On the same $N = <<n>>$ observations, line A has RSS $= <<low>>$ and line B has RSS $= <<high>>$. Logarithms are natural.
parts:
  - type: formula
    name: ell
    prompt:
      pt: Deduza a log-verossimilhança $\ell$ de uma reta qualquer, com todas as constantes, em função dos símbolos $N$, RSS e $\sigma^2$.
      en: Derive the log-likelihood $\ell$ of any line, with every constant, in terms of the symbols $N$, RSS and $\sigma^2$.
    variables: {N: [2, 8], RSS: [1, 9], sigma2: [0.5, 3]}
    key: -(N/2)*ln(2*pi*sigma2) - RSS/(2*sigma2)
    mistakes:
      - id: constant-once
        value: -ln(2*pi*sigma2)/2 - RSS/(2*sigma2)
        hint:
          pt: O logaritmo da constante entra uma vez por observação.
          en: The logarithm of the constant enters once for each observation.
      - id: lost-root
        value: -N*ln(2*pi*sigma2) - RSS/(2*sigma2)
        hint:
          pt: O logaritmo de uma raiz quadrada é metade do logaritmo.
          en: The logarithm of a square root is half the logarithm.
      - id: lost-half
        value: -(N/2)*ln(2*pi*sigma2) - RSS/sigma2
        hint:
          pt: Falta o 2 do denominador do expoente.
          en: The 2 in the denominator of the exponent is missing.
    explanation:
      pt: Cada observação contribui com $-\frac12\ln(2\pi\sigma^2) - e_i^2/(2\sigma^2)$. Na soma, o primeiro termo se repete $N$ vezes e os $e_i^2$ formam RSS.
      en: Each observation contributes $-\frac12\ln(2\pi\sigma^2) - e_i^2/(2\sigma^2)$. In the sum, the first term is repeated $N$ times and the $e_i^2$ make up RSS.
  - type: numeric
    name: gap
    prompt:
      pt: Com $\sigma^2 = <<v>>$ para as duas retas, quanto vale $\ell_A - \ell_B$?
      en: With $\sigma^2 = <<v>>$ for both lines, what is $\ell_A - \ell_B$?
    key: ell(N=n, RSS=low, sigma2=v) - ell(N=n, RSS=high, sigma2=v)
    decimals: 2
    mistakes:
      - id: opposite-sign
        value: (low - high) / (2 * v)
        hint:
          pt: RSS entra na log-verossimilhança com sinal negativo.
          en: RSS enters the log-likelihood with a minus sign.
    explanation:
      pt: Os termos sem RSS se cancelam, e sobra $(<<high>> - <<low>>)/(2 \cdot <<v>>) \approx <<gap:3>>$.
      en: The terms without RSS cancel, which leaves $(<<high>> - <<low>>)/(2 \cdot <<v>>) \approx <<gap:3>>$.
  - type: numeric
    prompt:
      pt: Nesse caso, quanto vale a razão de verossimilhanças $L_A/L_B$?
      en: In that case, what is the likelihood ratio $L_A/L_B$?
    key: np.exp(gap)
    decimals: 1
    mistakes:
      - id: ratio-of-logs
        value: ell(N=n, RSS=low, sigma2=v) / ell(N=n, RSS=high, sigma2=v)
        hint:
          pt: A razão dos logaritmos não é a razão das verossimilhanças.
          en: The ratio of the logarithms is not the ratio of the likelihoods.
    explanation: $L_A/L_B = e^{\ell_A - \ell_B} \approx <<np.exp(gap):2>>$
  - type: single
    prompt:
      pt: O que acontece com $\ell_A - \ell_B$ se dobrarmos $\sigma^2$ nas duas retas?
      en: What happens to $\ell_A - \ell_B$ if $\sigma^2$ is doubled for both lines?
    options:
      - text: {pt: Cai à metade, en: It is halved}
        truth: true
        evidence: |
          a, b = n * stats.norm.logpdf(np.sqrt(np.array([low, high]) / n), scale=np.sqrt(2 * v))
          np.isclose(a - b, gap / 2) and np.isclose(a, ell(N=n, RSS=low, sigma2=2 * v))
        explanation:
          pt: 'A diferença é proporcional a $1/\sigma^2$. O sinal não muda: a melhor reta não depende de $\sigma^2$.'
          en: 'The difference is proportional to $1/\sigma^2$. Its sign stays: the best line does not depend on $\sigma^2$.'
      - text: {pt: Cai a um quarto, en: It falls to a quarter}
        truth: false
        mistake: sigma-for-variance
        explanation:
          pt: Isso ocorreria se dobrássemos $\sigma$.
          en: That would happen if $\sigma$ were doubled.
      - text: {pt: Fica igual, en: It stays the same}
        truth: false
        mistake: variance-cancels
        explanation:
          pt: A ordem das retas fica igual, mas a diferença não.
          en: The order of the lines stays the same, but the difference does not.
      - text: {pt: Dobra, en: It doubles}
        truth: false
        explanation:
          pt: Mais ruído torna as retas mais difíceis de distinguir.
          en: More noise makes the lines harder to tell apart.
