- variable:
    id: NAME
    prompt:
      pt: Desenhe um gráfico que mostre como a média de uma amostra se estabiliza.
      en: Draw a plot that shows how a sample's mean settles down.
    solution: |
      import matplotlib.pyplot as plt

      plt.plot(np.cumsum(np.random.default_rng(0).normal(size=99)) / np.arange(1, 100))
    rubric:
      - {text: {pt: O gráfico mostra o efeito., en: The plot shows the effect.}, points: 1}
