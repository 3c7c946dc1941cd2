title: {pt: A matriz chapéu, en: The hat matrix}
statement:
  pt: |
    Escreva `hat_matrix(X)`, que devolve a matriz $H$, de forma `(N, N)`, tal que $\hat y = Hy$ é o
    ajuste de mínimos quadrados, qualquer que seja $y$. Aqui `X` tem posto coluna completo. Para achar $H$,
    resolva as equações normais e substitua o resultado em $\hat y = X\hat\beta$.
  en: |
    Write `hat_matrix(X)`, which returns the matrix $H$, of shape `(N, N)`, such that $\hat y = Hy$ is
    the least-squares fit, whatever $y$ is. Here `X` has full column rank. To find $H$, solve the normal
    equations and put the result into $\hat y = X\hat\beta$.
signature: hat_matrix(X)
topics: [projection]
points: 2
reference: geometry.hat_matrix
cases:
  generator: cases.regression.problem
  public: [{n: 4, p: 1}, {n: 5, p: 2}]
  hidden: [{n: 5, p: 1}, {n: 8, p: 2}, {n: 11, p: 4}]
