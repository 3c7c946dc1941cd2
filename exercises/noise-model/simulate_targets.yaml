title: {pt: Dados que obedecem ao modelo, en: Data that obey the model}
statement:
  pt: |
    Escreva `simulate_targets(X, beta, sigma2, seed)`, que sorteia um vetor $y$, de forma `(N,)`,
    segundo as quatro premissas, com coeficientes `beta` e **variância** `sigma2`, que é positiva.
    A mesma `seed`, um inteiro a partir de 0, deve
    repetir o sorteio, e outra deve dar outro, como acontece com `np.random.default_rng(seed)`.

    Os seus números não precisam coincidir com os de ninguém. O que importa é a distribuição deles. A função
    deve servir para mais de 10 mil observações, então evite montar uma matriz $N \times N$.
  en: |
    Write `simulate_targets(X, beta, sigma2, seed)`, which draws a vector $y$, of shape `(N,)`, according
    to the four assumptions, with coefficients `beta` and **variance** `sigma2`, which is positive.
    The same `seed`, a whole number from 0 up, must
    repeat the draw, and another must give another, as with `np.random.default_rng(seed)`.

    Your numbers need not match anyone else's. What matters is their distribution. The function must work for
    over 10,000 observations, so avoid building an $N \times N$ matrix.
signature: simulate_targets(X, beta, sigma2, seed)
topics: [assumptions]
reference: noise.simulate_targets
check: checks.sampling.targets
public_check: checks.public.sampling.targets
check_hint:
  pt: >-
    O erro está em erros-padrão. O ruído em torno da reta deve ser gaussiano e independente, com média zero e
    variância `sigma2` em todas as observações. Use-o como foi sorteado, sem padronizá-lo nem cortar os extremos.
  en: >-
    The error is in standard errors. The noise around the line must be Gaussian and independent, with mean
    zero and variance `sigma2` for every observation. Use it as it is drawn, without standardising or clipping it.
cases:
  generator: cases.noise.simulation
  public: [{n: 5, p: 1, sigma2: 4.0, seed: 0}, {n: 300, p: 1, sigma2: 9.0}]
  hidden: [{n: 200, p: 3, sigma2: 0.04, seed: 0}, {n: 12000, p: 1, sigma2: 9.0}]
tolerance: {absolute: 7}
calls:
  - {seed: seed, mistake: ignores-seed}
