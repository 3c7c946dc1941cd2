type: numeric
title: {pt: A soma dos resíduos, en: The sum of the residuals}
topics: [signed-residuals]
difficulty: easy
values:
  n: rng.integers(12, 60)
  mean_x: {value: 'rng.integers(3, 12)', decimals: 0}
  mean_y: {value: 'rng.uniform(8, 25)', decimals: 1}
  b: {value: 'rng.uniform(0.4, 1.9)', decimals: 1}
  a: {value: 'mean_y - b * mean_x + rng.choice([-1, 1]) * rng.uniform(0.4, 2.5)', decimals: 1}
  gap: mean_y - a - b * mean_x
require: ['abs(a) > 0.05']
prompt:
  pt: Em $N = <<n>>$ corridas de táxi, a distância média foi $\bar x = <<mean_x>>$ km e o preço médio foi $\bar y = <<mean_y>>$ reais. Alguém propõe a reta $\hat y = <<a>> <<b:+>>\,x$. Quanto vale, em reais, a soma dos resíduos com sinal, $\sum_i (y_i - \hat y_i)$?
  en: Over $N = <<n>>$ taxi rides, the mean distance was $\bar x = <<mean_x>>$ km and the mean fare was $\bar y = <<mean_y>>$ reais. Someone proposes the line $\hat y = <<a>> <<b:+>>\,x$. What is the sum of the signed residuals, $\sum_i (y_i - \hat y_i)$, in reais?
key: n * gap
decimals: 1
mistakes:
  - id: always-zero
    value: 0 * gap
    hint:
      pt: A soma só é zero para as retas que passam pelo ponto das médias.
      en: The sum is zero only for lines that go through the point of means.
  - id: mean-for-sum
    value: gap
    hint:
      pt: Este é o resíduo médio. A soma tem N parcelas.
      en: This is the mean residual. The sum has N terms.
  - id: negated
    value: -n * gap
    hint:
      pt: O resíduo é o valor observado menos o predito.
      en: A residual is the observed value minus the predicted one.
explanation:
  pt: >-
    A soma só depende das médias: $N(\bar y - \hat y(\bar x)) = <<n>> \times (<<gap:1>>) = <<n * gap:1>>$. Ela mede a que distância vertical a reta passa de $(\bar x, \bar y)$, e nada diz sobre a inclinação ser boa.
  en: >-
    The sum depends on the means alone: $N(\bar y - \hat y(\bar x)) = <<n>> \times (<<gap:1>>) = <<n * gap:1>>$. It measures by how much the line misses $(\bar x, \bar y)$ vertically, and says nothing of whether the slope is good.
