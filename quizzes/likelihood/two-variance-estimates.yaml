type: true-false
title: {pt: Duas estimativas para σ², en: Two estimates of σ²}
topics: [variance-estimates]
reserved: true
prompt:
  pt: Num modelo linear gaussiano correto, com intercepto, $p$ atributos, posto completo e $N > p + 1$, sejam $\hat\sigma^2 = \mathrm{RSS}/N$ e $s^2 = \mathrm{RSS}/(N - p - 1)$, com $\mathrm{RSS} > 0$ calculado em $\hat\beta$.
  en: In a correct Gaussian linear model with an intercept, $p$ attributes, full rank and $N > p + 1$, let $\hat\sigma^2 = \mathrm{RSS}/N$ and $s^2 = \mathrm{RSS}/(N - p - 1)$, with $\mathrm{RSS} > 0$ taken at $\hat\beta$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: A razão $s^2/\hat\sigma^2$ fica conhecida antes mesmo de se observar $y$.
      en: The ratio $s^2/\hat\sigma^2$ is known even before $y$ is observed.
    truth: true
    explanation:
      pt: O RSS se cancela, e sobra $N/(N - p - 1)$.
      en: The RSS cancels, leaving $N/(N - p - 1)$.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(9, 2)))
      np.ptp([ref.gaussian.sigma2_unbiased(X, y) / ref.gaussian.sigma2_mle(X, y) for y in rng.normal(size=(5, 9))]) < 1e-9
  - text:
      pt: Por ser viesado para baixo, $\hat\sigma^2$ sempre fica abaixo do verdadeiro $\sigma^2$.
      en: Being biased downwards, $\hat\sigma^2$ always falls below the true $\sigma^2$.
    truth: false
    mistake: bias-in-every-sample
    explanation:
      pt: O viés diz respeito à média sobre muitas amostras. Numa amostra com erros grandes, $\hat\sigma^2$ passa de $\sigma^2$.
      en: Bias is about the mean over many samples. In a sample with large errors, $\hat\sigma^2$ exceeds $\sigma^2$.
    evidence: |
      X = ref.ols.design_matrix(np.arange(30))
      all(ref.gaussian.sigma2_mle(X, y) < 1 for y in rng.normal(size=(100, 30)))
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
      pt: Como $s^2$ não tem viés para $\sigma^2$, a sua raiz $s$ não tem viés para $\sigma$.
      en: Since $s^2$ is unbiased for $\sigma^2$, its root $s$ is unbiased for $\sigma$.
    truth: false
    mistake: root-keeps-unbiasedness
    explanation:
      pt: A raiz é côncava, de modo que $E[s] < \sqrt{E[s^2]} = \sigma$.
      en: The square root is concave, so $E[s] < \sqrt{E[s^2]} = \sigma$.
    evidence: |
      X, y = ref.ols.design_matrix(np.arange(3)), rng.normal(size=(3, 5000))
      abs(np.linalg.norm(y - X @ np.linalg.pinv(X) @ y, axis=0).mean() - 1) < 0.1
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
      pt: Se o verdadeiro $\beta$ fosse conhecido, $\mathrm{RSS}(\beta)/N$ estimaria $\sigma^2$ sem viés.
      en: If the true $\beta$ were known, $\mathrm{RSS}(\beta)/N$ would estimate $\sigma^2$ without bias.
    truth: true
    explanation:
      pt: Seria a média dos $\varepsilon_i^2$, cada um com esperança $\sigma^2$. O viés vem de ajustar $p + 1$ coeficientes aos mesmos dados.
      en: It would be the mean of the $\varepsilon_i^2$, each with expectation $\sigma^2$. The bias comes from fitting $p + 1$ coefficients to the same data.
    evidence: |
      X = ref.ols.design_matrix(np.arange(4))
      abs(np.mean([ref.ols.rss(X, y, [1, 2]) / 4 for y in rng.normal(X @ [1, 2], 1, (600, 4))]) - 1) < 0.2
