type: parts
title: {pt: Uma viagem de bicicleta, en: A bicycle ride}
values:
  distance: rng.integers(30, 90)
  hours: {value: 'rng.uniform(1.5, 4)', decimals: 1}
  left: rng.integers(40, 70)
require: ['abs(left / (distance / hours) - 2.5) > 0.1']
prompt:
  pt: Uma ciclista percorreu <<distance>> km em <<hours>> h, e ainda faltam <<left>> km.
  en: A cyclist has covered <<distance>> km in <<hours>> h, and has <<left>> km to go.
parts:
  - type: numeric
    name: speed  # A later key that uses this name also accepts the student's own answer.
    prompt: {pt: 'Qual é a velocidade média, em km/h?', en: 'What is her average speed, in km/h?'}
    key: distance / hours
    decimals: 1
    mistakes:
      - id: multiplied
        value: distance * hours
        hint: {pt: A distância foi multiplicada pelo tempo., en: The distance is multiplied by the time.}
    explanation: $<<distance>> / <<hours>> \approx <<speed:2>>$
  - type: numeric
    name: time
    prompt: {pt: 'Nessa velocidade, quantas horas faltam?', en: 'At that speed, how many hours are left?'}
    key: left / speed
    decimals: 2
    explanation: $<<left>> / <<speed:2>> \approx <<time:2>>$
  - type: single
    prompt:
      pt: O sol se põe em duas horas e meia. Ela chega antes disso?
      en: The sun sets in two and a half hours. Does she arrive before that?
    options:
      - text: {pt: Sim, en: 'Yes'}
        truth: time < 2.5
        explanation: {pt: Faltam <<time:2>> h., en: There are <<time:2>> h to go.}
      - text: {pt: Não, en: 'No'}
        truth: time >= 2.5
        explanation: {pt: Faltam <<time:2>> h., en: There are <<time:2>> h to go.}
