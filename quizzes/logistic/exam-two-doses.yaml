type: parts
title: {pt: A curva logística por dois pontos, en: The logistic curve through two points}
topics: [sigmoid, boundary, exam-logistic]
difficulty: medium
reserved: true
values:
  x: rng.integers([1, 5], [4, 9])
  eta: {value: 'rng.uniform([0.1, 0.55], [0.3, 0.7])', decimals: 2}
  c: {value: 'rng.choice([0.8, 0.85, 0.9])', decimals: 2}
  design: ref.ols.design_matrix(x)
  z: ref.logistic.logit(eta)
  b: np.linalg.solve(design, z)
prompt:
  pt: Um modelo logístico com intercepto e um atributo, a dose $x$, dá as probabilidades de cura $\hat\eta(<<x[0]>>) = <<eta[0]>>$ e $\hat\eta(<<x[1]>>) = <<eta[1]>>$.
  en: A logistic model with an intercept and one attribute, the dose $x$, gives the probabilities of a cure $\hat\eta(<<x[0]>>) = <<eta[0]>>$ and $\hat\eta(<<x[1]>>) = <<eta[1]>>$.
parts:
  - type: numbers
    name: logits
    prompt: {pt: Calcule o logit de cada probabilidade., en: Compute the logit of each probability.}
    columns: ['$x = <<x[0]>>$', '$x = <<x[1]>>$']
    key: z
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: odds-for-logit
        value: eta / (1 - eta)
        hint:
          pt: Essas são as chances (odds). Falta o logaritmo.
          en: Those are the odds. The logarithm is missing.
      - id: log-probability
        value: np.log(eta)
        hint:
          pt: O logit é o logaritmo da chance (odds), e não da probabilidade.
          en: The logit is the logarithm of the odds, not of the probability.
    explanation: $\ln[\hat\eta/(1 - \hat\eta)] \approx (<<z:3>>)$.
  - type: numbers
    name: beta
    prompt: {pt: Encontre os coeficientes do modelo., en: Find the coefficients of the model.}
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.linalg.solve(design, logits)
    decimals: 3
    tolerance: 0.003
    mistakes:
      - id: linear-probability
        value: np.linalg.solve(design, eta)
        hint:
          pt: É o logit que é linear em x, e não a probabilidade.
          en: It is the logit that is linear in x, not the probability.
    explanation:
      pt: 'O logit é a reta $\hat\beta_0 + \hat\beta_1 x$ que passa pelos dois pontos: $\hat\beta \approx (<<b:3>>)$.'
      en: 'The logit is the line $\hat\beta_0 + \hat\beta_1 x$ through the two points: $\hat\beta \approx (<<b:3>>)$.'
  - type: numeric
    prompt:
      pt: Com ponto de corte <<c>>, acima de que dose o modelo prevê cura?
      en: With a cutoff of <<c>>, above what dose does the model predict a cure?
    key: (ref.logistic.logit(c) - beta[0]) / beta[1]
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: cutoff-one-half
        value: -b[0] / b[1]
        hint:
          pt: Isso vale para o ponto de corte 0,5, em que o logit é zero.
          en: That holds for a cutoff of 0.5, where the logit is zero.
      - id: probability-as-logit
        value: (c - b[0]) / b[1]
        hint:
          pt: O ponto de corte é uma probabilidade. Converta-o em logit.
          en: The cutoff is a probability. Turn it into a logit.
    explanation:
      pt: O logit do corte é <<ref.logistic.logit(c):3>>, e a reta chega a ele em $x \approx <<(ref.logistic.logit(c) - b[0]) / b[1]:2>>$.
      en: The logit of the cutoff is <<ref.logistic.logit(c):3>>, and the line reaches it at $x \approx <<(ref.logistic.logit(c) - b[0]) / b[1]:2>>$.
