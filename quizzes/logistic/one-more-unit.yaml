type: parts
title: {pt: Uma parcela atrasada a mais, en: One more late payment}
topics: [posterior, sigmoid, exam-logistic]
difficulty: medium
reserved: true
values:
  before: {value: 'rng.uniform(0.15, 0.45)', decimals: 2}
  b1: {value: 'rng.uniform(0.4, 1.2)', decimals: 1}
  c: {value: 'rng.choice([0.85, 0.9, 0.95])', decimals: 2}
  odds: before / (1 - before)
  after: ref.logistic.sigmoid(ref.logistic.logit(before) + b1)
  steps: (ref.logistic.logit(c) - np.log(odds)) / b1
require:
  - 0.05 < steps % 1 < 0.95
prompt:
  pt: Num modelo logístico de inadimplência, sem interações, o número de parcelas já atrasadas tem coeficiente <<b1>>. Para certa cliente, a probabilidade prevista é <<before>>. Os demais atributos dela ficam fixos.
  en: In a logistic model of loan default, with no interactions, the number of past late payments has a coefficient of <<b1>>. For one customer, the predicted probability is <<before>>. Her other attributes stay fixed.
parts:
  - type: numeric
    name: z
    prompt: {pt: Calcule o logit dessa probabilidade., en: Compute the logit of that probability.}
    key: ref.logistic.logit(before)
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: odds-for-logit
        value: odds
        hint: {pt: Essa é a chance (odds). Falta o logaritmo., en: Those are the odds. The logarithm is missing.}
      - id: log-probability
        value: np.log(before)
        hint:
          pt: O logit é o logaritmo da chance (odds), e não da probabilidade.
          en: The logit is the logarithm of the odds, not of the probability.
    explanation: $\ln[<<before>>/(1 - <<before>>)] \approx <<np.log(odds):3>>$.
  - type: numeric
    prompt:
      pt: Qual seria a probabilidade, entre 0 e 1, com uma parcela atrasada a mais?
      en: What would the probability be, from 0 to 1, with one more late payment?
    key: ref.logistic.sigmoid(z + b1)
    decimals: 3
    tolerance: 0.002
    mistakes:
      - id: linear-probability
        value: before + b1
        hint:
          pt: O coeficiente se soma ao logit, e não à probabilidade.
          en: The coefficient is added to the logit, not to the probability.
      - id: odds-ratio-as-risk-ratio
        value: before * np.exp(b1)
        hint:
          pt: A exponencial do coeficiente multiplica a chance (odds), e não a probabilidade.
          en: The exponential of the coefficient multiplies the odds, not the probability.
      - id: odds-for-probability
        value: odds * np.exp(b1)
        hint:
          pt: Essa é a nova chance (odds). Falta convertê-la em probabilidade.
          en: Those are the new odds. They have yet to be turned into a probability.
      - id: probability-as-logit
        value: ref.logistic.sigmoid(before + b1)
        hint:
          pt: A probabilidade inicial foi usada como se já fosse um logit.
          en: The starting probability is used as if it were already a logit.
    explanation:
      pt: O logit sobe <<b1>> e vai a $<<np.log(odds) + b1:3>>$, o que corresponde à probabilidade <<after:3>>.
      en: The logit rises by <<b1>> to $<<np.log(odds) + b1:3>>$, which is a probability of <<after:3>>.
  - type: numeric
    prompt:
      pt: A partir da situação inicial, no mínimo quantas parcelas inteiras a mais ela teria de atrasar para que a probabilidade ultrapassasse o ponto de corte <<c>>?
      en: From where she started, what is the least whole number of further late payments that takes the probability above the cutoff <<c>>?
    key: np.floor((ref.logistic.logit(c) - z) / b1) + 1
    decimals: 0
    mistakes:
      - id: rounded-down
        value: np.floor(steps)
        hint:
          pt: Com esse número, a probabilidade ainda fica abaixo do corte.
          en: With that number, the probability is still below the cutoff.
    explanation:
      pt: O logit precisa passar de <<ref.logistic.logit(c):3>>, o que exige mais de <<steps:2>> parcelas.
      en: The logit has to exceed <<ref.logistic.logit(c):3>>, which takes more than <<steps:2>> payments.
