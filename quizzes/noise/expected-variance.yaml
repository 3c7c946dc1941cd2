type: numeric
title: {pt: A média de muitas estimativas, en: The mean of many estimates}
topics: [variance-bias]
values:
  n: rng.integers(10, 26)
  p: rng.integers(2, 7)
  sigma: rng.integers(2, 8)
prompt:
  pt: Uma simulação gera amostras de $N = <<n>>$ observações de um modelo linear gaussiano com $p = <<p>>$ atributos, além do intercepto, e ruído de desvio-padrão $\sigma = <<sigma>>$. Em cada uma, ajusta esse modelo (de posto completo) e calcula $\hat\sigma^2 = \mathrm{RSS}/N$. De que valor a média dessas estimativas se aproxima quando cresce o número de amostras simuladas?
  en: A simulation draws samples of $N = <<n>>$ observations from a Gaussian linear model with $p = <<p>>$ attributes, besides the intercept, and noise of standard deviation $\sigma = <<sigma>>$. To each it fits that model (of full column rank) and computes $\hat\sigma^2 = \mathrm{RSS}/N$. What value does the mean of these estimates approach, with more and more samples?
key: sigma**2 * (n - p - 1) / n
decimals: 2
mistakes:
  - id: repeats-remove-bias
    value: sigma**2
    hint:
      pt: Mais repetições revelam o viés, mas não o reduzem. Quem o reduz é um N maior.
      en: More repeats reveal the bias, but do not shrink it. A larger N does that.
  - id: forgets-intercept
    value: sigma**2 * (n - p) / n
    hint:
      pt: O intercepto também é estimado, e também custa um grau de liberdade.
      en: The intercept is estimated too, and it too costs a degree of freedom.
  - id: divisor-n-1
    value: sigma**2 * (n - 1) / n
    hint:
      pt: Perde-se um só grau de liberdade quando se estima só uma média. Aqui há mais coeficientes.
      en: Just one degree of freedom is lost when only a mean is estimated. Here there are more coefficients.
  - id: sigma-for-variance
    value: sigma * (n - p - 1) / n
    hint:
      pt: O enunciado dá o desvio-padrão, e o que se estima é a variância.
      en: The question gives the standard deviation, and what is estimated is the variance.
explanation:
  pt: Cada um dos $<<p + 1>>$ coeficientes tira, em média, um $\sigma^2$ do RSS. Assim, $E[\hat\sigma^2] = \sigma^2 (N - p - 1)/N = <<sigma**2>> \times <<n - p - 1>>/<<n>> \approx <<sigma**2 * (n - p - 1) / n:2>>$.
  en: Each of the $<<p + 1>>$ coefficients takes, on average, one $\sigma^2$ from RSS. So $E[\hat\sigma^2] = \sigma^2 (N - p - 1)/N = <<sigma**2>> \times <<n - p - 1>>/<<n>> \approx <<sigma**2 * (n - p - 1) / n:2>>$.
