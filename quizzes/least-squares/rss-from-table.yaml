type: numeric
title: {pt: O RSS de uma reta candidata, en: The RSS of a candidate line}
topics: [rss]
difficulty: easy
values:
  b0: rng.integers(2, 10)
  b1: {value: 'rng.choice([0.5, 1.5, 2.5, 3.5])', decimals: 1}
  x: np.sort(rng.choice(np.arange(1, 10), 4, replace=False))
  y: np.rint(b0 + b1 * x + rng.uniform(-3, 3, 4)).astype(int)
  errors: {value: y - b0 - b1 * x, decimals: 1}
  rss: ref.ols.rss(ref.ols.design_matrix(x), y, [b0, b1])
require: ['errors.min() < 0 < errors.max()', 'rss > 4']
prompt:
  pt: A tabela dá a distância $x$ (km) e a duração $y$ (min) de quatro entregas. Qual é a soma dos quadrados dos resíduos (RSS) da reta $\hat y = <<b0>> + <<b1>>\,x$?
  en: The table gives the distance $x$ (km) and the duration $y$ (min) of four deliveries. What is the residual sum of squares (RSS) of the line $\hat y = <<b0>> + <<b1>>\,x$?
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
key: rss
decimals: 2
mistakes:
  - id: mean-for-sum
    value: rss / 4
    hint: {pt: Esta é a média dos quadrados. O RSS é a soma., en: This is the mean of the squares. RSS is their sum.}
  - id: square-root
    value: np.sqrt(rss)
    hint: {pt: Esta é a norma do vetor de resíduos. O RSS é o quadrado dela., en: This is the length of the residual vector. RSS is its square.}
  - id: square-of-sum
    value: errors.sum() ** 2
    hint:
      pt: Somar antes de elevar ao quadrado deixa os resíduos de sinais opostos se cancelarem.
      en: Summing before squaring lets residuals of opposite signs cancel.
  - id: absolute-errors
    value: np.abs(errors).sum()
    hint: {pt: 'Esta é a soma dos módulos, e não a dos quadrados.', en: 'This is the sum of absolute values, not of squares.'}
explanation:
  pt: Os resíduos $y_i - \hat y_i$ são $(<<errors>>)$, e os seus quadrados, $(<<errors ** 2:2>>)$. A soma é $<<rss:2>>$.
  en: The residuals $y_i - \hat y_i$ are $(<<errors>>)$, and their squares are $(<<errors ** 2:2>>)$. The sum is $<<rss:2>>$.
