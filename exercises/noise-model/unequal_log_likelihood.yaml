title: {pt: Uma variância para cada observação, en: A variance for each observation}
statement:
  pt: |
    Agora $y_i \sim \mathcal N(x_i^\top\beta, \sigma_i^2)$, ainda com independência. Escreva
    `unequal_log_likelihood(X, y, beta, variances)`, que devolve a log-verossimilhança desse modelo, com
    logaritmo natural e todas as constantes. O vetor `variances`, de forma `(N,)`, traz os $\sigma_i^2 > 0$, e
    `beta` é qualquer vetor de forma `(p + 1,)`. Adiante, a função será usada em 16.640 distritos. Cada densidade cabe em
    um `float`, mas o produto de tantas não cabe, e o resultado deve continuar finito. Uma dica para esta tarefa e
    a próxima: com tantos distritos, uma matriz $N \times N$ ocuparia mais de 2 GB, e não é necessária.
  en: |
    Now $y_i \sim \mathcal N(x_i^\top\beta, \sigma_i^2)$, still independently. Write
    `unequal_log_likelihood(X, y, beta, variances)`, which returns this model's log-likelihood, with the natural
    logarithm and every constant. The vector `variances`, of shape `(N,)`, holds the $\sigma_i^2 > 0$, and
    `beta` is any vector of shape `(p + 1,)`. Further on, the function is used on 16,640 districts. Each density
    fits in a `float`, but the product of so many does not, and the result must stay finite. A tip for this task and the
    next: with so many districts, an $N \times N$ matrix would take over 2 GB, and none is needed.
signature: unequal_log_likelihood(X, y, beta, variances)
topics: [unequal-variances]
reference: noise.unequal_log_likelihood
cases:
  generator: cases.noise.unequal
  public: [{n: 4, p: 1}, {n: 6, p: 2, tight: true}, {n: 5, p: 1, extreme: true}]
  hidden: [{n: 5, p: 1}, {n: 9, p: 2, tight: true}, {n: 14, p: 4}, {n: 500, p: 1, scale: 10, extreme: true}]
