title:
  pt: 'Questionário de mínimos quadrados e máxima verossimilhança'
  en: 'Quiz on least squares and maximum likelihood'
intro:
  pt: Seis questões para depois do laboratório, da matriz de projeto (ou de planejamento) à busca numérica. Basta uma calculadora.
  en: Six questions for after the lab, from the design matrix to the numerical search. A calculator is all you need.
items:
  - {draw: 1, topics: [design-matrix]}
  - {draw: 1, topics: [normal-equations]}
  - r-squared-from-sums
  - gaussian-likelihood
  - rival-fits
  - optimiser-output
