type: true-false
title: {pt: A forma da fronteira, en: The shape of the boundary}
topics: [boundary]
prompt:
  pt: Um modelo tem $\operatorname{logit} \eta(x) = \beta_0 + \beta_1 x_1 + \beta_2 x_2$, com $\beta_1$ e $\beta_2$ diferentes de zero. A fronteira de decisão é o conjunto dos pontos com $\eta(x) = c$, para um corte $c$ estritamente entre 0 e 1.
  en: A model has $\operatorname{logit} \eta(x) = \beta_0 + \beta_1 x_1 + \beta_2 x_2$, with $\beta_1$ and $\beta_2$ not zero. The decision boundary is the set of points with $\eta(x) = c$, for a cutoff $c$ strictly between 0 and 1.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como a sigmoide é curva, a fronteira pode ser curva quando $c \ne 0{,}5$.
      en: Since the sigmoid is curved, the boundary can be curved when $c \ne 0.5$.
    truth: false
    group: straight
    mistake: curved-boundary
    explanation:
      pt: $\eta(x) = c$ equivale a igualar o logit a uma constante, que é a equação de uma reta.
      en: $\eta(x) = c$ is the same as setting the logit to a constant, which is the equation of a line.
    evidence: |
      beta, x1 = rng.uniform(0.5, 2, 3), np.arange(-3, 4)
      a, b = ref.decision.boundary(beta, 0.9)
      not np.allclose(ref.logistic.posterior(np.c_[np.ones(7), x1, a + b * x1], beta), 0.9)
  - text:
      pt: Como o logit é linear em $x$, as fronteiras de dois cortes diferentes são sempre retas paralelas.
      en: Since the logit is linear in $x$, the boundaries for two different cutoffs are always parallel lines.
    truth: true
    group: straight
    explanation:
      pt: A inclinação é $-\beta_1/\beta_2$, que não depende do corte.
      en: The slope is $-\beta_1/\beta_2$, which does not depend on the cutoff.
    evidence: |
      beta, x1 = rng.uniform(0.5, 2, 3), np.arange(-3, 4)
      a, b = ref.decision.boundary(beta, 0.2)
      np.ptp(ref.logistic.posterior(np.c_[np.ones(7), x1, a + 1 + b * x1], beta)) < 1e-9
  - text:
      pt: Dobrar os três coeficientes nunca move a fronteira do corte 0,5.
      en: Doubling all three coefficients never moves the boundary for a cutoff of 0.5.
    truth: true
    group: doubling
    explanation:
      pt: O logit dobra em toda parte, mas continua sendo zero nos mesmos pontos.
      en: The logit doubles everywhere, but is still zero at the same points.
    evidence: |
      beta = rng.uniform(0.5, 2, 3)
      np.allclose(ref.decision.boundary(2 * beta, 0.5), ref.decision.boundary(beta, 0.5))
  - text:
      pt: Dobrar os três coeficientes nunca move a fronteira do corte 0,8.
      en: Doubling all three coefficients never moves the boundary for a cutoff of 0.8.
    truth: false
    group: doubling
    mistake: cutoff-ignored
    explanation:
      pt: A probabilidade passa a subir mais depressa, e essa fronteira fica à metade da distância da fronteira do corte 0,5.
      en: The probability now climbs faster, and this boundary ends up half as far from the boundary for 0.5.
    evidence: |
      beta = rng.uniform(0.5, 2, 3)
      np.allclose(ref.decision.boundary(2 * beta, 0.8), ref.decision.boundary(beta, 0.8))
  - text:
      pt: As fronteiras dos cortes 0,1 e 0,9 ficam à mesma distância da fronteira do corte 0,5.
      en: The boundaries for cutoffs of 0.1 and 0.9 are equally far from the boundary for 0.5.
    truth: true
    explanation:
      pt: Os logits desses cortes são $-\ln 9$ e $\ln 9$, simétricos em torno de zero.
      en: The logits of those cutoffs are $-\ln 9$ and $\ln 9$, symmetric about zero.
    evidence: |
      beta = rng.uniform(0.5, 2, 3)
      np.isclose(*np.diff([ref.decision.boundary(beta, c)[0] for c in (0.1, 0.5, 0.9)]))
  - text:
      pt: As fronteiras dos cortes 0,5; 0,7 e 0,9 são igualmente espaçadas.
      en: The boundaries for cutoffs of 0.5, 0.7 and 0.9 are equally spaced.
    truth: false
    mistake: cutoff-on-logit
    explanation:
      pt: O espaçamento segue os logits dos cortes, que são 0, cerca de 0,85 e cerca de 2,20.
      en: The spacing follows the logits of the cutoffs, which are 0, about 0.85 and about 2.20.
    evidence: |
      beta = rng.uniform(0.5, 2, 3)
      np.isclose(*np.diff([ref.decision.boundary(beta, c)[0] for c in (0.5, 0.7, 0.9)]))
  - text:
      pt: Com $x_1^2$ e $x_2^2$ como atributos adicionais, a fronteira no plano de $x_1$ e $x_2$ pode ser uma circunferência.
      en: With $x_1^2$ and $x_2^2$ as further attributes, the boundary in the plane of $x_1$ and $x_2$ can be a circle.
    truth: true
    explanation:
      pt: A fronteira é linear nos atributos fornecidos, e $x_1^2 + x_2^2 - 2x_1 - 2x_2 = 0$ é uma circunferência.
      en: The boundary is linear in the attributes supplied, and $x_1^2 + x_2^2 - 2x_1 - 2x_2 = 0$ is a circle.
    evidence: |
      angle = rng.uniform(0, 2 * np.pi, 20)
      x = 1 + np.sqrt(2) * np.c_[np.cos(angle), np.sin(angle)]
      np.allclose(ref.logistic.posterior(ref.ols.design_matrix(np.c_[x, x**2]), [0, -2, -2, 1, 1]), 0.5)
  - text:
      pt: Com coeficientes e corte bem escolhidos, o modelo pode dar a classe 1 a $(0, 0)$ e $(1, 1)$, e a classe 0 a $(0, 1)$ e $(1, 0)$.
      en: With well-chosen coefficients and cutoff, the model can give class 1 to $(0, 0)$ and $(1, 1)$, and class 0 to $(0, 1)$ and $(1, 0)$.
    truth: false
    explanation:
      pt: As duas diagonais do quadrado se cruzam, e nenhuma reta deixa uma de cada lado.
      en: The two diagonals of the square cross, and no line leaves one on each side.
    evidence: ref.logistic.separable(ref.ols.design_matrix([[0, 0], [1, 1], [0, 1], [1, 0]]), [1, 1, 0, 0])
