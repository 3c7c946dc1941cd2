type: parts
title: {pt: Padronizando o atributo, en: Standardising the attribute}
topics: [normal-equations, coefficients]
gives_away: [column-of-ones]
values:
  height: rng.integers(2, 20)
  rise: {value: 'rng.uniform(1.2, 4)', decimals: 1}
  centre: rng.integers(5, 15)
  spread: rng.integers(2, 5)
prompt:
  pt: A reta de mínimos quadrados de $y$ em $x$ é $\hat y = a + bx$. Trocamos o atributo (a covariável) por $z = (x - m)/s$, com $s > 0$, e ajustamos de novo, com intercepto.
  en: The least-squares line of $y$ on $x$ is $\hat y = a + bx$. We replace the attribute (the covariate) by $z = (x - m)/s$, with $s > 0$, and fit again, with an intercept.
parts:
  - type: formula
    name: line
    prompt:
      pt: Escreva a nova reta ajustada em função de $z$, $a$, $b$, $m$ e $s$.
      en: Write the new fitted line in terms of $z$, $a$, $b$, $m$ and $s$.
    variables: {z: [-2, 2], a: [1, 9], b: [-3, 3], m: [1, 9], s: [0.5, 4]}
    key: a + b*m + b*s*z
    mistakes:
      - id: slope-divided
        value: a + b*m + b*z/s
        hint: {pt: Uma unidade de z equivale a s unidades de x., en: One unit of z is s units of x.}
      - id: same-intercept
        value: a + b*s*z
        hint: {pt: z = 0 não corresponde a x = 0., en: z = 0 does not correspond to x = 0.}
    explanation:
      pt: As retas em $z$ e as retas em $x$ formam a mesma classe de funções, e a melhor não muda. Basta substituir $x = m + sz$.
      en: Lines in $z$ and lines in $x$ are the same class of functions, so the best one is unchanged. Just substitute $x = m + sz$.
  - type: numbers
    name: fit
    prompt:
      pt: Quais são os novos coeficientes, se $a = <<height>>$, $b = <<rise>>$, $m = <<centre>>$ e $s = <<spread>>$?
      en: What are the new coefficients, if $a = <<height>>$, $b = <<rise>>$, $m = <<centre>>$ and $s = <<spread>>$?
    columns: [{pt: Intercepto, en: Intercept}, {pt: Inclinação, en: Slope}]
    key: |
      at_zero, at_one = (line(z=z, a=height, b=rise, m=centre, s=spread) for z in (0, 1))
      [at_zero, at_one - at_zero]
    decimals: 1
    explanation:
      pt: O intercepto é $a + bm$, e a inclinação é $bs$.
      en: The intercept is $a + bm$, and the slope is $bs$.
  - type: single
    prompt: {pt: 'O que acontece com a RSS do ajuste?', en: 'What happens to the RSS of the fit?'}
    options:
      - text: {pt: Fica como estava, en: It stays as it was}
        truth: true
        evidence: |
          x = np.arange(4.0)
          y = height + rise * x + np.array([1, -1, -1, 1])
          new, rss, *_ = np.polyfit((x - centre) / spread, y, 1, full=True)
          np.allclose(new[::-1], fit) and np.isclose(rss[0], 4)
        explanation:
          pt: As previsões são as mesmas, e os resíduos também.
          en: The predictions are the same, and so are the residuals.
      - text: {pt: É dividida por $s^2$, en: It is divided by $s^2$}
        truth: false
        mistake: target-for-attribute
        explanation:
          pt: Isso ocorreria se dividíssemos $y$ por $s$.
          en: That would happen if $y$ were divided by $s$.
      - text: {pt: É multiplicada por $s^2$, en: It is multiplied by $s^2$}
        truth: false
        explanation:
          pt: A inclinação muda, mas compensa a mudança do atributo.
          en: The slope changes, but it makes up for the change in the attribute.
