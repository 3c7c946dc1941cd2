type: true-false
title: {pt: Um atributo que não ajuda, en: An attribute that does not help}
topics: [variance-estimates, exam-variance]
difficulty: medium
reserved: true
values:
  n: rng.integers(12, 30)
  p: rng.integers(2, 6)
  X: ref.ols.design_matrix(rng.normal(size=(n, p)))
  y: rng.normal(size=n)
  extra: |
    # It is orthogonal to the residuals, so it leaves RSS as it was.
    errors, noise = y - ref.geometry.project(X, y), rng.normal(size=n)
    noise - errors * (errors @ noise) / (errors @ errors)
  measured: |
    def measure(X, y):
        beta, variance = ref.gaussian.fit(X, y)
        return {
            "mle": variance,
            "unbiased": ref.gaussian.sigma2_unbiased(X, y),
            "peak": ref.gaussian.log_likelihood(X, y, beta, variance),
        }
    measure(X, y), measure(np.column_stack([X, extra]), y)
  old: measured[0]
  new: measured[1]
  free: n - p - 2
  naive: n - p - 1
prompt:
  pt: Um modelo linear gaussiano, com intercepto, $p = <<p>>$ atributos e posto completo, é ajustado a $N = <<n>>$ observações, com $\mathrm{RSS} > 0$. Sejam $\hat\sigma^2$ a estimativa de máxima verossimilhança da variância e $s^2$ a não viesada. Acrescenta-se um atributo, o posto continua completo, e o novo ajuste tem exatamente o mesmo RSS.
  en: A Gaussian linear model with an intercept, $p = <<p>>$ attributes and full column rank is fitted to $N = <<n>>$ observations, with $\mathrm{RSS} > 0$. Let $\hat\sigma^2$ be the maximum-likelihood estimate of the variance, and $s^2$ the unbiased one. One attribute is added, the rank is still full, and the new fit has exactly the same RSS.
pick: {count: 4, true: [1, 3]}
statements:
  - text: {pt: O valor de $\hat\sigma^2$ fica como estava., en: The value of $\hat\sigma^2$ stays as it was.}
    truth: true
    group: mle
    explanation:
      pt: $\hat\sigma^2 = \mathrm{RSS}/N$ não depende do número de atributos.
      en: $\hat\sigma^2 = \mathrm{RSS}/N$ does not depend on the number of attributes.
    evidence: np.isclose(new["mle"] / old["mle"], 1)
  - text: {pt: O valor de $\hat\sigma^2$ aumenta., en: The value of $\hat\sigma^2$ goes up.}
    truth: false
    group: mle
    mistake: unbiased-divisor
    explanation:
      pt: $\hat\sigma^2 = \mathrm{RSS}/N$ não depende do número de atributos.
      en: $\hat\sigma^2 = \mathrm{RSS}/N$ does not depend on the number of attributes.
    evidence: new["mle"] / old["mle"] > 1 + 1e-9
  - text: {pt: O valor de $s^2$ aumenta., en: The value of $s^2$ goes up.}
    truth: true
    group: unbiased
    explanation:
      pt: O RSS é o mesmo, e o divisor cai de <<naive>> para <<free>>.
      en: RSS is the same, and the divisor falls from <<naive>> to <<free>>.
    evidence: new["unbiased"] / old["unbiased"] > 1
  - text: {pt: O valor de $s^2$ diminui., en: The value of $s^2$ goes down.}
    truth: false
    group: unbiased
    mistake: more-attributes-less-noise
    explanation:
      pt: O RSS é o mesmo, e o divisor cai de <<naive>> para <<free>>.
      en: RSS is the same, and the divisor falls from <<naive>> to <<free>>.
    evidence: new["unbiased"] / old["unbiased"] < 1
  - text: {pt: A log-verossimilhança máxima fica como estava., en: The maximum log-likelihood stays as it was.}
    truth: true
    group: peak
    explanation:
      pt: O máximo só depende de $N$ e do RSS. A verossimilhança não penaliza parâmetros.
      en: The maximum depends only on $N$ and RSS. The likelihood has no penalty for parameters.
    evidence: np.isclose(new["peak"] / old["peak"], 1)
  - text:
      pt: A log-verossimilhança máxima cai, por haver um parâmetro a mais.
      en: The maximum log-likelihood falls, as there is one more parameter.
    truth: false
    group: peak
    mistake: likelihood-penalises-size
    explanation:
      pt: O máximo só depende de $N$ e do RSS. A verossimilhança não penaliza parâmetros.
      en: The maximum depends only on $N$ and RSS. The likelihood has no penalty for parameters.
    evidence: new["peak"] < old["peak"] - 1e-9
  - text:
      pt: No novo ajuste, $\hat\sigma^2/s^2 = <<free>>/<<n>>$.
      en: In the new fit, $\hat\sigma^2/s^2 = <<free>>/<<n>>$.
    truth: true
    group: divisor
    explanation:
      pt: Com o intercepto e o novo atributo, são <<p + 2>> coeficientes.
      en: With the intercept and the new attribute, there are <<p + 2>> coefficients.
    evidence: np.isclose(new["mle"] / new["unbiased"], free / n)
  - text:
      pt: No novo ajuste, $\hat\sigma^2/s^2 = <<naive>>/<<n>>$.
      en: In the new fit, $\hat\sigma^2/s^2 = <<naive>>/<<n>>$.
    truth: false
    group: divisor
    mistake: forgot-intercept
    explanation:
      pt: Com o intercepto e o novo atributo, são <<p + 2>> coeficientes.
      en: With the intercept and the new attribute, there are <<p + 2>> coefficients.
    evidence: np.isclose(new["mle"] / new["unbiased"], naive / n)
