title: {pt: Dados que obedecem ao modelo, en: Data that obey the model}
statement:
  pt: |
    Escreva `simulate_targets(X, beta, sigma2, seed)`, que sorteia um vetor $y$, de forma `(N,)`,
    segundo as quatro premissas, com coeficientes `beta` e **variância** `sigma2`. Crie o gerador com
    `np.random.default_rng(seed)`, para poder repetir o sorteio.

    Os seus números não precisam coincidir com os de ninguém. A correção testa as premissas numa amostra
    grande, com folga de 7 erros-padrão: a chance de reprovar uma resposta certa é menor que 1 em 100
    milhões. `check` confere apenas o formato.
  en: |
    Write `simulate_targets(X, beta, sigma2, seed)`, which draws a vector $y$, of shape `(N,)`, according
    to the four assumptions, with coefficients `beta` and **variance** `sigma2`. Make the generator with
    `np.random.default_rng(seed)`, so that the draw can be repeated.

    Your numbers need not match anyone else's. Grading tests the assumptions on a large sample, with a
    margin of 7 standard errors: the chance of failing a right answer is below 1 in 100 million. `check`
    tests only the format.
signature: simulate_targets(X, beta, sigma2, seed)
topics: [assumptions]
reference: noise.simulate_targets
check: checks.sampling.targets
cases:
  generator: cases.noise.simulation
  public: [{n: 5, p: 1, sigma2: 4.0}]
  hidden: [{n: 1500, p: 1, sigma2: 9.0}, {n: 200, p: 3, sigma2: 0.04}]
tolerance: {absolute: 7}
