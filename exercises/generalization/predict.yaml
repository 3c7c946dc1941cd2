title: {pt: Prever, en: Predicting}
statement:
  pt: |
    Escreva `predict(x, beta)`, que devolve o vetor das predições $\hat g(x_i)$, de forma `(N,)`. Como
    antes, `x` tem forma `(N, p)` ou `(N,)`, sem a coluna de uns, e `beta` começa pelo intercepto. Pode
    haver uma única observação: `(1, p)` ou `(1,)`.
  en: |
    Write `predict(x, beta)`, which returns the vector of predictions $\hat g(x_i)$, of shape `(N,)`. As
    before, `x` has shape `(N, p)` or `(N,)`, with no column of ones, and `beta` starts with the
    intercept. There may be a single observation: `(1, p)` or `(1,)`.
signature: predict(x, beta)
topics: [extrapolation, coefficients]
reference: prediction.predict
cases:
  generator: cases.generalization.new_points
  public: [{n: 2}, {n: 3, p: 2}, {n: 1, p: 2}]
  hidden: [{n: 7}, {n: 2}, {n: 1}, {n: 5, p: 1}, {n: 1, p: 3}, {n: 4, p: 4}]
