type: numeric
title: {pt: Velocidade média, en: Average speed}
values:
  distance: rng.integers(20, 90)
  hours: {value: 'rng.uniform(1.5, 4)', decimals: 1}
prompt:
  pt: Uma ciclista percorre <<distance>> km em <<hours>> h. Qual é a velocidade média, em km/h?
  en: A cyclist covers <<distance>> km in <<hours>> h. What is her average speed, in km/h?
key: distance / hours
decimals: 1
mistakes:
  - id: multiplied
    value: distance * hours
    hint: {pt: A distância foi multiplicada pelo tempo., en: The distance is multiplied by the time.}
explanation: $<<distance>> / <<hours>> \approx <<distance / hours:2>>$
