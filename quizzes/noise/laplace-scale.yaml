type: numeric
title: {pt: Centro e escala de Laplace, en: The Laplace centre and scale}
topics: [laplace, exam-likelihood]
difficulty: hard
reserved: true
values:
  y: rng.permutation(np.append(rng.choice(np.arange(20, 34), 4, replace=False), rng.integers(45, 70)))
  centre: np.median(y)
  total: np.abs(y - centre).sum()
prompt:
  pt: Cinco medidas independentes, $y = (<<y>>)$, seguem a densidade de Laplace $f(y) = e^{-|y - \mu|/b}/(2b)$, com $\mu$ e $b$ desconhecidos. Qual é a estimativa de máxima verossimilhança da escala $b$?
  en: Five independent measurements, $y = (<<y>>)$, follow the Laplace density $f(y) = e^{-|y - \mu|/b}/(2b)$, with $\mu$ and $b$ unknown. What is the maximum-likelihood estimate of the scale $b$?
key: total / 5
decimals: 2
mistakes:
  - id: mean-for-median
    value: np.abs(y - y.mean()).mean()
    hint:
      pt: Os desvios foram medidos a partir da média, mas não é ela que minimiza a soma dos módulos.
      en: The deviations are measured from the mean, but that is not what minimises the sum of absolute values.
  - id: gaussian-scale
    value: y.std()
    hint:
      pt: Este é o desvio-padrão, a estimativa de escala do modelo gaussiano.
      en: This is the standard deviation, the Gaussian model's estimate of scale.
  - id: divisor-n-1
    value: total / 4
    hint:
      pt: A máxima verossimilhança não desconta graus de liberdade.
      en: Maximum likelihood makes no allowance for degrees of freedom.
explanation:
  pt: Em $\ell = -5\ln(2b) - \sum_i |y_i - \mu|/b$, o melhor $\mu$ é a mediana, $<<centre>>$, com soma de módulos $<<total>>$. Anulando a derivada em $b$, vem $\hat b = <<total>>/5 = <<total / 5:2>>$.
  en: In $\ell = -5\ln(2b) - \sum_i |y_i - \mu|/b$, the best $\mu$ is the median, $<<centre>>$, whose absolute deviations sum to $<<total>>$. Setting the derivative in $b$ to zero gives $\hat b = <<total>>/5 = <<total / 5:2>>$.
