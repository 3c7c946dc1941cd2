type: numeric
title: {pt: Três termômetros, en: Three thermometers}
topics: [unequal-variances]
values:
  sigmas: rng.permutation([1, 2, rng.integers(3, 6)])
  readings: {value: 'rng.uniform(60, 90) + rng.permutation([-1.2, 0.3, 1.4]) * sigmas', decimals: 1}
  weights: 1 / sigmas**2
table:
  - {header: {pt: Leitura (°C), en: Reading (°C)}, values: readings}
  - {header: {pt: Desvio-padrão (°C), en: Standard deviation (°C)}, values: sigmas}
prompt:
  pt: Três termômetros medem a mesma temperatura $\mu$, com erros gaussianos independentes, de média zero e com os desvios-padrão da tabela. Qual é a estimativa de máxima verossimilhança de $\mu$?
  en: Three thermometers measure the same temperature $\mu$, with independent Gaussian errors of mean zero and the standard deviations in the table. What is the maximum-likelihood estimate of $\mu$?
key: ref.noise.weighted_fit(np.ones((3, 1)), readings, sigmas**2)[0]
decimals: 2
mistakes:
  - id: unweighted
    value: readings.mean()
    hint:
      pt: A média simples só é a de máxima verossimilhança quando as variâncias são iguais.
      en: The plain mean is the maximum-likelihood estimate only when the variances are equal.
  - id: weights-by-sigma
    value: np.average(readings, weights=1 / sigmas)
    hint:
      pt: Na log-verossimilhança, cada erro ao quadrado é dividido pela variância, e não pelo desvio-padrão.
      en: In the log-likelihood, each squared error is divided by the variance, not by the standard deviation.
  - id: weights-inverted
    value: np.average(readings, weights=sigmas**2)
    hint:
      pt: O termômetro mais ruidoso deveria pesar menos, e não mais.
      en: The noisiest thermometer should weigh least, not most.
explanation:
  pt: Maximizar $\ell$ é minimizar $\sum_i (y_i - \mu)^2/\sigma_i^2$, o que dá a média com pesos $1/\sigma_i^2 \approx (<<weights:4>>)$. O resultado é $\hat\mu \approx <<readings @ weights / weights.sum():2>>$.
  en: To maximise $\ell$ is to minimise $\sum_i (y_i - \mu)^2/\sigma_i^2$, which gives the mean with weights $1/\sigma_i^2 \approx (<<weights:4>>)$. The result is $\hat\mu \approx <<readings @ weights / weights.sum():2>>$.
