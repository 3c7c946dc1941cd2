type: true-false
title: {pt: Qual reta é a melhor?, en: Which line is best?}
topics: [rss, signed-residuals]
difficulty: easy
gives_away: [balanced-residuals]
prompt:
  pt: Várias retas atravessam uma nuvem de pontos $(x_i, y_i)$, em que os $x_i$ não são todos iguais. O resíduo de um ponto é $y_i$ menos a altura da reta em $x_i$. Queremos um critério para escolher uma delas.
  en: Several lines cross a cloud of points $(x_i, y_i)$, whose $x_i$ are not all equal. A point's residual is $y_i$ less the line's height at $x_i$. We want a criterion for choosing one of them.
statements:
  - text:
      pt: Como passam pelo centro da nuvem, todas as retas que contêm o ponto $(\bar x, \bar y)$ têm a mesma soma de quadrados dos resíduos.
      en: Since they go through the centre of the cloud, all lines that contain the point $(\bar x, \bar y)$ have the same residual sum of squares.
    truth: false
    explanation:
      pt: O centro fixa um ponto da reta, mas não a inclinação. Girando a reta em torno dele, a soma de quadrados cresce sem limite.
      en: The centre fixes one point of the line, but not its slope. As the line turns about it, the sum of squares grows without bound.
    evidence: |
      x, y = rng.normal(size=(2, 20))
      sums = [np.sum((y - y.mean() - slope * (x - x.mean())) ** 2) for slope in (0, 10)]
      np.isclose(*sums)
  - text:
      pt: Se os pontos estão exatamente sobre uma reta, minimizar a soma dos quadrados, a soma dos módulos ou o maior módulo dos resíduos leva sempre à mesma reta.
      en: If the points lie exactly on a line, minimising the sum of squares, the sum of absolute values or the largest absolute value of the residuals always gives the same line.
    truth: true
    explanation:
      pt: Nenhum dos três critérios pode ser negativo, e só a reta que contém todos os pontos os leva a zero.
      en: None of the three criteria can be negative, and only the line that contains every point brings them to zero.
    evidence: |
      x = rng.normal(size=10)
      lines = [(a, b) for a in range(-3, 4) for b in range(-3, 4)]
      best = {min(lines, key=lambda c: np.linalg.norm(1 + 2 * x - c[0] - c[1] * x, k)) for k in (1, 2, np.inf)}
      best == {(1, 2)}
  - text:
      pt: Ajusta-se uma reta para prever a vazão de um rio amanhã a partir da de hoje. Como as unidades são as mesmas, a inclinação tem de ficar perto de 1.
      en: A line is fitted to predict tomorrow's flow in a river from today's. Since the units are the same, the slope has to come out near 1.
    truth: false
    explanation:
      pt: A inclinação vem dos dados, e não só das unidades. Se um dia diz pouco sobre o seguinte, ela fica perto de zero.
      en: The slope comes from the data, not from the units alone. If one day says little about the next, it is near zero.
    evidence: |
      flow = rng.normal(100, 10, 2000)
      abs(ref.ols.coefficients(ref.ols.design_matrix(flow[:-1]), flow[1:])[1] - 1) < 0.5
  - text:
      pt: Os resíduos, somados com seus sinais, dão zero para qualquer reta $y = a + bx$ que passe por $(\bar x, \bar y)$, por pior que seja a inclinação.
      en: The residuals, summed with their signs, come to zero for any line $y = a + bx$ through $(\bar x, \bar y)$, however bad its slope.
    truth: true
    explanation:
      pt: Nessa reta, o resíduo é $(y_i - \bar y) - b(x_i - \bar x)$, e as duas parcelas somam zero. Por isso a soma com sinal não serve de critério.
      en: On such a line the residual is $(y_i - \bar y) - b(x_i - \bar x)$, and both parts sum to zero. That is why the signed sum is no criterion.
    evidence: |
      x, y = rng.normal(size=(2, 20))
      np.allclose([np.sum(y - y.mean() - slope * (x - x.mean())) for slope in (-50, 0, 3)], 0)
