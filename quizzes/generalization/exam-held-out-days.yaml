type: parts
title: {pt: Quatro dias de teste, en: Four days of test data}
topics: [train-test-error, r-squared, exam-test-error]
difficulty: medium
reserved: true
values:
  b0: rng.integers(10, 30)
  b1: {value: 'rng.choice([1.5, 2.5, 3.5])', decimals: 1}
  x: 2 * np.sort(rng.choice(np.arange(8, 18), 4, replace=False))
  fitted: b0 + b1 * x
  y: (fitted + rng.choice([-6, -5, -3, 2, 4, 7], 4)).astype(int)
  rss: ((y - fitted) ** 2).sum()
  tss: 4 * y.var()
require:
  - 0.05 < rss / tss < 0.8
prompt:
  pt: O treinamento deu $\hat g(x) = <<b0>> + <<b1>>x$ para as vendas de sorvete num dia de temperatura $x$. A tabela traz o conjunto de teste.
  en: Training gave $\hat g(x) = <<b0>> + <<b1>>x$ for the sales of ice cream on a day with temperature $x$. The table is the test set.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: predicted
    prompt:
      pt: Calcule as predições, na ordem da tabela.
      en: Compute the predictions, in the order of the table.
    columns: [$\hat y_1$, $\hat y_2$, $\hat y_3$, $\hat y_4$]
    key: fitted
    decimals: 0
    mistakes:
      - id: no-intercept
        value: b1 * x
        hint: {pt: Falta o intercepto., en: The intercept is missing.}
    explanation: {pt: 'Substituindo cada $x$: $(<<fitted:0>>)$.', en: 'Substituting each $x$ gives $(<<fitted:0>>)$.'}
  - type: numeric
    name: rmse
    prompt: {pt: Calcule o RMSE de teste., en: Compute the test RMSE.}
    key: ref.prediction.rmse(y, predicted)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: no-root
        value: rss / 4
        hint: {pt: Esse é o MSE. Falta a raiz quadrada., en: That is the MSE. The square root is missing.}
      - id: unbiased-divisor
        value: np.sqrt(rss / 2)
        hint: {pt: O RMSE não desconta graus de liberdade., en: RMSE makes no allowance for degrees of freedom.}
    explanation:
      pt: Os erros são $(<<y - fitted:0>>)$, e $\sqrt{<<rss:0>>/4} \approx <<np.sqrt(rss / 4):2>>$.
      en: The errors are $(<<y - fitted:0>>)$, and $\sqrt{<<rss:0>>/4} \approx <<np.sqrt(rss / 4):2>>$.
  - type: numeric
    prompt:
      pt: Calcule o $R^2$ no conjunto de teste, com $\bar y$ igual à média dos quatro alvos.
      en: Compute $R^2$ on the test set, with $\bar y$ the mean of the four targets.
    key: 1 - rmse**2 / y.var()
    decimals: 3
    tolerance: 0.003
    mistakes:
      - id: unexplained-share
        value: rss / tss
        hint:
          pt: Essa é a fração que o modelo não explica.
          en: That is the share that the model leaves unexplained.
      - id: explained-over-total
        value: ((fitted - y.mean()) ** 2).sum() / tss
        hint:
          pt: Fora do treino, a soma explicada e a residual não somam a total. Parta dos resíduos.
          en: Outside the training set, the explained and residual sums do not add up to the total. Start from the residuals.
    explanation: $R^2 = 1 - <<rss:0>>/<<tss:2>> \approx <<1 - rss / tss:3>>$.
