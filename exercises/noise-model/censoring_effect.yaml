title: {pt: O efeito de um teto, en: The effect of a cap}
statement:
  pt: |
    Com censura, todo valor acima do teto `cap` é registrado como `cap`. Escreva
    `censoring_effect(x, y, cap)`, em que `x` e `y` têm forma `(N,)`, e devolva o par `(share, slope)`:

    - `share` é a fração, entre 0 e 1, das observações com `y` **maior ou igual** a `cap`;
    - `slope` é a inclinação da reta de mínimos quadrados, com intercepto, dos valores registrados em
      função de `x`, usando as $N$ observações.

    O teto pode ser qualquer número, desde que algum valor de `y` fique abaixo dele. Não altere o vetor `y` recebido.
  en: |
    Under censoring, every value above `cap` is recorded as `cap`. Write `censoring_effect(x, y, cap)`,
    where `x` and `y` have shape `(N,)`, and return the pair `(share, slope)`:

    - `share` is the fraction, from 0 to 1, of the observations with `y` **greater than or equal to** `cap`;
    - `slope` is the slope of the least-squares line, with an intercept, of the recorded values on `x`,
      using all $N$ observations.

    The cap may be any number, as long as some value of `y` lies below it. Do not change the vector `y` that you are given.
signature: censoring_effect(x, y, cap)
topics: [censoring, failed-assumptions]
reference: noise.censoring_effect
cases:
  generator: cases.noise.capped
  public:
    - {n: 6, above: 1, ties: 1, cap: 0.0}
    - {n: 8, above: 3, ties: 2, cap: 3.5}
    - {n: 4, above: 0, ties: 0, cap: 5.0}
  hidden:
    - {n: 9, above: 2, ties: 1, cap: 0.0}
    - {n: 15, above: 6, ties: 2, cap: 2.5}
    - {n: 7, above: 0, ties: 0, cap: 4.2}
calls:
  - {keep: y, mistake: changes-y}
