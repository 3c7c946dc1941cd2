type: single
title: {pt: Os resíduos na ordem da coleta, en: The residuals in the order of collection}
topics: [assumptions, exam-diagnosis]
difficulty: medium
reserved: true
values:
  fault: rng.choice(["dependent", "unequal", "tails", "none"])
  errors: |
    noise = rng.normal(size=200)
    if fault == "dependent":
        noise = np.convolve(rng.normal(size=211), np.ones(12), "valid")
    if fault == "unequal":
        noise *= np.linspace(0.15, 2, 200)[::rng.choice([-1, 1])]
    if fault == "tails":
        spikes = np.arange(10, 200, 25) + rng.integers(-9, 10, 8)
        noise[spikes] = rng.permutation([-1, 1] * 4) * rng.uniform(6, 10, 8)
    (noise - noise.mean()) / noise.std()
  memory: np.corrcoef(errors[1:], errors[:-1])[0, 1]
  imbalance: abs(np.log(errors[:70].var() / errors[-70:].var()))
  peak: np.abs(errors).max()
require:
  - fault != "none" or (peak < 3 and imbalance < 0.4 and abs(memory) < 0.12)
  - fault != "dependent" or imbalance < 0.5
prompt:
  pt: A figura mostra os resíduos de um ajuste linear, na ordem em que os dados foram coletados. Qual destas descrições do ruído explica melhor a figura?
  en: The figure shows the residuals of a linear fit, in the order in which the data were collected. Which of these descriptions of the noise best explains it?
plot:
  alt:
    pt: Duzentos resíduos na ordem da coleta, com uma linha horizontal no zero.
    en: Two hundred residuals in the order of collection, with a horizontal line at zero.
  code: |
    ax.axhline(0, color="gray", linewidth=1)
    ax.plot(errors, "k.", markersize=4)
    ax.set(xlabel="<<pt: ordem da coleta | en: order of collection>>", ylabel="<<pt: resíduo | en: residual>>", ylim=(-6, 6))
options:
  - text:
      pt: Gaussiano, de variância constante, mas não independente.
      en: Gaussian, of constant variance, but not independent.
    truth: fault == "dependent"
    mistake: sees-dependence
    explanation:
      pt: 'Isso produz ondas: resíduos vizinhos se parecem.'
      en: 'That makes waves: neighbouring residuals are alike.'
    evidence: memory > 0.6
  - text:
      pt: Gaussiano e independente, mas de variância não constante.
      en: Gaussian and independent, but not of constant variance.
    truth: fault == "unequal"
    mistake: sees-unequal-variances
    explanation: {pt: Isso produz uma faixa que se abre ou se fecha., en: That makes a band that widens or narrows.}
  - text:
      pt: Independente, de variância constante, mas não gaussiano.
      en: Independent, of constant variance, but not Gaussian.
    truth: fault == "tails"
    mistake: sees-heavy-tails
    explanation:
      pt: Isso pode produzir, ao longo de toda a coleta, resíduos isolados muito maiores que os demais.
      en: That can give, all through the collection, isolated residuals that are far larger than the rest.
  - text:
      pt: Gaussiano, independente e de variância constante.
      en: Gaussian, independent and of constant variance.
    truth: fault == "none"
    mistake: misses-the-pattern
    explanation:
      pt: Isso produz uma faixa de largura constante, sem ondas nem pontos muito afastados.
      en: That makes a band of constant width, with no waves and no points far out.
