title: {pt: A matriz de projeto (ou de planejamento), en: The design matrix}
statement:
  pt: |
    Escreva `design_matrix(x)`. Ela recebe os atributos em um array `x` de forma `(N, p)`, ou de
    forma `(N,)` quando há um só, e devolve a matriz $X$ de forma `(N, p + 1)`: primeiro uma coluna
    de uns, depois os atributos, na mesma ordem. A coluna de uns entra sempre, mesmo que haja uma só
    observação ou que algum atributo seja constante.
  en: |
    Write `design_matrix(x)`. It takes the attributes as an array `x` of shape `(N, p)`, or of shape
    `(N,)` when there is only one, and returns the matrix $X$ of shape `(N, p + 1)`: first a column
    of ones, then the attributes, in the same order. The column of ones is always added, even if there is
    only one observation or an attribute is constant.
signature: design_matrix(x)
topics: [design-matrix]
reference: ols.design_matrix
cases:
  generator: cases.regression.attributes
  public: [{n: 3}, {n: 4, p: 2}, {n: 2, p: 3}, {n: 2, p: 2, ones: true}, {n: 1, p: 2}]
  hidden: [{n: 7}, {n: 5, p: 1}, {n: 3, p: 3, ones: true}, {n: 12, p: 8}, {n: 3, p: 5}, {n: 1, p: 2}]
