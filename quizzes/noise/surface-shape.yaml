type: true-false
title: {pt: O relevo da log-verossimilhança, en: The lie of the log-likelihood}
topics: [likelihood-surface]
prompt:
  pt: Para uma reta com ruído gaussiano, considere a log-verossimilhança $\ell(\beta_0, \beta_1)$ como uma superfície, com $\sigma^2$ fixo. Os $x_i$ não são todos iguais.
  en: For a line with Gaussian noise, view the log-likelihood $\ell(\beta_0, \beta_1)$ as a surface, with $\sigma^2$ fixed. The $x_i$ are not all equal.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Duas retas com o mesmo RSS estão necessariamente na mesma curva de nível de $\ell$.
      en: Two lines with the same RSS necessarily lie on the same contour of $\ell$.
    truth: true
    explanation:
      pt: Os coeficientes só entram em $\ell$ por meio do RSS.
      en: The coefficients enter $\ell$ only through RSS.
    evidence: |
      X, y, step = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9), rng.normal(size=2)
      pair = [ref.ols.coefficients(X, y) + sign * step for sign in (1, -1)]
      np.isclose(*[ref.ols.rss(X, y, b) for b in pair]) and np.isclose(*[stats.norm.logpdf(y, X @ b, 2).sum() for b in pair])
  - text:
      pt: Se os pontos formam dois grupos com tendências opostas, a superfície pode ter dois picos separados.
      en: If the points form two groups with opposite trends, the surface may have two separate peaks.
    truth: false
    mistake: several-peaks
    explanation:
      pt: Quaisquer que sejam os dados, $\ell$ é uma quadrática côncava em $\beta$. O único pico é uma reta de compromisso.
      en: Whatever the data, $\ell$ is a concave quadratic in $\beta$. Its one peak is a compromise line.
    evidence: |
      from scipy.ndimage import maximum_filter
      x, grid = np.tile(np.linspace(-1, 1, 6), 2), np.linspace(-4, 4, 9)
      surface = ref.noise.likelihood_surface(x, 3 * x * np.repeat([1, -1], 6), grid, grid, 0.1)
      np.sum(surface == maximum_filter(surface, 3)) > 1
  - text:
      pt: Fixar um $\sigma^2$ maior deixa o pico mais achatado, mas nunca muda os coeficientes em que ele ocorre.
      en: Fixing a larger $\sigma^2$ makes the peak flatter, but never changes the coefficients at which it lies.
    truth: true
    explanation:
      pt: $\sigma^2$ divide o RSS e soma uma constante. Nenhuma das duas operações altera a ordem entre as retas.
      en: $\sigma^2$ divides RSS and adds a constant. Neither alters the order of the lines.
    evidence: |
      (x, y), grid = rng.normal(size=(2, 9)), np.linspace(-1, 1, 7)
      sharp, flat = (ref.noise.likelihood_surface(x, y, grid, grid, s) for s in (0.5, 5))
      sharp.argmax() == flat.argmax() and np.ptp(flat) < np.ptp(sharp)
  - text:
      pt: Fixar um $\sigma^2$ menor sempre aumenta a altura do pico.
      en: Fixing a smaller $\sigma^2$ always makes the peak higher.
    truth: false
    explanation:
      pt: A altura é máxima em $\sigma^2 = \mathrm{RSS}(\hat\beta)/N$. Abaixo disso, os resíduos ficam inverossímeis e $\ell$ cai.
      en: The height is greatest at $\sigma^2 = \mathrm{RSS}(\hat\beta)/N$. Below that, the residuals become implausible and $\ell$ falls.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      beta, sigma2 = ref.gaussian.fit(X, y)
      ref.gaussian.log_likelihood(X, y, beta, sigma2 / 10) > ref.gaussian.log_likelihood(X, y, beta, sigma2)
  - text:
      pt: Se todos os $x_i$ são positivos, parte da queda de $\ell$ ao aumentar $\beta_1$ a partir do pico pode ser recuperada diminuindo $\beta_0$.
      en: If all the $x_i$ are positive, the loss in $\ell$ from raising $\beta_1$ above its best value can be partly recovered by lowering $\beta_0$.
    truth: true
    explanation:
      pt: Baixar o intercepto traz a reta de volta a $(\bar x, \bar y)$. É por isso que a crista da superfície é inclinada.
      en: Lowering the intercept brings the line back to $(\bar x, \bar y)$. That is why the surface's ridge slants.
    evidence: |
      x, y = rng.uniform(1, 5, (2, 9))
      b0, b1 = ref.ols.coefficients(ref.ols.design_matrix(x), y)
      kept, lowered = ref.noise.likelihood_surface(x, y, [b0, b0 - x.mean()], [b1 + 1], 1)[:, 0]
      lowered > kept
  - text:
      pt: O volume sob $e^{\ell(\beta_0, \beta_1)}$ é necessariamente 1, para quaisquer dados.
      en: The volume under $e^{\ell(\beta_0, \beta_1)}$ is necessarily 1, for any data.
    truth: false
    mistake: likelihood-as-density
    explanation:
      pt: A verossimilhança integra 1 em $y$, com $\beta$ fixo. Como função de $\beta$, ela não é uma densidade.
      en: The likelihood integrates to 1 over $y$, with $\beta$ fixed. As a function of $\beta$, it is not a density.
    evidence: |
      grid = np.arange(-3, 3.1, 0.5)
      volume = np.exp(ref.noise.likelihood_surface([-1, 0, 1], [0, 1, 0], grid, grid, 1)).sum() * 0.25
      abs(volume - 1) < 0.5
  - text:
      pt: Como $\ell$ é uma soma, contar cada observação duas vezes dobra a diferença de $\ell$ entre duas retas quaisquer.
      en: Since $\ell$ is a sum, counting each observation twice doubles the difference in $\ell$ between any two lines.
    truth: true
    explanation:
      pt: Cada parcela aparece duas vezes. O pico fica mais agudo, como se as cópias fossem informação nova.
      en: Each term appears twice. The peak gets sharper, as though the copies were new information.
    evidence: |
      x, y = rng.normal(size=(2, 9))
      once, twice = (np.diff(ref.noise.likelihood_surface(np.tile(x, k), np.tile(y, k), [0], [-1, 2], 1)) for k in (1, 2))
      np.allclose(twice, 2 * once)
  - text:
      pt: A superfície fica toda abaixo de zero, quaisquer que sejam os dados e o valor de $\sigma^2$.
      en: The whole surface lies below zero, whatever the data and the value of $\sigma^2$.
    truth: false
    mistake: density-as-probability
    explanation:
      pt: Uma densidade pode passar de 1. Com $\sigma^2$ e resíduos pequenos, $\ell$ é positiva.
      en: A density can exceed 1. With small $\sigma^2$ and small residuals, $\ell$ is positive.
    evidence: ref.noise.likelihood_surface([0, 1, 2], [0, 1.01, 2], [0], [1], 1e-4).max() < 0
