type: parts
title: {pt: O atraso de uma entrega, en: The delay of a delivery}
topics: [residual-patterns, exam-framing]
difficulty: medium
reserved: true
values:
  x: np.arange(1, 4)
  weight: {value: 'rng.permutation([0.2, 0.3, 0.5])', decimals: 1}
  small: rng.integers(2, 6)
  big: rng.integers(10, 21)
  p_big: {value: 'np.sort(rng.choice([0.1, 0.2, 0.3, 0.4, 0.5, 0.6], 3, replace=False))', decimals: 1}
  p_small: {value: 'rng.choice([0.1, 0.2, 0.3], 3)', decimals: 1}
  means: small * p_small + big * p_big
prompt:
  pt: O atraso $Y$ de uma entrega é de 0, <<small>> ou <<big>> minutos. A tabela dá a distribuição do número de paradas, $X$, e a de $Y$ dado $X$. A probabilidade que falta em cada linha é a de $Y = 0$.
  en: The delay $Y$ of a delivery is 0, <<small>> or <<big>> minutes. The table gives the distribution of the number of stops, $X$, and that of $Y$ given $X$. The probability that is missing from each row is that of $Y = 0$.
table:
  - {header: $x$, values: x}
  - {header: $P(X = x)$, values: weight}
  - {header: $P(Y = <<small>> \mid x)$, values: p_small}
  - {header: $P(Y = <<big>> \mid x)$, values: p_big}
parts:
  - type: numbers
    name: r
    prompt:
      pt: Calcule a função de regressão $r(x)$ em cada valor de $x$.
      en: Compute the regression function $r(x)$ at each value of $x$.
    columns: [$r(1)$, $r(2)$, $r(3)$]
    key: means
    decimals: 1
    mistakes:
      - id: joint-for-conditional
        value: means * weight
        hint:
          pt: Dado X = x, a probabilidade de x não entra na conta.
          en: Given X = x, the probability of x plays no part.
    explanation:
      pt: '$r(x) = E(Y \mid X = x)$ pondera os atrasos pelas probabilidades da linha: $(<<means:1>>)$.'
      en: '$r(x) = E(Y \mid X = x)$ weights the delays by the probabilities in the row: $(<<means:1>>)$.'
  - type: numeric
    name: level
    prompt:
      pt: Escolhe-se a classe das funções constantes, $g(x) = \beta_0$. Que $\beta_0$ minimiza a perda quadrática esperada, $E[(Y - g(X))^2]$?
      en: The class of constant functions, $g(x) = \beta_0$, is chosen. Which $\beta_0$ minimises the expected squared loss, $E[(Y - g(X))^2]$?
    key: r @ weight
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: unweighted-mean
        value: means.mean()
        hint:
          pt: Os três valores de X não são igualmente prováveis.
          en: The three values of X are not equally likely.
    explanation:
      pt: A derivada, $-2E(Y - \beta_0)$, se anula em $\beta_0 = E(Y) = \sum_x r(x) P(X = x) = <<means @ weight:2>>$.
      en: The derivative, $-2E(Y - \beta_0)$, is zero at $\beta_0 = E(Y) = \sum_x r(x) P(X = x) = <<means @ weight:2>>$.
  - type: numeric
    prompt:
      pt: Com esse $g$, quanto vale o resíduo médio $E(e \mid X = 1)$, em que $e = Y - g(X)$?
      en: With that $g$, what is the mean residual $E(e \mid X = 1)$, where $e = Y - g(X)$?
    key: r[0] - level
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: zero-everywhere
        value: '0'
        hint:
          pt: O resíduo tem média zero no conjunto, mas não em cada x.
          en: The residual has mean zero overall, but not at each x.
      - id: opposite-sign
        value: means @ weight - means[0]
        hint:
          pt: O resíduo é o observado menos o previsto.
          en: A residual is the observed value minus the prediction.
    explanation:
      pt: É $r(1) - \beta_0 = <<means[0] - means @ weight:2>>$. Mais dados não o levam a zero, pois $r$ não está na classe escolhida.
      en: It is $r(1) - \beta_0 = <<means[0] - means @ weight:2>>$. More data do not bring it to zero, since $r$ is not in the chosen class.
