type: single
title: {pt: Onde a variância é maior, en: Where the variance is largest}
topics: [quartile-variance]
values:
  n: rng.choice([20, 25, 40, 50])
  groups: "['Q1', 'Q2', 'Q3', 'Q4']"
  means:
    value: |
      drawn = np.round(rng.uniform(-1.8, 1.8, 4), 1)
      np.append(drawn[:3], -drawn[:3].sum())[rng.permutation(4)]
    decimals: 1
  sums: np.rint(n * (means**2 + rng.uniform(0.3, 2, 4))).astype(int)
  variances: sums / n - means**2
require:
  - np.sort(variances)[-1] - np.sort(variances)[-2] > 0.15
  - 0.1 < np.abs(means).min() and np.abs(means).max() < 2
  # Picking the largest RSS must not work.
  - sums[variances.argmax()] < sums.max()
prompt:
  pt: Os resíduos de uma reta foram separados pelos quartis de $x$, em quatro grupos de <<n>> observações. Em cada grupo, suponha resíduos gaussianos e independentes, com média e variância próprias. Em qual grupo a estimativa de máxima verossimilhança da variância é maior?
  en: The residuals of a line were split by the quartiles of $x$ into four groups of <<n>> observations. Within each group, take the residuals to be Gaussian and independent, with a mean and a variance of their own. In which group is the maximum-likelihood estimate of the variance largest?
table:
  - {header: {pt: Grupo, en: Group}, values: groups}
  - {header: {pt: Resíduo médio, en: Mean residual}, values: means}
  - {header: '$\sum_i e_i^2$', values: sums}
options:
  - text: Q1
    truth: variances.argmax() == 0
    explanation: {pt: 'A estimativa é $<<variances[0]:2>>$.', en: 'The estimate is $<<variances[0]:2>>$.'}
  - text: Q2
    truth: variances.argmax() == 1
    explanation: {pt: 'A estimativa é $<<variances[1]:2>>$.', en: 'The estimate is $<<variances[1]:2>>$.'}
  - text: Q3
    truth: variances.argmax() == 2
    explanation: {pt: 'A estimativa é $<<variances[2]:2>>$.', en: 'The estimate is $<<variances[2]:2>>$.'}
  - text: Q4
    truth: variances.argmax() == 3
    explanation: {pt: 'A estimativa é $<<variances[3]:2>>$.', en: 'The estimate is $<<variances[3]:2>>$.'}
explanation:
  pt: A estimativa é a média dos quadrados em torno da média do grupo, $\sum_i e_i^2 / <<n>> - \bar e^2$. Uma soma de quadrados grande pode vir de a reta errar a média do grupo, e não de haver mais ruído.
  en: The estimate is the mean square about the group's mean, $\sum_i e_i^2 / <<n>> - \bar e^2$. A large sum of squares may come from the line missing the group's mean, and not from more noise.
