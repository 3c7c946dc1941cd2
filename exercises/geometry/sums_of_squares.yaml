title: {pt: Os três lados do triângulo, en: The three sides of the triangle}
statement:
  pt: |
    Os vetores $y$, $\hat y$ e $\bar y\mathbf 1$ (a média de $y$, repetida $N$ vezes) são os vértices
    de um triângulo. Escreva `sums_of_squares(y, y_hat)`, que devolve os quadrados dos lados, na ordem
    `(tss, ess, rss)`:

    - TSS, a soma total, vai de $\bar y\mathbf 1$ a $y$;
    - ESS, a soma explicada, vai de $\bar y\mathbf 1$ a $\hat y$;
    - RSS, a soma residual, vai de $\hat y$ a $y$.

    Os dois argumentos têm forma `(N,)`. `y_hat` é **qualquer** vetor de predições, de modo que o
    triângulo pode não ser retângulo.
  en: |
    The vectors $y$, $\hat y$ and $\bar y\mathbf 1$ (the mean of $y$, repeated $N$ times) are the corners
    of a triangle. Write `sums_of_squares(y, y_hat)`, which returns the squares of its sides, in the
    order `(tss, ess, rss)`:

    - TSS, the total sum, goes from $\bar y\mathbf 1$ to $y$;
    - ESS, the explained sum, goes from $\bar y\mathbf 1$ to $\hat y$;
    - RSS, the residual sum, goes from $\hat y$ to $y$.

    Both arguments have shape `(N,)`. `y_hat` is **any** vector of predictions, so the triangle need not
    have a right angle.
signature: sums_of_squares(y, y_hat)
topics: [orthogonal-residuals]
reference: geometry.sums_of_squares
cases:
  generator: cases.regression.predictions
  public: [{n: 4}, {n: 6, poor: true}]
  hidden: [{n: 5}, {n: 12}, {n: 9, poor: true}]
