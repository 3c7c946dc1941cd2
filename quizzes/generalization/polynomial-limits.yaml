type: true-false
title: {pt: Polinômios no limite, en: Polynomials at the limit}
topics: [polynomial-degree, nested-models]
difficulty: hard
reserved: true
beyond_lectures: true
values:
  n: rng.integers(7, 13)
  x: np.linspace(-1, 1, n)
prompt:
  pt: Polinômios são ajustados por mínimos quadrados, em aritmética exata, a <<n>> pontos com valores de $x$ distintos e positivos. A média verdadeira é uma parábola, e os ruídos são gaussianos e independentes, com a mesma variância.
  en: Polynomials are fitted by least squares, in exact arithmetic, to <<n>> points with distinct, positive values of $x$. The true mean is a parabola, and the noise terms are Gaussian and independent, with a common variance.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: O polinômio de grau <<n - 1>> sempre tem erro de treino zero, qualquer que seja o ruído sorteado.
      en: The polynomial of degree <<n - 1>> always has zero training error, whatever noise is drawn.
    truth: true
    explanation:
      pt: São <<n>> coeficientes para <<n>> pontos de abscissas distintas, e o polinômio passa por todos.
      en: There are <<n>> coefficients for <<n>> points with distinct $x$, and the polynomial passes through them all.
    evidence: |
      y = rng.normal(size=n)
      np.allclose(np.polyval(np.polyfit(x, y, n - 1), x), y)
  - text:
      pt: Como a média verdadeira é uma parábola, o polinômio de grau 2 pode ter erro de treino menor que o do polinômio de grau 4.
      en: Since the true mean is a parabola, the polynomial of degree 2 may have a smaller training error than that of degree 4.
    truth: false
    mistake: truth-wins-in-training
    explanation:
      pt: Toda parábola é um polinômio de grau até 4, e o erro de treino não sabe qual é a verdade.
      en: Every parabola is a polynomial of degree at most 4, and training error does not know the truth.
    evidence: |
      y = x**2 + rng.normal(0, 0.1, n)
      train, _ = ref.polynomials.errors_by_degree(x, y, x, y, 4)
      train[1] < train[3] - 1e-12
  - text:
      pt: Em novas observações nos mesmos valores de $x$, o polinômio ajustado de grau 2, por ser do grau verdadeiro, tem necessariamente MSE esperado menor que o do polinômio de grau 1.
      en: On new observations at the same values of $x$, the fitted polynomial of degree 2, being of the true degree, necessarily has a smaller expected MSE than that of degree 1.
    truth: false
    mistake: truth-always-predicts-best
    explanation:
      pt: Se a curvatura é pequena perto do ruído, estimá-la custa mais do que ignorá-la.
      en: If the curvature is small beside the noise, estimating it costs more than ignoring it.
    evidence: |
      mean = 0.01 * x[:, None] ** 2
      y = mean + rng.normal(size=(n, 500))
      line, parabola = (np.mean((np.vander(x, d + 1) @ np.polyfit(x, y, d) - mean) ** 2) for d in (1, 2))
      parabola < line
  - text:
      pt: Trocar $x$ por $(x - 10)/5$ antes de ajustar um polinômio de grau 3 nunca altera os valores ajustados.
      en: Replacing $x$ by $(x - 10)/5$ before fitting a polynomial of degree 3 never changes the fitted values.
    truth: true
    explanation:
      pt: Os polinômios de grau até 3 numa variável e na outra são as mesmas funções. Só os coeficientes mudam.
      en: The polynomials of degree at most 3 in the one variable and in the other are the same functions. Only the coefficients change.
    evidence: |
      y = rng.normal(size=n)
      np.allclose(*(np.polyval(np.polyfit(u, y, 3), u) for u in (x + 2, (x - 8) / 5)))
  - text:
      pt: Para obter o melhor polinômio de grau 2, basta sempre apagar o termo cúbico do melhor polinômio de grau 3.
      en: To get the best polynomial of degree 2, it is always enough to delete the cubic term from the best polynomial of degree 3.
    truth: false
    mistake: not-refitted
    explanation:
      pt: As potências de $x$ não são colunas ortogonais. Sem uma delas, os outros coeficientes precisam ser reajustados.
      en: The powers of $x$ are not orthogonal columns. Without one of them, the other coefficients must be fitted again.
    evidence: |
      y = rng.normal(size=n)
      np.allclose(ref.polynomials.coefficients(x + 2, y, 3)[:3], ref.polynomials.coefficients(x + 2, y, 2))
  - text:
      pt: O modelo $\beta_0 + \beta_1 \ln x$ pode ter erro de treino menor que o do polinômio de grau 1.
      en: The model $\beta_0 + \beta_1 \ln x$ can have a smaller training error than the polynomial of degree 1.
    truth: true
    explanation:
      pt: Nenhum dos dois contém o outro. Num trecho crescente e côncavo da parábola, o logaritmo pode vencer.
      en: Neither contains the other. On a rising, concave stretch of the parabola, the logarithm can win.
    evidence: |
      u = x + 2
      y = -((u - 3.5) ** 2) + rng.normal(0, 0.01, n)
      logarithm, line = (ref.prediction.nested_r_squared(column[:, None], y)[0] for column in (np.log(u), u))
      logarithm > line
  - text:
      pt: Repetindo-se o sorteio do ruído com os mesmos $x$, a soma das variâncias dos <<n>> valores ajustados é maior com grau 5 do que com grau 2.
      en: Over repeated draws of the noise at the same $x$, the sum of the variances of the <<n>> fitted values is larger with degree 5 than with degree 2.
    truth: true
    explanation:
      pt: A soma das variâncias dos valores ajustados é $\sigma^2$ vezes o número de coeficientes, ou seja, $6\sigma^2$ contra $3\sigma^2$.
      en: The variances of the fitted values sum to $\sigma^2$ times the number of coefficients, which is $6\sigma^2$ against $3\sigma^2$.
    evidence: |
      y = rng.normal(size=(n, 300))
      low, high = (np.var(np.vander(x, d + 1) @ np.polyfit(x, y, d), axis=1).sum() for d in (2, 5))
      high > 1.5 * low
