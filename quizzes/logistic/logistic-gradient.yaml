type: parts
title: {pt: O gradiente da perda logística, en: The gradient of the logistic loss}
topics: [logistic-fit, cross-entropy]
difficulty: hard
beyond_lectures: true
gives_away: [bernoulli-from-scratch, cross-entropy-facts, cross-entropy-value, inverting-the-logit, logistic-fit-facts, sigmoid-facts]
values:
  x: np.sort(rng.choice(np.arange(1, 10), 5, replace=False))
  y: rng.permutation([0, 1, *rng.integers(0, 2, 3)])
prompt:
  pt: A perda de uma observação com rótulo $y \in \{0, 1\}$ é $-y\ln\eta - (1 - y)\ln(1 - \eta)$, onde $\eta = e^z/(1 + e^z)$ e $z = \beta_0 + \beta_1 x$.
  en: The loss of an observation with label $y \in \{0, 1\}$ is $-y\ln\eta - (1 - y)\ln(1 - \eta)$, where $\eta = e^z/(1 + e^z)$ and $z = \beta_0 + \beta_1 x$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: formula
    prompt:
      pt: Escreva $d\eta/dz$ só em função de $\eta$ (`eta`).
      en: Write $d\eta/dz$ in terms of $\eta$ (`eta`) alone.
    variables: {eta: [0.05, 0.95]}
    key: eta*(1 - eta)
    mistakes:
      - id: opposite-sign
        value: eta*(eta - 1)
        hint: {pt: A sigmoide é crescente., en: The sigmoid is increasing.}
    explanation: $e^z/(1 + e^z)^2 = \eta(1 - \eta)$
  - type: formula
    name: slope
    prompt:
      pt: Escreva a derivada da perda em relação a $z$, em função de $\eta$ e $y$.
      en: Write the derivative of the loss with respect to $z$, in terms of $\eta$ and $y$.
    variables: {eta: [0.05, 0.95], y: [0, 1]}
    key: eta - y
    mistakes:
      - id: no-chain-rule
        value: (eta - y)/(eta*(1 - eta))
        hint: {pt: Essa é a derivada em relação a η., en: That is the derivative with respect to η.}
      - id: opposite-sign
        value: y - eta
        hint:
          pt: Essa é a derivada da log-verossimilhança.
          en: That is the derivative of the log-likelihood.
    explanation:
      pt: Multiplique $-y/\eta + (1 - y)/(1 - \eta)$ por $d\eta/dz$ e simplifique.
      en: Multiply $-y/\eta + (1 - y)/(1 - \eta)$ by $d\eta/dz$ and simplify.
  - type: numbers
    prompt:
      pt: Nos dados da tabela, qual é o gradiente da **soma** das perdas em $\beta_0 = \beta_1 = 0$?
      en: On the data in the table, what is the gradient of the **sum** of the losses at $\beta_0 = \beta_1 = 0$?
    columns: [$\partial/\partial\beta_0$, $\partial/\partial\beta_1$]
    key: |
      slopes = np.array([slope(eta=0.5, y=label) for label in y])
      [slopes.sum(), slopes @ x]
    decimals: 1
    mistakes:
      - id: eta-zero
        value: '[-y.sum(), -(x @ y)]'
        hint: {pt: z = 0 não significa η = 0., en: z = 0 does not mean η = 0.}
    explanation:
      pt: 'Aí $\eta = 1/2$ em todos os pontos. O gradiente é $X^\top(\eta - y)$: como nas equações normais, ele se anula quando os resíduos são ortogonais às colunas.'
      en: 'There $\eta = 1/2$ at every point. The gradient is $X^\top(\eta - y)$: as in the normal equations, it vanishes when the residuals are orthogonal to the columns.'
