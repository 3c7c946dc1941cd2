type: parts
title: {pt: Eliminando o intercepto, en: Eliminating the intercept}
topics: [normal-equations, r-squared]
difficulty: hard
gives_away: [line-through-origin, r-squared-meaning]
values:
  xx: rng.integers(12, 40)
  yy: rng.integers(70, 160)
  xy: int(rng.choice([-1, 1]) * rng.uniform(0.5, 0.88) * np.sqrt(xx * yy))
prompt:
  pt: Para ajustar $\hat y = \beta_0 + \beta_1 x$, use as somas centradas $S_{xx} = \sum_i (x_i - \bar x)^2$, $S_{xy} = \sum_i (x_i - \bar x)(y_i - \bar y)$ e $S_{yy} = \sum_i (y_i - \bar y)^2$.
  en: To fit $\hat y = \beta_0 + \beta_1 x$, use the centred sums $S_{xx} = \sum_i (x_i - \bar x)^2$, $S_{xy} = \sum_i (x_i - \bar x)(y_i - \bar y)$ and $S_{yy} = \sum_i (y_i - \bar y)^2$.
parts:
  - type: formula
    prompt:
      pt: Para um $\beta_1$ fixo, qual $\beta_0$ minimiza RSS? Use $\bar x$ (`xbar`), $\bar y$ (`ybar`) e $\beta_1$.
      en: For a fixed $\beta_1$, which $\beta_0$ minimises RSS? Use $\bar x$ (`xbar`), $\bar y$ (`ybar`) and $\beta_1$.
    variables: {xbar: [1, 9], ybar: [1, 9], beta1: [-3, 3]}
    key: ybar - beta1*xbar
    mistakes:
      - id: mean-of-y
        value: ybar
        hint:
          pt: Isso só vale se x estiver centrado ou a reta for horizontal.
          en: That holds only if x is centred or the line is flat.
    explanation:
      pt: Anule $-2\sum_i (y_i - \beta_0 - \beta_1 x_i)$ e divida por $N$.
      en: Set $-2\sum_i (y_i - \beta_0 - \beta_1 x_i)$ to zero and divide by $N$.
  - type: formula
    name: loss
    prompt:
      pt: Substitua esse $\beta_0$ e escreva RSS em função de $S_{xx}$, $S_{xy}$, $S_{yy}$ e $\beta_1$.
      en: Substitute that $\beta_0$ and write RSS in terms of $S_{xx}$, $S_{xy}$, $S_{yy}$ and $\beta_1$.
    variables: {Sxx: [10, 30], Sxy: [-15, 15], Syy: [30, 90], beta1: [-3, 3]}
    key: Syy - 2*beta1*Sxy + beta1^2*Sxx
    mistakes:
      - id: no-cross-term
        value: Syy - beta1^2*Sxx
        hint:
          pt: Isso vale na melhor inclinação, mas não em uma inclinação qualquer.
          en: That holds at the best slope, but not at any slope.
      - id: lost-two
        value: Syy - beta1*Sxy + beta1^2*Sxx
        hint: {pt: O termo cruzado aparece duas vezes., en: The cross term appears twice.}
    explanation:
      pt: O resíduo vira $(y_i - \bar y) - \beta_1(x_i - \bar x)$. Eleve ao quadrado e some.
      en: The residual becomes $(y_i - \bar y) - \beta_1(x_i - \bar x)$. Square it and add.
  - type: numeric
    name: slope
    prompt:
      pt: Com $S_{xx} = <<xx>>$, $S_{xy} = <<xy>>$ e $S_{yy} = <<yy>>$, qual é a melhor inclinação?
      en: With $S_{xx} = <<xx>>$, $S_{xy} = <<xy>>$ and $S_{yy} = <<yy>>$, what is the best slope?
    key: |
      left, middle, right = (loss(Sxx=xx, Sxy=xy, Syy=yy, beta1=b) for b in (-1, 0, 1))
      (left - right) / (2 * (left - 2 * middle + right))
    decimals: 3
    mistakes:
      - id: x-on-y
        value: xy / yy
        hint:
          pt: Essa é a inclinação da regressão de x em y.
          en: That is the slope of the regression of x on y.
    explanation:
      pt: O vértice da parábola fica em $S_{xy}/S_{xx} \approx <<slope:3>>$.
      en: The vertex of the parabola is at $S_{xy}/S_{xx} \approx <<slope:3>>$.
  - type: numeric
    name: share
    prompt: {pt: 'Qual é o $R^2$ desse ajuste, de 0 a 1?', en: 'What is the $R^2$ of that fit, from 0 to 1?'}
    key: 1 - loss(Sxx=xx, Sxy=xy, Syy=yy, beta1=slope) / yy
    decimals: 2
    mistakes:
      - id: correlation
        value: abs(xy) / np.sqrt(xx * yy)
        hint:
          pt: Esse é o módulo da correlação, ainda sem o quadrado.
          en: That is the size of the correlation, not yet squared.
    explanation: $R^2 = 1 - \mathrm{RSS}/S_{yy} = S_{xy}^2/(S_{xx}S_{yy}) \approx <<share:3>>$
