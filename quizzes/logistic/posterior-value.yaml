type: numeric
title: {pt: A probabilidade de atraso, en: The probability of a delay}
topics: [posterior]
difficulty: easy
values:
  b0: {value: 'rng.uniform(-3.5, -1.5)', decimals: 1}
  b1: {value: 'rng.uniform(0.05, 0.2)', decimals: 2}
  b2: {value: 'rng.uniform(0.3, 0.9)', decimals: 1}
  rain: rng.integers(4, 25)
  stops: rng.integers(1, 4)
  z: b0 + b1 * rain + b2 * stops
require: ['0.3 < abs(z) < 2.2']
prompt:
  pt: A probabilidade $\eta$ de uma entrega atrasar segue o modelo $\operatorname{logit} \eta = <<b0>> + <<b1>>\,x_1 + <<b2>>\,x_2$, em que $x_1$ é a chuva, em mm, e $x_2$ é o número de paradas. Quanto vale $\eta$, entre 0 e 1, para $x_1 = <<rain>>$ e $x_2 = <<stops>>$?
  en: The probability $\eta$ that a delivery is late follows the model $\operatorname{logit} \eta = <<b0>> + <<b1>>\,x_1 + <<b2>>\,x_2$, where $x_1$ is the rainfall in mm and $x_2$ is the number of stops. What is $\eta$, from 0 to 1, for $x_1 = <<rain>>$ and $x_2 = <<stops>>$?
key: ref.logistic.posterior([[1, rain, stops]], [b0, b1, b2])[0]
decimals: 3
tolerance: 0.002
mistakes:
  - id: logit-for-probability
    value: z
    hint:
      pt: Esse é o logit. Falta passá-lo pela sigmoide.
      en: That is the logit. It has yet to go through the sigmoid.
  - id: odds-for-probability
    value: np.exp(z)
    hint:
      pt: Essa é a chance (odds), η/(1 − η), e não a probabilidade.
      en: Those are the odds, η/(1 − η), not the probability.
  - id: other-class
    value: ref.logistic.sigmoid(-z)
    hint:
      pt: Essa é a probabilidade de não atrasar. Confira o sinal do expoente.
      en: That is the probability of being on time. Check the sign of the exponent.
  - id: no-intercept
    value: ref.logistic.sigmoid(z - b0)
    hint:
      pt: O intercepto ficou fora do logit.
      en: The intercept is left out of the logit.
explanation:
  pt: O logit é $z = <<b0>> + <<b1>> \times <<rain>> + <<b2>> \times <<stops>> = <<z:2>>$, e $\eta = e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):4>>$.
  en: The logit is $z = <<b0>> + <<b1>> \times <<rain>> + <<b2>> \times <<stops>> = <<z:2>>$, and $\eta = e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):4>>$.
