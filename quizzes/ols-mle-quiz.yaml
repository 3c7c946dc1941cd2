title:
  pt: 'Quiz: mínimos quadrados e máxima verossimilhança'
  en: 'Quiz: least squares and maximum likelihood'
intro:
  pt: Seis questões para depois do laboratório, da matriz de projeto à busca numérica. Basta uma calculadora.
  en: Six questions for after the lab, from the design matrix to the numerical search. A calculator is all you need.
items:
  - {draw: 1, topics: [design-matrix]}
  - {draw: 1, topics: [normal-equations]}
  - r-squared-from-sums
  - gaussian-likelihood
  - rival-fits
  - optimiser-output
