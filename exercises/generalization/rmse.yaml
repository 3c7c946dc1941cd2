title: {pt: A raiz do erro quadrático médio, en: The root mean squared error}
statement:
  pt: |
    Escreva `rmse(y, y_hat)`, que recebe dois vetores de forma `(N,)` e devolve
    $\mathrm{RMSE} = \sqrt{\frac1N \sum_i (y_i - \hat y_i)^2}$. A função serve para qualquer conjunto de
    dados, e fora do treino os erros não precisam ter média zero.
  en: |
    Write `rmse(y, y_hat)`, which takes two vectors of shape `(N,)` and returns
    $\mathrm{RMSE} = \sqrt{\frac1N \sum_i (y_i - \hat y_i)^2}$. The function applies to any data set, and
    outside the training set the errors need not have mean zero.
signature: rmse(y, y_hat)
topics: [train-test-error]
reference: prediction.rmse
cases:
  generator: cases.regression.predictions
  public: [{n: 5}, {n: 6, poor: true}]
  hidden: [{n: 6}, {n: 9, poor: true}, {n: 25}]
