title: {pt: O RSS em muitas amostras, en: RSS over many samples}
statement:
  pt: |
    Escreva `simulate_rss(X, beta, sigma2, repeats, seed)`, que repete `repeats` vezes este experimento, sempre
    com o mesmo `X`: sortear um novo $y$ do modelo, ajustar $\hat\beta$ a ele por mínimos quadrados e anotar
    $\mathrm{RSS}(\hat\beta)$. Devolva os valores anotados, sem dividi-los por nada, num vetor de forma
    `(repeats,)`. As repetições devem ser independentes, e `seed`, um inteiro a partir de 0, é a semente do conjunto todo: a mesma `seed`
    deve repetir os valores, e outra deve dar outros. Se chamar `simulate_targets`, passe como semente um
    inteiro diferente a cada repetição, e não um `Generator`.
  en: |
    Write `simulate_rss(X, beta, sigma2, repeats, seed)`, which runs this experiment `repeats` times, always
    with the same `X`: draw a new $y$ from the model, fit $\hat\beta$ to it by least squares, and record
    $\mathrm{RSS}(\hat\beta)$. Return the recorded values, without dividing them, as a vector of shape
    `(repeats,)`. The runs must be independent, and `seed`, a whole number from 0 up, is the seed of the whole set: the same `seed` must
    repeat the values, and another must give others. If you call `simulate_targets`, give it a different whole
    number as its seed each time, and not a `Generator`.
signature: simulate_rss(X, beta, sigma2, repeats, seed)
topics: [variance-bias]
points: 2
requires: [simulate_targets]
reference: noise.simulate_rss
check: checks.sampling.rss
public_check: checks.public.sampling.same_distribution
check_hint:
  pt: >-
    O erro está em erros-padrão. Cada repetição precisa de um novo y, de um novo ajuste e da soma dos quadrados
    dos resíduos desse ajuste. Veja também se há repetições que saem iguais, inclusive com `seed` igual a 0:
    duas repetições com a mesma semente dão a mesma amostra, e `seed * i` vale 0 em todas quando `seed` é 0.
  en: >-
    The error is in standard errors. Each repeat needs a new y, a new fit, and the sum of the squares of that
    fit's residuals. See also whether some repeats come out the same, even with a `seed` of 0: two repeats with
    the same seed give the same sample, and `seed * i` is 0 in all of them when `seed` is 0.
cases:
  generator: cases.noise.simulation
  public: [{n: 5, p: 1, sigma2: 4.0, repeats: 6, seed: 0}, {n: 5, p: 3, sigma2: 25.0, repeats: 200}]
  hidden:
    - {n: 6, p: 1, sigma2: 1.0, repeats: 4, seed: 0}
    - {n: 10, p: 8, sigma2: 25.0, repeats: 100}
    - {n: 900, p: 1, sigma2: 0.25, repeats: 40}
tolerance: {absolute: 7}
calls:
  - {seed: seed, mistake: ignores-seed}
