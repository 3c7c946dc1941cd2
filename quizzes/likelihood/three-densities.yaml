type: parts
title: {pt: A verossimilhança de três pontos, en: The likelihood of three points}
topics: [log-likelihood]
difficulty: easy
gives_away: [gaussian-likelihood, two-lines-one-likelihood]
values:
  b0: rng.integers(1, 6)
  b1: rng.integers(2, 5)
  sd: {value: 'rng.choice([0.5, 0.6, 0.7, 0.8])', decimals: 1}
  x: np.sort(rng.choice(np.arange(1, 8), 3, replace=False))
  y: {value: 'b0 + b1 * x + rng.choice([-0.9, -0.6, -0.4, 0.2, 0.5, 0.8], 3, replace=False)', decimals: 1}
prompt:
  pt: Segundo um modelo, $Y \mid X = x$ é gaussiana, com média $<<b0>> + <<b1>>\,x$ e desvio-padrão $\sigma = <<sd>>$. As três observações da tabela são independentes.
  en: According to a model, $Y \mid X = x$ is Gaussian, with mean $<<b0>> + <<b1>>\,x$ and standard deviation $\sigma = <<sd>>$. The three observations in the table are independent.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: res
    prompt:
      pt: Calcule os resíduos $e_i$ em relação a essa média, na ordem da tabela.
      en: Find the residuals $e_i$ from that mean, in the order of the table.
    columns: [$e_1$, $e_2$, $e_3$]
    key: y - b0 - b1 * x
    decimals: 1
    mistakes:
      - id: opposite-sign
        value: b0 + b1 * x - y
        hint:
          pt: O resíduo é o observado menos o previsto.
          en: The residual is the observed less the predicted.
    explanation: {pt: 'As médias são $(<<b0 + b1 * x:0>>)$.', en: 'The means are $(<<b0 + b1 * x:0>>)$.'}
  - type: numbers
    name: heights
    prompt:
      pt: Calcule a densidade que o modelo dá a cada $y_i$.
      en: Find the density that the model gives to each $y_i$.
    columns: [$f_1$, $f_2$, $f_3$]
    key: stats.norm.pdf(res, scale=sd)
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: sigma-for-variance
        value: stats.norm.pdf(res, scale=np.sqrt(sd))
        hint: {pt: 'O enunciado dá σ, e não σ².', en: 'The question gives σ, not σ².'}
      - id: lost-sigma
        value: stats.norm.pdf(res / sd)
        hint:
          pt: A constante da densidade também depende de σ.
          en: The constant of the density depends on σ too.
    explanation: $f_i = e^{-e_i^2/(2\sigma^2)}/(\sigma\sqrt{2\pi})$
  - type: numeric
    name: ell
    prompt:
      pt: Qual é a log-verossimilhança, em logaritmos naturais?
      en: What is the log-likelihood, in natural logarithms?
    key: np.log(heights).sum()
    decimals: 2
    mistakes:
      - id: log-of-sum
        value: np.log(heights.sum())
        hint:
          pt: As densidades se multiplicam; são os logaritmos que se somam.
          en: The densities multiply; it is their logarithms that add.
    explanation: $\ell = \ln f_1 + \ln f_2 + \ln f_3 \approx <<ell:2>>$
