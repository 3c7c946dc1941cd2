type: numeric
title: {pt: Dois apartamentos, en: Two flats}
topics: [coefficients]
difficulty: easy
values:
  b0: 10 * rng.integers(30, 70)
  b1: {value: 'rng.uniform(18, 35)', decimals: 1}
  b2: {value: 'rng.uniform(40, 95)', decimals: 1}
  area: rng.integers(12, 30)
  far: rng.integers(2, 7)
prompt:
  pt: Um modelo prevê o aluguel mensal, em reais, por $\hat g = <<b0>> + <<b1>>\,x_1 - <<b2>>\,x_2$, em que $x_1$ é a área, em m², e $x_2$ é a distância ao centro, em km. O apartamento A tem <<area>> m² a mais que o B e fica <<far>> km mais longe do centro. Quanto vale o aluguel previsto de A menos o de B?
  en: A model predicts monthly rent, in reais, by $\hat g = <<b0>> + <<b1>>\,x_1 - <<b2>>\,x_2$, where $x_1$ is the area in m² and $x_2$ is the distance from the centre in km. Flat A is <<area>> m² larger than flat B, and <<far>> km further from the centre. What is A's predicted rent minus B's?
key: b1 * area - b2 * far
decimals: 1
mistakes:
  - id: intercept-in-difference
    value: b0 + b1 * area - b2 * far
    hint:
      pt: O intercepto está nas duas predições, e some na diferença.
      en: The intercept is in both predictions, and drops out of the difference.
  - id: others-held-fixed
    value: b1 * area
    hint:
      pt: Essa seria a diferença a uma mesma distância do centro, mas a distância também muda.
      en: That would be the difference at the same distance from the centre, but the distance changes too.
  - id: coefficient-sign
    value: b1 * area + b2 * far
    hint:
      pt: O coeficiente da distância é negativo, e ficar mais longe reduz a predição.
      en: The coefficient of distance is negative, and being further away lowers the prediction.
explanation:
  pt: O intercepto se cancela, e cada coeficiente multiplica a diferença no seu atributo, o que dá $<<b1>> \times <<area>> - <<b2>> \times <<far>> = <<b1 * area - b2 * far:1>>$.
  en: The intercept cancels, and each coefficient multiplies the difference in its attribute, which gives $<<b1>> \times <<area>> - <<b2>> \times <<far>> = <<b1 * area - b2 * far:1>>$.
