type: parts
title: {pt: A altura do pico, en: The height of the peak}
topics: [log-likelihood, variance-estimates]
difficulty: hard
gives_away: [density-to-likelihood, gaussian-likelihood, likelihood-gain, log-likelihood-value, precision-estimate, rescaled-target, search-in-log-sigma, two-lines-one-likelihood]
values:
  n: rng.integers(12, 40)
  total: {value: 'rng.uniform(20, 90)', decimals: 1}
  k: rng.integers(2, 7)
prompt:
  pt: No modelo linear gaussiano, $\ell = -\frac N2\ln(2\pi\sigma^2) - \mathrm{RSS}(\beta)/(2\sigma^2)$. Seja RSS o menor valor de $\mathrm{RSS}(\beta)$, que é positivo.
  en: In the Gaussian linear model, $\ell = -\frac N2\ln(2\pi\sigma^2) - \mathrm{RSS}(\beta)/(2\sigma^2)$. Let RSS be the least value of $\mathrm{RSS}(\beta)$, which is positive.
parts:
  - type: formula
    name: peak
    prompt:
      pt: Maximize $\ell$ em $\beta$ e em $\sigma^2$. Escreva o valor máximo em função de $N$ e RSS.
      en: Maximise $\ell$ over $\beta$ and $\sigma^2$. Write the maximum value in terms of $N$ and RSS.
    variables: {N: [5, 30], RSS: [5, 60]}
    key: -(N/2)*(ln(2*pi*RSS/N) + 1)
    mistakes:
      - id: lost-second-term
        value: -(N/2)*ln(2*pi*RSS/N)
        hint:
          pt: O segundo termo deixa de depender de RSS, mas não some.
          en: The second term no longer depends on RSS, but it does not vanish.
    explanation:
      pt: Com $\hat\sigma^2 = \mathrm{RSS}/N$, o segundo termo vale $-N/2$, quaisquer que sejam os dados.
      en: With $\hat\sigma^2 = \mathrm{RSS}/N$, the second term is $-N/2$, whatever the data.
  - type: numeric
    prompt:
      pt: Quanto vale esse máximo com $N = <<n>>$ e RSS $= <<total>>$?
      en: What is that maximum for $N = <<n>>$ and RSS $= <<total>>$?
    key: peak(N=n, RSS=total)
    decimals: 2
    explanation: $-\frac{<<n>>}{2}\,[\ln(2\pi \cdot <<total>>/<<n>>) + 1] \approx <<peak(N=n, RSS=total):2>>$
  - type: numeric
    name: change
    prompt:
      pt: Uma troca de unidade multiplica cada $y_i$ por <<k>>, e o modelo é reajustado. Quanto vale o novo máximo menos o antigo?
      en: A change of unit multiplies each $y_i$ by <<k>>, and the model is fitted again. What is the new maximum minus the old one?
    key: peak(N=n, RSS=k**2 * total) - peak(N=n, RSS=total)
    decimals: 1
    mistakes:
      - id: unit-not-squared
        value: -n / 2 * np.log(k)
        hint: {pt: RSS muda com o quadrado do fator., en: RSS changes with the square of the factor.}
      - id: unit-free
        value: '0'
        hint:
          pt: Ao contrário de R², uma densidade depende da unidade.
          en: Unlike R², a density depends on the unit.
    explanation:
      pt: 'RSS é multiplicada por $<<k>>^2$, e o máximo varia $-<<n>>\ln <<k>> \approx <<change:2>>$. O ajuste é tão bom quanto antes: não se comparam verossimilhanças de dados diferentes.'
      en: 'RSS is multiplied by $<<k>>^2$, and the maximum changes by $-<<n>>\ln <<k>> \approx <<change:2>>$. The fit is as good as before: likelihoods of different data cannot be compared.'
