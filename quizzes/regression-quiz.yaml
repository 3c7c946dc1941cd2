title: {pt: Regressão linear e verossimilhança, en: Linear regression and likelihood}
intro:
  pt: Dez questões sobre mínimos quadrados e o modelo gaussiano. Os números, os dados e as afirmações mudam de uma versão para outra. Basta uma calculadora.
  en: Ten questions on least squares and the Gaussian model. The numbers, data and statements change from one version to another. A calculator is all you need.
items:
  - candidate-lines  # the one plot: keep plot items out of the draws below
  - rss-from-table
  - {question: slope-from-table, points: 2}
  - rescaled-target
  - r-squared-meaning
  - variance-from-rss
  - {question: log-likelihood-value, points: 2}
  - {draw: 1, topics: [design-matrix, numerical-mle], difficulty: easy}
  - {draw: 2, topics: [design-matrix, normal-equations, log-likelihood, numerical-mle], difficulty: [medium, hard]}
