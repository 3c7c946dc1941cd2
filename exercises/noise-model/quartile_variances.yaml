title: {pt: A variância em cada quartil, en: The variance in each quartile}
statement:
  pt: |
    Escreva `quartile_variances(x, residuals)`, que separa as observações em quatro grupos pelos quartis
    de `x` e devolve a variância dos resíduos em cada um, do menor `x` para o maior. Os argumentos têm
    forma `(N,)`, e o resultado, `(4,)`.

    - Os cortes $q_1, q_2, q_3$ são os quantis de 25%, 50% e 75% de `x`, como `np.quantile` os calcula
      por padrão.
    - Um valor igual a um corte vai para o grupo **de cima**. Os grupos são $x < q_1$,
      $q_1 \le x < q_2$, $q_2 \le x < q_3$ e $x \ge q_3$, e cada um terá pelo menos duas observações.
    - A variância é em torno da média do grupo, e o divisor é o tamanho do grupo.
  en: |
    Write `quartile_variances(x, residuals)`, which sorts the observations into four groups by the
    quartiles of `x` and returns the variance of the residuals in each, from the lowest `x` to the
    highest. The arguments have shape `(N,)`, and the result `(4,)`.

    - The cuts $q_1, q_2, q_3$ are the 25%, 50% and 75% quantiles of `x`, as `np.quantile` computes them
      by default.
    - A value equal to a cut goes to the group **above**. The groups are $x < q_1$,
      $q_1 \le x < q_2$, $q_2 \le x < q_3$ and $x \ge q_3$, and each will have at least two observations.
    - The variance is about the group's mean, and the divisor is the size of the group.
signature: quartile_variances(x, residuals)
topics: [quartile-variance]
points: 2
reference: noise.quartile_variances
cases:
  generator: cases.noise.spread
  public: [{n: 13}, {n: 14, signed: true}]
  hidden: [{n: 17}, {n: 22, signed: true}, {n: 36, signed: true}, {n: 250}]
