type: single
title: {pt: 'Os resíduos, quartil a quartil', en: 'The residuals, quartile by quartile'}
topics: [assumptions, quartile-variance, exam-diagnosis]
difficulty: medium
reserved: true
values:
  curved: bool(rng.integers(2))
  unequal: bool(rng.integers(2))
  quartile: np.arange(1, 5)
  means: {value: 'np.array([1, -1, -1, 1]) * rng.choice([-1, 1]) * (rng.uniform(0.6, 0.9) if curved else 0.01)', decimals: 2}
  variances: {value: 'rng.uniform(1.5, 2.5) * (np.array([0.4, 0.8, 1.3, 2])[::rng.choice([-1, 1])] if unequal else 1) * rng.uniform(0.99, 1.01, 4)', decimals: 2}
prompt:
  pt: Uma reta foi ajustada por mínimos quadrados a 20 mil pontos. A tabela resume os resíduos em cada quartil de $x$. Entre a linearidade da média e a homocedasticidade, contra qual premissa ela dá evidência clara?
  en: A line was fitted by least squares to 20,000 points. The table summarises the residuals in each quartile of $x$. Consider two assumptions, linearity of the mean and homoscedasticity. Against which does the table give clear evidence?
table:
  - {header: {pt: Quartil, en: Quartile}, values: quartile}
  - {header: {pt: Média dos resíduos, en: Mean residual}, values: means}
  - {header: {pt: Variância dos resíduos, en: Residual variance}, values: variances}
options:
  - text: {pt: Só contra a linearidade., en: Against linearity only.}
    truth: curved and not unequal
    mistake: misread-means
    explanation:
      pt: É o caso quando as médias se afastam de zero e as variâncias são parecidas.
      en: That is so when the means are far from zero and the variances are alike.
    evidence: np.abs(means).max() > 0.3 and np.ptp(variances) < 0.3
  - text: {pt: Só contra a homocedasticidade., en: Against homoscedasticity only.}
    truth: unequal and not curved
    mistake: misread-variances
    explanation:
      pt: É o caso quando as médias ficam perto de zero e as variâncias diferem muito.
      en: That is so when the means are near zero and the variances differ widely.
    evidence: np.abs(means).max() < 0.3 and np.ptp(variances) > 0.3
  - text: {pt: Contra as duas., en: Against both.}
    truth: curved and unequal
    mistake: noise-read-as-pattern
    explanation:
      pt: É o caso quando as médias se afastam de zero e as variâncias diferem muito.
      en: That is so when the means are far from zero and the variances differ widely.
    evidence: np.abs(means).max() > 0.3 and np.ptp(variances) > 0.3
  - text: {pt: Contra nenhuma das duas., en: Against neither.}
    truth: not curved and not unequal
    mistake: zero-sum-is-enough
    explanation:
      pt: É o caso quando as médias ficam perto de zero em cada quartil, e não só no total, e as variâncias são parecidas.
      en: That is so when the means are near zero in each quartile, and not just overall, and the variances are alike.
    evidence: np.abs(means).max() < 0.3 and np.ptp(variances) < 0.3
