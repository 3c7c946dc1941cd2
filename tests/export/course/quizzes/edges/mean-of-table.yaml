type: numeric
title: {pt: Média de $y$, en: Mean of $y$}
values:
  y: {value: 'rng.uniform(1, 9, 3)', decimals: 1}
prompt: {pt: Qual é a média de $y$?, en: What is the mean of $y$?}
table:
  - {header: $i$, values: '[1, 2, 3]'}
  - {header: $y_i$, values: y}
plot:
  alt: {pt: Três "pontos", en: Three "points"}
  versions: 2
  code: ax.scatter([1, 2, 3], y)
key: y.mean()
decimals: 2
explanation: $$\bar y = \frac{<<y.sum():1>>}{3}$$
mistakes:
  - {id: sum, value: y.sum(), hint: {pt: Falta dividir por `N`., en: Divide by `N` as well.}}
