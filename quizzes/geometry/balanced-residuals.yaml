type: true-false
title: {pt: Resíduos que se cancelam, en: Residuals that cancel}
topics: [signed-residuals]
difficulty: easy
prompt:
  pt: Uma reta $\hat y = a + bx$ é traçada entre $N \ge 3$ pontos, cujos $x_i$ não são todos iguais. Os resíduos são $e_i = y_i - \hat y_i$.
  en: A line $\hat y = a + bx$ is drawn among $N \ge 3$ points, whose $x_i$ are not all equal. The residuals are $e_i = y_i - \hat y_i$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Para qualquer inclinação $b$, sempre existe um intercepto $a$ que faz os resíduos somarem zero.
      en: For any slope $b$, there is always an intercept $a$ that makes the residuals sum to zero.
    truth: true
    explanation:
      pt: Basta tomar $a = \bar y - b\bar x$, o que faz a reta passar pelo ponto das médias.
      en: Just take $a = \bar y - b\bar x$, which puts the line through the point of means.
    evidence: |
      x, y = rng.normal(3, 1, (2, 9))
      np.allclose([np.sum(y - (y.mean() - b * x.mean()) - b * x) for b in (-40, 0, 7)], 0)
  - text:
      pt: Se os resíduos somam zero, há necessariamente tantos pontos acima da reta quanto abaixo dela.
      en: If the residuals sum to zero, there are necessarily as many points above the line as below it.
    truth: false
    mistake: mean-for-median
    explanation:
      pt: O que se equilibra são os tamanhos, e não as contagens. Um resíduo de $+3$ compensa três de $-1$.
      en: It is the sizes that balance, not the counts. One residual of $+3$ offsets three of $-1$.
    evidence: np.sign(ref.geometry.residuals_through_means([1, 2, 3, 4], [0, 4, 0, 0], 0)).sum() == 0
  - text:
      pt: Os resíduos da reta de mínimos quadrados, com $a$ e $b$ livres, somam zero; logo, a média dos $\hat y_i$ dessa reta é igual a $\bar y$.
      en: The least-squares line, with $a$ and $b$ free, has residuals that sum to zero; hence the mean of its $\hat y_i$ equals $\bar y$.
    truth: true
    explanation:
      pt: Anular a derivada do RSS em relação a $a$ dá $\sum_i e_i = 0$, isto é, $\sum_i \hat y_i = \sum_i y_i$.
      en: Setting the derivative of RSS with respect to $a$ to zero gives $\sum_i e_i = 0$, that is, $\sum_i \hat y_i = \sum_i y_i$.
    evidence: |
      x, y = rng.normal(3, 1, (2, 9))
      np.isclose(ref.geometry.project(ref.ols.design_matrix(x), y).mean(), y.mean())
  - text:
      pt: Se impomos $a = 0$ e escolhemos $b$ por mínimos quadrados, os resíduos ainda somam zero, quaisquer que sejam os dados.
      en: If we impose $a = 0$ and choose $b$ by least squares, the residuals still sum to zero, whatever the data.
    truth: false
    mistake: forgets-intercept
    explanation:
      pt: A soma zero vem do intercepto livre. Sem ele, só se garante $\sum_i x_i e_i = 0$.
      en: The zero sum comes from the free intercept. Without it, only $\sum_i x_i e_i = 0$ is guaranteed.
    evidence: |
      X, y = np.array([[1.0], [2], [3]]), np.array([5.0, 5, 5])
      np.isclose(np.sum(y - ref.geometry.project(X, y)), 0)
  - text:
      pt: Uma reta cujos resíduos somam zero pode ter RSS maior que o de outra cujos resíduos não somam zero.
      en: A line whose residuals sum to zero can have a larger RSS than one whose residuals do not.
    truth: true
    explanation:
      pt: Compare uma reta quase vertical pelas médias com a de mínimos quadrados deslocada um pouquinho para cima.
      en: Compare a nearly vertical line through the means with the least-squares line shifted up a little.
    evidence: |
      x, y = rng.normal(size=(2, 20))
      steep = ref.geometry.residuals_through_means(x, y, 100)
      shifted = y - ref.geometry.project(ref.ols.design_matrix(x), y) - 0.1
      steep @ steep > shifted @ shifted
  - text:
      pt: Duas retas paralelas distintas podem ter, ambas, resíduos que somam zero.
      en: Two distinct parallel lines can both have residuals that sum to zero.
    truth: false
    explanation:
      pt: Subir a reta em $c$ reduz a soma em $Nc$. Para cada inclinação, só uma altura dá soma zero.
      en: Raising the line by $c$ lowers the sum by $Nc$. For each slope, only one height gives a zero sum.
    evidence: |
      balanced = ref.geometry.residuals_through_means(*rng.normal(size=(2, 9)), 2)
      any(np.isclose(np.sum(balanced - shift), 0) for shift in (-3, -0.01, 0.01, 3))
