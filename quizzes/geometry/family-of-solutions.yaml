type: parts
title: {pt: Uma família de soluções, en: A family of solutions}
topics: [dependent-columns]
difficulty: hard
gives_away: [projection]
values:
  fee: rng.integers(4, 8)
  rate: rng.integers(2, 4)
  a: rng.integers(8, 20)
  b: rng.integers(4, 9)
  chosen: rng.integers(2, 5)
  far: rng.integers(6, 12)
  fare: fee + rate * far - rng.integers(2, 6)
prompt:
  pt: A tarifa de cada corrida é $x_2 = <<fee>> + <<rate>>\,x_1$, onde $x_1$ é a distância, que varia entre as corridas. Com intercepto e $x_1$, mínimos quadrados dá $\hat y = <<a>> + <<b>>\,x_1$. Agora ajustamos $\beta_0 + \beta_1 x_1 + \beta_2 x_2$ aos mesmos dados, e escolhemos uma solução com $\beta_2 = t$.
  en: The fare of each ride is $x_2 = <<fee>> + <<rate>>\,x_1$, where $x_1$ is the distance, which varies between rides. With an intercept and $x_1$, least squares gives $\hat y = <<a>> + <<b>>\,x_1$. We now fit $\beta_0 + \beta_1 x_1 + \beta_2 x_2$ to the same data, and choose a solution with $\beta_2 = t$.
parts:
  - type: formula
    name: slope
    prompt: {pt: Escreva $\beta_1$ em função de $t$., en: Write $\beta_1$ in terms of $t$.}
    variables: {t: [-4, 4]}
    key: b - rate*t
    mistakes:
      - id: opposite-sign
        value: b + rate*t
        hint:
          pt: O que x₂ acrescenta à inclinação precisa ser descontado.
          en: What x₂ adds to the slope has to be taken off.
    explanation:
      pt: A projeção é a mesma. Igualando os coeficientes de $x_1$, vem $\beta_1 + <<rate>>\,t = <<b>>$.
      en: The projection is the same. Equating the coefficients of $x_1$ gives $\beta_1 + <<rate>>\,t = <<b>>$.
  - type: formula
    name: height
    prompt: {pt: Escreva $\beta_0$ em função de $t$., en: Write $\beta_0$ in terms of $t$.}
    variables: {t: [-4, 4]}
    key: a - fee*t
    mistakes:
      - id: same-intercept
        value: a
        hint: {pt: x₂ também tem uma parte constante., en: x₂ has a constant part too.}
    explanation:
      pt: Igualando os termos constantes, vem $\beta_0 + <<fee>>\,t = <<a>>$.
      en: Equating the constant terms gives $\beta_0 + <<fee>>\,t = <<a>>$.
  - type: numeric
    name: guess
    prompt:
      pt: Com $t = <<chosen>>$, qual é a previsão para uma corrida promocional, com $x_1 = <<far>>$ e $x_2 = <<fare>>$?
      en: With $t = <<chosen>>$, what is the prediction for a discounted ride, with $x_1 = <<far>>$ and $x_2 = <<fare>>$?
    key: height(t=chosen) + slope(t=chosen) * far + chosen * fare
    decimals: 0
    mistakes:
      - id: prediction-unique
        value: a + b * far
        hint:
          pt: Essa corrida não segue a relação entre x₁ e x₂ que vale no treino.
          en: This ride does not follow the relation between x₁ and x₂ that holds in training.
    explanation:
      pt: Substituir dá <<guess:0>>. As soluções concordam no treino, mas não onde a relação entre as colunas deixa de valer.
      en: Substituting gives <<guess:0>>. The solutions agree on the training set, but not where the relation between the columns fails.
