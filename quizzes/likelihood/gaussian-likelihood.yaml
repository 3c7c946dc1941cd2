type: true-false
title: {pt: Lendo a log-verossimilhança, en: Reading the log-likelihood}
topics: [log-likelihood]
gives_away: [log-likelihood-value]
prompt:
  pt: No modelo linear gaussiano, $\ell(\beta, \sigma^2) = \ln L = -\frac N2 \ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}$. Suponha que $X$ tem posto completo.
  en: In the Gaussian linear model, $\ell(\beta, \sigma^2) = \ln L = -\frac N2 \ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}$. Suppose that $X$ has full column rank.
pick: {count: 4, true: [1, 3]}
scoring: {rule: penalty, blank: 0.25}
statements:
  - text:
      pt: Com $\sigma^2$ fixo num valor errado, o $\beta$ que maximiza $\ell$ ainda é sempre o de mínimos quadrados.
      en: With $\sigma^2$ fixed at a wrong value, the $\beta$ that maximises $\ell$ is still always the least-squares one.
    truth: true
    group: fixed-variance
    explanation: &positive-factor
      pt: Em $\beta$, $\ell$ é uma constante menos um múltiplo positivo do RSS. O valor de $\sigma^2$ muda a altura e a largura do pico, mas não o lugar.
      en: In $\beta$, $\ell$ is a constant less a positive multiple of RSS. The value of $\sigma^2$ changes the peak's height and width, but not its place.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      candidates = ref.ols.coefficients(X, y) + np.vstack([[0, 0], rng.normal(0, 0.2, (30, 2))])
      all(np.argmax([ref.gaussian.log_likelihood(X, y, beta, v) for beta in candidates]) == 0 for v in (0.01, 100))
  - text:
      pt: Fixar um $\sigma^2$ muito grande pode afastar de $\hat\beta_{\mathrm{OLS}}$ o $\beta$ que maximiza $\ell$.
      en: Fixing a very large $\sigma^2$ can move the $\beta$ that maximises $\ell$ away from $\hat\beta_{\mathrm{OLS}}$.
    truth: false
    group: fixed-variance
    mistake: variance-moves-beta
    explanation: *positive-factor
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      candidates = ref.ols.coefficients(X, y) + np.vstack([[0, 0], rng.normal(0, 0.2, (30, 2))])
      np.argmax([ref.gaussian.log_likelihood(X, y, beta, 1000) for beta in candidates]) != 0
  - text:
      pt: Como $\ell$ é o logaritmo de uma verossimilhança, o seu valor nunca é positivo.
      en: Since $\ell$ is the logarithm of a likelihood, its value is never positive.
    truth: false
    mistake: density-for-probability
    explanation:
      pt: $L$ é um produto de densidades, que podem passar de 1. Com resíduos e $\sigma^2$ pequenos, $\ell > 0$.
      en: $L$ is a product of densities, which can exceed 1. With small residuals and a small $\sigma^2$, $\ell > 0$.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(0, 0.01, 9)
      ref.gaussian.log_likelihood(X, y, *ref.gaussian.fit(X, y)) <= 0
  - text:
      pt: Se algum $\beta$ acerta exatamente cada $y_i$, então $\ell$ cresce sem limite quando $\sigma^2 \to 0$ nesse $\beta$.
      en: If some $\beta$ matches each $y_i$ exactly, then at that $\beta$, $\ell$ grows without bound as $\sigma^2 \to 0$.
    truth: true
    explanation:
      pt: Com RSS nulo, sobra $-\frac N2 \ln(2\pi\sigma^2)$, que tende a $+\infty$. Não existe máximo com $\sigma^2 > 0$.
      en: With zero RSS, only $-\frac N2 \ln(2\pi\sigma^2)$ is left, and it tends to $+\infty$. There is no maximum with $\sigma^2 > 0$.
    evidence: |
      X = ref.ols.design_matrix(np.arange(5))
      (np.diff([ref.gaussian.log_likelihood(X, X @ [1, 2], [1, 2], 10.0**-k) for k in range(0, 200, 20)]) > 100).all()
  - text:
      pt: Aumentar $\sigma^2$ encolhe o termo do RSS; logo, $\ell$ aumenta junto com $\sigma^2$, sem ter máximo.
      en: Raising $\sigma^2$ shrinks the RSS term; hence $\ell$ rises along with $\sigma^2$, and has no maximum.
    truth: false
    mistake: ignores-normalising-term
    explanation:
      pt: O primeiro termo cobra por uma densidade espalhada. A partir de $\sigma^2 = \mathrm{RSS}/N$, ele pesa mais, e $\ell$ cai.
      en: The first term charges for a spread-out density. Beyond $\sigma^2 = \mathrm{RSS}/N$ it weighs more, and $\ell$ falls.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      (np.diff([ref.gaussian.log_likelihood(X, y, [0, 0], v) for v in (1, 10, 1000)]) > 0).all()
  - text:
      pt: Com milhares de observações, o produto $L$ pode virar zero no computador, enquanto a soma $\ell$ continua finita.
      en: With thousands of observations, the product $L$ can become zero in a computer while the sum $\ell$ stays finite.
    truth: true
    explanation:
      pt: Em precisão dupla, números abaixo de cerca de $10^{-324}$ viram zero. Bastam mil fatores iguais a $0{,}4$.
      en: In double precision, numbers below about $10^{-324}$ become zero. A thousand factors of $0.4$ are enough.
    evidence: |
      errors = rng.normal(size=3000)
      stats.norm.pdf(errors).prod() == 0 and np.isfinite(stats.norm.logpdf(errors).sum())
  - text:
      pt: Com os dados e $\sigma^2$ fixos, $L$ é uma densidade de probabilidade para os coeficientes, e a sua integral sobre todos os valores de $\beta$ é necessariamente 1.
      en: With the data and $\sigma^2$ fixed, $L$ is a probability density for the coefficients, and its integral over all values of $\beta$ is necessarily 1.
    truth: false
    mistake: likelihood-for-posterior
    explanation:
      pt: $L$ é uma densidade em $y$, com os parâmetros fixos. Como função de $\beta$, não é uma distribuição de probabilidade.
      en: $L$ is a density in $y$, with the parameters fixed. As a function of $\beta$, it is not a probability distribution.
    evidence: |
      means = np.arange(-10, 10, 0.01)
      np.isclose(stats.norm.pdf(rng.normal(size=(4, 1)), means).prod(axis=0).sum() * 0.01, 1, atol=0.1)
  - text:
      pt: A parcela $-\frac N2 \ln(2\pi)$ é constante; logo, apagá-la de $\ell$ preserva as estimativas de $\beta$ e de $\sigma^2$.
      en: The term $-\frac N2 \ln(2\pi)$ is constant; hence deleting it from $\ell$ preserves the estimates of $\beta$ and of $\sigma^2$.
    truth: true
    explanation:
      pt: Essa parcela não depende dos parâmetros. Ela desloca a superfície inteira na vertical, sem mover o ponto de máximo.
      en: That term does not depend on the parameters. It shifts the whole surface vertically, without moving the maximum.
