type: matching
title: {pt: 'O gradiente, termo a termo', en: 'The gradient, term by term'}
topics: [normal-equations, rss-gradient]
difficulty: hard
gives_away: [closed-form, equations-from-gradient, gradient-by-hand]
prompt:
  pt: As equações normais saem de expandir $\lVert y - X\beta\rVert^2$ e derivar. Associe cada expressão ao seu gradiente em relação a $\beta$, escrito como vetor coluna.
  en: The normal equations come from expanding $\lVert y - X\beta\rVert^2$ and differentiating. Match each expression with its gradient with respect to $\beta$, written as a column vector.
pairs:
  - text: $y^\top y$
    match: $0$
    explanation: {pt: Não depende de $\beta$., en: It does not depend on $\beta$.}
    mistakes:
      - id: by-y
        match: $2y$
        hint:
          pt: A derivada é em relação a β, e não a y.
          en: The derivative is with respect to β, not y.
  - text: $y^\top X\beta$
    match: $X^\top y$
    explanation:
      pt: É linear em $\beta$, com um coeficiente para cada coluna de $X$.
      en: It is linear in $\beta$, with a coefficient for each column of $X$.
  - text: $\lVert X\beta\rVert^2$
    match: $2X^\top X\beta$
    explanation:
      pt: É a forma quadrática da matriz simétrica $X^\top X$.
      en: It is the quadratic form of the symmetric matrix $X^\top X$.
    mistakes:
      - id: no-chain-rule
        match: $2X\beta$
        hint:
          pt: O gradiente tem uma entrada por coeficiente, e não por observação.
          en: The gradient has an entry for each coefficient, not each observation.
      - id: lost-two
        match: $X^\top X\beta$
        hint: {pt: β aparece duas vezes no produto., en: β appears twice in the product.}
  - text: $\lVert y - X\beta\rVert^2$
    match: $2X^\top(X\beta - y)$
    explanation:
      pt: Combine os outros três. Anulá-lo dá $X^\top X\beta = X^\top y$.
      en: Combine the other three. Setting it to zero gives $X^\top X\beta = X^\top y$.
    mistakes:
      - id: opposite-sign
        match: $2X^\top(y - X\beta)$
        hint: {pt: β entra no resíduo com sinal negativo., en: β enters the residual with a minus sign.}
distractors:
  - $2y$
  - $2X\beta$
  - $X^\top X\beta$
  - $2X^\top(y - X\beta)$
