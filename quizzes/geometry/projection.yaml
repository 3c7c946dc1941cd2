type: true-false
title: {pt: Mínimos quadrados como projeção, en: Least squares as a projection}
topics: [projection, dependent-columns]
gives_away: [equivalent-coefficients, missing-residual, possible-residuals]
prompt:
  pt: O vetor ajustado $\hat y = X\hat\beta$ é o ponto mais próximo de $y$ no espaço gerado pelas colunas de $X$, que aqui não precisam ser independentes.
  en: The fitted vector $\hat y = X\hat\beta$ is the point nearest to $y$ in the space spanned by the columns of $X$, which here need not be independent.
statements:
  - text:
      pt: Todo $\beta$ que minimiza a distância $\lVert y - X\beta\rVert$ minimiza necessariamente também o quadrado dela, e vice-versa.
      en: Every $\beta$ that minimises the distance $\lVert y - X\beta\rVert$ necessarily minimises its square as well, and conversely.
    truth: true
    explanation:
      pt: Elevar ao quadrado preserva a ordem entre números não negativos. Muda o valor do mínimo, mas não onde ele ocorre.
      en: Squaring keeps the order of non-negative numbers. It changes the value of the minimum, but not where it lies.
    evidence: |
      X, y = rng.normal(size=(9, 2)), rng.normal(size=9)
      distances = np.linalg.norm(y - rng.normal(size=(500, 2)) @ X.T, axis=1)
      distances.argmin() == (distances**2).argmin()
  - text:
      pt: Se uma coluna de $X$ é o triplo de outra, há infinitos $\hat\beta$ com o menor RSS, mas todos dão o mesmo $\hat y$.
      en: If one column of $X$ is three times another, infinitely many $\hat\beta$ have the least RSS, but they all give the same $\hat y$.
    truth: true
    explanation:
      pt: A projeção depende só do espaço gerado, que a coluna redundante não altera. O peso é que pode ser repartido à vontade entre as duas colunas.
      en: The projection depends only on the span, which the redundant column leaves as it is. It is the weight that can be shared freely between the two columns.
    evidence: |
      x, y = rng.normal(size=(2, 9))
      X = np.column_stack([np.ones(9), x, 3 * x])
      beta = np.linalg.pinv(X) @ y
      np.allclose(X @ beta, X @ (beta + [0, 3, -1]))
  - text:
      pt: Um recomendador aproxima as notas de um usuário, por mínimos quadrados, com uma soma ponderada de perfis fixos. Mesmo com perfis linearmente dependentes, os **pesos** ótimos são únicos.
      en: A recommender approximates a user's ratings, by least squares, with a weighted sum of fixed profiles. Even with linearly dependent profiles, the optimal **weights** are unique.
    truth: false
    explanation:
      pt: O vetor de notas aproximado é único, mas os pesos não. Somar a eles uma combinação de perfis que dá zero não muda a aproximação.
      en: The approximating vector of ratings is unique, but the weights are not. Adding to them a combination of profiles that comes to zero leaves the approximation unchanged.
    evidence: |
      first, second, ratings = rng.normal(size=(3, 8))
      profiles = np.column_stack([first, second, first + second])
      weights = np.linalg.pinv(profiles) @ ratings
      ref.ols.rss(profiles, ratings, weights + [1, 1, -1]) > ref.ols.rss(profiles, ratings, weights) + 1e-9
  - text:
      pt: As equações normais dizem que o resíduo $y - \hat y$ é ortogonal a cada coluna de $X$; logo, ele é o vetor nulo.
      en: The normal equations say that the residual $y - \hat y$ is orthogonal to each column of $X$; hence it is the zero vector.
    truth: false
    explanation:
      pt: A premissa é verdadeira, mas $p + 1$ colunas não geram $\mathbb R^N$ quando $N > p + 1$. O resíduo só é nulo se $y$ já está no espaço das colunas.
      en: The premise is true, but $p + 1$ columns do not span $\mathbb R^N$ when $N > p + 1$. The residual is zero only if $y$ already lies in the column space.
    evidence: |
      X, y = rng.normal(size=(9, 2)), rng.normal(size=9)
      np.allclose(ref.ols.residuals(X, y, ref.ols.coefficients(X, y)), 0)
