type: true-false
title: {pt: De onde vem o viés, en: Where the bias comes from}
topics: [variance-bias]
difficulty: hard
gives_away: [expected-variance, variance-from-rss]
prompt:
  pt: O modelo linear gaussiano está correto, $X$ tem $N$ linhas e $p + 1 < N$ colunas linearmente independentes, e $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$ é a estimativa de máxima verossimilhança de $\sigma^2$.
  en: The Gaussian linear model is right, $X$ has $N$ rows and $p + 1 < N$ linearly independent columns, and $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$ is the maximum-likelihood estimate of $\sigma^2$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como $\hat\beta$ é ajustado à própria amostra, $\mathrm{RSS}(\hat\beta)$ não pode superar a soma dos quadrados dos erros verdadeiros.
      en: Since $\hat\beta$ is fitted to the sample itself, $\mathrm{RSS}(\hat\beta)$ cannot exceed the sum of the squares of the true errors.
    truth: true
    explanation:
      pt: Essa soma é o RSS do $\beta$ verdadeiro, e $\hat\beta$ minimiza o RSS.
      en: That sum is the RSS of the true $\beta$, and $\hat\beta$ minimises RSS.
    evidence: |
      H, errors = ref.geometry.hat_matrix(rng.normal(size=(8, 2))), rng.normal(size=(500, 8))
      np.all(np.sum((errors - errors @ H) ** 2, axis=1) <= np.sum(errors**2, axis=1) + 1e-9)
  - text:
      pt: Como o viés é para baixo, $\hat\sigma^2$ fica abaixo de $\sigma^2$ em toda amostra.
      en: Since the bias is downwards, $\hat\sigma^2$ is below $\sigma^2$ in every sample.
    truth: false
    mistake: bias-in-every-sample
    explanation:
      pt: O viés é uma afirmação sobre a média. Uma amostra com erros grandes dá $\hat\sigma^2 > \sigma^2$.
      en: Bias is a statement about the mean. A sample with large errors gives $\hat\sigma^2 > \sigma^2$.
    evidence: np.all(ref.noise.simulate_rss(rng.normal(size=(10, 2)), [1, 1], 1, 500, rng.integers(999)) / 10 < 1)
  - text:
      pt: Se o $\beta$ verdadeiro fosse conhecido e usado no lugar de $\hat\beta$, dividir por $N$ não causaria viés.
      en: If the true $\beta$ were known and used in place of $\hat\beta$, dividing by $N$ would cause no bias.
    truth: true
    explanation:
      pt: Cada erro ao quadrado tem média $\sigma^2$. O viés nasce de ajustar e avaliar nos mesmos dados.
      en: Each squared error has mean $\sigma^2$. The bias comes from fitting and judging on the same data.
    evidence: abs(np.mean(np.sum(rng.normal(0, 2, (20_000, 5)) ** 2, axis=1) / 5) / 4 - 1) < 0.05
  - text:
      pt: O viés pode ser eliminado tirando a média dos $\hat\sigma^2$ de muitas amostras independentes, cada uma de tamanho $N$.
      en: The bias can be removed by averaging the $\hat\sigma^2$ of many independent samples, each of size $N$.
    truth: false
    mistake: repeats-remove-bias
    explanation:
      pt: A média elimina o acaso, e converge justamente para o valor viesado, $\sigma^2(N - p - 1)/N$.
      en: Averaging removes chance, and converges precisely to the biased value, $\sigma^2(N - p - 1)/N$.
    evidence: abs(ref.noise.simulate_rss(rng.normal(size=(6, 2)), [1, 1], 1, 10_000, rng.integers(999)).mean() / 6 - 1) < 0.1
  - text:
      pt: Se $p + 1$ é sempre a metade de $N$, o valor esperado de $\hat\sigma^2$ continua em $\sigma^2/2$, por maior que seja $N$.
      en: If $p + 1$ is always half of $N$, the expected value of $\hat\sigma^2$ stays at $\sigma^2/2$, however large $N$ is.
    truth: true
    explanation:
      pt: O viés relativo é $(p + 1)/N$. Ele só desaparece se $N$ cresce mais depressa que o número de coeficientes.
      en: The relative bias is $(p + 1)/N$. It fades only if $N$ grows faster than the number of coefficients.
    evidence: |
      means = [ref.noise.simulate_rss(rng.normal(size=(n, n // 2)), np.ones(n // 2), 1, 2000, rng.integers(999)).mean() / n for n in (10, 60)]
      np.allclose(means, 0.5, atol=0.06)
  - text:
      pt: Acrescentar ao modelo atributos sem relação com $y$, mantendo o posto completo, deixa o valor esperado de $\hat\sigma^2$ como estava.
      en: Adding attributes unrelated to $y$ to the model, keeping full column rank, leaves the expected value of $\hat\sigma^2$ as it was.
    truth: false
    explanation:
      pt: Cada nova coluna independente absorve um pouco do ruído, e a média cai mais $\sigma^2/N$.
      en: Each new independent column soaks up a little of the noise, and the mean falls by a further $\sigma^2/N$.
    evidence: |
      X, beta = rng.normal(size=(10, 6)), np.array([1, 1, 0, 0, 0, 0])
      np.isclose(*[ref.noise.simulate_rss(X[:, :k], beta[:k], 1, 2000, rng.integers(999)).mean() / 10 for k in (2, 6)], atol=0.15)
  - text:
      pt: Como $s^2 = \mathrm{RSS}(\hat\beta)/(N - p - 1)$ não tem viés para $\sigma^2$, a sua raiz quadrada é necessariamente um estimador sem viés de $\sigma$.
      en: Since $s^2 = \mathrm{RSS}(\hat\beta)/(N - p - 1)$ is unbiased for $\sigma^2$, its square root is necessarily unbiased for $\sigma$.
    truth: false
    explanation:
      pt: >-
        A raiz é côncava, e a média das raízes é menor que a raiz da média: $E[s] < \sigma$.
      en: >-
        The square root is concave, and the mean of the roots is less than the root of the mean: $E[s] < \sigma$.
    evidence: abs(np.sqrt(ref.noise.simulate_rss(rng.normal(size=(3, 2)), [1, 1], 1, 10_000, rng.integers(999))).mean() - 1) < 0.1
