type: numeric
title: {pt: Dois programas e duas respostas, en: Two programs and two answers}
topics: [dependent-columns]
values:
  k: rng.choice([4, 6, 8, 12])
  b0: rng.integers(5, 40)
  b1: {value: 'rng.uniform(2, 9)', decimals: 1}
  b2: {value: 'rng.uniform(0.6, 2)', decimals: 1}
  other: {value: 'b2 + rng.choice([-1, 1]) * rng.uniform(0.2, 0.5)', decimals: 1}
prompt:
  pt: Numa regressão do custo de um frete, $x_1$ é o número de caixas e $x_2 = <<k>>\,x_1$ é o número de garrafas. Um programa de mínimos quadrados devolve $\hat y = <<b0>> <<b1:+>>\,x_1 <<b2:+>>\,x_2$. Outro, também correto, devolve o mesmo intercepto e o coeficiente $<<other>>$ para $x_2$. Que coeficiente ele dá a $x_1$?
  en: In a regression for the cost of a delivery, $x_1$ is the number of crates and $x_2 = <<k>>\,x_1$ is the number of bottles. One least-squares program returns $\hat y = <<b0>> <<b1:+>>\,x_1 <<b2:+>>\,x_2$. Another, also correct, returns the same intercept and the coefficient $<<other>>$ for $x_2$. What coefficient does it give $x_1$?
key: b1 + k * (b2 - other)
decimals: 1
mistakes:
  - id: assumes-unique
    value: b1
    hint:
      pt: Se só o coeficiente de x2 mudasse, as predições mudariam, e elas são únicas.
      en: If only the coefficient of x2 changed, the predictions would change, and they are unique.
  - id: ignores-scale
    value: b1 + b2 - other
    hint:
      pt: Não é a soma dos coeficientes que se conserva, pois uma caixa a mais são várias garrafas a mais.
      en: It is not the sum of the coefficients that is kept, since one more crate is several more bottles.
  - id: same-direction
    value: b1 - k * (b2 - other)
    hint:
      pt: Para as predições ficarem iguais, um coeficiente tem de descer quando o outro sobe.
      en: For the predictions to stay the same, one coefficient must fall when the other rises.
explanation:
  pt: Os dois programas dão o mesmo $\hat y$, que só depende de $\beta_1 + <<k>>\beta_2 = <<b1 + k * b2:1>>$. Logo, $\beta_1 = <<b1 + k * b2:1>> - <<k>> \times <<other>> = <<b1 + k * (b2 - other):1>>$.
  en: Both programs give the same $\hat y$, which depends only on $\beta_1 + <<k>>\beta_2 = <<b1 + k * b2:1>>$. Hence $\beta_1 = <<b1 + k * b2:1>> - <<k>> \times <<other>> = <<b1 + k * (b2 - other):1>>$.
