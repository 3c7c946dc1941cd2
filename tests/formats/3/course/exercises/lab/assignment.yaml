title: {pt: Nova atividade, en: A new assignment}
setup: |
  import numpy as np
body:
  - text: {pt: Diga por que isto importa., en: Say why this matters.}
  - task: spread
  - question: true-false
  - question: numeric
  - question: written
  - task: Mean
  - task: scores
  - code: |
      import pandas as pd

      towns_sales = pd.DataFrame({"town": list("aabbb"), "amount": [3, 5, 2, 9, 10]})
  - variable:
      id: towns
      prompt:
        pt: Guarde em `towns` a média de `amount` por `town`, na tabela `towns_sales`.
        en: Set `towns` to the mean `amount` of each `town` in the table `towns_sales`.
      solution: towns = towns_sales.groupby("town")["amount"].mean()
      mistakes:
        - id: total
          hint: {pt: Estes são os totais., en: These are the totals.}
          replace: [.mean(), .sum()]
  - code: |
      curve_x = np.linspace(0, 3, 30)
      curve_y = np.sin(curve_x) + np.cos(40 * curve_x) / 10
  - variable:
      id: curve
      prompt:
        pt: Ajuste um `np.polynomial.Polynomial` a `curve_x` e `curve_y`. O resultado é o RMSE em dados novos.
        en: Fit a `np.polynomial.Polynomial` to `curve_x` and `curve_y`. The score is its RMSE on new data.
      solution: curve = np.polynomial.Polynomial.fit(curve_x, curve_y, 3)
      held_out: |
        x_new = rng.uniform(0, 3, 200)
        y_new = np.sin(x_new)
      observe: curve(x_new)
      try_with: x_new = curve_x[:3]
      score: np.sqrt(np.mean((value - y_new) ** 2))
      bands:
        - {at_most: 0.05}
        - {at_most: 0.15, credit: 0.5}
  - code: |
      import matplotlib.pyplot as plt

      points_x, points_y = np.arange(5), np.array([2, 3, 5, 4, 7])
  - variable:
      id: points
      prompt:
        pt: Desenhe os pontos de `points_y` contra `points_x`, e dê nome aos dois eixos.
        en: Draw the points of `points_y` against `points_x`, and label both axes.
      solution: |
        plt.scatter(points_x, points_y)
        plt.xlabel("x")
        plt.ylabel("y")
