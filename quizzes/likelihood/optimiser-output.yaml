type: numeric
title: {pt: Lendo a saída do otimizador, en: Reading the optimiser's output}
topics: [numerical-mle]
difficulty: easy
values:
  b0: {value: 'rng.uniform(2, 9)', decimals: 2}
  b1: {value: 'rng.uniform(-3, 3)', decimals: 2}
  t: {value: 'rng.choice([-1, 1]) * rng.uniform(0.2, 0.9)', decimals: 2}
prompt:
  pt: Um otimizador minimiza $-\ell$ de uma reta com ruído gaussiano, nos parâmetros $(\beta_0, \beta_1, \ln\sigma)$, e converge para $(<<b0>>;\ {<<b1>>};\ {<<t>>})$. Qual é a estimativa de máxima verossimilhança da **variância** do ruído?
  en: An optimiser minimises $-\ell$ for a line with Gaussian noise, over the parameters $(\beta_0, \beta_1, \ln\sigma)$, and converges to $(<<b0>>,\ {<<b1>>},\ {<<t>>})$. What is the maximum-likelihood estimate of the noise's **variance**?
key: np.exp(2 * t)
decimals: 2
mistakes:
  - id: sigma-for-variance
    value: np.exp(t)
    hint: {pt: Este é o desvio-padrão. A variância é o quadrado dele., en: This is the standard deviation. The variance is its square.}
  - id: log-sigma
    value: t
    hint: {pt: 'Este é ln σ, o parâmetro da busca.', en: 'This is ln σ, the parameter of the search.'}
  - id: squared-log
    value: t**2
    hint: {pt: Desfaça o logaritmo antes de elevar ao quadrado., en: Undo the logarithm before squaring.}
  - id: log10
    value: 10 ** (2 * t)
    hint: {pt: 'O logaritmo é o natural, de base e.', en: 'The logarithm is the natural one, to base e.'}
explanation: $\hat\sigma^2 = (e^{<<t>>})^2 = e^{<<2 * t:2>>} \approx <<np.exp(2 * t):2>>$.
