type: single
title: {pt: Quatro retas candidatas, en: Four candidate lines}
topics: [rss]
difficulty: easy
values:
  x: np.linspace(0.5, 9.5, 24) + rng.uniform(-0.2, 0.2, 24)
  trend: rng.choice([-1, 1]) * rng.uniform(0.5, 0.9)
  y: 12 + trend * (x - 5) + rng.normal(0, 0.8, 24)
  X: ref.ols.design_matrix(x)
  # The best line takes any corner of a grid of two heights and two slopes, so only the points tell.
  lines: |
    shift, turn = rng.choice([-1, 1], 2) * [2.6, 0.55]
    best = ref.ols.coefficients(X, y)
    rng.permutation([best + [up - tilt * x.mean(), tilt] for up in (0, shift) for tilt in (0, turn)])
  sums: np.array([ref.ols.rss(X, y, line) for line in lines])
require: ['np.sort(sums)[1] > 4 * sums.min()']
prompt:
  pt: Uma das quatro retas é a de mínimos quadrados para estes pontos. Qual?
  en: One of the four lines is the least-squares line for these points. Which?
plot:
  alt:
    pt: Quatro painéis com os mesmos 24 pontos, cada um com uma reta candidata, chamadas P, Q, R e S.
    en: Four panels with the same 24 points, each with one candidate line, named P, Q, R and S.
  code: |
    panels = fig.subplots(2, 2, sharex=True, sharey=True)
    for panel, name, (intercept, slope) in zip(panels.flat, "PQRS", lines):
        panel.plot(x, y, "o", color="0.35", markersize=3)
        panel.plot([0, 10], [intercept, intercept + 10 * slope], color="C0")
        panel.set_title(f"<<pt: Reta | en: Line>> {name}", fontsize=10, pad=2)
        panel.set(xlabel="x", ylabel="y")
        panel.label_outer()
explanation:
  pt: A reta de mínimos quadrados passa por $(\bar x, \bar y)$ e não deixa tendência nos resíduos. As outras estão deslocadas, giradas, ou as duas coisas.
  en: The least-squares line goes through $(\bar x, \bar y)$ and leaves no trend in the residuals. The others are shifted, turned, or both.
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
