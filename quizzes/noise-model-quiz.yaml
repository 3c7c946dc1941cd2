title: {pt: 'Questionário sobre o modelo de ruído', en: 'Quiz on the noise model'}
intro:
  pt: São $N$ observações e $p$ atributos, e RSS é a soma dos quadrados dos resíduos. Basta uma calculadora.
  en: There are $N$ observations and $p$ attributes, and RSS is the residual sum of squares. A calculator is enough.
items:
  - surface-shape
  - {draw: 1, topics: [variance-bias], points: 1}
  - widest-quartile
  - three-sensors
  - {draw: 1, topics: [laplace], points: 1}
  - {draw: 1, topics: [censoring], points: 1}
