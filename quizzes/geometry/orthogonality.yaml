type: true-false
title: {pt: 'Ortogonal a quê?', en: 'Orthogonal to what?'}
topics: [orthogonal-residuals]
gives_away: [missing-residual, possible-residuals, what-residuals-show]
prompt:
  pt: Um modelo linear com intercepto é ajustado por mínimos quadrados. O vetor de resíduos, $e = y - \hat y$, não é nulo.
  en: A linear model with an intercept is fitted by least squares. The residual vector, $e = y - \hat y$, is not zero.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como $e$ é ortogonal aos atributos e à coluna de uns, é necessariamente ortogonal a $\hat y$.
      en: Since $e$ is orthogonal to the attributes and to the column of ones, it is necessarily orthogonal to $\hat y$.
    truth: true
    explanation:
      pt: $\hat y$ é uma combinação das colunas de $X$, e $e$ é ortogonal a cada uma delas.
      en: $\hat y$ is a combination of the columns of $X$, and $e$ is orthogonal to each of them.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(12, 2))), rng.normal(size=12)
      fitted = X @ ref.ols.coefficients(X, y)
      np.isclose((y - fitted) @ fitted, 0)
  - text:
      pt: O vetor $e$ pode ser ortogonal a $y$, se os dados forem bem escolhidos.
      en: The vector $e$ can be orthogonal to $y$, if the data are well chosen.
    truth: false
    mistake: y-for-fitted
    explanation:
      pt: $e^\top y = e^\top\hat y + e^\top e = \mathrm{RSS}$, que aqui é positivo.
      en: $e^\top y = e^\top\hat y + e^\top e = \mathrm{RSS}$, which is positive here.
    evidence: |
      X, targets = ref.ols.design_matrix(rng.normal(size=12)), rng.normal(size=(200, 12))
      errors = targets - targets @ ref.geometry.hat_matrix(X)
      np.any(np.sum(errors * targets, axis=1) < 0.5 * np.sum(errors**2, axis=1))
  - text:
      pt: Mesmo quando a relação verdadeira é curva, a covariância amostral entre $e$ e cada atributo do modelo é zero.
      en: Even when the true relation is curved, the sample covariance of $e$ with each attribute in the model is zero.
    truth: true
    group: curved
    explanation:
      pt: A ortogonalidade vem das equações normais, e vale com o modelo certo ou errado.
      en: Orthogonality comes from the normal equations, and holds whether the model is right or wrong.
    evidence: |
      x = rng.uniform(0, 3, 20)
      np.isclose(np.cov(x, np.exp(x) - ref.geometry.project(ref.ols.design_matrix(x), np.exp(x)))[0, 1], 0)
  - text:
      pt: Os resíduos não têm correlação com os atributos do modelo; logo, a relação entre os atributos e $y$ é de fato linear.
      en: The residuals are uncorrelated with the model's attributes; hence the relation between the attributes and $y$ really is linear.
    truth: false
    group: curved
    mistake: orthogonality-as-evidence
    explanation:
      pt: A premissa vale por construção, até para uma reta ajustada a uma parábola. Por isso ela não testa nada.
      en: The premise holds by construction, even for a line fitted to a parabola. That is why it tests nothing.
    evidence: |
      x = np.arange(8.0)
      errors = x**2 - ref.geometry.project(ref.ols.design_matrix(x), x**2)
      abs(np.corrcoef(x, errors)[0, 1]) > 1e-9 or np.allclose(errors, 0)
  - text:
      pt: Regredir $e$ sobre os mesmos atributos, numa segunda etapa, pode reduzir ainda mais o RSS.
      en: Regressing $e$ on the same attributes, in a second stage, may lower RSS still further.
    truth: false
    explanation:
      pt: A projeção de $e$ sobre as colunas é o vetor nulo. Tudo o que elas podiam explicar já foi retirado.
      en: The projection of $e$ on the columns is the zero vector. All that they could explain has already been taken out.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(12, 2))), rng.normal(size=12)
      errors = y - ref.geometry.project(X, y)
      ref.ols.rss(X, errors, ref.ols.coefficients(X, errors)) < errors @ errors - 1e-9
  - text:
      pt: O vetor $e$ pode ter correlação forte com o quadrado de um atributo, se esse quadrado não está no modelo.
      en: The vector $e$ can be strongly correlated with the square of an attribute, if that square is not in the model.
    truth: true
    explanation:
      pt: A garantia só cobre combinações lineares das colunas. É assim que uma curvatura aparece no gráfico dos resíduos.
      en: The guarantee covers only linear combinations of the columns. That is how curvature shows in a residual plot.
    evidence: |
      x = np.linspace(-1, 1, 9)
      np.corrcoef(x**2, x**2 - ref.geometry.project(ref.ols.design_matrix(x), x**2))[0, 1] > 0.9
  - text:
      pt: Como há intercepto, a variância amostral de $y$ é sempre a soma das variâncias de $\hat y$ e de $e$, todas com divisor $N$.
      en: Since there is an intercept, the sample variance of $y$ is always the sum of the variances of $\hat y$ and $e$, all with divisor $N$.
    truth: true
    explanation:
      pt: >-
        É Pitágoras: com intercepto, $e$ tem média zero e é ortogonal a $\hat y - \bar y\mathbf 1$.
      en: >-
        This is Pythagoras: with an intercept, $e$ has mean zero and is orthogonal to $\hat y - \bar y\mathbf 1$.
    evidence: |
      y = rng.normal(size=12)
      fitted = ref.geometry.project(ref.ols.design_matrix(rng.normal(size=(12, 2))), y)
      np.isclose(y.var(), fitted.var() + (y - fitted).var())
  - text:
      pt: Mesmo em dados novos, os resíduos do modelo já ajustado são necessariamente ortogonais aos atributos desses dados.
      en: Even on new data, the residuals of the model already fitted are necessarily orthogonal to the attributes of those data.
    truth: false
    explanation:
      pt: As equações normais só envolvem as observações usadas no ajuste.
      en: The normal equations involve only the observations that were used in the fit.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=20)), rng.normal(size=20)
      np.allclose(ref.geometry.residual_cosines(X[10:], y[10:], ref.ols.coefficients(X[:10], y[:10])), 0)
