type: true-false
title: {pt: O que os resíduos revelam, en: What residuals reveal}
topics: [residual-patterns]
difficulty: hard
prompt:
  pt: Uma reta com intercepto é ajustada por mínimos quadrados, e $e_i = y_i - \hat y_i$ são os resíduos no treino. Suponha que nem os resíduos nem os valores ajustados são constantes.
  en: A line with an intercept is fitted by least squares, and $e_i = y_i - \hat y_i$ are its training residuals. Assume that neither the residuals nor the fitted values are constant.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Os resíduos têm média zero; logo, $E(Y \mid X = x)$ é bem descrita por uma reta.
      en: The residuals have mean zero; hence $E(Y \mid X = x)$ is well described by a line.
    truth: false
    mistake: zero-mean-as-evidence
    explanation:
      pt: A média é zero por construção, até para pontos sobre uma parábola. O que informa é a média em cada região de $x$.
      en: The mean is zero by construction, even for points on a parabola. What is informative is the mean in each region of $x$.
    evidence: |
      x = np.linspace(-1, 1, 21)
      fitted = ref.prediction.predict(x, ref.prediction.fit(x, x**2))
      not np.isclose(np.mean(x**2 - fitted), 0) or ref.ols.r_squared(x**2, fitted) > 0.1
  - text:
      pt: A correlação amostral entre os resíduos e $x$ é sempre zero, mesmo quando a relação verdadeira é curva.
      en: The sample correlation between the residuals and $x$ is always zero, even when the true relationship is curved.
    truth: true
    group: correlation
    explanation:
      pt: As equações normais impõem isso. A curvatura aparece no gráfico, e não nessa correlação.
      en: The normal equations force it to be. Curvature shows in the plot, not in this correlation.
    evidence: |
      x = rng.uniform(0, 3, 30)
      e = np.exp(x) - ref.prediction.predict(x, ref.prediction.fit(x, np.exp(x)))
      abs(np.corrcoef(x, e)[0, 1]) < 1e-9
  - text:
      pt: Se a média verdadeira é curva, a correlação amostral entre os resíduos e os valores ajustados pode ser positiva.
      en: If the true mean is curved, the sample correlation between residuals and fitted values can be positive.
    truth: false
    group: correlation
    explanation:
      pt: Os resíduos têm média zero e são ortogonais aos valores ajustados. O gráfico pode formar um arco, mas a correlação é zero.
      en: The residuals have mean zero and are orthogonal to the fitted values. The plot may form an arch, but the correlation is zero.
    evidence: |
      x = rng.uniform(0, 3, 30)
      fitted = ref.prediction.predict(x, ref.prediction.fit(x, np.exp(x)))
      np.corrcoef(fitted, np.exp(x) - fitted)[0, 1] > 1e-9
  - text:
      pt: Os resíduos têm correlação amostral positiva com os valores observados $y_i$, mesmo quando o modelo linear está correto.
      en: The residuals have a positive sample correlation with the observed values $y_i$, even when the linear model is correct.
    truth: true
    explanation:
      pt: Como $y = \hat y + e$, o resíduo é parte de $y$, e a correlação vale $\sqrt{1 - R^2}$. Por isso o gráfico é feito contra $\hat y$ ou $x$.
      en: Since $y = \hat y + e$, the residual is part of $y$, and the correlation is $\sqrt{1 - R^2}$. That is why one plots against $\hat y$ or $x$.
    evidence: |
      x = rng.normal(size=50)
      y = x + rng.normal(size=50)
      np.corrcoef(y, y - ref.prediction.predict(x, ref.prediction.fit(x, y)))[0, 1] > 0.1
  - text:
      pt: Um ajuste com $R^2$ acima de 0,9 pode deixar um arco nítido nos resíduos.
      en: A fit with $R^2$ above 0.9 can leave a clear arch in the residuals.
    truth: true
    explanation:
      pt: Para $y = x^2$ com $x$ uniforme entre 0 e 1, a reta tem $R^2 \approx 0{,}94$, e os resíduos são uma parábola.
      en: For $y = x^2$ with $x$ uniform from 0 to 1, the line has $R^2 \approx 0.94$, and the residuals are a parabola.
    evidence: |
      x = np.linspace(0, 1, 200)
      fitted = ref.prediction.predict(x, ref.prediction.fit(x, x**2))
      means = ref.prediction.residual_means(x, x**2, fitted, [0, 0.2, 0.8, 1])
      ref.ols.r_squared(x**2, fitted) > 0.9 and means[1] < 0 < min(means[0], means[2])
  - text:
      pt: Se $R^2$ fica abaixo de 0,2 numa amostra enorme, a média de $Y$ necessariamente não é linear em $x$.
      en: If $R^2$ is below 0.2 in a huge sample, the mean of $Y$ is necessarily not linear in $x$.
    truth: false
    mistake: noise-as-nonlinearity
    explanation:
      pt: A linearidade é uma hipótese sobre a média. Com muito ruído, o $R^2$ é baixo mesmo para a reta verdadeira.
      en: Linearity is an assumption about the mean. With much noise, $R^2$ is low even for the true line.
    evidence: |
      x = rng.normal(size=5000)
      ref.ols.r_squared(x + rng.normal(0, 5, 5000), x) >= 0.2
  - text:
      pt: Em dados novos, vindos da mesma população, os erros de predição dessa reta também somam sempre zero.
      en: On new data from the same population, this line's prediction errors also always sum to zero.
    truth: false
    mistake: training-property-on-test
    explanation:
      pt: A soma zero vem das equações normais, que só envolvem os dados de treino.
      en: The zero sum comes from the normal equations, which involve the training data alone.
    evidence: |
      x, y, x_new, y_new = rng.normal(size=(4, 20))
      abs(np.sum(y_new - ref.prediction.predict(x_new, ref.prediction.fit(x, y)))) < 1e-9
