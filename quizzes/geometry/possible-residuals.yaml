type: single
title: {pt: 'Quais resíduos são possíveis?', en: 'Which residuals are possible?'}
topics: [orthogonal-residuals, signed-residuals]
values:
  x: np.linspace(0, 10, 40)
  X: ref.ols.design_matrix(x)
  kinds: rng.permutation(4)
  panels: |
    t, sign = x / 5 - 1, rng.choice([-1, 1])
    def shape(curved):
        raw = sign * 3 * t**2 + rng.normal(0, 0.25, 40) if curved else (0.1 + 0.55 * (t + 1)) * rng.uniform(-1.7, 1.7, 40)
        return raw - ref.geometry.project(X, raw)
    def plain():
        raw = rng.normal(0, 0.45, 40)
        return raw - ref.geometry.project(X, raw)
    curved = rng.random() < 0.5
    choices = [shape(curved), plain() + sign * 1.5, plain() + rng.choice([-2, 2]) * t, shape(not curved) - sign * 1.7]
    [choices[kind] for kind in kinds]
  possible: '[np.allclose(errors @ X, 0) for errors in panels]'
  reasons: |
    shifted = {"pt": "Os resíduos não somam zero: não são ortogonais à coluna de uns.", "en": "The residuals do not sum to zero: they are not orthogonal to the column of ones."}
    tilted = {"pt": "Sobra uma tendência linear: os resíduos não são ortogonais a x.", "en": "A linear trend is left: the residuals are not orthogonal to x."}
    level = {"pt": "Há um padrão, mas a média é zero e não sobra tendência linear.", "en": "There is a pattern, but the mean is zero and no linear trend is left."}
    [[level, shifted, tilted, shifted][kind] for kind in kinds]
plot:
  alt:
    pt: Quatro painéis, chamados K, W, H e Z, cada um com resíduos em função de x e uma linha horizontal no zero.
    en: Four panels, named K, W, H and Z, each with residuals against x and a horizontal line at zero.
  code: |
    axes = fig.subplots(2, 2, sharex=True, sharey=True)
    for panel, name, errors in zip(axes.flat, "KWHZ", panels):
        panel.axhline(0, color="gray", linewidth=1)
        panel.plot(x, errors, "k.", markersize=4)
        panel.set_title(name, fontsize=10)
    for panel in axes[1]:
        panel.set_xlabel("$x$")
    for panel in axes[:, 0]:
        panel.set_ylabel("<<pt: resíduo | en: residual>>")
prompt:
  pt: Só um destes painéis pode mostrar os resíduos de uma reta de mínimos quadrados, com intercepto, nos dados a que ela foi ajustada, seja ela um bom modelo ou não. Qual?
  en: Only one of these panels can show the residuals of a least-squares line, with an intercept, on the data to which it was fitted, whether or not it is a good model. Which?
options:
  - {text: {pt: Painel K, en: Panel K}, truth: 'possible[0]', explanation: '<<reasons[0]>>'}
  - {text: {pt: Painel W, en: Panel W}, truth: 'possible[1]', explanation: '<<reasons[1]>>'}
  - {text: {pt: Painel H, en: Panel H}, truth: 'possible[2]', explanation: '<<reasons[2]>>'}
  - {text: {pt: Painel Z, en: Panel Z}, truth: 'possible[3]', explanation: '<<reasons[3]>>'}
explanation:
  pt: As equações normais impõem $\sum_i e_i = 0$ e $\sum_i x_i e_i = 0$, e mais nada. Curvas e funis podem sobrar; um deslocamento ou uma inclinação, não.
  en: The normal equations impose $\sum_i e_i = 0$ and $\sum_i x_i e_i = 0$, and nothing more. Curves and funnels can be left over; a shift or a tilt cannot.
