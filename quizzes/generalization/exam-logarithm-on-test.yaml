type: parts
title: {pt: O logaritmo posto à prova, en: The logarithm put to the test}
topics: [log-transform, train-test-error, exam-test-error]
difficulty: medium
reserved: true
values:
  b0: rng.integers(20, 40)
  b1: rng.integers(6, 13)
  x: rng.integers([2, 8, 25], [6, 16, 50])
  fitted: b0 + b1 * np.log(x)
  y: np.rint(fitted + rng.choice([-5, -4, -2, 2, 3, 5], 3)).astype(int)
  error: ref.prediction.rmse(y, fitted)
  rival: {value: 'error * rng.uniform(1.2, 1.8)', decimals: 1}
  rss: 3 * error**2
require:
  - rival < y.std()
prompt:
  pt: O treinamento deu $\hat g(x) = <<b0>> + <<b1>>\ln x$ para a colheita de um lote que recebe $x$ kg de adubo. A tabela traz o conjunto de teste.
  en: Training gave $\hat g(x) = <<b0>> + <<b1>>\ln x$ for the harvest of a plot that gets $x$ kg of fertiliser. The table is the test set.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: predicted
    prompt:
      pt: Calcule as predições, na ordem da tabela.
      en: Compute the predictions, in the order of the table.
    columns: [$\hat y_1$, $\hat y_2$, $\hat y_3$]
    key: fitted
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: log10
        value: b0 + b1 * np.log10(x)
        hint:
          pt: O logaritmo é o natural (ln), e não o de base 10.
          en: The logarithm is the natural one (ln), not base 10.
    explanation: {pt: 'Substituindo cada $x$: $(<<fitted:2>>)$.', en: 'Substituting each $x$ gives $(<<fitted:2>>)$.'}
  - type: numeric
    name: rmse
    prompt: {pt: Calcule o RMSE de teste., en: Compute the test RMSE.}
    key: ref.prediction.rmse(y, predicted)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: no-root
        value: error**2
        hint: {pt: Esse é o MSE. Falta a raiz quadrada., en: That is the MSE. The square root is missing.}
      - id: sum-for-mean
        value: np.sqrt(rss)
        hint:
          pt: Falta dividir pelo número de pontos, antes da raiz.
          en: You have yet to divide by the number of points, before the root.
    explanation:
      pt: Os erros são $(<<y - fitted:2>>)$, e $\sqrt{<<rss:2>>/3} \approx <<error:2>>$.
      en: The errors are $(<<y - fitted:2>>)$, and $\sqrt{<<rss:2>>/3} \approx <<error:2>>$.
  - type: numeric
    prompt:
      pt: Nos mesmos três lotes, outro modelo tem RMSE igual a <<rival>>. Quanto vale o $R^2$ de teste de $\hat g$ menos o desse modelo? Use como $\bar y$ a média dos três alvos.
      en: On the same three plots, another model has an RMSE of <<rival>>. What is the test $R^2$ of $\hat g$ minus that of this model? Take $\bar y$ to be the mean of the three targets.
    key: (rival**2 - rmse**2) / y.var()
    decimals: 3
    tolerance: 0.003
    mistakes:
      - id: mean-over-sum
        value: (rival**2 - error**2) / (3 * y.var())
        hint:
          pt: Uma média de quadrados foi dividida por uma soma de quadrados.
          en: A mean of squares was divided by a sum of squares.
    explanation:
      pt: Cada $R^2$ é $1 - 3\,\mathrm{RMSE}^2/<<3 * y.var():2>>$, e a diferença é <<(rival**2 - error**2) / y.var():3>>.
      en: Each $R^2$ is $1 - 3\,\mathrm{RMSE}^2/<<3 * y.var():2>>$, and the difference is <<(rival**2 - error**2) / y.var():3>>.
