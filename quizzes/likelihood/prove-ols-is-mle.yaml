type: written
title: {pt: Demonstre o teorema da aula, en: Prove the lecture’s theorem}
topics: [log-likelihood, variance-estimates]
difficulty: hard
gives_away: [density-to-likelihood, steps-of-the-proof]
prompt:
  pt: Seja $y_i = x_i^\top\beta + \varepsilon_i$, com $N$ erros independentes $\mathcal N(0, \sigma^2)$. Suponha que $X$ tem posto de coluna completo e que nenhum $\beta$ ajusta os dados exatamente. Partindo da densidade de uma observação, mostre que o estimador de máxima verossimilhança de $\beta$ é o de mínimos quadrados, e deduza o de $\sigma^2$. Diga onde usa a independência e a variância comum.
  en: Let $y_i = x_i^\top\beta + \varepsilon_i$, with $N$ independent $\mathcal N(0, \sigma^2)$ errors. Suppose that $X$ has full column rank and that no $\beta$ fits the data exactly. Starting from the density of one observation, show that the maximum-likelihood estimator of $\beta$ is that of least squares, and derive that of $\sigma^2$. Say where you use independence and the common variance.
explanation:
  pt: 'Pela independência, $L = \prod_i (2\pi\sigma^2)^{-1/2} \exp\{-(y_i - x_i^\top\beta)^2/(2\sigma^2)\}$. O logaritmo preserva o ponto de máximo, e a variância comum sai da soma: $\ell = -\frac N2\ln(2\pi) - N\ln\sigma - \mathrm{RSS}(\beta)/(2\sigma^2)$. Para qualquer $\sigma$, só o último termo depende de $\beta$, e seu coeficiente é negativo: maximizar $\ell$ é minimizar RSS. Por fim, $\partial\ell/\partial\sigma = -N/\sigma + \mathrm{RSS}(\hat\beta)/\sigma^3$ passa de positiva a negativa em $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$.'
  en: 'By independence, $L = \prod_i (2\pi\sigma^2)^{-1/2} \exp\{-(y_i - x_i^\top\beta)^2/(2\sigma^2)\}$. The logarithm keeps the maximiser, and the common variance comes out of the sum: $\ell = -\frac N2\ln(2\pi) - N\ln\sigma - \mathrm{RSS}(\beta)/(2\sigma^2)$. For any $\sigma$, only the last term depends on $\beta$, and its coefficient is negative: to maximise $\ell$ is to minimise RSS. Lastly, $\partial\ell/\partial\sigma = -N/\sigma + \mathrm{RSS}(\hat\beta)/\sigma^3$ turns from positive to negative at $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$.'
rubric:
  - text:
      pt: Escreve o produto das densidades e o justifica pela independência.
      en: Writes the product of the densities and justifies it by independence.
    points: 0.5
  - text:
      pt: Toma o logaritmo e usa a variância comum para chegar a RSS.
      en: Takes the logarithm and uses the common variance to reach RSS.
    points: 0.5
  - text:
      pt: Conclui que o melhor $\beta$ minimiza RSS, qualquer que seja $\sigma$.
      en: Concludes that the best $\beta$ minimises RSS, whatever $\sigma$ is.
    points: 0.5
  - text:
      pt: Deriva em $\sigma$ ou em $\sigma^2$ e obtém $\mathrm{RSS}/N$.
      en: Differentiates in $\sigma$ or in $\sigma^2$ and gets $\mathrm{RSS}/N$.
    points: 0.5
