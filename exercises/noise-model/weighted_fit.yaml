title: {pt: Mínimos quadrados ponderados, en: Weighted least squares}
statement:
  pt: |
    Escreva `weighted_fit(X, y, variances)`, que devolve o $\beta$, de forma `(p + 1,)`, que maximiza a
    log-verossimilhança anterior quando as variâncias são conhecidas. Há fórmula fechada, e é ela que
    se pede: isole os termos de $\ell$ que dependem de $\beta$ e iguale o gradiente a zero. Evite
    montar uma matriz $N \times N$, que nos dados completos ocuparia mais de 2 GB.
    Evite matrizes $N \times N$: adiante, a função será usada em 16.640 distritos.
  en: |
    Write `weighted_fit(X, y, variances)`, which returns the $\beta$, of shape `(p + 1,)`, that maximises
    the log-likelihood above when the variances are known. There is a closed form, and that is what is
    asked for: pick out the terms of $\ell$ that depend on $\beta$, and set their gradient to zero. Avoid
    building an $N \times N$ matrix, which on the full data would take over 2 GB.
    Avoid $N \times N$ matrices: further on, the function is used on 16,640 districts.
signature: weighted_fit(X, y, variances)
topics: [unequal-variances, failed-assumptions]
points: 2
reference: noise.weighted_fit
cases:
  generator: cases.noise.unequal
  public: [{n: 4, p: 1}, {n: 6, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 9, p: 2}, {n: 14, p: 4}]
