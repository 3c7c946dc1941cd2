type: parts
title: {pt: Variância proporcional a x, en: Variance in proportion to x}
topics: [unequal-variances]
difficulty: hard
beyond_lectures: true
gives_away: [density-to-likelihood, line-through-origin, noise-assumptions, three-sensors]
values:
  x: np.sort(rng.choice(np.arange(1, 10), 3, replace=False))
  y: 3 * x + rng.choice([-2, -1, 1, 2, 4], 3, replace=False)
  k: rng.integers(3, 9)
prompt:
  pt: O consumo de combustível em uma viagem de comprimento $x > 0$ é gaussiano, com média $\beta x$ e **variância** $cx$, onde $c > 0$ é conhecido. As viagens são independentes. Os logaritmos são naturais.
  en: The fuel used on a journey of length $x > 0$ is Gaussian, with mean $\beta x$ and **variance** $cx$, where $c > 0$ is known. Journeys are independent. Logarithms are natural.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: formula
    name: ell
    prompt:
      pt: Escreva o logaritmo da densidade de uma observação, com todas as constantes, em função de $y$, $x$, $\beta$ e $c$.
      en: Write the logarithm of the density of one observation, with every constant, in terms of $y$, $x$, $\beta$ and $c$.
    variables: {y: [1, 9], x: [0.5, 5], beta: [0.5, 3], c: [0.5, 3]}
    key: -ln(2*pi*c*x)/2 - (y - beta*x)^2/(2*c*x)
    mistakes:
      - id: variance-squared
        value: -ln(2*pi*(c*x)^2)/2 - (y - beta*x)^2/(2*(c*x)^2)
        hint: {pt: cx já é a variância., en: cx is already the variance.}
      - id: constant-unchanged
        value: -ln(2*pi*c)/2 - (y - beta*x)^2/(2*c*x)
        hint:
          pt: A constante da densidade também depende da variância.
          en: The constant of the density depends on the variance too.
    explanation:
      pt: Troque $\sigma^2$ por $cx$ nos dois lugares em que aparece.
      en: Replace $\sigma^2$ by $cx$ in both places where it appears.
  - type: numeric
    name: slope
    prompt:
      pt: Qual é a estimativa de máxima verossimilhança de $\beta$ nos dados da tabela?
      en: What is the maximum-likelihood estimate of $\beta$ on the data in the table?
    key: |
      left, middle, right = (sum(ell(y=v, x=u, beta=b, c=1) for u, v in zip(x, y)) for b in (1, 2, 3))
      2 + (left - right) / (2 * (left - 2 * middle + right))
    decimals: 3
    mistakes:
      - id: unweighted
        value: x @ y / (x @ x)
        hint:
          pt: Essa é a estimativa para variâncias iguais.
          en: That is the estimate for equal variances.
      - id: mean-of-ratios
        value: np.mean(y / x)
        hint:
          pt: Essa seria a estimativa se o desvio-padrão fosse proporcional a x.
          en: That would be the estimate if the standard deviation were in proportion to x.
    explanation:
      pt: A derivada é $\sum_i (y_i - \beta x_i)/c$, que se anula em $\sum_i y_i/\sum_i x_i \approx <<slope:3>>$.
      en: The derivative is $\sum_i (y_i - \beta x_i)/c$, which vanishes at $\sum_i y_i/\sum_i x_i \approx <<slope:3>>$.
  - type: single
    prompt:
      pt: Na perda que esse modelo minimiza, quanto custa um resíduo em $x = <<k>>$, comparado a um resíduo igual em $x = 1$?
      en: In the loss that this model minimises, what does a residual at $x = <<k>>$ cost, compared with an equal residual at $x = 1$?
    options:
      - text: {pt: $1/<<k>>$ do custo, en: $1/<<k>>$ as much}
        truth: true
        evidence: |
          costs = -np.diff(stats.norm.logpdf([[0, 1]], scale=np.sqrt([[1], [k]]))).ravel()
          is_density = np.isclose(ell(y=1, x=k, beta=0, c=1), stats.norm.logpdf(1, scale=np.sqrt(k)))
          is_density and np.isclose(costs[1] / costs[0], 1 / k)
        explanation:
          pt: Cada quadrado é dividido pela sua variância.
          en: Each square is divided by its variance.
      - text: {pt: $1/<<k>>^2$ do custo, en: $1/<<k>>^2$ as much}
        truth: false
        mistake: variance-squared
        explanation:
          pt: É a variância que cresce com $x$, e não o desvio-padrão.
          en: It is the variance that grows with $x$, not the standard deviation.
      - text: {pt: O mesmo, en: The same}
        truth: false
        mistake: unweighted
        explanation: {pt: Isso vale para variâncias iguais., en: That holds for equal variances.}
      - text: {pt: <<k>> vezes o custo, en: <<k>> times as much}
        truth: false
        mistake: weights-inverted
        explanation: {pt: A observação mais ruidosa pesa menos., en: The noisier observation weighs less.}
