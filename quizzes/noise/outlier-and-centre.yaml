type: parts
title: {pt: Um valor digitado errado, en: A mistyped value}
topics: [laplace]
gives_away: [absolute-errors, laplace-scale, ols-is-mle]
values:
  y: rng.choice(np.arange(10, 31), 5, replace=False)
  at: {value: 'np.sort(y)[rng.integers(4)] + 0.5', decimals: 1}
  typo: 10 * y.max()
require:
  - abs(y.mean() - np.median(y)) > 0.5
prompt:
  pt: 'Cinco medidas independentes, $y = (<<y>>)$, seguem o modelo $y_i = \mu + \varepsilon_i$. Comparamos dois ruídos de escala fixa: o gaussiano, de densidade proporcional a $e^{-\varepsilon^2/2}$, e o de Laplace, proporcional a $e^{-|\varepsilon|}$. Os logaritmos são naturais.'
  en: 'Five independent measurements, $y = (<<y>>)$, follow the model $y_i = \mu + \varepsilon_i$. We compare two kinds of noise of fixed scale: Gaussian, with density proportional to $e^{-\varepsilon^2/2}$, and Laplace, proportional to $e^{-|\varepsilon|}$. Logarithms are natural.'
parts:
  - type: numeric
    prompt:
      pt: Sob Laplace, quanto vale a derivada da log-verossimilhança em $\mu = <<at>>$?
      en: Under Laplace noise, what is the derivative of the log-likelihood at $\mu = <<at>>$?
    key: np.sign(y - at).sum()
    decimals: 0
    mistakes:
      - id: opposite-sign
        value: -np.sign(y - at).sum()
        hint:
          pt: Essa é a derivada da perda, que tem o sinal oposto.
          en: That is the derivative of the loss, which has the opposite sign.
    explanation:
      pt: Em $-\sum_i |y_i - \mu|$, cada medida acima de $\mu$ contribui com $+1$ para a derivada, e cada uma abaixo, com $-1$.
      en: In $-\sum_i |y_i - \mu|$, each measurement above $\mu$ adds $+1$ to the derivative, and each one below adds $-1$.
  - type: numbers
    name: centres
    prompt:
      pt: Obtenha a estimativa de máxima verossimilhança de $\mu$ sob cada ruído.
      en: Find the maximum-likelihood estimate of $\mu$ under each kind of noise.
    columns: [{pt: Gaussiano, en: Gaussian}, Laplace]
    key: '[y.mean(), np.median(y)]'
    decimals: 1
    mistakes:
      - id: swapped
        value: '[np.median(y), y.mean()]'
        hint:
          pt: Veja qual perda sai do logaritmo de cada densidade.
          en: See which loss comes from the logarithm of each density.
    explanation:
      pt: A média minimiza a soma dos quadrados. Sob Laplace, a derivada troca de sinal na mediana.
      en: The mean minimises the sum of squares. Under Laplace noise, the derivative changes sign at the median.
  - type: numbers
    prompt:
      pt: Por engano, a maior medida é digitada como <<typo>>. Quais são as novas estimativas?
      en: By mistake, the largest measurement is typed as <<typo>>. What are the new estimates?
    columns: [{pt: Gaussiano, en: Gaussian}, Laplace]
    key: '[centres[0] + (typo - y.max()) / 5, centres[1]]'
    decimals: 1
    explanation:
      pt: A média absorve um quinto do erro. A mediana não muda, pois a ordem das medidas é a mesma.
      en: The mean takes up a fifth of the error. The median stays, since the order of the measurements is the same.
