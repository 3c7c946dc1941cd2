type: single
title: {pt: Quatro retas candidatas, en: Four candidate lines}
topics: [rss]
values:
  x: np.linspace(0.5, 9.5, 18) + rng.uniform(-0.15, 0.15, 18)
  bulk: 15 + rng.choice([-1, 1]) * rng.uniform(0.2, 0.6) * (x - 5) + rng.normal(0, 0.4, 18)
  y: |
    far = np.isin(np.arange(18), rng.choice([[0, 1, 3], [14, 16, 17]]))
    bulk + far * rng.choice([-1, 1]) * rng.uniform(8.5, 10)
  X: ref.ols.design_matrix(x)
  # Two heights and two slopes, from the fits with and without the distant points.
  lines: |
    slopes = [ref.ols.coefficients(X, values)[1] for values in (y, bulk)]
    rng.permutation([[values.mean() - slope * x.mean(), slope] for values in (y, bulk) for slope in slopes])
  sums: np.array([ref.ols.rss(X, y, line) for line in lines])
require: ['np.sort(sums)[1] > 1.2 * sums.min()']
prompt:
  pt: Os quatro painéis mostram os mesmos 18 pontos, e a cruz marca $(\bar x, \bar y)$. Uma das retas é a de mínimos quadrados, com intercepto, para todos os pontos. Qual?
  en: The four panels show the same 18 points, and the cross marks $(\bar x, \bar y)$. One of the lines is the least-squares line, with an intercept, for all of the points. Which?
plot:
  alt:
    pt: Quatro painéis com os mesmos 18 pontos, três deles longe dos demais, e as retas candidatas P, Q, R e S.
    en: Four panels with the same 18 points, three of them far from the rest, and the candidate lines P, Q, R and S.
  code: |
    panels = fig.subplots(2, 2, sharex=True, sharey=True)
    for panel, name, (intercept, slope) in zip(panels.flat, "PQRS", lines):
        panel.plot(x, y, "o", color="0.35", markersize=3)
        panel.plot([0, 10], [intercept, intercept + 10 * slope], color="C0", linewidth=1.2)
        panel.plot(x.mean(), y.mean(), "kx", markersize=6)
        panel.set_title(f"<<pt: Reta | en: Line>> {name}", fontsize=10, pad=2)
        panel.set(xlabel="x", ylabel="y")
        panel.label_outer()
explanation:
  pt: A reta de mínimos quadrados passa por $(\bar x, \bar y)$, o que elimina duas. Como os resíduos entram ao quadrado, os três pontos distantes pesam muito e a inclinam na direção deles. A reta que acompanha os outros 15 parece melhor, mas tem RSS maior.
  en: The least-squares line goes through $(\bar x, \bar y)$, which rules out two. Since residuals are squared, the three distant points weigh heavily, and tilt it towards them. The line that follows the other 15 looks better, but has a larger RSS.
options:
  - text: {pt: Reta P, en: Line P}
    truth: sums.argmin() == 0
    explanation: $\mathrm{RSS} \approx <<sums[0]:1>>$.
  - text: {pt: Reta Q, en: Line Q}
    truth: sums.argmin() == 1
    explanation: $\mathrm{RSS} \approx <<sums[1]:1>>$.
  - text: {pt: Reta R, en: Line R}
    truth: sums.argmin() == 2
    explanation: $\mathrm{RSS} \approx <<sums[2]:1>>$.
  - text: {pt: Reta S, en: Line S}
    truth: sums.argmin() == 3
    explanation: $\mathrm{RSS} \approx <<sums[3]:1>>$.
