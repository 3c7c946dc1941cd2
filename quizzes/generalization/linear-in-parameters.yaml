type: multiple
title: {pt: 'Ainda é um modelo linear?', en: 'Is it still a linear model?'}
topics: [log-transform]
difficulty: easy
values:
  x: rng.uniform(1, 3, 6)
  # A model is linear in β if g(a + b) = g(a) + g(b).
  additive: 'lambda g: np.allclose(g(0.7, 1.1, 0.4) + g(1.6, 0.5, 0.9), g(2.3, 1.6, 1.3))'
prompt:
  pt: Marque os modelos que, tal como estão escritos, são lineares nos parâmetros $\beta$, para $x > 0$.
  en: Choose the models that, as they are written, are linear in the parameters $\beta$, for $x > 0$.
pick: {count: 5, true: [1, 4]}
options:
  - text: $g(x) = \beta_0 + \beta_1 \ln x$
    truth: true
    mistake: linear-in-x
    explanation: {pt: As colunas são 1 e $\ln x$., en: The columns are 1 and $\ln x$.}
    evidence: 'additive(lambda a, b, c: a + b * np.log(x))'
  - text: $g(x) = \beta_0 + \beta_1 x + \beta_2 x^3$
    truth: true
    mistake: linear-in-x
    explanation: {pt: 'As colunas são 1, $x$ e $x^3$.', en: 'The columns are 1, $x$ and $x^3$.'}
    evidence: 'additive(lambda a, b, c: a + b * x + c * x**3)'
  - text: $g(x) = \beta_0 + \beta_1 e^{-x} + \beta_2 / x$
    truth: true
    mistake: linear-in-x
    explanation:
      pt: As colunas 1, $e^{-x}$ e $1/x$ são calculadas sem conhecer $\beta$.
      en: The columns 1, $e^{-x}$ and $1/x$ are worked out without knowing $\beta$.
    evidence: 'additive(lambda a, b, c: a + b * np.exp(-x) + c / x)'
  - text: $g(x) = \beta_0 + \beta_1 \cos(2\pi x)$
    truth: true
    mistake: linear-in-x
    explanation:
      pt: A frequência é conhecida, e o cosseno é só mais uma coluna.
      en: The frequency is known, so the cosine is just another column.
    evidence: 'additive(lambda a, b, c: a + b * np.cos(2 * np.pi * x))'
  - text: $g(x) = \beta_0 + \beta_1 \ln(x + \beta_2)$
    truth: false
    explanation: {pt: $\beta_2$ está dentro do logaritmo., en: $\beta_2$ is inside the logarithm.}
    evidence: 'additive(lambda a, b, c: a + b * np.log(x + c))'
  - text: $g(x) = \beta_0 + x^{\beta_1}$
    truth: false
    explanation: {pt: $\beta_1$ está no expoente., en: $\beta_1$ is in the exponent.}
    evidence: 'additive(lambda a, b, c: a + x**b)'
  - text: $g(x) = \beta_0 + \cos(\beta_1 x)$
    truth: false
    explanation: {pt: $\beta_1$ está dentro do cosseno., en: $\beta_1$ is inside the cosine.}
    evidence: 'additive(lambda a, b, c: a + np.cos(b * x))'
  - text: $g(x) = \beta_0 + \beta_1 e^{-\beta_2 x}$
    truth: false
    explanation:
      pt: Não dá para montar a coluna $e^{-\beta_2 x}$ sem conhecer $\beta_2$.
      en: The column $e^{-\beta_2 x}$ cannot be built without knowing $\beta_2$.
    evidence: 'additive(lambda a, b, c: a + b * np.exp(-c * x))'
