title: {pt: 'Questionário de geometria dos mínimos quadrados', en: 'Quiz on the geometry of least squares'}
intro:
  pt: São $N$ observações e $p$ atributos, e RSS é a soma dos quadrados dos resíduos. Basta uma calculadora.
  en: There are $N$ observations and $p$ attributes, and RSS is the residual sum of squares. A calculator is enough.
items:
  - balanced-residuals
  - {draw: 1, topics: [rss-gradient], points: 1}
  - orthogonality
  - equivalent-coefficients
  - adding-attributes
  - {draw: 1, topics: [projection, orthogonal-residuals], points: 1}
