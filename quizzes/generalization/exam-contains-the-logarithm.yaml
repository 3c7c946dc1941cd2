type: single
title: {pt: Uma garantia no treino, en: A guarantee on the training set}
topics: [nested-models, log-transform, exam-nested]
difficulty: hard
reserved: true
values:
  k: rng.integers(3, 8)
  x: np.linspace(1.5, 30, 40)
prompt:
  pt: O modelo $\beta_0 + \beta_1\ln x$ foi ajustado por mínimos quadrados a uma amostra com $x > 1$. Cada opção lista os atributos de outro modelo linear com intercepto. Qual deles tem RSS de treino menor ou igual ao do primeiro, seja qual for a amostra?
  en: The model $\beta_0 + \beta_1\ln x$ was fitted by least squares to a sample with $x > 1$. Each option lists the attributes of another linear model with an intercept. Which of them has a training RSS no higher than that of the first, whatever the sample?
pick: {count: 4}
options:
  - text: $x$; $\ln(<<k>>x^2)$
    truth: true
    explanation:
      pt: $\ln(<<k>>x^2) = \ln <<k>> + 2\ln x$, e por isso esta classe contém a primeira.
      en: $\ln(<<k>>x^2) = \ln <<k>> + 2\ln x$, so this class contains the first.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, np.log(k * x**2)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x^2$; $\ln(<<k>>/x)$
    truth: true
    explanation:
      pt: $\ln(<<k>>/x) = \ln <<k>> - \ln x$, e por isso esta classe contém a primeira.
      en: $\ln(<<k>>/x) = \ln <<k>> - \ln x$, so this class contains the first.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x**2, np.log(k / x)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x$; $<<k>>x + \ln x$
    truth: true
    explanation:
      pt: Uma combinação das duas colunas dá $\ln x$, e por isso esta classe contém a primeira.
      en: A combination of the two columns gives $\ln x$, so this class contains the first.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, k * x + np.log(x)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x$; $\ln(<<k>> + x)$
    truth: false
    mistake: logarithm-of-a-sum
    explanation:
      pt: Nenhuma combinação dessas colunas dá $\ln x$, e o RSS pode ser maior.
      en: No combination of these columns gives $\ln x$, so the RSS can be higher.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, np.log(k + x)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x$; $(\ln x)^2$
    truth: false
    mistake: power-of-a-logarithm
    explanation:
      pt: Nenhuma combinação dessas colunas dá $\ln x$, e o RSS pode ser maior.
      en: No combination of these columns gives $\ln x$, so the RSS can be higher.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, np.log(x) ** 2]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x$; $x^2$; $x^3$; $x^4$
    truth: false
    mistake: more-attributes-fit-better
    explanation:
      pt: Nenhuma combinação dessas colunas dá $\ln x$, e o RSS pode ser maior.
      en: No combination of these columns gives $\ln x$, so the RSS can be higher.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, x**2, x**3, x**4]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x^2$; $<<k>>x + \ln x$
    truth: false
    mistake: misses-the-span
    explanation:
      pt: Nenhuma combinação dessas colunas dá $\ln x$, e o RSS pode ser maior.
      en: No combination of these columns gives $\ln x$, so the RSS can be higher.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x**2, k * x + np.log(x)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
  - text: $x$; $<<k>>x\ln x$
    truth: false
    mistake: product-for-combination
    explanation:
      pt: Nenhuma combinação dessas colunas dá $\ln x$, e o RSS pode ser maior.
      en: No combination of these columns gives $\ln x$, so the RSS can be higher.
    evidence: |
      X = ref.ols.design_matrix(np.column_stack([x, k * x * np.log(x)]))
      np.allclose(ref.geometry.project(X, np.log(x)), np.log(x), rtol=0, atol=1e-8)
