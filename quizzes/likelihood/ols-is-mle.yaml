type: true-false
title: {pt: Até onde vai a coincidência?, en: How far does the match go?}
topics: [numerical-mle, log-likelihood, laplace]
gives_away: [absolute-errors, log-sigma-search, surface-shape]
prompt:
  pt: No modelo linear gaussiano, a busca numérica pelo máximo da log-verossimilhança $\ell$ recupera o $\hat\beta$ de mínimos quadrados.
  en: In the Gaussian linear model, a numerical search for the maximum of the log-likelihood $\ell$ recovers the least-squares $\hat\beta$.
statements:
  - text:
      pt: Com erros de Laplace independentes, todos de densidade proporcional a $e^{-|\varepsilon|/b}$, maximizar a verossimilhança em $\beta$ equivale sempre a minimizar a soma dos módulos dos resíduos.
      en: With independent Laplace errors, all of density proportional to $e^{-|\varepsilon|/b}$, maximising the likelihood over $\beta$ always amounts to minimising the sum of absolute residuals.
    truth: true
    explanation:
      pt: O logaritmo traz para a soma o que está no expoente da densidade. Na gaussiana é um quadrado; na de Laplace, um módulo.
      en: The logarithm brings into the sum whatever is in the density's exponent. For the Gaussian it is a square; for Laplace, an absolute value.
    evidence: |
      residuals = rng.normal(size=(200, 9))
      stats.laplace.logpdf(residuals, scale=2).sum(axis=1).argmax() == np.abs(residuals).sum(axis=1).argmin()
  - text:
      pt: Se o modelo gaussiano vale e o número $p$ de atributos é fixo, $\hat\sigma^2_{\mathrm{MLE}}$ converge para $\sigma^2$ quando $N \to \infty$, embora seja viesado para todo $N$ finito.
      en: If the Gaussian model holds and the number $p$ of attributes is fixed, $\hat\sigma^2_{\mathrm{MLE}}$ converges to $\sigma^2$ as $N \to \infty$, although it is biased for every finite $N$.
    truth: true
    explanation:
      pt: Sua esperança é $\sigma^2 (N - p - 1)/N$, que tende a $\sigma^2$, e sua variância tende a zero.
      en: Its expectation is $\sigma^2 (N - p - 1)/N$, which tends to $\sigma^2$, and its variance tends to zero.
    evidence: |
      def estimate(n):
          return ref.gaussian.sigma2_mle(ref.ols.design_matrix(rng.normal(size=n)), rng.normal(size=n))
      np.mean([estimate(5) for _ in range(400)]) < 0.8 and abs(estimate(100_000) - 1) < 0.03
  - text:
      pt: Uma regressão para preços tem log-verossimilhança máxima maior que a de um classificador de e-mails. Isso indica que, dos dois modelos, a regressão é o mais bem ajustado aos próprios dados.
      en: A regression for prices has a higher maximum log-likelihood than an e-mail classifier. This indicates that, of the two models, the regression is the better fit to its own data.
    truth: false
    explanation:
      pt: Log-verossimilhanças só se comparam nos mesmos dados. Basta trocar a unidade dos preços para mudar $\ell$, sem mudar em nada o ajuste.
      en: Log-likelihoods can be compared only on the same data. Just changing the unit of the prices changes $\ell$, and the fit not at all.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=20)), rng.normal(size=20)
      np.isclose(*[ref.gaussian.log_likelihood(X, k * y, *ref.gaussian.fit(X, k * y)) for k in (1, 1000)])
  - text:
      pt: Como $\ell$ tem um único máximo, o ponto devolvido por um otimizador é esse máximo, mesmo que a busca pare no limite de iterações.
      en: Since $\ell$ has a single maximum, the point that an optimiser returns is that maximum, even if the search stops at its iteration limit.
    truth: false
    explanation:
      pt: A unicidade é uma propriedade da função, e não do algoritmo. Uma busca interrompida devolve o ponto em que estava.
      en: Uniqueness is a property of the function, not of the algorithm. An interrupted search returns wherever it had got to.
    evidence: |
      from scipy.optimize import minimize
      X, y = ref.ols.design_matrix(rng.normal(size=20)), rng.normal(5, 1, 20)
      found = minimize(lambda b: -ref.gaussian.log_likelihood(X, y, b, 1), [0, 0], method="Nelder-Mead", options={"maxiter": 3})
      np.allclose(found.x, ref.ols.coefficients(X, y), atol=0.01)
