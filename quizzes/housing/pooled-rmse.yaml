type: numeric
title: {pt: Do erro por grupo ao erro total, en: From errors by group to the overall error}
topics: [errors-by-group]
values:
  n_coast: rng.integers(20, 41)
  n_inland: rng.integers(70, 101)
  coast: {value: 'rng.uniform(1.0, 1.4)', decimals: 2}
  inland: {value: 'rng.uniform(0.4, 0.6)', decimals: 2}
prompt:
  pt: Um modelo tem RMSE de <<coast>> em <<n_coast>> distritos do litoral, e de <<inland>> em <<n_inland>> distritos do interior. Qual é o seu RMSE em todos esses distritos juntos?
  en: A model has an RMSE of <<coast>> in <<n_coast>> coastal districts, and of <<inland>> in <<n_inland>> inland districts. What is its RMSE in all those districts together?
key: np.sqrt((n_coast * coast**2 + n_inland * inland**2) / (n_coast + n_inland))
decimals: 3
mistakes:
  - id: roots-averaged
    value: (n_coast * coast + n_inland * inland) / (n_coast + n_inland)
    hint:
      pt: Esta é a média ponderada dos RMSEs. O que se soma entre os grupos são os quadrados dos resíduos, e a raiz vem por último.
      en: This is the weighted mean of the RMSEs. What adds up across groups is the squared residuals, and the root comes last.
  - id: sizes-ignored
    value: np.sqrt((coast**2 + inland**2) / 2)
    hint:
      pt: Os dois grupos receberam o mesmo peso, mas um deles tem mais distritos.
      en: The two groups got the same weight, but one of them has more districts.
explanation:
  pt: A RSS de cada grupo é $n \cdot \mathrm{RMSE}^2$. As duas somam $<<n_coast * coast**2 + n_inland * inland**2:4>>$; divida por $<<n_coast + n_inland:0>>$ e tire a raiz.
  en: Each group's RSS is $n \cdot \mathrm{RMSE}^2$. The two add up to $<<n_coast * coast**2 + n_inland * inland**2:4>>$; divide by $<<n_coast + n_inland:0>>$ and take the root.
