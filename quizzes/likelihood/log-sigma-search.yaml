type: multiple
title: {pt: Buscando em log σ, en: Searching over log σ}
topics: [numerical-mle]
gives_away: [optimiser-output, variance-from-rss]
prompt:
  pt: Para ajustar o modelo linear gaussiano, um otimizador minimiza $-\ell$ em função de $\beta$ e de $t = \ln\sigma$. A matriz $X$ tem posto completo, e o ajuste não é perfeito. O que é correto afirmar?
  en: To fit the Gaussian linear model, an optimiser minimises $-\ell$ as a function of $\beta$ and $t = \ln\sigma$. The matrix $X$ has full column rank, and the fit is not perfect. Which statements are correct?
pick: {count: 4, true: [1, 3]}
scoring: {rule: all-or-nothing}
options:
  - text:
      pt: A busca dispensa restrições, pois qualquer $t$ real corresponde a um $\sigma$ válido.
      en: The search needs no constraints, since every real $t$ corresponds to a valid $\sigma$.
    truth: true
    explanation:
      pt: $\sigma = e^t$ é positivo para todo $t$, e é por isso que se faz a troca.
      en: $\sigma = e^t$ is positive for every $t$, which is the reason for the change.
  - text:
      pt: O $\hat t$ ótimo pode ser negativo sem que isso indique falha na otimização.
      en: The optimal $\hat t$ can be negative without this indicating that the optimisation failed.
    truth: true
    explanation:
      pt: $\hat t < 0$ quer dizer apenas que $\hat\sigma < 1$, nas unidades de $y$.
      en: $\hat t < 0$ just means that $\hat\sigma < 1$, in the units of $y$.
    evidence: np.log(ref.gaussian.sigma2_mle(ref.ols.design_matrix(rng.normal(size=20)), rng.normal(0, 0.1, 20))) < 0
  - text:
      pt: No ponto de mínimo, $e^{2\hat t}$ é igual a $\mathrm{RSS}(\hat\beta)/N$.
      en: At the minimum, $e^{2\hat t}$ equals $\mathrm{RSS}(\hat\beta)/N$.
    truth: true
    group: divisor
    explanation: &same-maximum
      pt: Trocar de parâmetro não muda o modelo mais verossímil. A busca chega a $\hat\sigma^2_{\mathrm{MLE}} = \mathrm{RSS}/N$, com o seu viés.
      en: A change of parameter does not change the most likely model. The search reaches $\hat\sigma^2_{\mathrm{MLE}} = \mathrm{RSS}/N$, bias and all.
    evidence: |
      from scipy.optimize import minimize_scalar
      X, y = ref.ols.design_matrix(rng.normal(size=6)), rng.normal(size=6)
      beta = ref.ols.coefficients(X, y)
      t = minimize_scalar(lambda t: -ref.gaussian.log_likelihood(X, y, beta, np.exp(2 * t)), bounds=(-9, 9)).x
      np.isclose(np.exp(2 * t) * 6 / ref.ols.rss(X, y, beta), 1, atol=0.01)
  - text:
      pt: No ponto de mínimo, $e^{2\hat t}$ é a estimativa sem viés de $\sigma^2$.
      en: At the minimum, $e^{2\hat t}$ is the unbiased estimate of $\sigma^2$.
    truth: false
    group: divisor
    mistake: unbiased-divisor
    explanation: *same-maximum
    evidence: |
      from scipy.optimize import minimize_scalar
      X, y = ref.ols.design_matrix(rng.normal(size=6)), rng.normal(size=6)
      beta = ref.ols.coefficients(X, y)
      t = minimize_scalar(lambda t: -ref.gaussian.log_likelihood(X, y, beta, np.exp(2 * t)), bounds=(-9, 9)).x
      np.isclose(np.exp(2 * t) / ref.gaussian.sigma2_unbiased(X, y), 1, atol=0.01)
  - text:
      pt: A função $-\ell$ pode ter vários mínimos locais, com valores diferentes de $\beta$.
      en: The function $-\ell$ can have several local minima, with different values of $\beta$.
    truth: false
    mistake: many-peaks
    explanation:
      pt: Para cada $t$, o gradiente em $\beta$ só se anula na solução das equações normais, que é única.
      en: For each $t$, the gradient in $\beta$ vanishes only at the solution of the normal equations, which is unique.
  - text:
      pt: Uma diferença de $10^{-8}$ em relação à solução em forma fechada indica necessariamente um erro no código.
      en: A difference of $10^{-8}$ from the closed-form solution necessarily points to a bug in the code.
    truth: false
    mistake: expects-exact-search
    explanation:
      pt: A busca termina ao atingir uma tolerância. Perto do mínimo, a função é tão plana que diferenças dessa ordem se perdem no arredondamento.
      en: The search stops at a tolerance. Near the minimum the function is so flat that differences of that order are lost in rounding.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=200)), rng.normal(size=200)
      beta, sigma2 = ref.gaussian.fit(X, y)
      abs(ref.gaussian.log_likelihood(X, y, beta + 1e-8, sigma2) / ref.gaussian.log_likelihood(X, y, beta, sigma2) - 1) > 1e-14
  - text:
      pt: Minimizar $-\ell/N$ no lugar de $-\ell$ leva ao mesmo ponto de mínimo.
      en: Minimising $-\ell/N$ in place of $-\ell$ leads to the same minimiser.
    truth: true
    explanation:
      pt: Dividir por uma constante positiva preserva a ordem entre os valores da função.
      en: Dividing by a positive constant keeps the order of the function's values.
  - text:
      pt: Minimizar $\ell$ no lugar de $-\ell$ leva ao mesmo ponto, com o sinal de $\hat\beta$ trocado.
      en: Minimising $\ell$ in place of $-\ell$ leads to the same point, with the sign of $\hat\beta$ reversed.
    truth: false
    mistake: negated
    explanation:
      pt: $\ell$ não tem mínimo. Ela cai sem limite à medida que $\beta$ se afasta de $\hat\beta$, e a busca diverge.
      en: $\ell$ has no minimum. It falls without bound as $\beta$ moves away from $\hat\beta$, and the search diverges.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      beta, sigma2 = ref.gaussian.fit(X, y)
      ref.gaussian.log_likelihood(X, y, -beta, sigma2) <= ref.gaussian.log_likelihood(X, y, beta + 100, sigma2)
