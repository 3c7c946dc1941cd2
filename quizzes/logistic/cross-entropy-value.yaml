type: numeric
title: {pt: A perda de quatro previsões, en: The loss of four forecasts}
topics: [cross-entropy]
beyond_lectures: true
values:
  y: rng.permutation([0, 1, 0, 1])
  eta: {value: '0.05 * rng.choice([2, 3, 4, 6, 7, 12, 13, 15, 16, 18], 4, replace=False)', decimals: 2}
  given: {value: 'np.where(y == 1, eta, 1 - eta)', decimals: 2}
  loss: ref.logistic.cross_entropy(ref.logistic.logit(eta)[:, None], y, [1])
require: ['np.sum(given > 0.5) == 3']
prompt:
  pt: A tabela traz, para quatro dias, a probabilidade de chuva $\eta$ dada por um modelo e o que aconteceu ($y = 1$ se choveu). Quanto vale a entropia cruzada, isto é, $-\ell/N$, com logaritmos naturais?
  en: The table gives, for four days, a model's probability of rain $\eta$ and what happened ($y = 1$ if it rained). What is the cross-entropy, that is, $-\ell/N$, in natural logarithms?
table:
  - {header: $\eta$, values: eta}
  - {header: $y$, values: y}
key: loss
decimals: 3
tolerance: 0.002
mistakes:
  - id: sum-for-mean
    value: 4 * loss
    hint:
      pt: Essa é a perda somada. Falta dividir pelo número de dias.
      en: That is the total loss. It has yet to be divided by the number of days.
  - id: likelihood-for-loss
    value: -loss
    hint:
      pt: O sinal está trocado. A entropia cruzada é uma perda, e é positiva.
      en: The sign is reversed. The cross-entropy is a loss, and is positive.
  - id: positives-only
    value: -np.mean(y * np.log(eta))
    hint:
      pt: Os dias sem chuva também contam, com a probabilidade que o modelo deu a não chover.
      en: The dry days count too, with the probability that the model gave to no rain.
  - id: labels-ignored
    value: -np.mean(np.log(eta))
    hint:
      pt: Num dia sem chuva, a probabilidade do que aconteceu é 1 − η.
      en: On a dry day, the probability of what happened is 1 − η.
  - id: log10
    value: loss / np.log(10)
    hint:
      pt: Os logaritmos estão na base 10. Pedem-se os naturais.
      en: The logarithms are to base 10. Natural ones are asked for.
explanation:
  pt: As probabilidades dadas ao que de fato aconteceu são <<given>>. Os logaritmos delas somam $\ell \approx <<-4 * loss:4>>$, e $-\ell/4 \approx <<loss:4>>$.
  en: The probabilities given to what really happened are <<given>>. Their logarithms sum to $\ell \approx <<-4 * loss:4>>$, and $-\ell/4 \approx <<loss:4>>$.
