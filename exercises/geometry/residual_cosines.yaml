title: {pt: O ângulo entre o resíduo e as colunas, en: The angle between the residual and the columns}
statement:
  pt: |
    O cosseno do ângulo entre dois vetores é $u^\top v / (\lVert u\rVert\,\lVert v\rVert)$. Escreva
    `residual_cosines(X, y, beta)`, que devolve o cosseno entre o resíduo $y - X\beta$ e cada coluna de `X`,
    inclusive a de uns, na ordem das colunas: um vetor de forma `(p + 1,)`. O vetor `beta` não precisa ser o de
    mínimos quadrados. Suponha que nem o resíduo nem as colunas sejam nulos.
  en: |
    The cosine of the angle between two vectors is $u^\top v / (\lVert u\rVert\,\lVert v\rVert)$. Write
    `residual_cosines(X, y, beta)`, which returns the cosine between the residual $y - X\beta$ and each column
    of `X`, including the column of ones, in order: a vector of shape `(p + 1,)`. The vector `beta` need not be
    the least-squares one. Assume that neither the residual nor any column is zero.
signature: residual_cosines(X, y, beta)
topics: [orthogonal-residuals]
requires: [rss_gradient]
reference: geometry.residual_cosines
cases:
  generator: cases.regression.any_shape
  public: [{n: 4, p: 1}, {n: 3, p: 2}, {n: 2, p: 2}]
  hidden: [{n: 5, p: 1}, {n: 3, p: 2}, {n: 14, p: 4}, {n: 2, p: 3}]
