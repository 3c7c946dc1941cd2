- code: |
    import matplotlib.pyplot as plt

    NAME_x, NAME_y = np.arange(5), np.array([2, 3, 5, 4, 7])
- variable:
    id: NAME
    prompt:
      pt: Desenhe os pontos de `NAME_y` contra `NAME_x`, e dê nome aos dois eixos.
      en: Draw the points of `NAME_y` against `NAME_x`, and label both axes.
    solution: |
      plt.scatter(NAME_x, NAME_y)
      plt.xlabel("x")
      plt.ylabel("y")
