type: single
title: {pt: O gradiente no mapa, en: The gradient on the map}
topics: [rss-gradient]
difficulty: hard
values:
  # The ellipses lie nearly flat, so a diagonal gradient is found on a flank and not at a tip.
  X: ref.ols.design_matrix(rng.choice([-1, 1]) * rng.uniform(0.2, 0.35) + np.array([-1.9, 0, 1.9]))
  best: rng.integers(2, 6, 2)
  y: X @ best
  signs: rng.choice([-1, 1], 2)
  point: |
    # The gradient is near a diagonal, so that both of its signs are plain to see.
    offset = np.linalg.solve(X.T @ X, signs * [1, rng.uniform(1.2, 1.5)])
    best + offset * np.sqrt(6 / np.sum((X @ offset) ** 2))
  gradient: ref.geometry.rss_gradient(X, y, point)
plot:
  alt:
    pt: Curvas de nível elípticas do RSS no plano de β0 e β1, com uma estrela no centro e um ponto P sobre uma das curvas.
    en: Elliptical contours of RSS in the plane of β0 and β1, with a star at the centre and a point P on one of the curves.
  code: |
    b0, b1 = np.meshgrid(best[0] + np.linspace(-2.2, 2.2, 120), best[1] + np.linspace(-1.4, 1.4, 120))
    rss = sum((target - b0 - b1 * x) ** 2 for x, target in zip(X[:, 1], y)) + 10
    levels = np.array([11, 13, 16, 20])
    # The labels go on the side away from P.
    away = np.linalg.solve(X.T @ X, [0, -signs[1]])
    spots = best + np.outer(np.sqrt((levels - 10) / np.sum((X @ away) ** 2)), away)
    ax.clabel(ax.contour(b0, b1, rss, levels, colors="gray"), fontsize=8, manual=spots)
    ax.plot(*best, "k*", markersize=11)
    ax.plot(*point, "ko")
    ax.annotate("P", point, 8 * signs, textcoords="offset points", ha="center", va="center", fontsize=12, weight="bold")
    ax.set(xlabel="$\\beta_0$", ylabel="$\\beta_1$", aspect="equal")
prompt:
  pt: A figura mostra curvas de nível de $\mathrm{RSS}(\beta_0, \beta_1)$, com o mínimo na estrela. No ponto P, quais são os sinais das derivadas parciais do RSS?
  en: The figure shows contours of $\mathrm{RSS}(\beta_0, \beta_1)$, with the minimum at the star. At the point P, what are the signs of the partial derivatives of RSS?
options:
  - text:
      pt: Positiva em $\beta_0$ e positiva em $\beta_1$.
      en: Positive for $\beta_0$ and positive for $\beta_1$.
    truth: gradient[0] > 0 and gradient[1] > 0
    explanation:
      pt: É o caso quando o RSS cresce ao sair de P para a direita e também para cima.
      en: That is so when RSS rises on leaving P to the right, and also upwards.
  - text:
      pt: Positiva em $\beta_0$ e negativa em $\beta_1$.
      en: Positive for $\beta_0$ and negative for $\beta_1$.
    truth: gradient[0] > 0 and gradient[1] < 0
    explanation:
      pt: É o caso quando o RSS cresce ao sair de P para a direita e também para baixo.
      en: That is so when RSS rises on leaving P to the right, and also downwards.
  - text:
      pt: Negativa em $\beta_0$ e positiva em $\beta_1$.
      en: Negative for $\beta_0$ and positive for $\beta_1$.
    truth: gradient[0] < 0 and gradient[1] > 0
    explanation:
      pt: É o caso quando o RSS cresce ao sair de P para a esquerda e também para cima.
      en: That is so when RSS rises on leaving P to the left, and also upwards.
  - text:
      pt: Negativa em $\beta_0$ e negativa em $\beta_1$.
      en: Negative for $\beta_0$ and negative for $\beta_1$.
    truth: gradient[0] < 0 and gradient[1] < 0
    explanation:
      pt: É o caso quando o RSS cresce ao sair de P para a esquerda e também para baixo.
      en: That is so when RSS rises on leaving P to the left, and also downwards.
explanation:
  pt: O gradiente é perpendicular à curva de nível e aponta para fora, onde o RSS é maior. Em P, ele vale $(<<gradient:1>>)$.
  en: The gradient is perpendicular to the contour and points outwards, where RSS is larger. At P it is $(<<gradient:1>>)$.
