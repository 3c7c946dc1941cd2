type: true-false
title: {pt: Erro de treino e erro de teste, en: Training error and test error}
topics: [train-test-error]
gives_away: [r-squared-from-sums]
prompt:
  pt: Um modelo linear com intercepto é ajustado por mínimos quadrados a um conjunto de treino e avaliado num conjunto de teste, sorteado à parte da mesma população.
  en: A linear model with an intercept is fitted by least squares to a training set, and evaluated on a test set drawn separately from the same population.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: O ajuste minimiza o erro no treino; logo, o RMSE de teste é sempre pelo menos tão grande quanto o de treino.
      en: The fit minimises the training error; hence the test RMSE is always at least as large as the training RMSE.
    truth: false
    mistake: average-as-certainty
    explanation:
      pt: Essa é a tendência, mas um conjunto de teste pode, por acaso, ter pontos mais fáceis.
      en: That is the tendency, but a test set can, by chance, have easier points.
    evidence: |
      errors = [ref.polynomials.errors_by_degree(*rng.normal(size=(4, 30)), 1) for _ in range(60)]
      all(test[0] >= train[0] for train, test in errors)
  - text:
      pt: O método de mínimos quadrados minimiza o erro nos dados que recebe; logo, reajustar o modelo aos dados de teste nunca aumenta o RMSE neles.
      en: Least squares minimises the error on the data that it is given; hence refitting the model to the test data never raises the RMSE on them.
    truth: true
    explanation:
      pt: O novo ajuste minimiza justamente esse erro, que então deixa de ser um erro de teste.
      en: The new fit minimises that very error, which then stops being a test error.
    evidence: |
      def refit_is_no_worse(x, y, x_test, y_test):
          errors = ref.polynomials.errors_by_degree
          return errors(x_test, y_test, x, y, 1)[0] <= errors(x, y, x_test, y_test, 1)[1]
      all(refit_is_no_worse(*rng.normal(size=(4, 10))) for _ in range(20))
  - text:
      pt: Calculado no teste, $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$ pode ser negativo.
      en: Worked out on the test set, $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$ can be negative.
    truth: true
    explanation:
      pt: Basta que o modelo erre mais do que a média dos $y$ de teste. Só no treino o intercepto impede isso.
      en: The model need only do worse than the mean of the test $y$. Only in training does the intercept rule that out.
    evidence: |
      x, x_test = rng.normal(size=(10, 7)), rng.normal(size=(500, 7))
      beta = ref.prediction.fit(x, rng.normal(size=10))
      ref.ols.r_squared(rng.normal(size=500), ref.prediction.predict(x_test, beta)) < 0
  - text:
      pt: Num mesmo conjunto de teste, um modelo pode ter MSE menor que o de outro e, ainda assim, RMSE maior.
      en: On one test set, a model can have a smaller MSE than another and yet a larger RMSE.
    truth: false
    explanation:
      pt: A raiz quadrada é crescente, e as duas medidas ordenam os modelos do mesmo jeito.
      en: The square root is increasing, so the two measures rank models in the same way.
    evidence: |
      y, models = rng.normal(size=8), rng.normal(size=(30, 8))
      by_mse = np.mean((y - models) ** 2, axis=1).argsort()
      (by_mse != np.argsort([ref.prediction.rmse(y, model) for model in models])).any()
  - text:
      pt: Se $y$ for convertido de anos para meses e o ajuste for refeito, o RMSE fica multiplicado por 12, e o MSE, por 144.
      en: If $y$ is converted from years to months and the model is refitted, the RMSE is multiplied by 12, and the MSE by 144.
    truth: true
    explanation:
      pt: Todos os erros ficam 12 vezes maiores. O RMSE tem a unidade de $y$, e o MSE, o quadrado dela.
      en: Every error becomes 12 times as large. The RMSE has the units of $y$, and the MSE their square.
    evidence: |
      x, y, x_test, y_test = rng.normal(size=(4, 10))
      years, months = (ref.polynomials.errors_by_degree(x, k * y, x_test, k * y_test, 1) for k in (1, 12))
      np.allclose(months, 12 * np.array(years))
  - text:
      pt: Com o modelo correto e ruído de variância $\sigma^2 > 0$, o MSE de teste tende a zero quando o conjunto de treino cresce.
      en: With the correct model and noise of variance $\sigma^2 > 0$, the test MSE tends to zero as the training set grows.
    truth: false
    mistake: noise-can-be-learnt
    explanation:
      pt: Os coeficientes convergem, mas o ruído das novas observações continua imprevisível, e o MSE esperado tende a $\sigma^2$.
      en: The coefficients converge, but the noise in new observations stays unpredictable, and the expected MSE tends to $\sigma^2$.
    evidence: |
      x, e, x_test, e_test = rng.normal(size=(4, 10000))
      ref.polynomials.errors_by_degree(x, x + e, x_test, x_test + e_test, 1)[1][0] < 0.5
  - text:
      pt: Se o modelo correto é uma reta e os ruídos são independentes, com a mesma variância, o MSE de treino da reta ajustada é, em média, menor com 5 observações do que com 500.
      en: If the correct model is a line and the noise terms are independent, with a common variance, the fitted line's training MSE is smaller on average with 5 observations than with 500.
    truth: true
    explanation:
      pt: O valor esperado é $\sigma^2 (N - 2)/N$. Poucos pontos são mais fáceis de acompanhar, o que não torna a reta melhor.
      en: Its expected value is $\sigma^2 (N - 2)/N$. Few points are easier to follow, which does not make the line any better.
    evidence: |
      few, many = (np.polyfit(np.arange(n), rng.normal(size=(n, 400)), 1, full=True)[1].mean() / n for n in (5, 500))
      few < many
  - text:
      pt: Se escolhermos, entre cem modelos, o de menor erro nesse teste, esse erro continua sendo, em geral, uma estimativa sem viés do erro do modelo escolhido em dados novos.
      en: If we choose, out of a hundred models, the one with the least error on this test set, that error is in general still an unbiased estimate of the chosen model's error on new data.
    truth: false
    mistake: selection-on-test
    explanation:
      pt: O vencedor foi escolhido em parte pela sorte, e o mínimo de muitas estimativas tende a ser otimista.
      en: The winner was chosen partly for its luck, and the least of many estimates tends to be optimistic.
    evidence: |
      squared_errors = rng.normal(size=(20, 100, 15)) ** 2
      abs(squared_errors.mean(axis=2).min(axis=1).mean() - 1) < 0.2
