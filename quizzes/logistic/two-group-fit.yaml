type: numeric
title: {pt: Um ajuste feito à mão, en: A fit by hand}
topics: [logistic-fit]
difficulty: hard
reserved: true
beyond_lectures: true
values:
  sown: 10 * rng.integers(4, 10, 2)
  sprouted: (sown * [rng.uniform(0.2, 0.42), rng.uniform(0.6, 0.85)]).astype(int)
  share: sprouted / sown
  logits: ref.logistic.logit(share)
  treated: '[0, 1]'
prompt:
  pt: Um experimento compara sementes sem tratamento ($x = 0$) e tratadas ($x = 1$). O modelo $\operatorname{logit} \eta(x) = \beta_0 + \beta_1 x$ para a probabilidade de germinar é ajustado por máxima verossimilhança. Quanto vale $\hat\beta_1$?
  en: An experiment compares untreated seeds ($x = 0$) with treated ones ($x = 1$). The model $\operatorname{logit} \eta(x) = \beta_0 + \beta_1 x$ for the probability of sprouting is fitted by maximum likelihood. What is $\hat\beta_1$?
table:
  - {header: $x$, values: treated}
  - {header: {pt: Plantadas, en: Sown}, values: sown}
  - {header: {pt: Germinaram, en: Sprouted}, values: sprouted}
key: logits[1] - logits[0]
decimals: 2
tolerance: 0.01
mistakes:
  - id: least-squares-on-labels
    value: share[1] - share[0]
    hint:
      pt: Essa é a diferença entre as proporções. O coeficiente é uma diferença na escala do logit.
      en: That is the difference between the shares. The coefficient is a difference on the logit scale.
  - id: odds-ratio
    value: np.exp(logits[1] - logits[0])
    hint:
      pt: Essa é a razão de chances, que é a exponencial do coeficiente.
      en: That is the odds ratio, which is the exponential of the coefficient.
  - id: log-risk-ratio
    value: np.log(share[1] / share[0])
    hint:
      pt: Esse é o logaritmo da razão entre as probabilidades. O logit usa as chances, η/(1 − η).
      en: That is the logarithm of the ratio of the probabilities. The logit uses the odds, η/(1 − η).
  - id: no-intercept
    value: logits[1]
    hint:
      pt: Esse é o logit das sementes tratadas, que vale β₀ + β₁.
      en: That is the logit of the treated seeds, which is β₀ + β₁.
explanation:
  pt: Com dois grupos e dois coeficientes, o ajuste reproduz a proporção de cada grupo. Os logits são $\ln(<<sprouted[0]>>/<<sown[0] - sprouted[0]>>) \approx <<logits[0]:3>>$ e $\ln(<<sprouted[1]>>/<<sown[1] - sprouted[1]>>) \approx <<logits[1]:3>>$, e $\hat\beta_1$ é a diferença, <<logits[1] - logits[0]:3>>.
  en: With two groups and two coefficients, the fit reproduces each group's share. The logits are $\ln(<<sprouted[0]>>/<<sown[0] - sprouted[0]>>) \approx <<logits[0]:3>>$ and $\ln(<<sprouted[1]>>/<<sown[1] - sprouted[1]>>) \approx <<logits[1]:3>>$, and $\hat\beta_1$ is the difference, <<logits[1] - logits[0]:3>>.
