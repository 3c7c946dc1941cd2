type: parts
title: {pt: Treinando duas classes, en: Training two classes}
topics: [log-transform, train-test-error]
difficulty: hard
gives_away: [linear-in-parameters, percentage-rise]
values:
  x: 10 ** (rng.integers(0, 2) + np.arange(3))
  y: rng.integers(10, 30) + rng.integers(4, 8) * np.arange(3) + rng.choice([-2, -1, 0, 2], 3, replace=False)
  k: rng.integers(2, 8)
require:
  - y[0] + y[2] != 2 * y[1]
prompt:
  pt: 'Treinamos por mínimos quadrados, nos três pontos da tabela, duas classes de modelos: a das constantes, $g(x) = \beta_0$, e a logarítmica, $g(x) = \beta_0 + \beta_1\log_{10} x$.'
  en: 'By least squares, on the three points in the table, we train two classes of models: the constants, $g(x) = \beta_0$, and the logarithmic class, $g(x) = \beta_0 + \beta_1\log_{10} x$.'
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: fit
    prompt:
      pt: Obtenha os coeficientes da classe logarítmica.
      en: Find the coefficients of the logarithmic class.
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.polyfit(np.log10(x), y, 1)[::-1]
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: natural-logarithm
        value: np.polyfit(np.log(x), y, 1)[::-1]
        hint: {pt: Aqui o logaritmo é de base 10., en: Here the logarithm is to base 10.}
    explanation:
      pt: É uma reta comum na covariável $\log_{10} x$, que vale $(<<np.log10(x):0>>)$.
      en: It is an ordinary line in the covariate $\log_{10} x$, whose values are $(<<np.log10(x):0>>)$.
  - type: numbers
    prompt:
      pt: Calcule o MSE de treino de cada modelo treinado.
      en: Find the training MSE of each trained model.
    columns: [{pt: Constante, en: Constant}, {pt: Logarítmica, en: Logarithmic}]
    key: '[y.var(), np.mean((y - fit[0] - fit[1] * np.log10(x))**2)]'
    decimals: 2
    mistakes:
      - id: sum-for-mean
        value: '[3 * y.var(), np.sum((y - fit[0] - fit[1] * np.log10(x))**2)]'
        hint:
          pt: O MSE divide RSS pelo número de observações.
          en: The MSE divides RSS by the number of observations.
    explanation:
      pt: A melhor constante é $\bar y \approx <<y.mean():2>>$. Como a classe logarítmica contém as constantes, seu erro de treino não pode ser maior.
      en: The best constant is $\bar y \approx <<y.mean():2>>$. As the logarithmic class contains the constants, its training error cannot be larger.
  - type: numeric
    name: rise
    prompt:
      pt: Quanto sobe a previsão do modelo logarítmico quando $x$ é multiplicado por <<k>>?
      en: By how much does the logarithmic model’s prediction rise when $x$ is multiplied by <<k>>?
    key: fit[1] * np.log10(k)
    decimals: 2
    mistakes:
      - id: factor-for-log
        value: fit[1] * k
        hint:
          pt: O logaritmo transforma o fator em uma parcela.
          en: The logarithm turns the factor into an added term.
    explanation: $\hat\beta_1\log_{10} <<k>> \approx <<rise:2>>$
