type: parts
title: {pt: Da densidade aos mínimos quadrados, en: From the density to least squares}
topics: [log-likelihood, exam-derivation]
difficulty: hard
reserved: true
values:
  n: rng.integers(12, 31)
  at: {value: 'rng.uniform(1.2, 2.6)', decimals: 1}
  low: rng.integers(40, 71)
  high: low + rng.integers(8, 25)
require:
  - abs(-n / at + low / at**3) > 0.5
prompt:
  pt: |
    Dados os atributos, os $N$ alvos são independentes e gaussianos, com desvio-padrão $\sigma$:

    $$f(y_i \mid x_i) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2\sigma^2}\right).$$
  en: |
    Given the attributes, the $N$ targets are independent and Gaussian, with standard deviation $\sigma$:

    $$f(y_i \mid x_i) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2\sigma^2}\right).$$
parts:
  - type: formula
    name: ell
    points: 2
    prompt:
      pt: Parta da densidade conjunta e deduza a log-verossimilhança $\ell = \ln L$, sem descartar constantes. Escreva-a só em termos de $N$, $\sigma$ e $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$.
      en: Start from the joint density and derive the log-likelihood $\ell = \ln L$, dropping no constants. Write it in terms of $N$, $\sigma$ and $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$ only.
    variables: {N: [5, 40], sigma: [0.5, 4], RSS: [10, 90]}
    key: -(N/2)*ln(2*pi*sigma^2) - RSS/(2*sigma^2)
    mistakes:
      - id: constant-once
        value: -(1/2)*ln(2*pi*sigma^2) - RSS/(2*sigma^2)
        hint:
          pt: O fator que normaliza a densidade aparece uma vez para cada observação.
          en: The factor that normalises the density appears once for each observation.
      - id: no-half
        value: -(N/2)*ln(2*pi*sigma^2) - RSS/sigma^2
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
      - id: root-forgotten
        value: -N*ln(2*pi*sigma^2) - RSS/(2*sigma^2)
        hint:
          pt: O logaritmo de uma raiz quadrada é a metade do logaritmo.
          en: The logarithm of a square root is half the logarithm.
      - id: opposite-sign
        value: -(-(N/2)*ln(2*pi*sigma^2) - RSS/(2*sigma^2))
        hint: {pt: Esta é a log-verossimilhança com o sinal trocado., en: This is the negative log-likelihood.}
    explanation:
      pt: Pela independência, $L$ é o produto das densidades, e $\ell$ é a soma dos seus logaritmos. Com $e_i = y_i - x_i^\top\beta$, cada um vale $-\frac12\ln(2\pi\sigma^2) - e_i^2/(2\sigma^2)$. Somando os $N$ termos, $\ell = -\frac N2\ln(2\pi\sigma^2) - \mathrm{RSS}/(2\sigma^2)$.
      en: By independence, $L$ is the product of the densities, and $\ell$ is the sum of their logarithms. With $e_i = y_i - x_i^\top\beta$, each is $-\frac12\ln(2\pi\sigma^2) - e_i^2/(2\sigma^2)$. The $N$ terms add up to $\ell = -\frac N2\ln(2\pi\sigma^2) - \mathrm{RSS}/(2\sigma^2)$.
  - type: numeric
    prompt:
      pt: Sejam $N = <<n>>$ e $\sigma = <<at>>$. Os coeficientes $\beta_A$ dão $\mathrm{RSS} = <<low>>$, e $\beta_B$ dão $\mathrm{RSS} = <<high>>$. Quanto vale $\ell(\beta_A) - \ell(\beta_B)$?
      en: Let $N = <<n>>$ and $\sigma = <<at>>$. The coefficients $\beta_A$ give $\mathrm{RSS} = <<low>>$, and $\beta_B$ give $\mathrm{RSS} = <<high>>$. What is $\ell(\beta_A) - \ell(\beta_B)$?
    key: ell(N=n, RSS=low, sigma=at) - ell(N=n, RSS=high, sigma=at)
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: opposite-sign
        value: (low - high) * (0.5 / at**2)
        hint: {pt: O menor RSS tem a maior verossimilhança., en: The lower RSS has the higher likelihood.}
      - id: no-half
        value: 2 * (high - low) * (0.5 / at**2)
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
    explanation:
      pt: Os termos sem $\beta$ se cancelam, e sobra $(<<high>> - <<low>>) \cdot \frac{1}{2\sigma^2} \approx <<(high - low) * (0.5 / at**2):2>>$.
      en: The terms without $\beta$ cancel, which leaves $(<<high>> - <<low>>) \cdot \frac{1}{2\sigma^2} \approx <<(high - low) * (0.5 / at**2):2>>$.
  - type: single
    prompt:
      pt: Qual argumento prova que o $\beta$ de máxima verossimilhança é o de mínimos quadrados?
      en: Which argument proves that the maximum-likelihood $\beta$ is that of least squares?
    options:
      - text:
          pt: Para cada $\sigma$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente decrescente nele.
          en: For each fixed $\sigma$, $\ell$ depends on $\beta$ only through RSS, and is strictly decreasing in it.
        truth: true
        explanation:
          pt: O único termo com $\beta$ é $-\frac{1}{2\sigma^2}\,\mathrm{RSS}$. O fator que multiplica o RSS é negativo, e por isso o máximo de $\ell$ fica no mínimo do RSS.
          en: The only term with $\beta$ is $-\frac{1}{2\sigma^2}\,\mathrm{RSS}$. The factor that multiplies RSS is negative, so the maximum of $\ell$ is at the minimum of RSS.
        evidence: |
          X, y = ref.ols.design_matrix(rng.normal(size=n)), rng.normal(size=n)
          best = ref.ols.coefficients(X, y)
          peak, other = (stats.norm.logpdf(y, X @ beta, at).sum() for beta in (best, best + 0.1))
          peak > other and np.isclose(peak, ell(N=n, RSS=ref.ols.rss(X, y, best), sigma=at))
      - text:
          pt: O logaritmo transforma o produto das densidades numa soma de quadrados, seja qual for a distribuição do ruído.
          en: The logarithm turns the product of the densities into a sum of squares, whatever the distribution of the noise.
        truth: false
        mistake: any-noise-gives-squares
        explanation:
          pt: O logaritmo dá uma soma. Os quadrados vêm do expoente da gaussiana.
          en: The logarithm gives a sum. The squares come from the exponent of the Gaussian.
      - text:
          pt: Para cada $\sigma$ fixo, $\ell$ é máxima em todo $\beta$ cujos resíduos somam zero, como os de mínimos quadrados.
          en: For each fixed $\sigma$, $\ell$ is greatest at every $\beta$ whose residuals sum to zero, as those of least squares do.
        truth: false
        mistake: zero-sum-is-best
        explanation:
          pt: Toda reta que passa pelas médias tem resíduos de soma zero, mesmo as ruins.
          en: Every line through the means has residuals that sum to zero, even a bad one.
      - text:
          pt: Para cada $\sigma$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente crescente nele.
          en: For each fixed $\sigma$, $\ell$ depends on $\beta$ only through RSS, and is strictly increasing in it.
        truth: false
        mistake: likelihood-minimised
        explanation:
          pt: $\ell$ cai quando o RSS sobe, e o que se procura é o máximo de $\ell$.
          en: $\ell$ falls as RSS rises, and what is sought is the maximum of $\ell$.
  - type: numeric
    prompt:
      pt: Para estimar $\sigma$, deriva-se $\ell$. Quanto vale $\partial\ell/\partial \sigma$ em $\beta_A$, com os valores da parte (b)?
      en: To estimate $\sigma$, one differentiates $\ell$. What is $\partial\ell/\partial \sigma$ at $\beta_A$, with the values of part (b)?
    key: (ell(N=n, RSS=low, sigma=at + 1e-5) - ell(N=n, RSS=low, sigma=at - 1e-5)) / 2e-5
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: normaliser-ignored
        value: low / at**3
        hint:
          pt: O termo que vem da normalização não depende de β, mas depende deste parâmetro.
          en: The term that comes from the normalising factor does not depend on β, but it does depend on this parameter.
    explanation:
      pt: $\partial\ell/\partial \sigma = -N/\sigma + \mathrm{RSS}/\sigma^3 \approx <<-n / at + low / at**3:2>>$. A derivada se anula em $\sigma^2 = \mathrm{RSS}/N$.
      en: $\partial\ell/\partial \sigma = -N/\sigma + \mathrm{RSS}/\sigma^3 \approx <<-n / at + low / at**3:2>>$. The derivative is zero at $\sigma^2 = \mathrm{RSS}/N$.
