type: numeric
title: {pt: Do RSS à log-verossimilhança, en: From RSS to the log-likelihood}
topics: [log-likelihood]
values:
  n: rng.integers(6, 21)
  sigma2: {value: 'rng.uniform(1.5, 5)', decimals: 1}
  rss: {value: 'n * sigma2 * rng.uniform(0.6, 1.6)', decimals: 1}
  constant: n / 2 * np.log(2 * np.pi * sigma2)
  misfit: rss / (2 * sigma2)
prompt:
  pt: Num modelo linear com erros gaussianos independentes, de média zero e com a mesma variância $\sigma^2$, um certo $\beta$ dá $\mathrm{RSS}(\beta) = <<rss>>$ em $N = <<n>>$ observações. Quanto vale a log-verossimilhança $\ell(\beta, \sigma^2)$ em $\sigma^2 = <<sigma2>>$? Use o logaritmo natural e inclua todas as constantes.
  en: In a linear model with independent Gaussian errors of mean zero and a common variance $\sigma^2$, a certain $\beta$ gives $\mathrm{RSS}(\beta) = <<rss>>$ on $N = <<n>>$ observations. What is the log-likelihood $\ell(\beta, \sigma^2)$ at $\sigma^2 = <<sigma2>>$? Use natural logarithms, and include all constants.
key: ref.gaussian.log_likelihood(np.ones((n, 1)), np.full(n, np.sqrt(rss / n)), [0], sigma2)
decimals: 1
tolerance: 0.1
mistakes:
  - id: negated
    value: constant + misfit
    hint:
      pt: O sinal está trocado. Este é o valor que um otimizador minimiza.
      en: The sign is reversed. This is the value that an optimiser minimises.
  - id: no-2pi
    value: -n / 2 * np.log(sigma2) - misfit
    hint:
      pt: Falta o 2π da densidade, que não muda o ponto de máximo, mas muda o valor.
      en: The density's 2π is missing. It does not move the maximum, but it changes the value.
  - id: variance-as-sigma
    value: -n / 2 * np.log(2 * np.pi * sigma2**2) - misfit / sigma2
    hint:
      pt: O valor dado já é a variância, e não deve ser elevado ao quadrado.
      en: The value given is already the variance, and must not be squared.
  - id: log10
    value: -constant / np.log(10) - misfit
    hint: {pt: 'O logaritmo é o natural (ln), e não o de base 10.', en: 'The logarithm is the natural one (ln), not base 10.'}
  - id: constant-once
    value: -constant / n - misfit
    hint:
      pt: Cada uma das N densidades traz a sua constante de normalização.
      en: Each of the N densities brings its own normalising constant.
  - id: no-half
    value: -constant - 2 * misfit
    hint: {pt: 'O expoente da gaussiana divide por 2σ², e não por σ².', en: 'The Gaussian exponent divides by 2σ², not by σ².'}
explanation: $\ell = -\frac N2 \ln(2\pi\sigma^2) - \frac{\mathrm{RSS}}{2\sigma^2} \approx -<<constant:3>> - <<misfit:3>> \approx <<-constant - misfit:1>>$.
