title: {pt: Questionário de predição e generalização, en: Quiz on prediction and generalisation}
intro:
  pt: Seis perguntas sobre coeficientes, resíduos e erro fora do treino. Tenha uma calculadora à mão.
  en: Six questions on coefficients, residuals and error beyond the training set. Have a calculator to hand.
items:
  - {draw: 1, topics: [coefficients], difficulty: [easy], points: 1}
  - residual-shapes
  - test-rmse
  - {draw: 1, topics: [log-transform], points: 1}
  - degree-from-curves
  - {draw: 1, topics: [extrapolation, nested-models, residual-patterns], difficulty: [medium, hard], points: 1}
