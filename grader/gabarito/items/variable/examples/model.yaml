- code: |
    NAME_x = np.linspace(0, 3, 30)
    NAME_y = np.sin(NAME_x) + np.cos(40 * NAME_x) / 10
- variable:
    id: NAME
    prompt:
      pt: Ajuste um `np.polynomial.Polynomial` a `NAME_x` e `NAME_y`. O resultado é o RMSE em dados novos.
      en: Fit a `np.polynomial.Polynomial` to `NAME_x` and `NAME_y`. The score is its RMSE on new data.
    solution: NAME = np.polynomial.Polynomial.fit(NAME_x, NAME_y, 3)
    held_out: |
      x_new = rng.uniform(0, 3, 200)
      y_new = np.sin(x_new)
    observe: NAME(x_new)
    try_with: x_new = NAME_x[:3]
    score: np.sqrt(np.mean((value - y_new) ** 2))
    bands:
      - {at_most: 0.05}
      - {at_most: 0.15, credit: 0.5}
