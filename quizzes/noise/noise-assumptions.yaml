type: true-false
title: {pt: As premissas sobre o ruído, en: The assumptions about the noise}
topics: [assumptions, unequal-variances]
prompt:
  pt: O modelo $y_i = x_i^\top\beta + \varepsilon_i$ supõe erros gaussianos, independentes, de média zero e com a mesma variância $\sigma^2$.
  en: The model $y_i = x_i^\top\beta + \varepsilon_i$ assumes errors that are Gaussian, independent and of mean zero, with a common variance $\sigma^2$.
statements:
  - text:
      pt: Se a variância depende de $x$ e os erros permanecem independentes, a verossimilhança continua sendo um produto de densidades, cada uma com a sua variância.
      en: If the variance depends on $x$ and the errors stay independent, the likelihood is still a product of densities, each with its own variance.
    truth: true
    explanation:
      pt: O produto vem da independência, e não da igualdade das variâncias. O que muda é o peso de cada resíduo em $\ell$.
      en: The product comes from independence, not from equal variances. What changes is the weight of each residual in $\ell$.
    evidence: |
      errors, variances = rng.normal(size=5), rng.uniform(0.5, 3, 5)
      joint = stats.multivariate_normal(cov=np.diag(variances)).pdf(errors)
      np.isclose(joint / stats.norm.pdf(errors, scale=np.sqrt(variances)).prod(), 1)
  - text:
      pt: Quando $\sigma^2 \to 0$, qualquer que seja $x_i$, a distribuição de $y_i$ se concentra em $x_i^\top\beta$, e o modelo se torna determinístico.
      en: As $\sigma^2 \to 0$, whatever $x_i$ is, the distribution of $y_i$ concentrates at $x_i^\top\beta$, and the model becomes deterministic.
    truth: true
    explanation:
      pt: A probabilidade de o erro superar qualquer margem fixa vai a zero, e sobra apenas $y = x^\top\beta$.
      en: The probability that the error exceeds any fixed margin goes to zero, and only $y = x^\top\beta$ is left.
    evidence: stats.norm.sf(1e-3, scale=1e-6) < 1e-12
  - text:
      pt: Verificou-se que o erro de uma balança tem a mesma variância em toda a faixa de pesos. Pode-se concluir que o mesmo vale para as outras balanças da marca.
      en: The error of one weighing scale was found to have the same variance over its whole range. One may conclude that the same holds for other scales of that make.
    truth: false
    explanation:
      pt: A premissa é uma propriedade de cada processo de medição. Outra balança pode estar gasta ou descalibrada, e precisa ter os próprios resíduos examinados.
      en: The assumption is a property of each measuring process. Another scale may be worn or out of adjustment, and its own residuals need examining.
  - text:
      pt: Se os erros têm média zero dado $X$, mas não são gaussianos, o $\hat\beta$ de mínimos quadrados passa a ser viesado.
      en: If the errors have mean zero given $X$ but are not Gaussian, the least-squares $\hat\beta$ becomes biased.
    truth: false
    explanation:
      pt: A ausência de viés decorre de $E[\varepsilon \mid X] = 0$, e não da normalidade. O que se perde é a coincidência com a máxima verossimilhança e a exatidão dos testes usuais.
      en: Unbiasedness follows from $E[\varepsilon \mid X] = 0$, not from normality. What is lost is the match with maximum likelihood, and the exactness of the usual tests.
    evidence: |
      X = ref.ols.design_matrix(np.linspace(-1, 1, 10))
      errors = np.linalg.pinv(X) @ (rng.exponential(size=(10, 20_000)) - 1)
      np.abs(errors.mean(axis=1)).max() > 0.03
