type: numeric
title: {pt: 'Duas balanças, um parâmetro de ruído', en: 'Two scales, one noise parameter'}
topics: [unequal-variances, variance-estimates, exam-likelihood]
difficulty: hard
reserved: true
values:
  n: rng.integers(8, 16)
  m: rng.integers(5, 12)
  k: rng.integers(2, 5)
  first: rng.integers(20, 60)
  second: int(k**2 * m * rng.uniform(2, 5))
  estimate: (first + second / k**2) / (n + m)
prompt:
  pt: Um peso de massa conhecida é medido <<n>> vezes numa balança cujo erro tem desvio-padrão $\sigma$, e <<m>> vezes em outra, cujo erro tem desvio-padrão $<<k>>\sigma$. Os erros são independentes, gaussianos e de média zero. A soma dos quadrados dos erros é <<first>> na primeira balança e <<second>> na segunda. Qual é a estimativa de máxima verossimilhança de $\sigma^2$?
  en: A weight of known mass is measured <<n>> times on a scale whose error has standard deviation $\sigma$, and <<m>> times on another, whose error has standard deviation $<<k>>\sigma$. The errors are independent and Gaussian, with mean zero. Their squares add up to <<first>> on the first scale and <<second>> on the second. What is the maximum-likelihood estimate of $\sigma^2$?
key: estimate
decimals: 2
tolerance: 0.01
mistakes:
  - id: equal-weights
    value: (first + second) / (n + m)
    hint:
      pt: Essa conta trata as duas balanças como igualmente precisas.
      en: That treats the two scales as equally precise.
  - id: sigma-for-variance
    value: (first + second / k) / (n + m)
    hint:
      pt: O fator que multiplica o desvio-padrão entra ao quadrado na variância.
      en: The factor that multiplies the standard deviation enters the variance squared.
  - id: divisor-n-1
    value: estimate * (n + m) / (n + m - 1)
    hint:
      pt: A máxima verossimilhança não desconta graus de liberdade.
      en: Maximum likelihood makes no allowance for degrees of freedom.
explanation:
  pt: A menos de constantes, $\ell = -<<n + m>>\ln\sigma - (<<first>> + <<second>>/<<k**2>>)/(2\sigma^2)$. A derivada se anula em $\sigma^2 = (<<first>> + <<second>>/<<k**2>>)/<<n + m>> \approx <<estimate:2>>$.
  en: Up to constants, $\ell = -<<n + m>>\ln\sigma - (<<first>> + <<second>>/<<k**2>>)/(2\sigma^2)$. Its derivative is zero at $\sigma^2 = (<<first>> + <<second>>/<<k**2>>)/<<n + m>> \approx <<estimate:2>>$.
