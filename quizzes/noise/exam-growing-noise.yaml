type: numeric
title: {pt: Ruído que cresce com x, en: Noise that grows with x}
topics: [unequal-variances, exam-likelihood]
difficulty: hard
reserved: true
values:
  x: np.sort(rng.choice([1, 2, 4, 5, 8, 10], 4, replace=False))
  y: np.rint(x * (rng.uniform(3, 6) + rng.normal(0, 0.8, 4))).astype(int)
require:
  - y.min() > 0
prompt:
  pt: As observações da tabela são independentes, e $Y_i$ é gaussiano, de média $\beta x_i$ e desvio-padrão $\sigma x_i$. Qual é a estimativa de máxima verossimilhança de $\beta$?
  en: The observations in the table are independent, and $Y_i$ is Gaussian, with mean $\beta x_i$ and standard deviation $\sigma x_i$. What is the maximum-likelihood estimate of $\beta$?
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
key: ref.noise.weighted_fit(x[:, None], y, x**2)[0]
decimals: 2
tolerance: 0.01
mistakes:
  - id: equal-weights
    value: x @ y / (x @ x)
    hint:
      pt: Essa é a estimativa com variâncias iguais. Aqui cada fator da verossimilhança tem a sua.
      en: That is the estimate for equal variances. Here each factor of the likelihood has its own.
  - id: sigma-for-variance
    value: y.sum() / x.sum()
    hint:
      pt: Cada resíduo ao quadrado é dividido pela variância, e não pelo desvio-padrão.
      en: Each squared residual is divided by the variance, not by the standard deviation.
explanation:
  pt: Em $\ell$, $\beta$ só aparece em $-\sum_i (y_i/x_i - \beta)^2/(2\sigma^2)$. O máximo fica na média das razões $y_i/x_i$, que é <<(y / x).mean():3>>.
  en: In $\ell$, $\beta$ appears only in $-\sum_i (y_i/x_i - \beta)^2/(2\sigma^2)$. The maximum is at the mean of the ratios $y_i/x_i$, which is <<(y / x).mean():3>>.
