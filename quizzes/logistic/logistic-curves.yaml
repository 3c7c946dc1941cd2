type: single
title: {pt: 'Qual é a curva?', en: 'Which curve is it?'}
topics: [sigmoid, posterior]
values:
  b1: {value: 'rng.choice([-2.5, -2, -1.5, 1.5, 2, 2.5])', decimals: 1}
  middle: rng.choice([-3, -2, 2, 3])
  b0: {value: -b1 * middle, decimals: 1}
  panel: rng.permutation(list('KWHZ')).tolist()
  curves: '[(b0, b1), (-b0, -b1), (-b0, b1), (b0, -b1)]'
  fits: |
    grid = np.c_[np.ones(3), [-1, 0, 1]]
    [np.allclose(ref.logistic.logit(ref.logistic.posterior(grid, beta)), b0 + b1 * grid[:, 1]) for beta in curves]
prompt:
  pt: Um modelo logístico tem $\operatorname{logit} \eta(x) = <<b0>> <<b1:+>>\,x$. Qual painel mostra $\eta(x) = P(Y = 1 \mid X = x)$?
  en: A logistic model has $\operatorname{logit} \eta(x) = <<b0>> <<b1:+>>\,x$. Which panel shows $\eta(x) = P(Y = 1 \mid X = x)$?
plot:
  alt:
    pt: Quatro curvas em forma de S, chamadas K, W, H e Z, com x de −6 a 6 e a probabilidade de 0 a 1.
    en: Four S-shaped curves, named K, W, H and Z, with x from −6 to 6 and the probability from 0 to 1.
  code: |
    x = np.linspace(-6, 6, 200)
    axes = fig.subplots(2, 2, sharex=True, sharey=True)
    for name, axis in zip("KWHZ", axes.flat):
        axis.plot(x, ref.logistic.posterior(ref.ols.design_matrix(x), curves[panel.index(name)]), "k")
        axis.set(xticks=range(-6, 7, 2), yticks=[0, 0.5, 1])
        axis.set_title(name, fontsize=10, pad=2)
        axis.grid(color="0.88")
    for index in (0, 1):
        axes[1, index].set_xlabel("x")
        axes[index, 0].set_ylabel("η(x)")
options:
  - text: {pt: 'Painel <<panel[0]>>', en: 'Panel <<panel[0]>>'}
    truth: fits[0]
    explanation:
      pt: A curva cruza 0,5 onde o logit é zero, em $x = <<middle>>$, e o sinal de $\beta_1 = <<b1>>$ diz se ela sobe ou desce.
      en: The curve crosses 0.5 where the logit is zero, at $x = <<middle>>$, and the sign of $\beta_1 = <<b1>>$ says whether it rises or falls.
  - text: {pt: 'Painel <<panel[1]>>', en: 'Panel <<panel[1]>>'}
    truth: fits[1]
    mistake: other-class
    explanation:
      pt: Cruza 0,5 no lugar certo, mas no sentido contrário. É a probabilidade da classe 0.
      en: It crosses 0.5 in the right place, but in the other direction. It is the probability of class 0.
  - text: {pt: 'Painel <<panel[2]>>', en: 'Panel <<panel[2]>>'}
    truth: fits[2]
    mistake: midpoint-sign
    explanation:
      pt: O sentido está certo, mas o logit se anula em $-\beta_0/\beta_1$, e não em $\beta_0/\beta_1$.
      en: The direction is right, but the logit is zero at $-\beta_0/\beta_1$, not at $\beta_0/\beta_1$.
  - text: {pt: 'Painel <<panel[3]>>', en: 'Panel <<panel[3]>>'}
    truth: fits[3]
    mistake: slope-sign
    explanation:
      pt: Essa é a curva com $\beta_1 = <<-b1:1>>$.
      en: That is the curve with $\beta_1 = <<-b1:1>>$.
