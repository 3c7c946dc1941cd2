type: true-false
title: {pt: O que as equações normais entregam, en: What the normal equations deliver}
topics: [normal-equations]
prompt:
  pt: Seja $\hat\beta$ a solução de $X^\top X\beta = X^\top y$, em que $X$ tem posto completo, uma coluna de uns e mais linhas do que colunas.
  en: Let $\hat\beta$ solve $X^\top X\beta = X^\top y$, where $X$ has full column rank, a column of ones and more rows than columns.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Incluir cada observação duas vezes dobra o RSS de cada $\beta$; logo, deixa $\hat\beta$ como estava.
      en: Entering each observation twice doubles the RSS of each $\beta$; hence it leaves $\hat\beta$ as it was.
    truth: true
    explanation:
      pt: Dobrar uma função muda o valor do mínimo, mas não onde ele ocorre.
      en: Doubling a function changes the value of its minimum, but not where it lies.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=8)), rng.normal(size=8)
      twice = np.tile(X, (2, 1)), np.tile(y, 2)
      beta = ref.ols.coefficients(X, y)
      np.allclose(ref.ols.coefficients(*twice), beta) and np.isclose(ref.ols.rss(*twice, beta), 2 * ref.ols.rss(X, y, beta))
  - text:
      pt: Se os erros não são gaussianos, outro $\beta$ pode ter RSS menor que o de $\hat\beta$ nos mesmos dados.
      en: If the errors are not Gaussian, another $\beta$ can have a lower RSS than $\hat\beta$ on the same data.
    truth: false
    mistake: least-squares-needs-normality
    explanation:
      pt: Que $\hat\beta$ minimiza o RSS é um fato de álgebra, válido para qualquer $y$. A dedução não usa distribuição alguma.
      en: That $\hat\beta$ minimises RSS is a fact of algebra, true of any $y$. The derivation uses no distribution.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=12)), rng.exponential(size=12) ** 2
      beta = ref.ols.coefficients(X, y)
      min(ref.ols.rss(X, y, beta + step) for step in rng.normal(0, 0.3, (100, 2))) < ref.ols.rss(X, y, beta)
  - text:
      pt: Acrescentar uma observação cujo $y$ é exatamente o previsto pelo ajuste nunca altera $\hat\beta$.
      en: Adding an observation whose $y$ is exactly what the fit predicts never alters $\hat\beta$.
    truth: true
    group: new-point
    explanation: &no-residual
      pt: O novo resíduo é zero, de modo que o mesmo $\hat\beta$ continua satisfazendo $X^\top(y - X\beta) = 0$.
      en: The new residual is zero, so the same $\hat\beta$ still satisfies $X^\top(y - X\beta) = 0$.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=8)), rng.normal(size=8)
      beta = ref.ols.coefficients(X, y)
      np.allclose(ref.ols.coefficients(np.vstack([X, [1, 3]]), np.append(y, beta @ [1, 3])), beta)
  - text:
      pt: Uma nova observação cujo $y$ é exatamente o previsto pelo ajuste pode alterar $\hat\beta$, se os seus atributos ficarem longe dos demais.
      en: A new observation whose $y$ is exactly what the fit predicts can alter $\hat\beta$, if its attributes lie far from the rest.
    truth: false
    group: new-point
    mistake: leverage-for-influence
    explanation: *no-residual
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=8)), rng.normal(size=8)
      beta = ref.ols.coefficients(X, y)
      not np.allclose(ref.ols.coefficients(np.vstack([X, [1, 100]]), np.append(y, beta @ [1, 100])), beta)
  - text:
      pt: Com um só atributo, a inclinação da regressão de $x$ sobre $y$ é sempre o inverso da inclinação da regressão de $y$ sobre $x$.
      en: With one attribute, the slope of the regression of $x$ on $y$ is always the reciprocal of the slope of the regression of $y$ on $x$.
    truth: false
    mistake: swapped-variables
    explanation:
      pt: Um ajuste mede os resíduos na vertical, e o outro, na horizontal. O produto das inclinações é $r^2$, que só vale 1 com os pontos alinhados.
      en: One fit measures residuals vertically, and the other horizontally. The product of the slopes is $r^2$, which is 1 only when the points lie exactly on a line.
    evidence: |
      x, y = rng.normal(size=(2, 30))
      np.isclose(ref.ols.coefficients(ref.ols.design_matrix(x), y)[1] * ref.ols.coefficients(ref.ols.design_matrix(y), x)[1], 1)
  - text:
      pt: Como o ajuste é linear em $y$, um único $y_i$ digitado errado pode inverter o sinal do coeficiente de um atributo, mesmo entre mil observações.
      en: Since the fit is linear in $y$, a single mistyped $y_i$ can reverse the sign of an attribute's coefficient, even among a thousand observations.
    truth: true
    explanation:
      pt: Numa reta, por exemplo, se $x_i \ne \bar x$, um erro grande o bastante leva a inclinação a qualquer valor.
      en: For a line, say, if $x_i \ne \bar x$, a large enough error takes the slope to any value.
    evidence: |
      x = np.linspace(0, 1, 1000)
      ref.ols.coefficients(ref.ols.design_matrix(x), np.append(1000, x[1:]))[1] < 0
  - text:
      pt: Cancelando $X^\top$ dos dois lados do sistema, conclui-se que $X\hat\beta = y$, para qualquer $y$.
      en: Cancelling $X^\top$ from both sides of the system shows that $X\hat\beta = y$, for any $y$.
    truth: false
    mistake: cancelled-transpose
    explanation:
      pt: $X^\top$ não é quadrada e leva a zero vetores não nulos, como o dos resíduos. Por isso não pode ser cancelada.
      en: $X^\top$ is not square, and sends non-zero vectors, such as the residuals, to zero. So it cannot be cancelled.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=8)), rng.normal(size=8)
      np.allclose(X @ ref.ols.coefficients(X, y), y)
  - text:
      pt: Com mil observações ou com um milhão, o sistema tem o mesmo número de equações.
      en: With a thousand observations or with a million, the system has the same number of equations.
    truth: true
    explanation:
      pt: Há uma equação por coeficiente, $p + 1$ ao todo. As observações entram apenas nas somas que formam $X^\top X$ e $X^\top y$.
      en: There is an equation for each coefficient, $p + 1$ in all. The observations enter only the sums that make up $X^\top X$ and $X^\top y$.
