type: true-false
title: {pt: O que a matriz chapéu faz, en: What the hat matrix does}
topics: [projection]
beyond_lectures: true
prompt:
  pt: A matriz $X$ tem $N$ linhas e $p + 1 < N$ colunas linearmente independentes. A matriz chapéu $H$ leva cada $y$ ao seu ajuste de mínimos quadrados, $\hat y = Hy$.
  en: The matrix $X$ has $N$ rows and $p + 1 < N$ linearly independent columns. The hat matrix $H$ takes each $y$ to its least-squares fit, $\hat y = Hy$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Ajustar o modelo de novo, com $\hat y$ no lugar de $y$, sempre devolve o próprio $\hat y$.
      en: Fitting the model again, with $\hat y$ in place of $y$, always gives back $\hat y$ itself.
    truth: true
    explanation:
      pt: >-
        $\hat y$ já está no espaço das colunas, e o ponto mais próximo dele é ele mesmo: $HH = H$.
      en: >-
        $\hat y$ already lies in the column space, and the point nearest to it is itself: $HH = H$.
    evidence: |
      H = ref.geometry.hat_matrix(rng.normal(size=(8, 3)))
      np.allclose(H @ H, H)
  - text:
      pt: Como $H$ é quadrada, podemos invertê-la e recuperar $y$ a partir de $\hat y$.
      en: Since $H$ is square, we can invert it and recover $y$ from $\hat y$.
    truth: false
    mistake: projection-invertible
    explanation:
      pt: $H$ tem posto $p + 1 < N$. Ela apaga o resíduo, e muitos vetores $y$ têm a mesma sombra.
      en: $H$ has rank $p + 1 < N$. It erases the residual, and many vectors $y$ have the same shadow.
    evidence: np.linalg.matrix_rank(ref.geometry.hat_matrix(rng.normal(size=(8, 3))), tol=1e-8) == 8
  - text:
      pt: Passar um atributo de metros para centímetros deixa $H$ exatamente como estava.
      en: Converting an attribute from metres to centimetres leaves $H$ exactly as it was.
    truth: true
    explanation:
      pt: Esticar uma coluna não muda o espaço gerado, e $H$ só depende dele. O que muda é o coeficiente.
      en: Stretching a column does not change the span, and $H$ depends on that alone. It is the coefficient that changes.
    evidence: |
      X = rng.normal(size=(8, 3))
      stretched = X * [1, 100, 1]
      np.allclose(X @ np.linalg.pinv(X), stretched @ np.linalg.pinv(stretched))
  - text:
      pt: Corrigir um erro de digitação em $y_i$ pode mudar a alavancagem $H_{ii}$ dessa observação.
      en: Correcting a typing error in $y_i$ may change that observation's leverage $H_{ii}$.
    truth: false
    mistake: leverage-from-y
    explanation:
      pt: $H$ é calculada só com $X$. A alavancagem mede quão atípicos são os atributos, e não a resposta.
      en: $H$ is computed from $X$ alone. Leverage measures how unusual the attributes are, not the response.
    evidence: |
      X, y, unit = rng.normal(size=(8, 3)), rng.normal(size=8), np.eye(8)[0]
      def pull(y):
          return (ref.geometry.project(X, y + unit) - ref.geometry.project(X, y))[0]
      not np.isclose(pull(y), pull(y + 50 * unit))
  - text:
      pt: Como é uma projeção ortogonal, o vetor $\hat y$ nunca tem norma maior que a de $y$.
      en: Since it is an orthogonal projection, the vector $\hat y$ never has a larger norm than $y$.
    truth: true
    explanation:
      pt: >-
        $y$ é a hipotenusa: $\lVert y\rVert^2 = \lVert\hat y\rVert^2 + \lVert y - \hat y\rVert^2$.
      en: >-
        $y$ is the hypotenuse: $\lVert y\rVert^2 = \lVert\hat y\rVert^2 + \lVert y - \hat y\rVert^2$.
    evidence: np.linalg.norm(ref.geometry.hat_matrix(rng.normal(size=(8, 3))), 2) < 1 + 1e-9
  - text:
      pt: Cada $\hat y_i$ fica sempre entre o menor e o maior dos valores observados de $y$.
      en: Each $\hat y_i$ always lies between the smallest and the largest observed value of $y$.
    truth: false
    explanation:
      pt: $H$ pode ter elementos negativos. A reta ajustada a $(0, 0)$, $(1, 0)$ e $(2, 6)$ prediz $-1$ no primeiro ponto.
      en: $H$ can have negative elements. The line fitted to $(0, 0)$, $(1, 0)$ and $(2, 6)$ predicts $-1$ at the first point.
    evidence: ref.geometry.project(ref.ols.design_matrix([0, 1, 2]), [0, 0, 6]).min() >= 0
  - text:
      pt: Como $H$ é linear, o ajuste de $y + z$ pode ser obtido somando os ajustes de $y$ e de $z$.
      en: Since $H$ is linear, the fit of $y + z$ can be found by adding the fits of $y$ and $z$.
    truth: true
    explanation:
      pt: >-
        Projetar é uma operação linear: $H(y + z) = Hy + Hz$.
      en: >-
        Projecting is a linear operation: $H(y + z) = Hy + Hz$.
    evidence: |
      X, (y, z) = rng.normal(size=(8, 3)), rng.normal(size=(2, 8))
      np.allclose(X @ ref.ols.coefficients(X, y + z), X @ (ref.ols.coefficients(X, y) + ref.ols.coefficients(X, z)))
  - text:
      pt: Com $p$ fixo, a soma dos elementos da diagonal de $H$ necessariamente cresce com $N$.
      en: With $p$ fixed, the sum of the diagonal elements of $H$ necessarily grows with $N$.
    truth: false
    explanation:
      pt: O traço é a dimensão do espaço das colunas, $p + 1$. Com mais observações, a alavancagem média diminui.
      en: The trace is the dimension of the column space, $p + 1$. With more observations, the mean leverage falls.
    evidence: |
      few, many = (np.trace(ref.geometry.hat_matrix(rng.normal(size=(n, 3)))) for n in (8, 40))
      many > few + 1e-6
