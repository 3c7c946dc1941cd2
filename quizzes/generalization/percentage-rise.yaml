type: numeric
title: {pt: Um aumento percentual, en: A percentage rise}
topics: [log-transform, coefficients]
values:
  b0: {value: 'rng.uniform(3, 9)', decimals: 1}
  b1: {value: 'rng.uniform(5.5, 8.5)', decimals: 1}
  rise: 10 * rng.choice([3, 4, 5, 6, 7, 8, 12, 15])
  ratio: {value: 1 + rise / 100, decimals: 1}
prompt:
  pt: Um modelo prevê a expectativa de vida, em anos, por $\hat g(x) = <<b0>> + <<b1>> \ln x$, em que $x$ é o PIB per capita. O PIB per capita do país A é <<rise>>% maior que o do país B. Quantos anos a mais o modelo prevê para A?
  en: A model predicts life expectancy, in years, by $\hat g(x) = <<b0>> + <<b1>> \ln x$, where $x$ is GDP per head. Country A's GDP per head is <<rise>>% higher than country B's. How many more years does the model predict for A?
key: b1 * np.log(ratio)
decimals: 2
tolerance: 0.01
mistakes:
  - id: small-change-rule
    value: b1 * rise / 100
    hint:
      pt: A regra “1% a mais em x dá β₁/100 a mais em y” é uma aproximação, que só serve para variações pequenas.
      en: The rule “1% more x gives β₁/100 more y” is an approximation, good only for small changes.
  - id: log10
    value: b1 * np.log10(ratio)
    hint:
      pt: O modelo usa o logaritmo natural, e não o de base 10.
      en: The model uses the natural logarithm, not that to base 10.
  - id: log-of-rise
    value: b1 * np.log(rise / 100)
    hint:
      pt: O que entra no logaritmo é a razão entre os dois PIBs, e não só o aumento.
      en: What goes into the logarithm is the ratio of the two GDPs, not just the rise.
  - id: intercept-in-difference
    value: b0 + b1 * np.log(ratio)
    hint:
      pt: O intercepto está nas duas predições, e some na diferença.
      en: The intercept is in both predictions, and drops out of the difference.
explanation:
  pt: A diferença é $<<b1>>\,[\ln(<<ratio>>\,x) - \ln x] = <<b1>> \ln <<ratio>> \approx <<b1 * np.log(ratio):3>>$, qualquer que seja o PIB de B.
  en: The difference is $<<b1>>\,[\ln(<<ratio>>\,x) - \ln x] = <<b1>> \ln <<ratio>> \approx <<b1 * np.log(ratio):3>>$, whatever B's GDP.
