type: single
title: {pt: Quatro gráficos de resíduos, en: Four residual plots}
topics: [residual-patterns]
values:
  x: np.linspace(0, 10, 70)
  noise: rng.normal(size=(4, 70)).clip(-2.2, 2.2)
  asked: rng.integers(4)
  panel: rng.permutation(list('KWHZ')).tolist()
  situation: |
    [
        {'pt': 'a reta superestima $y$ nos dois extremos de $x$ e o subestima no meio', 'en': 'the line predicts too much at both ends of $x$ and too little in the middle'},
        {'pt': 'a reta subestima $y$ nos dois extremos de $x$ e o superestima no meio', 'en': 'the line predicts too little at both ends of $x$ and too much in the middle'},
        {'pt': 'a reta descreve bem a média de $y$, mas o ruído não tem variância constante', 'en': 'the line describes the mean of $y$ well, but the noise does not have constant variance'},
        {'pt': 'tanto a média linear quanto a variância constante são plausíveis', 'en': 'both a linear mean and a constant variance are plausible'},
    ][asked]
prompt:
  pt: Cada painel mostra os resíduos $e = y - \hat y$ de uma reta ajustada a um conjunto de dados. Em qual deles <<situation>>?
  en: Each panel shows the residuals $e = y - \hat y$ of a line fitted to a data set. Which is the one where <<situation>>?
plot:
  alt:
    pt: Quatro gráficos de resíduos contra x, chamados K, W, H e Z, cada um com uma linha horizontal em zero.
    en: Four plots of residuals against x, named K, W, H and Z, each with a horizontal line at zero.
  code: |
    bend = 0.22 * (x - 5) ** 2
    responses = [0.6 * noise[0] - bend, 0.6 * noise[1] + bend, (0.08 + 0.024 * x**2) * noise[2], noise[3]]
    axes = fig.subplots(2, 2, sharex=True, sharey=True)
    for name, axis in zip("KWHZ", axes.flat):
        y = responses[panel.index(name)]
        axis.plot(x, y - ref.prediction.predict(x, ref.prediction.fit(x, y)), "k.", markersize=3)
        axis.axhline(0, color="gray", linewidth=0.8)
        axis.set_title(name, fontsize=10, pad=2)
    for index in (0, 1):
        axes[1, index].set_xlabel("x")
        axes[index, 0].set_ylabel("<<pt: resíduo | en: residual>>")
options:
  - text: {pt: 'Painel <<panel[0]>>', en: 'Panel <<panel[0]>>'}
    truth: asked == 0
    explanation:
      pt: Os resíduos são negativos nas pontas, onde a reta fica acima dos dados, e positivos no meio.
      en: The residuals are negative at the ends, where the line is above the data, and positive in the middle.
  - text: {pt: 'Painel <<panel[1]>>', en: 'Panel <<panel[1]>>'}
    truth: asked == 1
    explanation:
      pt: Os resíduos são positivos nas pontas, onde a reta fica abaixo dos dados, e negativos no meio.
      en: The residuals are positive at the ends, where the line is below the data, and negative in the middle.
  - text: {pt: 'Painel <<panel[2]>>', en: 'Panel <<panel[2]>>'}
    truth: asked == 2
    explanation:
      pt: Os resíduos ficam em torno de zero em toda a faixa, mas se abrem em leque.
      en: The residuals lie around zero over the whole range, but fan out.
  - text: {pt: 'Painel <<panel[3]>>', en: 'Panel <<panel[3]>>'}
    truth: asked == 3
    explanation:
      pt: Os resíduos formam uma faixa de largura constante em torno de zero.
      en: The residuals form a band of constant width around zero.
