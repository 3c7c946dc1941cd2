title: {pt: Questionário de preparação e avaliação de modelos, en: Quiz on preparing and judging a model}
intro:
  pt: Seis perguntas sobre lacunas, verossimilhança, resíduos e erro em dados novos. Tenha uma calculadora à mão.
  en: Six questions on gaps, likelihood, residuals and error on new data. Have a calculator to hand.
items:
  - filling-and-leaking
  - variance-from-rss
  - likelihood-on-new-data
  - what-residuals-show
  - pooled-rmse
  - training-and-test
