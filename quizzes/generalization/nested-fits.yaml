type: true-false
title: {pt: Mais uma coluna, en: One more column}
topics: [nested-models]
gives_away: [polynomial-limits, possible-rss]
prompt:
  pt: O modelo B tem todas as colunas do modelo A, inclusive a de uns, e mais uma. Os dois são ajustados por mínimos quadrados aos mesmos dados de treino, têm posto completo e deixam algum resíduo.
  en: Model B has all the columns of model A, the column of ones among them, and one more. Both are fitted by least squares to the same training data, have full column rank, and leave some residual.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: B contém A como caso particular; logo, o $R^2$ de treino de B nunca é menor que o de A.
      en: B contains A as a special case; hence B's training $R^2$ is never below A's.
    truth: true
    group: training
    explanation:
      pt: B reproduz A dando coeficiente zero à nova coluna, e o ajuste só faz outra coisa se o RSS diminuir.
      en: B reproduces A by giving the new column a coefficient of zero, and the fit does otherwise only if the RSS falls.
    evidence: |
      (np.diff(ref.prediction.nested_r_squared(rng.normal(size=(25, 20)), rng.normal(size=25))) > -1e-12).all()
  - text:
      pt: Se a nova coluna não tem relação com $y$ na população, ela pode atrapalhar o ajuste e aumentar o RSS de treino.
      en: If the new column is unrelated to $y$ in the population, it may interfere with the fit and raise the training RSS.
    truth: false
    group: training
    mistake: noise-raises-training-error
    explanation:
      pt: O coeficiente zero continua disponível. Uma coluna inútil prejudica a predição fora do treino, e não dentro dele.
      en: A coefficient of zero is still available. A useless column harms prediction outside the training set, not inside it.
    evidence: |
      (np.diff(ref.prediction.nested_r_squared(rng.normal(size=(25, 20)), rng.normal(size=25))) < -1e-12).any()
  - text:
      pt: B contém A como caso particular; logo, o erro de teste de B nunca é maior que o de A.
      en: B contains A as a special case; hence B's test error is never above A's.
    truth: false
    mistake: training-property-on-test
    explanation:
      pt: O coeficiente extra é escolhido pelo treino. Se ele só capta ruído, tende a piorar as predições novas.
      en: The extra coefficient is chosen on the training set. If it captures only noise, it tends to worsen new predictions.
    evidence: |
      errors = [ref.polynomials.errors_by_degree(*rng.normal(size=(4, 12)), 2)[1] for _ in range(30)]
      all(larger <= smaller for smaller, larger in errors)
  - text:
      pt: Um atributo com coeficiente positivo em A pode ter coeficiente negativo em B.
      en: An attribute with a positive coefficient in A can have a negative one in B.
    truth: true
    explanation:
      pt: Cada coeficiente compara observações com os outros atributos fixos. Fixar mais um, correlacionado com ele, muda a comparação.
      en: Each coefficient compares observations with the other attributes held fixed. Fixing one more, correlated with it, changes the comparison.
    evidence: |
      first = rng.normal(size=200)
      second = first + rng.normal(0, 0.3, 200)
      y = 3 * second - first + rng.normal(0, 0.1, 200)
      ref.prediction.fit(first, y)[1] > 0 > ref.prediction.fit(np.c_[first, second], y)[1]
  - text:
      pt: Se a nova coluna tem correlação amostral zero com $y$, os dois $R^2$ de treino são necessariamente iguais.
      en: If the new column has zero sample correlation with $y$, the two training $R^2$ are necessarily equal.
    truth: false
    mistake: marginal-for-partial
    explanation:
      pt: O que conta é a correlação com os resíduos de A. A coluna pode, por exemplo, descontar o erro de medida de outro atributo.
      en: What counts is the correlation with A's residuals. The column might, for example, cancel the measurement error in another attribute.
    evidence: |
      y, error = np.array([1, 1, -1, -1, 0, 0]), np.array([1, -1, 1, -1, 0, 0])
      np.isclose(*ref.prediction.nested_r_squared(np.c_[y + error + [0, 0, 0, 0, 0.1, 0], error], y))
  - text:
      pt: Se a nova coluna é ortogonal aos resíduos de A, os dois modelos têm necessariamente os mesmos valores ajustados.
      en: If the new column is orthogonal to A's residuals, the two models necessarily have the same fitted values.
    truth: true
    explanation:
      pt: Nesse caso, o ajuste de A, com coeficiente zero na nova coluna, já satisfaz as equações normais de B.
      en: In that case A's fit, with a coefficient of zero for the new column, already satisfies B's normal equations.
    evidence: |
      x, y, column = rng.normal(size=(3, 12))
      e = y - ref.prediction.predict(x, ref.prediction.fit(x, y))
      wider = np.c_[x, column - e * (column @ e) / (e @ e)]
      np.allclose(ref.prediction.predict(wider, ref.prediction.fit(wider, y)), y - e)
  - text:
      pt: Um terceiro modelo, com mais colunas que A mas sem conter todas as de A, pode ter $R^2$ de treino menor que o de A.
      en: A third model, with more columns than A but without containing all of A's, can have a lower training $R^2$ than A.
    truth: true
    explanation:
      pt: A garantia vem do encaixe, e não do número de colunas. Um bom atributo pode vencer vários inúteis.
      en: The guarantee comes from the nesting, not from the number of columns. One good attribute can beat several useless ones.
    evidence: |
      x = rng.normal(size=(60, 4))
      y = x[:, 0] + rng.normal(0, 0.1, 60)
      ref.prediction.nested_r_squared(x[:, 1:], y)[-1] < ref.prediction.nested_r_squared(x, y)[0]
