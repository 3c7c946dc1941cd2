type: true-false
title: {pt: O que o R² diz, en: What R² says}
topics: [r-squared]
gives_away: [r-squared-from-sums]
prompt:
  pt: Seja $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$, com $y$ não constante. "Ajuste" quer dizer mínimos quadrados com intercepto, avaliado nos próprios dados.
  en: Let $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$, with $y$ not constant. A "fit" means least squares with an intercept, assessed on its own data.
pick: {count: 4, true: [1, 3]}
scoring: {rule: penalty, penalty: 0.5}
statements:
  - text:
      pt: Como o modelo tem intercepto, o $R^2$ de um ajuste nunca é negativo.
      en: Since the model has an intercept, the $R^2$ of a fit is never negative.
    truth: true
    group: sign
    explanation:
      pt: Prever $\bar y$ para todos é uma das opções do modelo e dá $R^2 = 0$. O ajuste não faz pior do que ela.
      en: Predicting $\bar y$ for everyone is one of the model's choices, and gives $R^2 = 0$. The fit does no worse.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(8, 2)))
      min(ref.ols.r_squared(y, X @ ref.ols.coefficients(X, y)) for y in rng.normal(size=(30, 8))) >= 0
  - text:
      pt: Por ser um quadrado, o $R^2$ nunca é negativo, venham as predições de onde vierem.
      en: Being a square, $R^2$ is never negative, wherever the predictions come from.
    truth: false
    group: sign
    mistake: squared-correlation
    explanation:
      pt: Apesar do nome, a fórmula é uma diferença. Predições piores que $\bar y$ dão $R^2 < 0$.
      en: Despite its name, the formula is a difference. Predictions worse than $\bar y$ give $R^2 < 0$.
    evidence: |
      y = rng.normal(size=9)
      ref.ols.r_squared(y, y + 10) >= 0
  - text:
      pt: O ajuste de uma reta pode ter $R^2 = 0$ mesmo que $y$ seja uma função exata de $x$.
      en: The fit of a line can have $R^2 = 0$ even though $y$ is an exact function of $x$.
    truth: true
    explanation:
      pt: Com $y = x^2$ e os $x_i$ simétricos em torno de zero, a melhor reta é horizontal. O $R^2$ só mede o que o modelo capta.
      en: With $y = x^2$ and the $x_i$ symmetric about zero, the best line is flat. $R^2$ measures only what the model captures.
    evidence: |
      x = np.arange(-3, 4)
      X = ref.ols.design_matrix(x)
      np.isclose(ref.ols.r_squared(x**2, X @ ref.ols.coefficients(X, x**2)), 0)
  - text:
      pt: No ajuste de uma reta, o $R^2$ é igual ao quadrado da correlação entre $x$ e $y$.
      en: In the fit of a line, $R^2$ equals the square of the correlation between $x$ and $y$.
    truth: true
    explanation:
      pt: Substituindo $\hat\beta$ no RSS, obtém-se $\mathrm{RSS} = (1 - r^2) \sum_i (y_i - \bar y)^2$.
      en: Putting $\hat\beta$ into the RSS gives $\mathrm{RSS} = (1 - r^2) \sum_i (y_i - \bar y)^2$.
    evidence: |
      x, y = rng.normal(size=(2, 9))
      X = ref.ols.design_matrix(x)
      np.isclose(ref.ols.r_squared(y, X @ ref.ols.coefficients(X, y)), np.corrcoef(x, y)[0, 1] ** 2)
  - text:
      pt: Somar uma constante às predições de um ajuste pode aumentar o seu $R^2$.
      en: Adding a constant to the predictions of a fit can raise its $R^2$.
    truth: false
    mistake: fit-can-be-improved
    explanation:
      pt: Isso só muda o intercepto, que já era o melhor. Somar $c$ aumenta o RSS em $Nc^2$.
      en: That only changes the intercept, which was already the best. Adding $c$ raises the RSS by $Nc^2$.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(size=9)
      fitted = X @ ref.ols.coefficients(X, y)
      max(ref.ols.r_squared(y, fitted + c) for c in np.linspace(-1, 1, 20)) > ref.ols.r_squared(y, fitted)
  - text:
      pt: Obter $R^2 > 0{,}9$ no ajuste de uma reta permite descartar qualquer curvatura na relação entre $x$ e $y$.
      en: Getting $R^2 > 0.9$ in the fit of a line lets one rule out any curvature in the relation between $x$ and $y$.
    truth: false
    mistake: high-r-squared-proves-model
    explanation:
      pt: Uma reta ajustada a $y = x^2$, com $x = 1, \dots, 10$, tem $R^2 \approx 0{,}95$. Quem revela a curvatura são os resíduos.
      en: A line fitted to $y = x^2$, with $x = 1, \dots, 10$, has $R^2 \approx 0.95$. It is the residuals that reveal curvature.
    evidence: |
      x = np.arange(1, 11)
      X = ref.ols.design_matrix(x)
      ref.ols.r_squared(x**2, X @ ref.ols.coefficients(X, x**2)) <= 0.9
  - text:
      pt: Entre dois modelos avaliados no mesmo vetor $y$, o de menor RSS tem o maior $R^2$.
      en: Of two models assessed on the same vector $y$, the one with the lower RSS has the higher $R^2$.
    truth: true
    explanation:
      pt: O denominador depende só de $y$ e é o mesmo para os dois.
      en: The denominator depends only on $y$, and is the same for both.
    evidence: |
      y, *models = rng.normal(size=(30, 9))
      np.argmin([np.sum((y - model) ** 2) for model in models]) == np.argmax([ref.ols.r_squared(y, model) for model in models])
  - text:
      pt: Um ajuste com $R^2 = 0{,}75$ tem resíduos cujo desvio-padrão é um quarto do de $y$.
      en: A fit with $R^2 = 0.75$ has residuals whose standard deviation is a quarter of that of $y$.
    truth: false
    mistake: ratio-of-norms
    explanation:
      pt: Um quarto é a razão entre as variâncias. Entre os desvios-padrão, ela é $\sqrt{1/4} = 1/2$.
      en: A quarter is the ratio of the variances. That of the standard deviations is $\sqrt{1/4} = 1/2$.
    evidence: |
      errors = np.array([1, -1, 1, -1])
      y = np.sqrt(3) * np.array([-1, -1, 1, 1]) + errors
      assert np.isclose(ref.ols.r_squared(y, y - errors), 0.75)
      np.isclose(errors.std() / y.std(), 0.25)
