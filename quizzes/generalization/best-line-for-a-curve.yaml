type: parts
title: {pt: A melhor reta para uma curva, en: The best line for a curve}
topics: [residual-patterns, polynomial-degree]
difficulty: hard
gives_away: [what-residuals-show]
values:
  a: rng.integers(2, 12)
  c: rng.integers(2, 7)
  x: rng.integers(0, 3) + rng.integers(1, 3) * np.arange(3)
prompt:
  pt: A função de regressão é $r(x) = E(Y \mid X = x) = <<a>> + <<c>>\,x^2$, mas escolhemos a classe das retas, $g(x) = \beta_0 + \beta_1 x$. O treino tem o mesmo número de observações em cada $x$ de $(<<x>>)$, e tantas que a média de $y$ em cada um pode ser tomada como $r(x)$.
  en: The regression function is $r(x) = E(Y \mid X = x) = <<a>> + <<c>>\,x^2$, but we choose the class of lines, $g(x) = \beta_0 + \beta_1 x$. The training set has the same number of observations at each $x$ in $(<<x>>)$, and so many that the mean of $y$ at each can be taken to be $r(x)$.
parts:
  - type: numbers
    name: fit
    prompt:
      pt: Quais coeficientes o treinamento por mínimos quadrados escolhe?
      en: Which coefficients does training by least squares choose?
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.polyfit(x, a + c * x**2, 1)[::-1]
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: through-the-ends
        value: '[a - c * x[0] * x[2], c * (x[0] + x[2])]'
        hint: {pt: O ponto do meio também entra em RSS., en: The middle point counts in RSS too.}
    explanation:
      pt: Com grupos do mesmo tamanho, basta ajustar a reta aos três pontos $(x, r(x))$.
      en: With groups of equal size, it is enough to fit the line to the three points $(x, r(x))$.
  - type: numbers
    prompt:
      pt: Qual é a média dos resíduos $y - \hat g(x)$ em cada $x$?
      en: What is the mean of the residuals $y - \hat g(x)$ at each $x$?
    columns: ['$x = <<x[0]>>$', '$x = <<x[1]>>$', '$x = <<x[2]>>$']
    key: a + c * x**2 - fit[0] - fit[1] * x
    decimals: 2
    mistakes:
      - id: zero-everywhere
        value: np.zeros(3)
        hint:
          pt: Os resíduos têm média zero no conjunto todo, e não em cada x.
          en: The residuals have mean zero over the whole set, not at each x.
    explanation:
      pt: É $r(x) - \hat g(x)$. As três médias somam zero, mas formam um U.
      en: It is $r(x) - \hat g(x)$. The three means sum to zero, but form a U.
  - type: single
    prompt:
      pt: Qual mudança faria essas três médias valerem zero?
      en: Which change would make those three means zero?
    options:
      - text: {pt: Incluir a coluna $x^2$ no modelo, en: Adding the column $x^2$ to the model}
        truth: true
        evidence: np.allclose(np.polyval(np.polyfit(x, a + c * x**2, 2), x), a + c * x**2)
        explanation: {pt: A classe passaria a conter $r$., en: The class would then contain $r$.}
      - text: {pt: Dobrar o tamanho de cada grupo, en: Doubling the size of each group}
        truth: false
        mistake: data-for-class
        explanation:
          pt: Mais dados não tiram a reta da sua classe.
          en: More data do not take the line out of its class.
      - text: {pt: Padronizar $x$ antes do ajuste, en: Standardising $x$ before the fit}
        truth: false
        explanation: {pt: A classe continua sendo a das retas., en: The class is still that of lines.}
      - text: {pt: Minimizar os erros absolutos, en: Minimising the absolute errors}
        truth: false
        mistake: loss-for-class
        explanation:
          pt: Outra perda escolhe outra reta, mas nenhuma passa pelos três pontos.
          en: Another loss chooses another line, but none passes through all three points.
