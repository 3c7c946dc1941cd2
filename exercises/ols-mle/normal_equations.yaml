title: {pt: As equações normais, en: The normal equations}
statement:
  pt: |
    Escreva `normal_equations(X, y)`, que devolve o vetor $\hat\beta$ de forma `(p + 1,)` que resolve
    $X^\top X\hat\beta = X^\top y$. Use o método de álgebra linear que preferir.
  en: |
    Write `normal_equations(X, y)`, which returns the vector $\hat\beta$ of shape `(p + 1,)` that solves
    $X^\top X\hat\beta = X^\top y$. Use whichever linear algebra routine you prefer.
signature: normal_equations(X, y)
topics: [normal-equations]
points: 2
reference: ols.coefficients
cases:
  generator: cases.regression.problem
  public: [{n: 5, p: 1}, {n: 6, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 9, p: 2}, {n: 14, p: 4}, {n: 40, p: 8}]
tolerance: {relative: 1e-6, absolute: 1e-8}
