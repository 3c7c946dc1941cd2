type: parts
title: {pt: Um atributo que repete o outro, en: An attribute that repeats another}
topics: [dependent-columns, exam-matrices]
difficulty: medium
reserved: true
values:
  base: rng.integers(4, 9)
  rate: rng.integers(2, 5)
  b: rng.choice(np.arange(2, 10), 3, replace=False)
  other: rng.choice([-3, -2, -1])
  x: np.sort(rng.choice(np.arange(1, 9), 3, replace=False))
  fare: base + rate * x
  toll: fare[1] + rng.integers(2, 7)
  merged: np.array([b[0] + base * b[2], b[1] + rate * b[2]])
prompt:
  pt: Em todas as corridas de táxi de uma amostra, o preço é $x_2 = <<base>> + <<rate>>x_1$, em que $x_1$ é a distância, que varia. Para prever a duração, um programa devolve a solução de mínimos quadrados $\hat y = <<b[0]>> + <<b[1]>>x_1 + <<b[2]>>x_2$.
  en: In every taxi ride of a sample, the fare is $x_2 = <<base>> + <<rate>>x_1$, where $x_1$ is the distance, which varies. To predict the duration, a program returns the least-squares solution $\hat y = <<b[0]>> + <<b[1]>>x_1 + <<b[2]>>x_2$.
parts:
  - type: numbers
    name: line
    prompt:
      pt: Quais são os coeficientes de mínimos quadrados do modelo só com intercepto e $x_1$, na mesma amostra?
      en: What are the least-squares coefficients of the model with only an intercept and $x_1$, on the same sample?
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: ref.ols.coefficients(ref.ols.design_matrix(x), b[0] + b[1] * x + b[2] * fare).round()
    decimals: 0
    mistakes:
      - id: column-dropped
        value: b[:2]
        hint:
          pt: Ao retirar uma coluna, as outras assumem a contribuição dela.
          en: When a column is removed, the others take over its contribution.
      - id: intercept-unchanged
        value: '[b[0], merged[1]]'
        hint:
          pt: A parte fixa do preço passa para o intercepto.
          en: The fixed part of the fare goes into the intercept.
    explanation:
      pt: As colunas geram o mesmo espaço, e $\hat y$ é o mesmo. Substituindo $x_2$, $\hat y = <<merged[0]>> + <<merged[1]>>x_1$.
      en: The columns span the same space, so $\hat y$ is the same. Substituting for $x_2$ gives $\hat y = <<merged[0]>> + <<merged[1]>>x_1$.
  - type: numbers
    name: second
    prompt:
      pt: Outro programa ajusta o modelo com intercepto, $x_1$ e $x_2$ por mínimos quadrados e devolve $\hat\beta_2 = <<other>>$. Quais são os outros dois coeficientes dele?
      en: Another program fits the model with an intercept, $x_1$ and $x_2$ by least squares, and returns $\hat\beta_2 = <<other>>$. What are its other two coefficients?
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: line - other * np.array([base, rate])
    decimals: 0
    mistakes:
      - id: opposite-sign
        value: merged + other * np.array([base, rate])
        hint:
          pt: A contribuição do preço deve ser descontada dos outros coeficientes.
          en: The contribution of the fare has to be taken out of the other coefficients.
    explanation:
      pt: As predições têm de ser as mesmas, o que dá $(<<merged - other * np.array([base, rate])>>)$.
      en: The predictions must be the same, which gives $(<<merged - other * np.array([base, rate])>>)$.
  - type: numeric
    prompt:
      pt: Uma nova corrida tem $x_1 = <<x[1]>>$ e, por causa de um pedágio, $x_2 = <<toll>>$. Quanto vale a predição do primeiro programa menos a do segundo?
      en: A new ride has $x_1 = <<x[1]>>$ and, because of a toll, $x_2 = <<toll>>$. What is the prediction of the first program minus that of the second?
    key: b @ [1, x[1], toll] - (second @ [1, x[1]] + other * toll)
    decimals: 0
    mistakes:
      - id: same-everywhere
        value: '0'
        hint:
          pt: As predições coincidem na amostra, mas esta corrida foge da relação entre os atributos.
          en: The predictions agree on the sample, but this ride breaks the relation between the attributes.
    explanation:
      pt: Os dois só concordam onde vale a relação entre os atributos. O pedágio, de <<toll - fare[1]>>, os afasta em $(<<b[2]>> + <<-other>>) \cdot <<toll - fare[1]>> = <<(b[2] - other) * (toll - fare[1])>>$.
      en: The two agree only where the relation between the attributes holds. The toll, of <<toll - fare[1]>>, sets them apart by $(<<b[2]>> + <<-other>>) \cdot <<toll - fare[1]>> = <<(b[2] - other) * (toll - fare[1])>>$.
