type: numeric
title: {pt: Uma parcela atrasada a mais, en: One more late payment}
topics: [posterior, sigmoid]
difficulty: hard
reserved: true
values:
  before: {value: 'rng.uniform(0.15, 0.45)', decimals: 2}
  b1: {value: 'rng.uniform(0.4, 1.2)', decimals: 1}
  odds: before / (1 - before)
  after: ref.logistic.sigmoid(ref.logistic.logit(before) + b1)
prompt:
  pt: Num modelo logístico de inadimplência, sem interações, o número de parcelas já atrasadas tem coeficiente <<b1>>. Para certa cliente, a probabilidade prevista é <<before>>. Qual seria a probabilidade, entre 0 e 1, com uma parcela atrasada a mais e os demais atributos iguais?
  en: In a logistic model of loan default, with no interactions, the number of past late payments has a coefficient of <<b1>>. For one customer, the predicted probability is <<before>>. What would the probability be, from 0 to 1, with one more late payment and the other attributes unchanged?
key: after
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
  pt: A chance inicial é $<<before>>/(1 - <<before>>) \approx <<odds:4>>$. Multiplicada por $e^{<<b1>>}$, vai a <<odds * np.exp(b1):4>>, o que corresponde à probabilidade <<after:4>>.
  en: The starting odds are $<<before>>/(1 - <<before>>) \approx <<odds:4>>$. Multiplied by $e^{<<b1>>}$ they become <<odds * np.exp(b1):4>>, which is a probability of <<after:4>>.
