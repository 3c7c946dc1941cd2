type: parts
title: {pt: Do logit à probabilidade, en: From the logit to the probability}
topics: [sigmoid, posterior]
difficulty: easy
gives_away: [sigmoid-facts, two-group-fit]
values:
  low: {value: 'rng.uniform(0.1, 0.3)', decimals: 2}
  high: {value: 'rng.uniform(0.4, 0.65)', decimals: 2}
  new: rng.integers(4, 6)
prompt:
  pt: A regressão logística supõe que a probabilidade posterior $\eta = P(Y = 1 \mid X = x)$ satisfaz $\ln\dfrac{\eta}{1 - \eta} = \beta_0 + \beta_1 x$.
  en: Logistic regression assumes that the posterior probability $\eta = P(Y = 1 \mid X = x)$ satisfies $\ln\dfrac{\eta}{1 - \eta} = \beta_0 + \beta_1 x$.
parts:
  - type: formula
    name: chance
    prompt:
      pt: Isole $\eta$, em função de $\beta_0$, $\beta_1$ e $x$. Escreva a exponencial como `exp(...)`.
      en: Solve for $\eta$, in terms of $\beta_0$, $\beta_1$ and $x$. Write the exponential as `exp(...)`.
    variables: {beta0: [-2, 2], beta1: [-1, 1], x: [-2, 2]}
    key: 1/(1 + exp(-(beta0 + beta1*x)))
    mistakes:
      - id: odds-for-probability
        value: exp(beta0 + beta1*x)
        hint: {pt: Essa é a razão η/(1 − η)., en: That is the ratio η/(1 − η).}
      - id: other-class
        value: 1/(1 + exp(beta0 + beta1*x))
        hint: {pt: Essa é a probabilidade da classe 0., en: That is the probability of class 0.}
    explanation:
      pt: Com $z = \beta_0 + \beta_1 x$, temos $\eta = (1 - \eta)e^z$, e portanto $\eta = e^z/(1 + e^z)$.
      en: With $z = \beta_0 + \beta_1 x$, we have $\eta = (1 - \eta)e^z$, and so $\eta = e^z/(1 + e^z)$.
  - type: numbers
    name: fit
    prompt:
      pt: Um modelo tem $\eta = <<low>>$ em $x = 0$ e $\eta = <<high>>$ em $x = 2$. Quais são seus coeficientes?
      en: A model has $\eta = <<low>>$ at $x = 0$ and $\eta = <<high>>$ at $x = 2$. What are its coefficients?
    columns: [$\beta_0$, $\beta_1$]
    key: |
      first, second = np.log([low / (1 - low), high / (1 - high)])
      [first, (second - first) / 2]
    decimals: 3
    tolerance: 0.003
    mistakes:
      - id: linear-probability
        value: '[low, (high - low) / 2]'
        hint:
          pt: O que é linear em x é o logit, e não a probabilidade.
          en: It is the logit that is linear in x, not the probability.
    explanation:
      pt: Os dois logits são $\beta_0$ e $\beta_0 + 2\beta_1$.
      en: The two logits are $\beta_0$ and $\beta_0 + 2\beta_1$.
  - type: numeric
    name: later
    prompt:
      pt: Quanto vale $\eta$ em $x = <<new>>$ nesse modelo, de 0 a 1?
      en: What is $\eta$ at $x = <<new>>$ in that model, from 0 to 1?
    key: chance(beta0=fit[0], beta1=fit[1], x=new)
    decimals: 3
    mistakes:
      - id: linear-probability
        value: low + (high - low) / 2 * new
        hint:
          pt: A probabilidade não cresce em linha reta.
          en: The probability does not grow along a straight line.
    explanation:
      pt: O logit vale $<<fit[0] + fit[1] * new:3>>$, e $\eta \approx <<later:3>>$.
      en: The logit is $<<fit[0] + fit[1] * new:3>>$, and $\eta \approx <<later:3>>$.
