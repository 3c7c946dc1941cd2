type: matching
title: {pt: 'Cada ruído, uma perda', en: A loss for each kind of noise}
topics: [failed-assumptions, laplace, unequal-variances]
difficulty: hard
beyond_lectures: true
gives_away: [absolute-errors, ols-is-mle]
prompt:
  pt: Em $y_i = \beta_0 + \beta_1 x_i + \varepsilon_i$, os erros são independentes e $x_i > 0$. Associe cada distribuição do erro à função dos resíduos $e_i$ que a máxima verossimilhança minimiza.
  en: In $y_i = \beta_0 + \beta_1 x_i + \varepsilon_i$, the errors are independent and $x_i > 0$. Match each distribution of the error with the function of the residuals $e_i$ that maximum likelihood minimises.
pick: 4
pairs:
  - text:
      pt: Densidade proporcional a $e^{-3\varepsilon^2}$
      en: Density proportional to $e^{-3\varepsilon^2}$
    match: $\sum_i e_i^2$
    explanation: {pt: O fator 3 não muda o ponto de mínimo., en: The factor 3 does not move the minimum.}
  - text:
      pt: Densidade proporcional a $e^{-2\lvert\varepsilon\rvert}$
      en: Density proportional to $e^{-2\lvert\varepsilon\rvert}$
    match: $\sum_i \lvert e_i\rvert$
    explanation: {pt: É o ruído de Laplace., en: This is Laplace noise.}
    mistakes:
      - id: squares-from-habit
        match: $\sum_i e_i^2$
        hint: {pt: O quadrado vem da densidade gaussiana., en: The square comes from the Gaussian density.}
  - text:
      pt: Densidade proporcional a $1/(1 + \varepsilon^2)$
      en: Density proportional to $1/(1 + \varepsilon^2)$
    match: $\sum_i \ln(1 + e_i^2)$
    explanation:
      pt: É o ruído de Cauchy. A perda cresce devagar, e valores extremos pesam pouco.
      en: This is Cauchy noise. The loss grows slowly, and extreme values count for little.
    mistakes:
      - id: no-logarithm
        match: $\sum_i 1/(1 + e_i^2)$
        hint:
          pt: A perda é menos o logaritmo da densidade.
          en: The loss is minus the logarithm of the density.
  - text:
      pt: Gaussiana de média zero e desvio-padrão $x_i$
      en: Gaussian with mean zero and standard deviation $x_i$
    match: $\sum_i e_i^2/x_i^2$
    explanation:
      pt: Cada quadrado é dividido pela variância, $x_i^2$.
      en: Each square is divided by the variance, $x_i^2$.
    mistakes:
      - id: weights-by-sigma
        match: $\sum_i e_i^2/x_i$
        hint:
          pt: Divida pela variância, e não pelo desvio-padrão.
          en: Divide by the variance, not the standard deviation.
  - text:
      pt: Gaussiana de média zero e variância $1/x_i$
      en: Gaussian with mean zero and variance $1/x_i$
    match: $\sum_i x_i e_i^2$
    explanation: {pt: O peso é o inverso da variância., en: The weight is the inverse of the variance.}
    mistakes:
      - id: weights-inverted
        match: $\sum_i e_i^2/x_i$
        hint: {pt: Menos variância significa mais peso., en: Less variance means more weight.}
distractors:
  - $\sum_i e_i^2/x_i$
  - $\sum_i 1/(1 + e_i^2)$
