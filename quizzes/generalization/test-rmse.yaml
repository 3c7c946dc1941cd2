type: numeric
title: {pt: O erro em dados novos, en: The error on new data}
topics: [train-test-error]
difficulty: easy
values:
  b0: rng.integers(2, 10)
  b1: {value: 'rng.choice([1.5, 2.5, 3.5])', decimals: 1}
  x: np.sort(rng.choice(np.arange(2, 16, 2), 4, replace=False))
  e: rng.choice([-6, -4, -3, -2, -1, 1, 2, 3, 5, 7], 4, replace=False)
  y: (b0 + b1 * x + e).astype(int)
require: ['abs(e.sum()) > 2', 'y.min() > 0']
prompt:
  pt: A reta $\hat g(x) = <<b0>> + <<b1>>\,x$ foi ajustada a um conjunto de treino. Qual é o RMSE dela nas quatro observações de teste abaixo?
  en: The line $\hat g(x) = <<b0>> + <<b1>>\,x$ was fitted to a training set. What is its RMSE on the four test observations below?
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
key: ref.prediction.rmse(y, ref.prediction.predict(x, [b0, b1]))
decimals: 2
mistakes:
  - id: no-root
    value: np.mean(e**2)
    hint:
      pt: Esse é o MSE. Falta voltar à unidade de y.
      en: That is the MSE. It has yet to be brought back to the units of y.
  - id: absolute-error
    value: np.abs(e).mean()
    hint:
      pt: Esse é o erro absoluto médio. No RMSE, a raiz vem depois da média dos quadrados.
      en: That is the mean absolute error. In the RMSE, the root comes after the mean of the squares.
  - id: sum-for-mean
    value: np.sqrt(np.sum(e**2))
    hint:
      pt: Faltou dividir pelo número de observações antes da raiz.
      en: The sum has to be divided by the number of observations before the root.
  - id: unbiased-divisor
    value: np.sqrt(np.sum(e**2) / 2)
    hint:
      pt: Nada foi estimado com os dados de teste, e não há graus de liberdade a descontar.
      en: Nothing was estimated from the test data, so there are no degrees of freedom to take off.
explanation:
  pt: Os erros $y - \hat g(x)$ são <<e>>. Os quadrados somam <<np.sum(e**2)>>, e $\sqrt{<<np.sum(e**2)>>/4} \approx <<np.sqrt(np.mean(e**2)):3>>$.
  en: The errors $y - \hat g(x)$ are <<e>>. Their squares sum to <<np.sum(e**2)>>, and $\sqrt{<<np.sum(e**2)>>/4} \approx <<np.sqrt(np.mean(e**2)):3>>$.
