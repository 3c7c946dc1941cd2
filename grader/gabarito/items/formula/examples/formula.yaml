type: formula
title: {pt: Variância do ruído, en: Noise variance}
prompt:
  pt: >-
    Um modelo com $p$ atributos e um intercepto foi ajustado a $N$ pontos, com soma dos quadrados
    dos resíduos RSS. Qual é o estimador não viesado de $\sigma^2$?
  en: >-
    A model with $p$ features and an intercept is fitted to $N$ points, with a residual sum of
    squares RSS. What is the unbiased estimator of $\sigma^2$?
variables: {RSS: [10, 90], N: [20, 60], p: [1, 8]}
key: RSS / (N - p - 1)
mistakes:
  - id: forgot-intercept
    value: RSS / (N - p)
    hint: {pt: O intercepto também é um parâmetro., en: The intercept is a parameter too.}
explanation:
  pt: Cada um dos $p + 1$ parâmetros consome um grau de liberdade.
  en: Each of the $p + 1$ parameters uses up one degree of freedom.
