type: matching
title: {pt: O que justifica cada passo, en: What justifies each step}
topics: [log-likelihood, assumptions]
gives_away: [density-to-likelihood, noise-assumptions]
prompt:
  pt: Estes passos aparecem na prova de que, sob ruído gaussiano, mínimos quadrados é máxima verossimilhança. Nela, $f_i$ é a densidade de $y_i$ dado $x_i$, e $e_i$ é o resíduo. Associe cada passo à sua justificativa.
  en: These steps appear in the proof that, under Gaussian noise, least squares is maximum likelihood. In it, $f_i$ is the density of $y_i$ given $x_i$, and $e_i$ is the residual. Match each step with its justification.
pairs:
  - text: $L = \prod_i f_i$
    match: {pt: Independência dos erros, en: Independence of the errors}
    explanation:
      pt: A densidade conjunta se fatora, mesmo com variâncias diferentes.
      en: The joint density factorises, even with unequal variances.
    mistakes:
      - id: variance-for-independence
        match: {pt: Variância comum a todos os erros, en: One variance for all the errors}
        hint:
          pt: Cada fator poderia ter a sua própria variância.
          en: Each factor could have its own variance.
  - text: $\arg\max_\beta L = \arg\max_\beta \ln L$
    match: {pt: O logaritmo é estritamente crescente, en: The logarithm is strictly increasing}
    explanation:
      pt: Uma função estritamente crescente preserva a ordem dos valores.
      en: A strictly increasing function keeps the order of the values.
    mistakes:
      - id: convenient-for-valid
        match:
          pt: O logaritmo de um produto é a soma dos logaritmos
          en: The logarithm of a product is the sum of the logarithms
        hint:
          pt: Isso explica por que o logaritmo é cômodo, e não por que o ponto de máximo é o mesmo.
          en: That explains why the logarithm is convenient, not why the maximiser is the same.
  - text: $\ln \prod_i f_i = \sum_i \ln f_i$
    match:
      pt: O logaritmo de um produto é a soma dos logaritmos
      en: The logarithm of a product is the sum of the logarithms
    explanation:
      pt: É só álgebra, e vale para quaisquer números positivos.
      en: This is only algebra, and holds for any positive numbers.
  - text:
      pt: $\ln f_i$ é um polinômio de grau 2 em $e_i$
      en: $\ln f_i$ is a polynomial of degree 2 in $e_i$
    match: {pt: Forma gaussiana da densidade, en: The Gaussian form of the density}
    explanation:
      pt: O quadrado vem do expoente da gaussiana.
      en: The square comes from the exponent of the Gaussian.
  - text: $\sum_i e_i^2/\sigma_i^2 = \mathrm{RSS}/\sigma^2$
    match: {pt: Variância comum a todos os erros, en: One variance for all the errors}
    explanation: {pt: Só um fator comum sai da soma., en: Only a common factor comes out of the sum.}
    mistakes:
      - id: independence-for-variance
        match: {pt: Independência dos erros, en: Independence of the errors}
        hint:
          pt: Erros independentes podem ter variâncias diferentes.
          en: Independent errors can have unequal variances.
distractors:
  - pt: As colunas de $X$ são linearmente independentes
    en: The columns of $X$ are linearly independent
  - {pt: A amostra é grande, en: The sample is large}
