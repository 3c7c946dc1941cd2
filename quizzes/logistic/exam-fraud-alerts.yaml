type: parts
title: {pt: Os erros de um alerta, en: The errors of an alert}
topics: [cutoff, posterior, exam-logistic]
difficulty: medium
reserved: true
values:
  b0: {value: 'rng.uniform(-5, -3)', decimals: 1}
  b1: {value: 'rng.uniform(0.3, 0.5)', decimals: 2}
  c: {value: 'rng.choice([0.2, 0.25, 0.3, 0.7, 0.75])', decimals: 2}
  edge: (ref.logistic.logit(c) - b0) / b1
  x: np.sort(rng.choice(np.arange(1, 21), 8, replace=False))
  y: rng.binomial(1, 0.25 + x / 40)
  z: b0 + b1 * x[5]
  counts: np.array(ref.decision.error_counts(y, x > edge))
require:
  - np.abs(x - edge).min() > 0.15
  - x[1] < edge < x[6]
  - counts[0] != counts[1] and counts.max() > 1
  - 0.2 < abs(z) < 3
prompt:
  pt: Um modelo logístico de fraude ($y = 1$) tem $\hat\beta_0 = <<b0>>$ e $\hat\beta_1 = <<b1>>$, em que $x$ é o número de compras no dia. Um alerta é emitido quando $\hat\eta(x) > <<c>>$. A tabela traz oito cartões de teste.
  en: A logistic model of fraud ($y = 1$) has $\hat\beta_0 = <<b0>>$ and $\hat\beta_1 = <<b1>>$, where $x$ is the number of purchases in a day. An alert is raised when $\hat\eta(x) > <<c>>$. The table shows a test set of eight credit cards.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numeric
    prompt: {pt: 'Calcule $\hat\eta(<<x[5]>>)$, entre 0 e 1.', en: 'Compute $\hat\eta(<<x[5]>>)$, from 0 to 1.'}
    key: ref.logistic.sigmoid(z)
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: other-class
        value: ref.logistic.sigmoid(-z)
        hint: {pt: Essa é a probabilidade da classe 0., en: That is the probability of class 0.}
    explanation:
      pt: O logit é $z = <<z:2>>$, e $e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):3>>$.
      en: The logit is $z = <<z:2>>$, and $e^z/(1 + e^z) \approx <<ref.logistic.sigmoid(z):3>>$.
  - type: numeric
    name: boundary
    prompt:
      pt: Tratando $x$ como um número real, em que valor fica a fronteira de decisão?
      en: With $x$ taken as a real number, at what value is the decision boundary?
    key: edge
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: cutoff-one-half
        value: -b0 / b1
        hint:
          pt: Isso vale para o ponto de corte 0,5, em que o logit é zero.
          en: That holds for a cutoff of 0.5, where the logit is zero.
      - id: probability-as-logit
        value: (c - b0) / b1
        hint:
          pt: O ponto de corte é uma probabilidade. Converta-o em logit.
          en: The cutoff is a probability. Turn it into a logit.
    explanation:
      pt: O logit do corte é <<ref.logistic.logit(c):3>>, e $\hat\beta_0 + \hat\beta_1 x$ chega a ele em $x \approx <<edge:2>>$.
      en: The logit of the cutoff is <<ref.logistic.logit(c):3>>, and $\hat\beta_0 + \hat\beta_1 x$ reaches it at $x \approx <<edge:2>>$.
  - type: numbers
    prompt: {pt: 'Conte, na tabela, os erros de cada tipo.', en: Count the errors of each kind in the table.}
    columns: [{pt: Alerta sem fraude, en: 'Alert, no fraud'}, {pt: Fraude sem alerta, en: 'Fraud, no alert'}]
    key: ref.decision.error_counts(y, x > boundary)
    decimals: 0
    mistakes:
      - id: errors-swapped
        value: counts[::-1]
        hint: {pt: As duas contagens estão trocadas., en: The two counts are swapped.}
    explanation:
      pt: 'Há alerta para $x > <<edge:2>>$. Alertas sem fraude: <<counts[0]>>. Fraudes sem alerta: <<counts[1]>>.'
      en: 'There is an alert for $x > <<edge:2>>$. Alerts with no fraud: <<counts[0]>>. Frauds with no alert: <<counts[1]>>.'
