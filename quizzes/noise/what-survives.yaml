type: true-false
title: {pt: O que sobra quando uma premissa cai, en: What is left when an assumption falls}
topics: [failed-assumptions]
difficulty: hard
beyond_lectures: true
gives_away: [noise-assumptions, variance-from-rss]
prompt:
  pt: Ajusta-se $y = X\beta + \varepsilon$ por mínimos quadrados ordinários (OLS). A matriz $X$ tem posto completo, $N$ linhas e $p + 1 < N$ colunas (a de uns e as dos $p$ atributos). Seja $s^2 = \mathrm{RSS}/(N - p - 1)$. As quatro premissas do modelo gaussiano são a linearidade da média, a independência dos erros, a variância constante $\sigma^2$ e a normalidade dos erros. Em cada afirmação, as premissas não mencionadas continuam valendo.
  en: The model $y = X\beta + \varepsilon$ is fitted by ordinary least squares (OLS), where $X$ has full column rank, $N$ rows and $p + 1 < N$ columns (a column of ones and $p$ attributes). Let $s^2 = \mathrm{RSS}/(N - p - 1)$. The Gaussian model's four assumptions are a linear mean, independent errors, a constant variance $\sigma^2$ and normal errors. In each statement, the assumptions that are not mentioned still hold.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Variâncias desiguais, por si sós, nunca tornam $\hat\beta$ viesado.
      en: Unequal variances, on their own, never make $\hat\beta$ biased.
    truth: true
    explanation:
      pt: $\hat\beta - \beta$ é uma combinação linear dos erros, e tem média zero desde que $E[\varepsilon \mid X] = 0$.
      en: $\hat\beta - \beta$ is a linear combination of the errors, and has mean zero so long as $E[\varepsilon \mid X] = 0$.
    evidence: |
      x = np.linspace(0.1, 2, 10)
      misses = rng.normal(0, x**2, (5000, 10)) @ np.linalg.pinv(ref.ols.design_matrix(x)).T
      np.all(np.abs(misses.mean(axis=0)) < 0.1 * misses.std(axis=0))
  - text:
      pt: Mesmo com variâncias desiguais e conhecidas, OLS tem sempre a menor variância entre os estimadores lineares sem viés.
      en: Even with unequal, known variances, OLS always has the least variance among linear unbiased estimators.
    truth: false
    mistake: gauss-markov-without-equal-variances
    explanation:
      pt: O teorema de Gauss-Markov supõe variâncias iguais. Sem isso, o melhor é o ajuste com pesos $1/\sigma_i^2$.
      en: The Gauss-Markov theorem assumes equal variances. Without them, the best is the fit with weights $1/\sigma_i^2$.
    evidence: |
      x = np.linspace(0.1, 2, 10)
      X, variances = ref.ols.design_matrix(x), x**4
      weighted = np.array([ref.noise.weighted_fit(X, unit, variances)[1] for unit in np.eye(10)])
      np.linalg.pinv(X)[1] ** 2 @ variances <= weighted**2 @ variances
  - text:
      pt: Com variâncias desiguais, a fórmula usual, $s^2 (X^\top X)^{-1}$, pode subestimar a variância de um coeficiente mesmo com $N$ enorme.
      en: With unequal variances, the usual formula, $s^2 (X^\top X)^{-1}$, can understate a coefficient's variance even when $N$ is huge.
    truth: true
    explanation:
      pt: Ela usa uma só variância média. Se os pontos de maior alavancagem são os mais ruidosos, a incerteza real é maior.
      en: It uses one average variance. If the points of most leverage are the noisiest, the real uncertainty is greater.
    evidence: |
      x = np.linspace(-1, 1, 5000)
      weights, variances = np.linalg.pinv(ref.ols.design_matrix(x))[1], x**4
      variances.mean() * weights @ weights < 0.6 * weights**2 @ variances
  - text:
      pt: Se os erros são correlacionados entre si, mas têm média zero dado $X$, $\hat\beta$ pode ficar viesado.
      en: If the errors are correlated with one another, but have mean zero given $X$, $\hat\beta$ may be biased.
    truth: false
    mistake: dependence-biases
    explanation:
      pt: A média de $\hat\beta$ não depende das correlações. O que elas alteram é a variância dele, e com ela os erros-padrão.
      en: The mean of $\hat\beta$ does not depend on the correlations. What they alter is its variance, and so the standard errors.
    evidence: |
      errors = rng.normal(size=(5000, 10)).cumsum(axis=1) / np.sqrt(np.arange(1, 11))
      misses = errors @ np.linalg.pinv(ref.ols.design_matrix(np.arange(10)))[1]
      abs(misses.mean()) > 0.1 * misses.std()
  - text:
      pt: Com erros não gaussianos de variância finita $\sigma^2$, o estimador $s^2$ continua sem viés para $\sigma^2$.
      en: With non-Gaussian errors of finite variance $\sigma^2$, the estimator $s^2$ is still unbiased for $\sigma^2$.
    truth: true
    explanation:
      pt: A média do RSS só depende das médias, variâncias e covariâncias dos erros, e não da forma da distribuição.
      en: The mean of RSS depends only on the errors' means, variances and covariances, not on the shape of their distribution.
    evidence: |
      errors = rng.exponential(size=(20_000, 6)) - 1
      left = errors - errors @ ref.geometry.hat_matrix(ref.ols.design_matrix(np.arange(6)))
      abs(np.sum(left**2, axis=1).mean() / 4 - 1) < 0.08
  - text:
      pt: Com erros de Laplace, OLS continua sem viés e, portanto, continua sendo o estimador de máxima verossimilhança.
      en: With Laplace errors, OLS is still unbiased, and is therefore still the maximum-likelihood estimator.
    truth: false
    mistake: unbiased-for-mle
    explanation:
      pt: Não ter viés e maximizar a verossimilhança são coisas distintas. A de Laplace é maximizada pela menor soma de módulos.
      en: Being unbiased and maximising the likelihood are different things. The Laplace likelihood is maximised by the least sum of absolute values.
    evidence: |
      X, y = np.ones((9, 1)), rng.laplace(size=9)
      ref.noise.laplace_log_likelihood(X, y, [y.mean()], 1) >= ref.noise.laplace_log_likelihood(X, y, [np.median(y)], 1)
  - text:
      pt: Mesmo que as quatro premissas falhem, $\hat\beta$ sempre dá o menor RSS possível, com esse $X$, na amostra.
      en: Even if all four assumptions fail, $\hat\beta$ always gives the least possible RSS, for that $X$, on the sample.
    truth: true
    explanation:
      pt: Isso é geometria, e não usa probabilidade. As premissas servem para dizer algo além da amostra.
      en: That is geometry, and uses no probability. The assumptions serve to say something beyond the sample.
    evidence: |
      x = np.arange(12.0)
      X, y = ref.ols.design_matrix(x), x**2 + x * rng.exponential(size=12).cumsum()
      beta = ref.ols.coefficients(X, y)
      all(ref.ols.rss(X, y, beta) <= ref.ols.rss(X, y, beta + step) for step in rng.normal(size=(50, 2)))
  - text:
      pt: Se a média de $y$ não é linear nos atributos, basta um $N$ grande para as predições de OLS convergirem para essa média.
      en: If the mean of $y$ is not linear in the attributes, a large $N$ is enough for the OLS predictions to converge to that mean.
    truth: false
    mistake: more-data-removes-bias
    explanation:
      pt: Elas convergem para a melhor aproximação linear da média. Mais dados não fazem uma reta se curvar.
      en: They converge to the best linear approximation of the mean. More data do not make a line bend.
    evidence: |
      x = rng.uniform(-2, 2, 20_000)
      np.abs(ref.geometry.project(ref.ols.design_matrix(x), rng.normal(x**2)) - x**2).mean() < 0.3
