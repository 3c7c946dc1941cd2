title: {pt: O que um atributo traz de novo, en: What an attribute adds}
statement:
  pt: |
    Escreva `new_direction(X, j)`, que devolve o que sobra da coluna `X[:, j]` depois de subtrair a
    projeção dela sobre o espaço gerado por **todas as outras** colunas, inclusive a de uns. O resultado
    tem forma `(N,)` e não é normalizado. Aqui `X` tem posto coluna completo, e $1 \le j \le p$.
  en: |
    Write `new_direction(X, j)`, which returns what is left of the column `X[:, j]` after subtracting its
    projection on the space spanned by **all the other** columns, including the column of ones. The result has
    shape `(N,)` and is not normalised. Here `X` has full column rank, and $1 \le j \le p$.
signature: new_direction(X, j)
topics: [many-attributes, projection]
points: 2
requires: [hat_matrix, any_minimiser]
reference: geometry.new_direction
cases:
  generator: cases.geometry.column
  public: [{n: 4, p: 1, j: 1}, {n: 6, p: 3, j: 2}]
  hidden: [{n: 6, p: 1, j: 1}, {n: 8, p: 2, j: 1}, {n: 10, p: 3, j: 3}, {n: 24, p: 8, j: 5}]
