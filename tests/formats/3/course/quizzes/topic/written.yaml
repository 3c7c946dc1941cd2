type: written
title: {pt: Média e mediana, en: Mean and median}
prompt:
  pt: Por que a mediana resume melhor do que a média a renda de uma cidade?
  en: Why does the median sum up a town's income better than the mean does?
explanation:
  pt: Poucas rendas muito altas puxam a média para cima, mas quase não movem a mediana.
  en: A few very high incomes pull the mean up, but hardly move the median.
rubric:
  - text: {pt: Aponta o efeito dos valores extremos., en: Points to the effect of extreme values.}
    points: 1
