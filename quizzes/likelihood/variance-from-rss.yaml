type: single
title: {pt: Qual é o divisor?, en: Which divisor?}
topics: [variance-estimates]
difficulty: easy
values:
  n: rng.integers(12, 21)
  p: rng.integers(3, 6)
  rss: {value: 'rng.uniform(60, 200)', decimals: 1}
  wants_mle: rng.random() < 0.5
  wanted: |
    mle = {"pt": "de máxima verossimilhança", "en": "maximum-likelihood"}
    mle if wants_mle else {"pt": "usual sem viés", "en": "usual unbiased"}
  mle: {value: rss / n, decimals: 2}
  unbiased: {value: rss / (n - p - 1), decimals: 2}
  sample: {value: rss / (n - 1), decimals: 2}
  slopes_only: {value: rss / (n - p), decimals: 2}
  overcounted: {value: rss / (n - p - 2), decimals: 2}
  root: {value: 'np.sqrt(mle if wants_mle else unbiased)', decimals: 2}
prompt:
  pt: Um modelo linear gaussiano com intercepto e <<p>> atributos é ajustado por mínimos quadrados a <<n>> observações, e dá $\mathrm{RSS} = <<rss>>$. Qual é a estimativa **<<wanted>>** de $\sigma^2$?
  en: A Gaussian linear model with an intercept and <<p>> attributes is fitted by least squares to <<n>> observations, and gives $\mathrm{RSS} = <<rss>>$. What is the **<<wanted>>** estimate of $\sigma^2$?
pick: {count: 4}
options:
  - text: <<mle>>
    truth: wants_mle
    mistake: mle-divisor
    explanation:
      pt: $<<rss>>/<<n>>$ divide por $N$ e é a estimativa de máxima verossimilhança.
      en: $<<rss>>/<<n>>$ divides by $N$, and is the maximum-likelihood estimate.
  - text: <<unbiased>>
    truth: not wants_mle
    mistake: unbiased-divisor
    explanation:
      pt: $<<rss>>/<<n - p - 1>>$ divide por $N - p - 1$ e é a estimativa sem viés.
      en: $<<rss>>/<<n - p - 1>>$ divides by $N - p - 1$, and is the unbiased estimate.
  - text: <<sample>>
    truth: false
    mistake: n-minus-1
    explanation:
      pt: Divide por $N - 1$, o que só corrige o viés quando se estima apenas uma média.
      en: That divides by $N - 1$, which removes the bias only when just a mean is estimated.
  - text: <<slopes_only>>
    truth: false
    mistake: n-minus-p
    explanation:
      pt: Divide por $N - p$, descontando os atributos, mas não o intercepto.
      en: That divides by $N - p$, allowing for the attributes but not the intercept.
  - text: <<overcounted>>
    truth: false
    mistake: intercept-counted-twice
    explanation:
      pt: Divide por $N - p - 2$, mas o modelo tem só <<p + 1>> coeficientes.
      en: That divides by $N - p - 2$, but the model has only <<p + 1>> coefficients.
  - text: <<root>>
    truth: false
    mistake: sigma-for-variance
    explanation:
      pt: É a raiz da estimativa pedida, ou seja, um desvio-padrão.
      en: That is the root of the estimate asked for, and so a standard deviation.
