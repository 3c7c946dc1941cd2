type: single
title: {pt: O que a nuvem denuncia, en: What the cloud gives away}
topics: [assumptions, censoring, exam-diagnosis]
reserved: true
values:
  fault: rng.choice(["cap", "funnel", "skew", "none"])
  x: rng.uniform(0, 10, 300)
  y: |
    # Mirrored, so that Gaussian noise never looks skewed by chance.
    errors = np.outer([1, -1], rng.normal(size=150)).ravel()
    if fault == "funnel":
        errors *= 0.15 + 0.25 * rng.choice([x, 10 - x])
    if fault == "skew":
        errors = 1.4 * (rng.exponential(size=300) - 1)
    targets = 5 + 0.7 * x + errors
    np.minimum(targets, 10) if fault == "cap" else targets
  errors: y - ref.geometry.project(ref.ols.design_matrix(x), y)
plot:
  alt:
    pt: Resíduos de 300 observações em função de x, com uma linha horizontal no zero.
    en: Residuals of 300 observations against x, with a horizontal line at zero.
  code: |
    ax.axhline(0, color="gray", linewidth=1)
    ax.plot(x, errors, "k.", markersize=4)
    reach = 1.1 * max(4, np.abs(errors).max())
    ax.set(xlabel="$x$", ylabel="<<pt: resíduo | en: residual>>", ylim=(-reach, reach))
prompt:
  pt: Uma reta crescente foi ajustada por mínimos quadrados, e a figura mostra os resíduos. Qual destas descrições explica melhor a figura?
  en: A rising line was fitted by least squares, and the figure shows its residuals. Which of these descriptions best explains the figure?
options:
  - text:
      pt: Os valores de $y$ foram censurados num teto.
      en: The values of $y$ were censored at a cap.
    truth: fault == "cap"
    explanation:
      pt: Os pontos no teto têm todos o mesmo $y$, e os resíduos deles formam uma borda reta e descendente.
      en: The points at a cap all have the same $y$, and their residuals form a straight, falling edge.
  - text:
      pt: O ruído é gaussiano, de variância que muda com $x$.
      en: The noise is Gaussian, with a variance that changes with $x$.
    truth: fault == "funnel"
    explanation:
      pt: Isso produz um funil, que se abre por igual para cima e para baixo.
      en: That makes a funnel, which opens alike upwards and downwards.
  - text:
      pt: O ruído é assimétrico, de variância constante.
      en: The noise is skewed, with a constant variance.
    truth: fault == "skew"
    explanation:
      pt: Isso produz, em toda a faixa de $x$, muitos resíduos pequenos de um lado e poucos, mas grandes, do outro.
      en: That gives, over the whole range of $x$, many small residuals on one side and a few large ones on the other.
  - text:
      pt: O ruído é gaussiano, de variância constante.
      en: The noise is Gaussian, with a constant variance.
    truth: fault == "none"
    explanation:
      pt: Isso produz uma faixa horizontal e simétrica, de largura constante e sem bordas nítidas.
      en: That makes a level, symmetric band, of constant width and with no sharp edge.
