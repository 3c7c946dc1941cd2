title: {pt: A superfície de log-verossimilhança, en: The log-likelihood surface}
statement:
  pt: |
    Escreva `likelihood_surface(x, y, intercepts, slopes, sigma2)`, que avalia $\ell$, com todas as
    constantes, numa grade de retas. Os vetores `x` e `y` têm forma `(N,)`, e a variância `sigma2` é a
    mesma em toda a grade. O resultado tem forma `(len(intercepts), len(slopes))`: o elemento `[i, j]`
    corresponde à reta com $\beta_0$ igual a `intercepts[i]` e $\beta_1$ igual a `slopes[j]`. Esses dois
    vetores podem vir em qualquer ordem e ter valores repetidos. Cada densidade cabe em um `float`, mas o
    produto delas pode não caber, e o resultado deve continuar finito.
  en: |
    Write `likelihood_surface(x, y, intercepts, slopes, sigma2)`, which evaluates $\ell$, with every
    constant, on a grid of lines. The vectors `x` and `y` have shape `(N,)`, and the variance `sigma2` is
    the same over the whole grid. The result has shape `(len(intercepts), len(slopes))`: element `[i, j]`
    belongs to the line with $\beta_0$ equal to `intercepts[i]` and $\beta_1$ equal to `slopes[j]`. Those
    two vectors may come in any order, and may repeat values. Each density fits in a `float`, but their
    product may not, and the result must stay finite.
signature: likelihood_surface(x, y, intercepts, slopes, sigma2)
topics: [likelihood-surface]
reference: noise.likelihood_surface
cases:
  generator: cases.noise.grid
  public:
    - {n: 4, rows: 3, columns: 3, untidy: true}
    - {n: 5, rows: 2, columns: 3, tight: true}
    - {n: 5, rows: 2, columns: 1, extreme: true}
  hidden:
    - {n: 6, rows: 3, columns: 3, untidy: true}
    - {n: 9, rows: 3, columns: 2, tight: true}
    - {n: 70, rows: 1, columns: 4, sigma: 1e5, extreme: true}
