type: true-false
title: {pt: Módulos no lugar de quadrados, en: Absolute values in place of squares}
topics: [laplace]
gives_away: [laplace-scale]
prompt:
  pt: Um modelo linear com intercepto é ajustado por máxima verossimilhança, supondo erros independentes de Laplace, com densidade $e^{-|\varepsilon|/b}/(2b)$.
  en: A linear model with an intercept is fitted by maximum likelihood, assuming independent Laplace errors, of density $e^{-|\varepsilon|/b}/(2b)$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Se o modelo só tem o intercepto e $N$ é ímpar, o intercepto estimado é sempre a mediana de $y$.
      en: If the model has only the intercept and $N$ is odd, the estimated intercept is always the median of $y$.
    truth: true
    explanation:
      pt: Andar em direção ao lado que tem mais pontos reduz a soma dos módulos. O equilíbrio fica no ponto do meio.
      en: Moving towards the side with more points lowers the sum of absolute values. The balance is at the middle point.
    evidence: |
      y = rng.exponential(size=7)
      max([*y, y.mean()], key=lambda m: ref.noise.laplace_log_likelihood(np.ones((7, 1)), y, [m], 1)) == np.median(y)
  - text:
      pt: Como o modelo tem intercepto, os resíduos desse ajuste sempre somam zero.
      en: Since the model has an intercept, the residuals of this fit always sum to zero.
    truth: false
    mistake: mean-for-median
    explanation:
      pt: A soma zero vem de derivar quadrados. Para $y = (0, 1, 8)$, o ajuste constante é 1, e os resíduos somam 6.
      en: The zero sum comes from differentiating squares. For $y = (0, 1, 8)$, the constant fit is 1, and the residuals sum to 6.
    evidence: |
      y = np.array([0, 1, 8])
      np.sum(y - max(range(9), key=lambda m: ref.noise.laplace_log_likelihood(np.ones((3, 1)), y, [m], 1))) == 0
  - text:
      pt: Pode-se aumentar à vontade o $y$ de um ponto que já está acima do ajuste, e esse ajuste continua ótimo.
      en: The $y$ of a point that is already above the fit can be raised at will, and that fit remains optimal.
    truth: true
    explanation:
      pt: Subir o ponto em $c$ soma $c$ ao erro absoluto desse ajuste, e as retas próximas pagam o mesmo. Como o critério é convexo, ele segue ótimo.
      en: Raising the point by $c$ adds $c$ to this fit's absolute error, and nearby lines pay the same. Since the criterion is convex, it stays optimal.
    evidence: |
      from itertools import combinations
      X, y = ref.ols.design_matrix(rng.normal(size=7)), rng.normal(size=7)
      def fit(y):
          lines = [np.linalg.solve(X[[i, j]], y[[i, j]]) for i, j in combinations(range(7), 2)]
          return min(lines, key=lambda beta: np.abs(y - X @ beta).sum())
      np.allclose(fit(y), fit(y + 100 * (y - X @ fit(y) > 1e-6)))
  - text:
      pt: Supor outro valor para a escala $b$ pode mudar quais coeficientes maximizam a verossimilhança.
      en: Assuming another value for the scale $b$ may change which coefficients maximise the likelihood.
    truth: false
    explanation:
      pt: Para qualquer $b > 0$, maximizar $\ell$ em $\beta$ é minimizar a mesma soma de módulos.
      en: For any $b > 0$, maximising $\ell$ over $\beta$ is minimising the same sum of absolute values.
    evidence: |
      X, y, lines = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9), rng.normal(size=(30, 2))
      len({np.argmax([ref.noise.laplace_log_likelihood(X, y, beta, b) for beta in lines]) for b in (0.1, 1, 9)}) > 1
  - text:
      pt: Mesmo com colunas linearmente independentes, mais de um vetor de coeficientes pode atingir a verossimilhança máxima.
      en: Even with linearly independent columns, more than one vector of coefficients can reach the maximum likelihood.
    truth: true
    explanation:
      pt: A soma dos módulos tem trechos planos. Para $y = (0, 1, 5, 9)$, qualquer constante entre 1 e 5 é ótima.
      en: The sum of absolute values has flat stretches. For $y = (0, 1, 5, 9)$, any constant from 1 to 5 is optimal.
    evidence: |
      scores = [ref.noise.laplace_log_likelihood(np.ones((4, 1)), [0, 1, 5, 9], [m], 1) for m in range(10)]
      np.isclose(scores, max(scores)).sum() > 1
  - text:
      pt: Se o ruído é mesmo de Laplace, esse ajuste pode ter, na amostra usada, RSS menor que o de mínimos quadrados.
      en: If the noise really is Laplace, this fit may have, on the sample used, a smaller RSS than least squares.
    truth: false
    explanation:
      pt: Por definição, nenhum $\beta$ tem RSS menor que o de mínimos quadrados, venha o ruído de onde vier.
      en: By definition, no $\beta$ has a smaller RSS than least squares, wherever the noise comes from.
    evidence: |
      y = rng.laplace(size=(500, 9))
      np.any(np.mean((y - np.median(y, axis=1, keepdims=True)) ** 2, axis=1) < y.var(axis=1) - 1e-12)
  - text:
      pt: Em relação a um ajuste perfeito, com $b$ fixo, um resíduo de 6 sempre reduz a log-verossimilhança $\ell$ tanto quanto três resíduos de 2, pois a penalidade é linear.
      en: Relative to a perfect fit, with $b$ fixed, one residual of 6 always lowers the log-likelihood $\ell$ by as much as three residuals of 2, since the penalty is linear.
    truth: true
    explanation:
      pt: >-
        O custo é $6/b$ nos dois casos. No modelo gaussiano, o resíduo grande custaria o triplo: 36 contra 12.
      en: >-
        The cost is $6/b$ either way. In the Gaussian model the large residual would cost three times as much: 36 against 12.
    evidence: np.isclose(*[stats.laplace.logpdf(errors, scale=1.7).sum() for errors in ([6, 0, 0], [2, 2, 2])])
