type: matching
title: {pt: Os termos das duas aulas, en: The terms of the two lectures}
topics: [coefficients, train-test-error]
difficulty: easy
gives_away: [test-rmse]
prompt:
  pt: A segunda aula fala em covariáveis (nossos atributos), treinamento (nosso ajuste) e MQO (mínimos quadrados). Suponha que $Y = \beta_0 + \beta_1 X + \varepsilon$, com ruído de média zero dado $X$, e que ajustamos uma reta a uma amostra. Associe cada termo da segunda aula à expressão correspondente na nossa notação.
  en: The second lecture speaks of covariates (our attributes), training (our fitting) and MQO (Portuguese for OLS). Suppose that $Y = \beta_0 + \beta_1 X + \varepsilon$, with noise of mean zero given $X$, and that we fit a line to a sample. Match each term of the second lecture with its expression in our notation.
pairs:
  - text: {pt: 'Função de regressão, $r(x)$', en: 'Regression function, $r(x)$'}
    match: $\beta_0 + \beta_1 x$
    explanation:
      pt: 'É $E(Y \mid X = x)$: pertence à população, e não tem ruído.'
      en: 'It is $E(Y \mid X = x)$: it belongs to the population, and has no noise.'
    mistakes:
      - id: estimate-for-truth
        match: $\hat\beta_0 + \hat\beta_1 x$
        hint:
          pt: A função de regressão não depende da amostra.
          en: The regression function does not depend on the sample.
  - text: {pt: 'Modelo treinado, $\hat g(x)$', en: 'Trained model, $\hat g(x)$'}
    match: $\hat\beta_0 + \hat\beta_1 x$
    explanation:
      pt: É o membro da classe que a amostra escolheu.
      en: It is the member of the class that the sample chose.
  - text: {pt: 'Erro observado (resíduo), $e_i$', en: 'Observed error (residual), $e_i$'}
    match: $y_i - \hat\beta_0 - \hat\beta_1 x_i$
    explanation: {pt: É medido a partir da reta ajustada., en: It is measured from the fitted line.}
    mistakes:
      - id: noise-for-residual
        match: $y_i - \beta_0 - \beta_1 x_i$
        hint: {pt: 'Esse é o ruído, que não se observa.', en: 'That is the noise, which is not observed.'}
  - text: {pt: MSE de treino, en: Training MSE}
    match: $\mathrm{RSS}(\hat\beta)/N$
    explanation:
      pt: É a perda quadrática média, e coincide com o $\hat\sigma^2$ de máxima verossimilhança do modelo gaussiano.
      en: It is the mean squared loss, and equals the maximum-likelihood $\hat\sigma^2$ of the Gaussian model.
    mistakes:
      - id: unbiased-divisor
        match: $\mathrm{RSS}(\hat\beta)/(N - 2)$
        hint: {pt: O MSE é uma média simples., en: The MSE is a plain mean.}
distractors:
  - $y_i - \beta_0 - \beta_1 x_i$
  - $\mathrm{RSS}(\hat\beta)/(N - 2)$
  - $\beta_0 + \beta_1 x + \varepsilon$
