title: {pt: 'Prova: modelos lineares e verossimilhança', en: 'Exam: linear models and likelihood'}
intro:
  pt: É permitido usar calculadora científica. São $N$ observações e $p$ atributos, RSS é a soma dos quadrados dos resíduos, e os logaritmos são naturais. Arredonde só no fim de cada conta.
  en: You may use a scientific calculator. There are $N$ observations and $p$ attributes, RSS is the residual sum of squares, and logarithms are natural. Round only at the end of each calculation.
paper:  # Add your `institution` and the `date`, or they are printed as lines to fill in.
  course: {pt: Aprendizado de máquina, en: Machine learning}
  duration: {pt: 2 horas, en: 2 hours}
lectures_only: true
items:
  # ols-mle
  - {draw: 1, topics: [design-matrix, r-squared], difficulty: easy, points: 0.5}
  - intercept-from-system
  - two-variance-estimates
  - likelihood-gain
  # geometry
  - {draw: 1, topics: [dependent-columns], difficulty: medium, points: 0.5}
  - rival-distance
  # noise-model
  - noise-in-a-plot
  - laplace-scale
  # generalization
  - {question: impossible-prediction, points: 0.5}
  - possible-rss
  # logistic
  - one-more-unit
  - {draw: 1, topics: [cutoff, boundary], difficulty: medium, points: 0.5}
