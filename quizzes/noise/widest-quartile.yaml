type: single
title: {pt: Onde a variância é maior, en: Where the variance is largest}
topics: [quartile-variance]
values:
  x: np.sort(rng.uniform(1, 9, 160))
  roles: rng.permutation(4)
  errors: |
    # One group is wide. Another is narrow but far from zero, and has the largest mean square.
    centres = rng.choice([-1, 1]) * np.array([-0.3, 2.1, -0.9, -0.9])
    spreads = np.array([1.4, 0.3, 0.6, 0.45])
    draws = rng.uniform(-1, 1, (4, 40))
    draws = (draws - draws.mean(axis=1, keepdims=True)) / draws.std(axis=1, keepdims=True)
    (centres[roles, None] + spreads[roles, None] * draws).ravel()
  variances: ref.noise.quartile_variances(x, errors)
plot:
  alt:
    pt: Resíduos em função de x, com linhas verticais tracejadas nos quartis de x, que delimitam os grupos Q1 a Q4.
    en: Residuals against x, with dashed vertical lines at the quartiles of x, which delimit the groups Q1 to Q4.
  code: |
    cuts = np.quantile(x, [0, 0.25, 0.5, 0.75, 1])
    ax.axhline(0, color="gray", linewidth=1)
    ax.vlines(cuts[1:4], -3.6, 3.9, color="gray", linestyle="--")
    ax.plot(x, errors, "k.", markersize=4)
    for number, middle in enumerate((cuts[:-1] + cuts[1:]) / 2, 1):
        ax.text(middle, 3.5, f"Q{number}", ha="center")
    ax.set(xlabel="$x$", ylabel="<<pt: resíduo | en: residual>>")
prompt:
  pt: A figura mostra os resíduos de um modelo em quatro grupos, Q1 a Q4, delimitados pelos quartis de $x$ (linhas tracejadas). Em qual grupo a variância dos resíduos, em torno da média do próprio grupo, é maior?
  en: The figure shows a model's residuals in four groups, Q1 to Q4, delimited by the quartiles of $x$ (dashed lines). In which group is the variance of the residuals, about the group's own mean, the largest?
options:
  - text: Q1
    truth: variances.argmax() == 0
    explanation: {pt: 'A variância é $<<variances[0]:2>>$.', en: 'Its variance is $<<variances[0]:2>>$.'}
  - text: Q2
    truth: variances.argmax() == 1
    explanation: {pt: 'A variância é $<<variances[1]:2>>$.', en: 'Its variance is $<<variances[1]:2>>$.'}
  - text: Q3
    truth: variances.argmax() == 2
    explanation: {pt: 'A variância é $<<variances[2]:2>>$.', en: 'Its variance is $<<variances[2]:2>>$.'}
  - text: Q4
    truth: variances.argmax() == 3
    explanation: {pt: 'A variância é $<<variances[3]:2>>$.', en: 'Its variance is $<<variances[3]:2>>$.'}
explanation:
  pt: >-
    A variância mede a espessura da nuvem, e não a distância dela ao zero. Em Q<<roles.tolist().index(1) + 1>> os resíduos são grandes, mas parecidos: ali o que está errado é a média do modelo.
  en: >-
    Variance measures the thickness of the cloud, not its distance from zero. In Q<<roles.tolist().index(1) + 1>> the residuals are large but alike: there it is the model's mean that is wrong.
