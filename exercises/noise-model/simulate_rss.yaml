title: {pt: O RSS em muitas amostras, en: RSS over many samples}
statement:
  pt: |
    Escreva `simulate_rss(X, beta, sigma2, repeats, seed)`, que repete `repeats` vezes este experimento,
    sempre com o mesmo `X`: sortear um novo $y$ do modelo, ajustar $\hat\beta$ a ele por mínimos
    quadrados e anotar $\mathrm{RSS}(\hat\beta)$. Devolva os valores anotados, sem dividi-los por nada,
    num vetor de forma `(repeats,)`. As repetições devem ser independentes, e `seed` é a semente do
    conjunto todo: a mesma `seed` deve repetir os valores, e outra deve dar outros.
    Se chamar `simulate_targets`, passe como semente um inteiro diferente a cada
    repetição. Não passe um gerador (`Generator`): a correção pode trocar a sua `simulate_targets` por
    uma que só aceita inteiros.

    A correção compara a distribuição dos seus valores com a teórica, com folga de 7 erros-padrão: a
    chance de reprovar uma resposta certa é menor que 1 em 100 milhões. `check` faz um teste mais fraco.
  en: |
    Write `simulate_rss(X, beta, sigma2, repeats, seed)`, which runs this experiment `repeats` times,
    always with the same `X`: draw a new $y$ from the model, fit $\hat\beta$ to it by least squares, and
    note $\mathrm{RSS}(\hat\beta)$. Return the values noted, not divided by anything, as a vector of shape
    `(repeats,)`. The repeats must be independent, and `seed` is the seed of the whole set: the same
    `seed` must repeat the values, and another must give others. If you call
    `simulate_targets`, give it a different whole number as its seed on each repeat. Do not pass a
    `Generator`: grading may replace your `simulate_targets` with one that takes only whole numbers.

    Grading compares the distribution of your values with the theoretical one, with a margin of 7 standard
    errors: the chance of failing a right answer is below 1 in 100 million. `check` makes a weaker test.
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
    dos resíduos desse ajuste.
  en: >-
    The error is in standard errors. Each repeat needs a new y, a new fit, and the sum of the squares of that
    fit's residuals.
cases:
  generator: cases.noise.simulation
  public: [{n: 5, p: 1, sigma2: 4.0, repeats: 6}, {n: 5, p: 3, sigma2: 25.0, repeats: 200}]
  hidden:
    - {n: 6, p: 1, sigma2: 1.0, repeats: 4}
    - {n: 10, p: 8, sigma2: 25.0, repeats: 100}
    - {n: 900, p: 1, sigma2: 0.25, repeats: 40}
tolerance: {absolute: 7}
calls:
  - {seed: seed, mistake: ignores-seed}
