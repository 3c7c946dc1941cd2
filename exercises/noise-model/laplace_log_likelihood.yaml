title: {pt: Ruído de Laplace, en: Laplace noise}
statement:
  pt: |
    Suponha erros independentes com a densidade de Laplace de escala $b > 0$,

    $$f(\varepsilon) = \frac{1}{2b}\exp\left(-\frac{|\varepsilon|}{b}\right).$$

    Escreva `laplace_log_likelihood(X, y, beta, b)`, que devolve a log-verossimilhança, com logaritmo natural e
    todas as constantes, para qualquer `beta` de forma `(p + 1,)`. Como antes, cada densidade cabe em um `float`,
    e o resultado deve continuar finito com milhares de observações.
  en: |
    Assume independent errors with the Laplace density of scale $b > 0$,

    $$f(\varepsilon) = \frac{1}{2b}\exp\left(-\frac{|\varepsilon|}{b}\right).$$

    Write `laplace_log_likelihood(X, y, beta, b)`, which returns the log-likelihood, with the natural logarithm
    and every constant, for any `beta` of shape `(p + 1,)`. As before, each density fits in a `float`, and the result
    must stay finite with thousands of observations.
signature: laplace_log_likelihood(X, y, beta, b)
topics: [laplace]
reference: noise.laplace_log_likelihood
cases:
  generator: cases.noise.laplace
  public: [{n: 4, p: 1}, {n: 6, p: 2, tight: true}, {n: 5, p: 1, extreme: true}]
  hidden: [{n: 5, p: 1}, {n: 9, p: 2, tight: true}, {n: 14, p: 4}, {n: 500, p: 1, scale: 10, extreme: true}]
