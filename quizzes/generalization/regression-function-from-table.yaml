type: parts
title: {pt: A função de regressão, en: The regression function}
topics: [residual-patterns, assumptions]
values:
  x: np.arange(3)
  mass: rng.permutation([20, 30, 50])
  tenths: rng.integers(1, 4) + np.array([0, rng.choice([1, 3, 3, 5]), 6])
  high: mass * tenths // 10
  low: mass - high
prompt:
  pt: 'A tabela dá a distribuição conjunta de $X$ e $Y$ em uma população: cada entrada é $P(X = x, Y = y)$, em porcentagem. A função de regressão é a média de $Y$ dado $x$, $r(x) = E(Y \mid X = x)$.'
  en: 'The table gives the joint distribution of $X$ and $Y$ in a population: each entry is $P(X = x, Y = y)$, as a percentage. The regression function is the mean of $Y$ given $x$, $r(x) = E(Y \mid X = x)$.'
table:
  - {header: $x$, values: x}
  - {header: $Y = 10$, values: low}
  - {header: $Y = 30$, values: high}
parts:
  - type: numbers
    name: r
    prompt: {pt: Calcule $r(x)$ em cada valor de $x$., en: Find $r(x)$ at each value of $x$.}
    columns: [$r(0)$, $r(1)$, $r(2)$]
    key: (10 * low + 30 * high) / (low + high)
    decimals: 1
    mistakes:
      - id: joint-for-conditional
        value: (10 * low + 30 * high) / 100
        hint:
          pt: Dado x, as probabilidades precisam somar 1.
          en: Given x, the probabilities must sum to 1.
    explanation:
      pt: Divida cada probabilidade conjunta por $P(X = x)$, e use os resultados como pesos de 10 e 30.
      en: Divide each joint probability by $P(X = x)$, and use the results as the weights of 10 and 30.
  - type: numeric
    name: gap
    prompt:
      pt: Seja $g$ a reta que coincide com $r$ em $x = 0$ e em $x = 2$. Quanto vale $E(Y - g(X) \mid X = 1)$?
      en: Let $g$ be the line that agrees with $r$ at $x = 0$ and $x = 2$. What is $E(Y - g(X) \mid X = 1)$?
    key: r[1] - (r[0] + r[2]) / 2
    decimals: 2
    explanation:
      pt: O resíduo médio é $r(1) - g(1)$, e $g(1)$ é a média de $r(0)$ e $r(2)$.
      en: The mean residual is $r(1) - g(1)$, and $g(1)$ is the mean of $r(0)$ and $r(2)$.
  - type: single
    prompt:
      pt: Qual é o menor grau de um polinômio que coincide com $r$ nos três valores de $x$?
      en: What is the least degree of a polynomial that agrees with $r$ at all three values of $x$?
    options:
      - text: {pt: Grau 1, en: Degree 1}
        truth: abs(gap) < 1e-9
        evidence: abs(np.polyfit(x, high / (low + high), 2)[0]) < 1e-9
        explanation:
          pt: Uma reta basta exatamente quando o resíduo médio em $x = 1$ é zero.
          en: A line is enough exactly when the mean residual at $x = 1$ is zero.
      - text: {pt: Grau 2, en: Degree 2}
        truth: abs(gap) >= 1e-9
        explanation:
          pt: Três pontos não alinhados pedem uma parábola.
          en: Three points that are not in line need a parabola.
      - text: {pt: Grau 3, en: Degree 3}
        truth: false
        mistake: degree-for-coefficients
        explanation: {pt: Uma parábola já tem três coeficientes., en: A parabola already has three coefficients.}
      - text: {pt: 'Nenhum, pois há ruído', en: 'None, since there is noise'}
        truth: false
        mistake: mean-for-data
        explanation:
          pt: O ruído fica em torno de $r$, e não dentro dela.
          en: The noise lies around $r$, not within it.
