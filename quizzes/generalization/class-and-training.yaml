type: true-false
title: {pt: A classe e o treinamento, en: The class and the training}
topics: [nested-models, residual-patterns]
gives_away: [best-line-for-a-curve]
prompt:
  pt: Queremos aproximar $r(x) = E(Y \mid X = x)$. Escolhemos uma classe de funções $\mathcal G$, e o treinamento devolve a função $\hat g \in \mathcal G$ de menor RSS na amostra.
  en: We want to approximate $r(x) = E(Y \mid X = x)$. We choose a class of functions $\mathcal G$, and training returns the function $\hat g \in \mathcal G$ with the least RSS on the sample.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Se $r \in \mathcal G$, a RSS de treino de $\hat g$ nunca supera a de $r$.
      en: If $r \in \mathcal G$, the training RSS of $\hat g$ is never above that of $r$.
    truth: true
    mistake: truth-fits-best
    evidence: |
      x = np.arange(6.0)
      ys = x[:, None] + rng.normal(size=(6, 200))
      all(np.polyfit(x, ys, 1, full=True)[1] <= ((ys - x[:, None])**2).sum(0))
    explanation:
      pt: $r$ era uma das candidatas, e o treinamento escolheu a de menor RSS.
      en: $r$ was one of the candidates, and training chose the one with the least RSS.
  - text:
      pt: Se $r \in \mathcal G$, o treinamento devolve $\hat g = r$.
      en: If $r \in \mathcal G$, training returns $\hat g = r$.
    truth: false
    mistake: estimate-for-truth
    evidence: |
      x = np.arange(6.0)
      np.allclose(np.polyfit(x, x + rng.normal(size=6), 1), [1, 0])
    explanation: {pt: $\hat g$ depende do ruído da amostra., en: $\hat g$ depends on the noise in the sample.}
  - text:
      pt: Outra amostra da mesma população pode mudar $\hat g$, mas não muda $r$.
      en: Another sample from the same population can change $\hat g$, but does not change $r$.
    truth: true
    explanation: {pt: $r$ é uma propriedade da população., en: $r$ is a property of the population.}
  - text:
      pt: Se $r$ é uma parábola e $\mathcal G$ só tem retas, uma amostra grande o bastante pode levar $\hat g$ tão perto de $r$ quanto se queira, em toda a reta real.
      en: If $r$ is a parabola and $\mathcal G$ has only lines, a large enough sample can bring $\hat g$ as close to $r$ as we like, on the whole real line.
    truth: false
    mistake: data-for-class
    evidence: |
      x = np.linspace(-1, 1, 10000)
      np.abs(np.polyval(np.polyfit(x, x**2, 1), x) - x**2).max() < 0.1
    explanation:
      pt: Mais dados aproximam o ajuste da melhor reta, que continua sendo uma reta.
      en: More data bring the fit close to the best line, which is still a line.
  - text:
      pt: Para que $r$ seja uma reta, os pontos da amostra precisam estar alinhados.
      en: For $r$ to be a line, the sample points must lie on a straight line.
    truth: false
    mistake: mean-for-data
    explanation:
      pt: A linearidade é uma hipótese sobre a média. O ruído continua em torno dela.
      en: Linearity is an assumption about the mean. The noise is still there around it.
  - text:
      pt: Para $x > 0$, as classes $\beta_0 + \beta_1\ln x$ e $\beta_0 + \beta_1\log_{10} x$ levam às mesmas previsões na amostra.
      en: For $x > 0$, the classes $\beta_0 + \beta_1\ln x$ and $\beta_0 + \beta_1\log_{10} x$ lead to the same predictions on the sample.
    truth: true
    evidence: |
      x, y = rng.uniform(1, 9, (2, 8))
      np.allclose(*(np.polyval(np.polyfit(z, y, 1), z) for z in (np.log(x), np.log10(x))))
    explanation:
      pt: 'Trocar a base só multiplica a coluna por uma constante: a classe é a mesma.'
      en: 'A change of base only multiplies the column by a constant: the class is the same.'
  - text:
      pt: Para $x > 0$, a classe $\beta_0 + \beta_1\ln x$ contém a classe $\beta_0 + \beta_1 x$.
      en: For $x > 0$, the class $\beta_0 + \beta_1\ln x$ contains the class $\beta_0 + \beta_1 x$.
    truth: false
    mistake: curved-is-larger
    evidence: |
      x = np.arange(1.0, 9)
      np.allclose(np.polyval(np.polyfit(np.log(x), x, 1), np.log(x)), x)
    explanation:
      pt: As duas só têm em comum as funções constantes.
      en: The two share only the constant functions.
