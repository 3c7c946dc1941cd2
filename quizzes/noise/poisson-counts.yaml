type: parts
title: {pt: A perda para contagens, en: The loss for counts}
topics: [failed-assumptions]
difficulty: hard
beyond_lectures: true
gives_away: [line-through-origin]
values:
  x: np.sort(rng.choice(np.arange(1, 8), 3, replace=False))
  y: 2 * x + rng.choice([-1, 0, 1, 3], 3, replace=False)
  guess: rng.integers(2, 4)
  new: rng.integers(8, 13)
prompt:
  pt: O número $y$ de defeitos em um cabo de comprimento $x > 0$ segue a distribuição de Poisson, $P(Y = y) = \mu^y e^{-\mu}/y!$, com média $\mu = \beta x$. Os cabos são independentes.
  en: The number $y$ of faults in a cable of length $x > 0$ has the Poisson distribution, $P(Y = y) = \mu^y e^{-\mu}/y!$, with mean $\mu = \beta x$. Cables are independent.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: formula
    name: loss
    prompt:
      pt: A perda de uma observação é $-\ln P(Y = y) - \ln(y!)$, o que descarta o termo do fatorial. Escreva-a em função de $y$, $x$ e $\beta$.
      en: The loss of one observation is $-\ln P(Y = y) - \ln(y!)$, which drops the term with the factorial. Write it in terms of $y$, $x$ and $\beta$.
    variables: {y: [1, 9], x: [0.5, 5], beta: [0.5, 3]}
    key: beta*x - y*ln(beta*x)
    mistakes:
      - id: not-negated
        value: y*ln(beta*x) - beta*x
        hint:
          pt: A perda tem o sinal oposto ao da log-verossimilhança.
          en: The loss has the opposite sign to the log-likelihood.
    explanation: $-\ln P = \mu - y\ln\mu + \ln(y!)$
  - type: numeric
    name: total
    prompt:
      pt: Qual é a soma dessas perdas nos dados da tabela, com $\beta = <<guess>>$?
      en: What is the sum of those losses on the data in the table, with $\beta = <<guess>>$?
    key: sum(loss(y=v, x=u, beta=guess) for u, v in zip(x, y))
    decimals: 2
    explanation: $\sum_i [<<guess>>\,x_i - y_i\ln(<<guess>>\,x_i)] \approx <<total:2>>$
  - type: formula
    name: estimate
    prompt:
      pt: Para dados quaisquer, sejam $A = \sum_i x_i$, $B = \sum_i y_i > 0$, $C = \sum_i x_i^2$ e $D = \sum_i x_i y_i$. Escreva o $\hat\beta$ de máxima verossimilhança com as somas de que precisar.
      en: For any data, let $A = \sum_i x_i$, $B = \sum_i y_i > 0$, $C = \sum_i x_i^2$ and $D = \sum_i x_i y_i$. Write the maximum-likelihood $\hat\beta$ with whichever sums you need.
    variables: {A: [5, 20], B: [5, 40], C: [30, 90], D: [10, 90]}
    key: B/A
    mistakes:
      - id: least-squares
        value: D/C
        hint:
          pt: Esse é o estimador de mínimos quadrados, que vem do ruído gaussiano.
          en: That is the least-squares estimator, which comes from Gaussian noise.
    explanation:
      pt: A derivada da perda total é $A - B/\beta$.
      en: The derivative of the total loss is $A - B/\beta$.
  - type: numeric
    name: expected
    prompt:
      pt: Com o $\hat\beta$ dos dados da tabela, quantos defeitos se esperam em um cabo de comprimento <<new>>?
      en: With the $\hat\beta$ of the data in the table, how many faults are expected in a cable of length <<new>>?
    key: new * estimate(A=x.sum(), B=y.sum(), C=x @ x, D=x @ y)
    decimals: 2
    explanation: $<<new>> \cdot <<y.sum():0>>/<<x.sum():0>> \approx <<expected:2>>$
