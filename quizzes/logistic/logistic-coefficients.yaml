type: true-false
title: {pt: Ler um modelo logístico, en: Reading a logistic model}
topics: [posterior]
gives_away: [one-more-unit]
values:
  b1: {value: 'rng.choice([0.4, 0.5, 0.6, 0.8])', decimals: 1}
  middle: rng.integers(3, 9)
  b0: {value: -b1 * middle, decimals: 1}
  factor: {value: np.exp(b1), decimals: 2}
  eta: ref.logistic.posterior(ref.ols.design_matrix(np.arange(20)), [b0, b1])
prompt:
  pt: A probabilidade $\eta(x)$ de aprovação de quem estuda $x$ horas por semana segue o modelo $\operatorname{logit} \eta(x) = <<b0>> + <<b1>>\,x$. A chance (*odds*) de aprovação é $\eta/(1 - \eta)$, e o logit é o logaritmo natural dela.
  en: The probability $\eta(x)$ of passing, for someone who studies $x$ hours a week, follows the model $\operatorname{logit} \eta(x) = <<b0>> + <<b1>>\,x$. The odds of passing are $\eta/(1 - \eta)$, and the logit is their natural logarithm.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como o logit é linear, uma hora a mais sempre multiplica a razão $\eta/(1 - \eta)$ por cerca de <<factor>>.
      en: Since the logit is linear, one more hour always multiplies the ratio $\eta/(1 - \eta)$ by about <<factor>>.
    truth: true
    group: ratio
    explanation:
      pt: Somar <<b1>> ao logaritmo da chance é multiplicá-la por $e^{<<b1>>}$.
      en: To add <<b1>> to the logarithm of the odds is to multiply them by $e^{<<b1>>}$.
    evidence: |
      odds = eta / (1 - eta)
      np.allclose(odds[1:] / odds[:-1], factor, atol=0.006)
  - text:
      pt: Uma hora a mais sempre multiplica a probabilidade $\eta$ por cerca de <<factor>>.
      en: One more hour always multiplies the probability $\eta$ by about <<factor>>.
    truth: false
    group: ratio
    mistake: odds-ratio-as-risk-ratio
    explanation:
      pt: Esse fator multiplica a chance. Se multiplicasse a probabilidade, ela acabaria passando de 1.
      en: That factor multiplies the odds. If it multiplied the probability, that would end up above 1.
    evidence: np.allclose(eta[1:] / eta[:-1], factor, atol=0.1)
  - text:
      pt: Dependendo do ponto de partida, uma hora a mais pode somar <<b1>> à probabilidade de aprovação.
      en: Depending on the starting point, one more hour can add <<b1>> to the probability of passing.
    truth: false
    mistake: linear-probability
    explanation:
      pt: Esse é o aumento do logit. A inclinação da sigmoide é no máximo 1/4, e a probabilidade sobe menos de <<b1 / 4:3>>.
      en: That is the rise in the logit. The sigmoid's slope is at most 1/4, so the probability rises by less than <<b1 / 4:3>>.
    evidence: np.diff(eta).max() > b1 / 2
  - text:
      pt: Para quem estuda <<middle>> horas, aprovação e reprovação são igualmente prováveis.
      en: For someone who studies <<middle>> hours, passing and failing are equally likely.
    truth: true
    explanation:
      pt: O logit é $<<b0>> + <<b1>> \times <<middle>> = 0$, o que dá $\eta = 0{,}5$.
      en: The logit is $<<b0>> + <<b1>> \times <<middle>> = 0$, which gives $\eta = 0.5$.
    evidence: np.isclose(eta[middle], 0.5)
  - text:
      pt: Como o intercepto é negativo, o modelo dá probabilidade zero de aprovação a quem não estuda.
      en: Since the intercept is negative, the model gives zero probability of passing to someone who does not study.
    truth: false
    mistake: logit-for-probability
    explanation:
      pt: Um logit negativo é só uma probabilidade menor que 0,5. Aqui, $\eta(0) \approx <<eta[0]:3>>$.
      en: A negative logit is just a probability below 0.5. Here $\eta(0) \approx <<eta[0]:3>>$.
    evidence: eta[0] <= 0
  - text:
      pt: O aumento da probabilidade é maior ao passar de <<middle>> para <<middle + 1>> horas do que ao passar de <<middle + 5>> para <<middle + 6>>.
      en: The probability rises more from <<middle>> to <<middle + 1>> hours than from <<middle + 5>> to <<middle + 6>>.
    truth: true
    explanation:
      pt: Os aumentos são <<eta[middle + 1] - eta[middle]:3>> e <<eta[middle + 6] - eta[middle + 5]:3>>. A curva é mais íngreme em $\eta = 0{,}5$.
      en: The rises are <<eta[middle + 1] - eta[middle]:3>> and <<eta[middle + 6] - eta[middle + 5]:3>>. The curve is steepest at $\eta = 0.5$.
    evidence: np.diff(eta)[middle] > np.diff(eta)[middle + 5]
  - text:
      pt: O logit da probabilidade de **reprovação** também é linear em $x$, com os dois coeficientes de sinal trocado.
      en: The logit of the probability of **failing** is linear in $x$ too, with the signs of both coefficients reversed.
    truth: true
    explanation:
      pt: Trocar as classes inverte a chance, o que troca o sinal do logaritmo dela.
      en: Swapping the classes inverts the odds, which changes the sign of their logarithm.
    evidence: np.allclose(ref.logistic.logit(1 - eta), -b0 - b1 * np.arange(20))
