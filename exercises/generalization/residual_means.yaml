title: {pt: O resíduo médio por faixa, en: The mean residual by bin}
statement:
  pt: |
    Escreva `residual_means(x, y, y_hat, edges)`, que estima $E(e \mid X = x)$ por faixas de $x$. Os três
    primeiros argumentos têm forma `(N,)`, e `edges` traz $K + 1$ limites em ordem crescente. Devolva um
    vetor de forma `(K,)` com a média dos resíduos $e_i = y_i - \hat y_i$ em cada faixa.

    Todas as faixas, **inclusive a última**, são fechadas à esquerda e abertas à direita: a faixa $k$
    contém os pontos com `edges[k] <= x < edges[k + 1]`. Se houver pontos fora de todas, ignore-os.
    Nenhuma faixa é vazia.
  en: |
    Write `residual_means(x, y, y_hat, edges)`, which estimates $E(e \mid X = x)$ in bins of $x$. The
    first three arguments have shape `(N,)`, and `edges` holds $K + 1$ limits in increasing order. Return
    a vector of shape `(K,)` with the mean of the residuals $e_i = y_i - \hat y_i$ in each bin.

    Every bin, **the last one included**, is closed on the left and open on the right: bin $k$ holds the
    points with `edges[k] <= x < edges[k + 1]`. Ignore any points that fall in no bin. No bin is empty.
signature: residual_means(x, y, y_hat, edges)
topics: [residual-patterns]
reference: prediction.residual_means
cases:
  generator: cases.generalization.binned
  public: [{n: 7, bins: 2}, {n: 8, bins: 3, outside: false}]
  hidden: [{n: 7, bins: 1}, {n: 12, bins: 3, outside: false}, {n: 30, bins: 5}]
