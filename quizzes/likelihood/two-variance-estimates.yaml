type: true-false
title: {pt: Duas estimativas para σ², en: Two estimates of σ²}
topics: [variance-estimates, exam-variance]
reserved: true
gives_away: [variance-from-rss, likelihood-gain]
prompt:
  pt: Num modelo linear gaussiano correto, com intercepto, $p$ atributos, posto completo e $N > p + 1$, sejam $\hat\sigma^2 = \mathrm{RSS}/N$ e $s^2 = \mathrm{RSS}/(N - p - 1)$, com $\mathrm{RSS} > 0$ calculado em $\hat\beta$.
  en: In a correct Gaussian linear model with an intercept, $p$ attributes, full column rank and $N > p + 1$, let $\hat\sigma^2 = \mathrm{RSS}/N$ and $s^2 = \mathrm{RSS}/(N - p - 1)$, with $\mathrm{RSS} > 0$ taken at $\hat\beta$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como as duas usam o mesmo RSS, a razão $s^2/\hat\sigma^2$ fica conhecida antes de se observar $y$.
      en: Since both use the same RSS, the ratio $s^2/\hat\sigma^2$ is known before $y$ is observed.
    truth: true
    explanation:
      pt: O RSS se cancela, e sobra $N/(N - p - 1)$.
      en: The RSS cancels, leaving $N/(N - p - 1)$.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(9, 2)))
      np.ptp([ref.gaussian.sigma2_unbiased(X, y) / ref.gaussian.sigma2_mle(X, y) for y in rng.normal(size=(5, 9))]) < 1e-9
  - text:
      pt: A log-verossimilhança em $(\hat\beta, \hat\sigma^2)$ é sempre maior do que em $(\hat\beta, s^2)$.
      en: The log-likelihood at $(\hat\beta, \hat\sigma^2)$ is always higher than at $(\hat\beta, s^2)$.
    truth: true
    group: likelihood
    explanation: &one-maximum
      pt: O único máximo de $\ell$ fica em $\hat\sigma^2$, e $s^2$ é outro valor. Não ter viés é um critério diferente.
      en: The one maximum of $\ell$ is at $\hat\sigma^2$, and $s^2$ is another value. Unbiasedness is a different criterion.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      beta, sigma2 = ref.gaussian.fit(X, y)
      ref.gaussian.log_likelihood(X, y, beta, sigma2) > ref.gaussian.log_likelihood(X, y, beta, ref.gaussian.sigma2_unbiased(X, y))
  - text:
      pt: Com $N$ pequeno, a log-verossimilhança em $(\hat\beta, s^2)$ pode superar a de $(\hat\beta, \hat\sigma^2)$.
      en: With small $N$, the log-likelihood at $(\hat\beta, s^2)$ can exceed that at $(\hat\beta, \hat\sigma^2)$.
    truth: false
    group: likelihood
    mistake: unbiased-is-most-likely
    explanation: *one-maximum
    evidence: |
      X, y = ref.ols.design_matrix(np.arange(4)), rng.normal(size=4)
      beta, sigma2 = ref.gaussian.fit(X, y)
      ref.gaussian.log_likelihood(X, y, beta, ref.gaussian.sigma2_unbiased(X, y)) > ref.gaussian.log_likelihood(X, y, beta, sigma2)
  - text:
      pt: Ao acrescentar um atributo, $s^2$ pode subir, mesmo que o RSS caia.
      en: When an attribute is added, $s^2$ can rise even though the RSS falls.
    truth: true
    explanation:
      pt: O divisor também cai. Se o RSS cair proporcionalmente menos, o quociente sobe.
      en: The divisor falls too. If the RSS falls by a smaller proportion, the quotient rises.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(10, 2)))
      any(ref.gaussian.sigma2_unbiased(X, y) > ref.gaussian.sigma2_unbiased(X[:, :2], y) for y in rng.normal(size=(60, 10)))
  - text:
      pt: Com $N = 1000$, as duas estimativas diferem em menos de 1%, mesmo que haja centenas de atributos.
      en: With $N = 1000$, the two estimates differ by less than 1%, even if there are hundreds of attributes.
    truth: false
    mistake: large-n-is-enough
    explanation:
      pt: O que importa é $(p + 1)/N$. Com $p = 499$, $s^2$ é o dobro de $\hat\sigma^2$.
      en: What matters is $(p + 1)/N$. With $p = 499$, $s^2$ is twice $\hat\sigma^2$.
    evidence: ref.inputs.degrees_of_freedom(np.empty((1000, 500))) / 1000 > 0.99
  - text:
      pt: Somar 10 a todos os $y_i$ pode aumentar as duas estimativas.
      en: Adding 10 to all the $y_i$ can raise both estimates.
    truth: false
    mistake: shift-changes-variance
    explanation:
      pt: O intercepto absorve o deslocamento, e os resíduos ficam como estavam.
      en: The intercept absorbs the shift, and the residuals stay as they were.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      ref.gaussian.sigma2_mle(X, y + 10) > ref.gaussian.sigma2_mle(X, y) + 1e-9
  - text:
      pt: Em qualquer amostra, $s^2$ fica mais perto do verdadeiro $\sigma^2$ do que $\hat\sigma^2$ fica.
      en: In every sample, $s^2$ is nearer to the true $\sigma^2$ than $\hat\sigma^2$ is.
    truth: false
    mistake: bias-in-every-sample
    explanation:
      pt: O viés diz respeito à média sobre muitas amostras. Quando $\hat\sigma^2$ já passa de $\sigma^2$, $s^2$, que é maior, erra ainda mais.
      en: Bias is about the mean over many samples. When $\hat\sigma^2$ already exceeds $\sigma^2$, $s^2$, which is larger, is further off still.
    evidence: |
      X = ref.ols.design_matrix(np.arange(30))
      all(abs(ref.gaussian.sigma2_unbiased(X, y) - 1) < abs(ref.gaussian.sigma2_mle(X, y) - 1) for y in rng.normal(size=(100, 30)))
  - text:
      pt: Com $p = 0$, o modelo prevê $\bar y$; logo, $s^2$ é a variância amostral de $y$, com divisor $N - 1$.
      en: With $p = 0$ the model predicts $\bar y$; hence $s^2$ is the sample variance of $y$, with divisor $N - 1$.
    truth: true
    explanation:
      pt: Nesse caso, $\mathrm{RSS} = \sum_i (y_i - \bar y)^2$, e só um coeficiente é estimado.
      en: In that case $\mathrm{RSS} = \sum_i (y_i - \bar y)^2$, and just one coefficient is estimated.
    evidence: |
      y = rng.normal(size=9)
      np.isclose(ref.gaussian.sigma2_unbiased(np.ones((9, 1)), y), y.var(ddof=1))
