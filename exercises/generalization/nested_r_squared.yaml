title: {pt: O R² de modelos encaixados, en: R² of nested models}
statement:
  pt: |
    Escreva `nested_r_squared(x, y)`, com `x` de forma `(N, p)`. Para $k = 1, \dots, p$, ajuste por
    mínimos quadrados o modelo com intercepto e **as $k$ primeiras colunas** de `x`, e calcule nos mesmos
    dados o seu $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$. Devolva os $p$ valores,
    nessa ordem, num vetor de forma `(p,)`.
  en: |
    Write `nested_r_squared(x, y)`, with `x` of shape `(N, p)`. For $k = 1, \dots, p$, fit by least
    squares the model with an intercept and **the first $k$ columns** of `x`, and work out its
    $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$ on the same data. Return the $p$
    values, in that order, as a vector of shape `(p,)`.
signature: nested_r_squared(x, y)
topics: [nested-models]
points: 2
requires: [fit_linear, predict, rmse]
reference: prediction.nested_r_squared
cases:
  generator: cases.generalization.nested
  public: [{n: 6, p: 2}, {n: 7, p: 3}, {n: 4, p: 1}]
  hidden: [{n: 8, p: 2}, {n: 5, p: 1}, {n: 10, p: 3}, {n: 16, p: 4}]
