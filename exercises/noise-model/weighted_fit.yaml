title: {pt: Mínimos quadrados ponderados, en: Weighted least squares}
statement:
  pt: |
    Escreva `weighted_fit(X, y, variances)`, que devolve o $\beta$, de forma `(p + 1,)`, que maximiza a
    log-verossimilhança anterior quando as variâncias são conhecidas. Há fórmula fechada: para encontrá-la,
    isole os termos de $\ell$ que dependem de $\beta$ e iguale o gradiente a zero. Use essa fórmula: o resultado
    deve ter seis algarismos corretos, o que uma busca numérica raramente alcança.
  en: |
    Write `weighted_fit(X, y, variances)`, which returns the $\beta$, of shape `(p + 1,)`, that maximises the
    log-likelihood above when the variances are known. There is a closed form: to find it, pick out the terms of
    $\ell$ that depend on $\beta$, and set their gradient to zero. Use that formula: the result should be
    accurate to six digits, which a numerical search seldom achieves.
signature: weighted_fit(X, y, variances)
topics: [unequal-variances, failed-assumptions]
points: 2
reference: noise.weighted_fit
cases:
  generator: cases.noise.unequal
  public: [{n: 4, p: 1}, {n: 6, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 9, p: 2}, {n: 14, p: 4}]
