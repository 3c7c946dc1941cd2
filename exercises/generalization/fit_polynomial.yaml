title: {pt: Ajustar um polinômio, en: Fitting a polynomial}
statement:
  pt: |
    Escreva `fit_polynomial(x, y, degree)`, que ajusta
    $g(x) = \beta_0 + \beta_1 x + \dots + \beta_d x^d$ por mínimos quadrados, com `x` de forma `(N,)` e
    grau $d \ge 1$ dado por `degree`. Devolva um vetor de forma `(d + 1,)` em **ordem crescente de
    potência**: a posição $j$ guarda o coeficiente de $x^j$. Não é preciso mudar a escala de `x`,
    que tem mais de $d + 1$ valores distintos.
  en: |
    Write `fit_polynomial(x, y, degree)`, which fits $g(x) = \beta_0 + \beta_1 x + \dots + \beta_d x^d$
    by least squares, with `x` of shape `(N,)` and the degree $d \ge 1$ given by `degree`. Return a vector
    of shape `(d + 1,)` in **increasing order of power**: position $j$ holds the coefficient of $x^j$.
    There is no need to rescale `x`, which has more than $d + 1$ distinct values.
signature: fit_polynomial(x, y, degree)
topics: [polynomial-degree]
requires: [fit_linear]
reference: polynomials.coefficients
cases:
  generator: cases.generalization.curved
  public: [{n: 5, degree: 2, repeats: 1}, {n: 7, degree: 3}]
  hidden:
    - {n: 6, degree: 1}
    - {n: 4, degree: 2}
    - {n: 10, degree: 3, repeats: 2}
    - {n: 16, degree: 4}
tolerance: {relative: 1e-6, absolute: 1e-8}
