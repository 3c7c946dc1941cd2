type: numeric
title: {pt: O preço de outro β, en: The price of another β}
topics: [projection, orthogonal-residuals, exam-geometry]
difficulty: hard
reserved: true
values:
  least: {value: 'rng.uniform(20, 90)', decimals: 1}
  distance: {value: 'rng.uniform(2.2, 7.5)', decimals: 1}
prompt:
  pt: O ajuste de mínimos quadrados $\hat y = X\hat\beta$ tem $\mathrm{RSS}(\hat\beta) = <<least>>$. Outro vetor de coeficientes, $b$, dá predições à distância $\lVert Xb - \hat y\rVert = <<distance>>$ desse ajuste. Quanto vale $\mathrm{RSS}(b)$?
  en: The least-squares fit $\hat y = X\hat\beta$ has $\mathrm{RSS}(\hat\beta) = <<least>>$. Another vector of coefficients, $b$, gives predictions at a distance $\lVert Xb - \hat y\rVert = <<distance>>$ from that fit. What is $\mathrm{RSS}(b)$?
key: least + distance**2
decimals: 2
mistakes:
  - id: distance-not-squared
    value: least + distance
    hint:
      pt: O RSS é um comprimento ao quadrado, e a distância dada ainda não é.
      en: RSS is a squared length, and the distance given is not yet one.
  - id: adds-lengths
    value: (np.sqrt(least) + distance) ** 2
    hint:
      pt: Os comprimentos só se somariam se os dois vetores fossem paralelos.
      en: The lengths would add only if the two vectors were parallel.
  - id: square-root
    value: np.sqrt(least + distance**2)
    hint:
      pt: Esta é a distância de y às novas predições. O RSS é o quadrado dela.
      en: This is the distance from y to the new predictions. RSS is its square.
explanation:
  pt: $Xb - \hat y$ está no espaço das colunas, ao qual $y - \hat y$ é ortogonal. Por Pitágoras, $\mathrm{RSS}(b) = <<least>> + <<distance>>^2 = <<least + distance**2:2>>$.
  en: $Xb - \hat y$ lies in the column space, to which $y - \hat y$ is orthogonal. By Pythagoras, $\mathrm{RSS}(b) = <<least>> + <<distance>>^2 = <<least + distance**2:2>>$.
