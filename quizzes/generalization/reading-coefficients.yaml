type: true-false
title: {pt: O que dizem os coeficientes, en: What the coefficients say}
topics: [coefficients, extrapolation]
difficulty: easy
values:
  step: 1000 * rng.integers(2, 10)
  gap: {value: 6.186e-4 * step, decimals: 1}
prompt:
  pt: Em um conjunto de dados simulado, em que todos os países têm PIB per capita positivo, a reta de mínimos quadrados da expectativa de vida (em anos) sobre o PIB per capita $x$ (em dólares) foi $\hat g(x) = 69{,}36 + 0{,}0006186\,x$.
  en: In a simulated data set, in which every country has a positive GDP per head, the least-squares line of life expectancy (in years) on GDP per head $x$ (in dollars) was $\hat g(x) = 69.36 + 0.0006186\,x$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Entre dois países cujos PIBs per capita diferem em <<step>> dólares, as predições sempre diferem em cerca de <<gap>> anos, sejam eles pobres ou ricos.
      en: For two countries whose GDPs per head differ by <<step>> dollars, the predictions always differ by about <<gap>> years, be they poor or rich.
    truth: true
    explanation:
      pt: Numa reta, a diferença prevista é $0{,}0006186 \times <<step>>$, qualquer que seja o ponto de partida.
      en: On a line, the predicted difference is $0.0006186 \times <<step>>$, whatever the starting point.
    evidence: |
      x, beta = rng.uniform(500, 40000, 20), [69.36, 6.186e-4]
      np.allclose(ref.prediction.predict(x + step, beta) - ref.prediction.predict(x, beta), gap, atol=0.051)
  - text:
      pt: Como a inclinação é muito próxima de zero, a correlação entre as duas variáveis tem de ser fraca.
      en: Since the slope is very near zero, the correlation between the two variables must be weak.
    truth: false
    mistake: slope-as-strength
    explanation:
      pt: O tamanho da inclinação depende das unidades. Pontos exatamente sobre essa reta teriam a mesma inclinação e correlação 1.
      en: The size of a slope depends on the units. Points exactly on this line would have the same slope, and a correlation of 1.
    evidence: |
      x = rng.uniform(500, 40000, 50)
      np.corrcoef(x, 69.36 + 6.186e-4 * x + rng.normal(0, 1, 50))[0, 1] < 0.5
  - text:
      pt: Com o PIB em milhares de dólares, a inclinação passaria a 0,6186, e o intercepto continuaria o mesmo.
      en: With GDP in thousands of dollars, the slope would become 0.6186, and the intercept would stay the same.
    truth: true
    group: units
    explanation:
      pt: Dividir $x$ por mil multiplica a inclinação por mil, e $x = 0$ continua sendo o mesmo ponto.
      en: Dividing $x$ by a thousand multiplies the slope by a thousand, and $x = 0$ is still the same point.
    evidence: |
      x, y = rng.uniform(500, 40000, 20), rng.normal(70, 5, 20)
      np.allclose(ref.prediction.fit(x / 1000, y), ref.prediction.fit(x, y) * [1, 1000])
  - text:
      pt: Refazer o ajuste com o PIB em milhares de dólares muda a expectativa de vida prevista para um mesmo país.
      en: Fitting again with GDP in thousands of dollars changes the life expectancy predicted for a given country.
    truth: false
    group: units
    explanation:
      pt: A inclinação compensa exatamente a troca de unidade, e as predições não mudam.
      en: The slope makes up exactly for the change of units, and the predictions stay as they are.
    evidence: |
      x, y = rng.uniform(500, 40000, 20), rng.normal(70, 5, 20)
      not np.allclose(*(ref.prediction.predict(u, ref.prediction.fit(u, y)) for u in (x, x / 1000)))
  - text:
      pt: O intercepto, 69,36 anos, é a média das expectativas de vida dos países da amostra.
      en: The intercept, 69.36 years, is the mean life expectancy of the countries in the sample.
    truth: false
    mistake: mean-for-intercept
    explanation:
      pt: É a predição em $x = 0$, onde não há país nenhum. A média é a predição em $\bar x$, que é maior.
      en: It is the prediction at $x = 0$, where there is no country. The mean is the prediction at $\bar x$, which is larger.
    evidence: |
      x = rng.uniform(500, 40000, 20)
      y = 69.36 + 6.186e-4 * x
      np.isclose(ref.prediction.fit(x, y)[0], y.mean(), atol=0.1)
  - text:
      pt: Como há intercepto, no PIB médio da amostra a reta prevê necessariamente a expectativa de vida média da amostra.
      en: Since it has an intercept, the line necessarily predicts the sample's mean life expectancy at the sample's mean GDP.
    truth: true
    explanation:
      pt: Com intercepto, a reta de mínimos quadrados passa por $(\bar x, \bar y)$.
      en: With an intercept, the least-squares line passes through $(\bar x, \bar y)$.
    evidence: |
      x, y = rng.uniform(500, 40000, 20), rng.normal(70, 5, 20)
      np.isclose(ref.prediction.predict([x.mean()], ref.prediction.fit(x, y))[0], y.mean())
  - text:
      pt: O ajuste basta para concluir que uma política que eleve o PIB per capita em <<step>> dólares causará, em média, um ganho de <<gap>> anos de vida.
      en: The fit is enough to conclude that a policy which raises GDP per head by <<step>> dollars will cause, on average, a gain of <<gap>> years of life.
    truth: false
    mistake: association-as-cause
    explanation:
      pt: A reta compara países diferentes. Uma causa comum, como a escolaridade, daria a mesma inclinação sem que o PIB tivesse efeito algum.
      en: The line compares different countries. A common cause, such as schooling, would give the same slope even if GDP had no effect at all.
  - text:
      pt: Se dois países têm PIBs per capita diferentes, o mais rico tem necessariamente a maior expectativa de vida observada.
      en: If two countries differ in GDP per head, the richer necessarily has the higher observed life expectancy.
    truth: false
    mistake: mean-as-individual
    explanation:
      pt: Ele tem a maior predição. O valor observado é a predição mais um resíduo, que pode inverter a ordem.
      en: It has the higher prediction. The observed value is the prediction plus a residual, which can reverse the order.
    evidence: |
      x = np.linspace(500, 40000, 100)
      (np.diff(69.36 + 6.186e-4 * x + rng.normal(0, 3, 100)) > 0).all()
