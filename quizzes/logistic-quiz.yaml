title: {pt: Questionário de regressão logística, en: Quiz on logistic regression}
intro:
  pt: Seis perguntas, da probabilidade à decisão. Tenha uma calculadora à mão; os logaritmos são naturais.
  en: Six questions, from probability to decision. Have a calculator to hand; logarithms are natural.
items:
  - {draw: 1, topics: [sigmoid], points: 1}
  - posterior-value
  - {draw: 1, topics: [cross-entropy], points: 1}
  - logistic-fit-facts
  - {draw: 1, topics: [cutoff], points: 1}
  - boundary-from-plot
