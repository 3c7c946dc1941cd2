type: parts
title: {pt: A fronteira de uma triagem, en: The boundary of a screening test}
topics: [posterior, boundary, exam-logistic]
difficulty: medium
reserved: true
values:
  b0: {value: 'rng.uniform(-6, -3)', decimals: 1}
  b1: {value: 'rng.uniform(0.3, 0.9)', decimals: 1}
  b2: {value: 'rng.uniform(0.4, 1.4)', decimals: 1}
  x: rng.integers(2, 6, 2)
  c: {value: 'rng.choice([0.1, 0.15, 0.2, 0.25, 0.3])', decimals: 2}
  z: b0 + b1 * x[0] + b2 * x[1]
  cut: ref.logistic.logit(c)
require:
  - 0.2 < abs(z) < 3
  - b1 != b2
prompt:
  pt: Um modelo logístico com dois exames tem $\hat\beta_0 = <<b0>>$, $\hat\beta_1 = <<b1>>$ e $\hat\beta_2 = <<b2>>$. A triagem encaminha o paciente quando $\hat\eta(x) > <<c>>$.
  en: A logistic model based on two test results has $\hat\beta_0 = <<b0>>$, $\hat\beta_1 = <<b1>>$ and $\hat\beta_2 = <<b2>>$. Screening refers a patient when $\hat\eta(x) > <<c>>$.
parts:
  - type: numeric
    prompt:
      pt: Calcule $\hat\eta$, entre 0 e 1, para $x_1 = <<x[0]>>$ e $x_2 = <<x[1]>>$.
      en: Compute $\hat\eta$, from 0 to 1, for $x_1 = <<x[0]>>$ and $x_2 = <<x[1]>>$.
    key: ref.logistic.sigmoid(z)
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: other-class
        value: ref.logistic.sigmoid(-z)
        hint: {pt: Essa é a probabilidade da classe 0., en: That is the probability of class 0.}
      - id: odds-for-probability
        value: np.exp(z)
        hint:
          pt: Essa é a chance (odds). Falta convertê-la em probabilidade.
          en: Those are the odds. They have yet to be turned into a probability.
    explanation:
      pt: O logit é $z = <<z:1>>$, e $e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):3>>$.
      en: The logit is $z = <<z:1>>$, and $e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):3>>$.
  - type: numeric
    name: level
    prompt:
      pt: Quanto vale $\hat\beta_0 + \hat\beta_1 x_1 + \hat\beta_2 x_2$ sobre a fronteira de decisão?
      en: What is $\hat\beta_0 + \hat\beta_1 x_1 + \hat\beta_2 x_2$ on the decision boundary?
    key: cut
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: cutoff-one-half
        value: '0'
        hint:
          pt: Isso vale para o ponto de corte 0,5, em que o logit é zero.
          en: That holds for a cutoff of 0.5, where the logit is zero.
      - id: probability-as-logit
        value: c
        hint:
          pt: O ponto de corte é uma probabilidade. Converta-o em logit.
          en: The cutoff is a probability. Turn it into a logit.
    explanation:
      pt: 'É o logit do ponto de corte: $\ln[<<c>>/(1 - <<c>>)] \approx <<cut:3>>$.'
      en: 'It is the logit of the cutoff: $\ln[<<c>>/(1 - <<c>>)] \approx <<cut:3>>$.'
  - type: numbers
    prompt: {pt: 'Escreva a fronteira como $x_2 = a + b\,x_1$.', en: 'Write the boundary as $x_2 = a + b\,x_1$.'}
    columns: [$a$, $b$]
    key: '[(level - b0) / b2, -b1 / b2]'
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: cutoff-one-half
        value: '[-b0 / b2, -b1 / b2]'
        hint:
          pt: Isso vale para o ponto de corte 0,5, em que o logit é zero.
          en: That holds for a cutoff of 0.5, where the logit is zero.
      - id: axes-swapped
        value: '[(cut - b0) / b1, -b2 / b1]'
        hint:
          pt: Foi isolado o primeiro atributo, e não o segundo.
          en: This solves for the first attribute, and not the second.
    explanation:
      pt: Isolando $x_2$, $(a, b) \approx (<<np.array(ref.decision.boundary([b0, b1, b2], c)):2>>)$. O ponto de corte só muda $a$.
      en: Solving for $x_2$ gives $(a, b) \approx (<<np.array(ref.decision.boundary([b0, b1, b2], c)):2>>)$. The cutoff changes only $a$.
