type: true-false
title: {pt: A coluna de uns, en: The column of ones}
topics: [design-matrix]
prompt:
  pt: Ajusta-se um modelo por mínimos quadrados. A matriz de projeto (ou de planejamento) $X$ tem posto completo, uma coluna de uns e uma coluna para cada atributo. Em cada afirmação, altera-se a matriz $X$ original e refaz-se o ajuste.
  en: A model is fitted by least squares. The design matrix $X$ has full column rank, a column of ones and a column for each attribute. In each statement, the original $X$ is altered and the model is fitted again.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Sem a coluna de uns, a predição no ponto em que todos os atributos valem zero é necessariamente zero.
      en: Without the column of ones, the prediction at the point where all attributes are zero is necessarily zero.
    truth: true
    explanation:
      pt: Sobra $\beta_1 x_1 + \dots + \beta_p x_p$, que se anula na origem, sejam quais forem os coeficientes.
      en: What is left is $\beta_1 x_1 + \dots + \beta_p x_p$, which vanishes at the origin whatever the coefficients are.
  - text:
      pt: Retirar a coluna de uns pode diminuir o RSS mínimo.
      en: Removing the column of ones can lower the least RSS.
    truth: false
    mistake: fewer-columns-fit-better
    explanation:
      pt: Retirá-la equivale a impor $\beta_0 = 0$, e o mínimo sobre um conjunto menor não fica mais baixo.
      en: Removing it amounts to imposing $\beta_0 = 0$, and the minimum over a smaller set is no lower.
    evidence: |
      def gain(x, y):
          return ref.gaussian.sigma2_mle(ref.ols.design_matrix(x), y) - ref.gaussian.sigma2_mle(x[:, None], y)
      max(gain(*rng.normal(size=(2, 8))) for _ in range(30)) > 1e-9
  - text:
      pt: Trocar os uns por cincos mantém os valores ajustados; logo, divide $\hat\beta_0$ por 5.
      en: Replacing the ones with fives keeps the fitted values; hence it divides $\hat\beta_0$ by 5.
    truth: true
    explanation:
      pt: O modelo pode fazer as mesmas predições de antes, e as melhores saem de $5 \cdot \hat\beta_0/5 = \hat\beta_0$.
      en: The model can make the same predictions as before, and the best are reached with $5 \cdot \hat\beta_0/5 = \hat\beta_0$.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=9)), rng.normal(3, 1, 9)
      np.allclose(ref.ols.coefficients(X * [5, 1], y), ref.ols.coefficients(X, y) / [5, 1])
  - text:
      pt: Passar a coluna de uns da primeira para a última posição pode mudar os valores ajustados.
      en: Moving the column of ones from first to last place can change the fitted values.
    truth: false
    mistake: column-order-matters
    explanation:
      pt: Os coeficientes trocam de lugar junto com as colunas, e a soma $X\hat\beta$ é a mesma.
      en: The coefficients change places along with the columns, and the sum $X\hat\beta$ is the same.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(9, 2))), rng.normal(size=9)
      moved = np.roll(X, -1, axis=1)
      not np.allclose(X @ ref.ols.coefficients(X, y), moved @ ref.ols.coefficients(moved, y))
  - text:
      pt: Se apenas a coluna de uns for mantida, o único coeficiente estimado é a média de $y$.
      en: If just the column of ones is kept, the one estimated coefficient is the mean of $y$.
    truth: true
    explanation:
      pt: Nesse caso, $X^\top X = N$ e $X^\top y = \sum_i y_i$.
      en: In that case $X^\top X = N$ and $X^\top y = \sum_i y_i$.
    evidence: |
      y = rng.exponential(size=9)
      np.isclose(ref.ols.coefficients(np.ones((9, 1)), y)[0], y.mean())
  - text:
      pt: Como a coluna de uns não varia, retirá-la nunca altera o coeficiente de nenhum atributo.
      en: Since the column of ones does not vary, removing it never alters any attribute's coefficient.
    truth: false
    mistake: intercept-is-inert
    explanation:
      pt: Obrigada a passar pela origem, a reta gira para se aproximar dos pontos, e a inclinação em geral muda.
      en: Forced through the origin, the line turns to get near the points, and in general its slope changes.
    evidence: |
      x = rng.uniform(1, 5, 9)
      np.isclose(ref.ols.coefficients(x[:, None], 10 - x)[0], ref.ols.coefficients(ref.ols.design_matrix(x), 10 - x)[1])
  - text:
      pt: Subtrair de cada atributo a sua média pode mudar $\hat\beta_0$, mas preserva os outros coeficientes.
      en: Subtracting its mean from each attribute can change $\hat\beta_0$, but preserves the other coefficients.
    truth: true
    explanation:
      pt: O deslocamento é absorvido pelo intercepto, que passa a valer $\bar y$.
      en: The shift is absorbed by the intercept, which becomes $\bar y$.
    evidence: |
      x = rng.normal(5, 1, (9, 2))
      y = x.sum(axis=1) + rng.normal(0, 0.1, 9)
      before, after = (ref.ols.coefficients(ref.ols.design_matrix(each), y) for each in (x, x - x.mean(axis=0)))
      np.allclose(before[1:], after[1:]) and not np.isclose(before[0], after[0])
  - text:
      pt: Com uma segunda coluna de uns, $X^\top X$ continua invertível, e cada uma recebe metade do intercepto.
      en: With a second column of ones, $X^\top X$ is still invertible, and each of the two takes half of the intercept.
    truth: false
    mistake: two-intercepts
    explanation:
      pt: Duas colunas iguais tornam $X^\top X$ singular. Qualquer repartição do intercepto entre elas dá o mesmo RSS.
      en: Two equal columns make $X^\top X$ singular. Any split of the intercept between them gives the same RSS.
    evidence: |
      X = ref.ols.design_matrix(ref.ols.design_matrix(rng.normal(size=9)))
      np.linalg.matrix_rank(X.T @ X, tol=1e-9) == 3
