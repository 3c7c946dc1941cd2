type: parts
title: {pt: O viés com duas observações, en: The bias with two observations}
topics: [variance-bias]
difficulty: hard
gives_away: [expected-variance, source-of-bias, two-variance-estimates]
values:
  sd: rng.integers(3, 16)
prompt:
  pt: Duas medidas independentes, $y_1$ e $y_2$, são gaussianas, com média $\mu$ e variância $\sigma^2$ desconhecidas. Seja $d = y_1 - y_2 \ne 0$.
  en: Two independent measurements, $y_1$ and $y_2$, are Gaussian, with unknown mean $\mu$ and variance $\sigma^2$. Let $d = y_1 - y_2 \ne 0$.
parts:
  - type: formula
    name: estimate
    prompt:
      pt: Escreva o estimador de máxima verossimilhança $\hat\sigma^2$ em função de $d$.
      en: Write the maximum-likelihood estimator $\hat\sigma^2$ in terms of $d$.
    variables: {d: [-5, 5]}
    key: d^2/4
    mistakes:
      - id: unbiased-divisor
        value: d^2/2
        hint: {pt: A máxima verossimilhança divide RSS por N., en: Maximum likelihood divides RSS by N.}
    explanation:
      pt: Em torno da média amostral, os resíduos são $\pm d/2$. Logo, RSS $= d^2/2$, que dividimos por $N = 2$.
      en: About the sample mean, the residuals are $\pm d/2$. So RSS $= d^2/2$, which we divide by $N = 2$.
  - type: numeric
    name: square
    prompt:
      pt: Se $\sigma = <<sd>>$, quanto vale $E(d^2)$?
      en: If $\sigma = <<sd>>$, what is $E(d^2)$?
    key: 2 * sd**2
    decimals: 0
    mistakes:
      - id: variances-subtracted
        value: '0'
        hint:
          pt: As variâncias se somam, mesmo em uma diferença.
          en: Variances add, even in a difference.
      - id: sigmas-added
        value: 4 * sd**2
        hint:
          pt: Somam-se as variâncias, e não os desvios-padrão.
          en: Variances add; standard deviations do not.
    explanation:
      pt: '$d$ tem média zero, e as variâncias de termos independentes se somam: $E(d^2) = 2\sigma^2$.'
      en: '$d$ has mean zero, and the variances of independent terms add: $E(d^2) = 2\sigma^2$.'
  - type: numeric
    name: bias
    prompt:
      pt: Nesse caso, qual é o viés $E(\hat\sigma^2) - \sigma^2$?
      en: In that case, what is the bias $E(\hat\sigma^2) - \sigma^2$?
    key: estimate(d=np.sqrt(square)) - sd**2
    decimals: 1
    mistakes:
      - id: mean-for-bias
        value: sd**2 / 2
        hint:
          pt: Falta subtrair o valor verdadeiro, ou a subtração está invertida.
          en: The true value is not subtracted, or the subtraction is the wrong way round.
    explanation:
      pt: $E(\hat\sigma^2) = \sigma^2/2$, e o viés é $<<bias:1>>$. Estimar a média consumiu um dos dois graus de liberdade.
      en: $E(\hat\sigma^2) = \sigma^2/2$, and the bias is $<<bias:1>>$. Estimating the mean used one of the two degrees of freedom.
