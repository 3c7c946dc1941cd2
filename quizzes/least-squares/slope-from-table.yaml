type: numeric
title: {pt: A inclinação à mão, en: The slope by hand}
topics: [normal-equations]
values:
  x: np.sort(rng.choice(np.arange(1, 11), 5, replace=False))
  y: np.rint(rng.uniform(8, 20) + rng.uniform(0.8, 3) * x + rng.normal(0, 2.5, 5)).astype(int)
  beta: ref.ols.coefficients(ref.ols.design_matrix(x), y)
  sxy: np.sum((x - x.mean()) * (y - y.mean()))
  sxx: np.sum((x - x.mean()) ** 2)
require: ['x.sum() % 5 == 0', 'beta[1] > 0.5']
prompt:
  pt: A tabela dá a dose de adubo $x$ e a produção $y$ de cinco canteiros. Qual é a inclinação $\hat\beta_1$ da reta de mínimos quadrados $\hat y = \hat\beta_0 + \hat\beta_1 x$?
  en: The table gives the dose of fertiliser $x$ and the yield $y$ of five plots of land. What is the slope $\hat\beta_1$ of the least-squares line $\hat y = \hat\beta_0 + \hat\beta_1 x$?
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
key: beta[1]
decimals: 2
mistakes:
  - id: no-intercept
    value: x @ y / (x @ x)
    hint:
      pt: Esta é a inclinação de uma reta obrigada a passar pela origem. Com intercepto, as somas usam os desvios em relação às médias.
      en: This is the slope of a line forced through the origin. With an intercept, the sums use deviations from the means.
  - id: swapped-variables
    value: sxy / np.sum((y - y.mean()) ** 2)
    hint:
      pt: Esta é a inclinação da regressão de x sobre y. O denominador mede a dispersão do atributo.
      en: This is the slope of the regression of x on y. The denominator measures the spread of the attribute.
  - id: end-points
    value: (y[-1] - y[0]) / (x[-1] - x[0])
    hint:
      pt: Esta reta liga o primeiro ponto ao último. A de mínimos quadrados leva em conta os cinco.
      en: This line joins the first point to the last. The least-squares line takes all five into account.
  - id: intercept-for-slope
    value: beta[0]
    hint: {pt: Este é o intercepto., en: This is the intercept.}
explanation:
  pt: |
    As médias são $\bar x = <<x.mean():0>>$ e $\bar y = <<y.mean():1>>$. Com um só atributo, as equações normais dão

    $$\hat\beta_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} = \frac{<<sxy:0>>}{<<sxx:0>>} \approx <<beta[1]:2>>.$$
  en: |
    The means are $\bar x = <<x.mean():0>>$ and $\bar y = <<y.mean():1>>$. With a single attribute, the normal equations give

    $$\hat\beta_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} = \frac{<<sxy:0>>}{<<sxx:0>>} \approx <<beta[1]:2>>.$$
