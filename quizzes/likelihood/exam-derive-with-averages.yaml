type: parts
title: {pt: Alvos que são médias de leituras, en: Targets that are means of readings}
topics: [log-likelihood, exam-derivation]
difficulty: hard
reserved: true
values:
  n: rng.integers(12, 31)
  m: rng.choice([3, 5, 7])
  at: {value: 'rng.uniform(2.2, 4.8)', decimals: 1}
  low: rng.integers(40, 71)
  high: low + rng.integers(8, 25)
require:
  - abs(-n / (2 * at) + m * low / (2 * at**2)) > 0.5
prompt:
  pt: |
    Cada um dos $N$ alvos é a média de <<m>> leituras de variância $v$. Dados os atributos, os alvos são independentes e gaussianos:

    $$f(y_i \mid x_i) = \sqrt{\frac{<<m>>}{2\pi v}} \exp\left(-\frac{<<m>>\,(y_i - x_i^\top\beta)^2}{2v}\right).$$
  en: |
    Each of the $N$ targets is the mean of <<m>> readings of variance $v$. Given the attributes, the targets are independent and Gaussian:

    $$f(y_i \mid x_i) = \sqrt{\frac{<<m>>}{2\pi v}} \exp\left(-\frac{<<m>>\,(y_i - x_i^\top\beta)^2}{2v}\right).$$
parts:
  - type: formula
    name: ell
    points: 2
    prompt:
      pt: Parta da densidade conjunta e deduza a log-verossimilhança $\ell = \ln L$, sem descartar constantes. Escreva-a só em termos de $N$, $v$ e $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$.
      en: Start from the joint density and derive the log-likelihood $\ell = \ln L$, dropping no constants. Write it in terms of $N$, $v$ and $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$ only.
    variables: {N: [5, 40], v: [0.5, 6], RSS: [10, 90]}
    key: (N/2)*ln(m/(2*pi*v)) - m*RSS/(2*v)
    mistakes:
      - id: constant-once
        value: (1/2)*ln(m/(2*pi*v)) - m*RSS/(2*v)
        hint:
          pt: O fator que normaliza a densidade aparece uma vez para cada observação.
          en: The factor that normalises the density appears once for each observation.
      - id: no-half
        value: (N/2)*ln(m/(2*pi*v)) - m*RSS/v
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
      - id: root-forgotten
        value: N*ln(m/(2*pi*v)) - m*RSS/(2*v)
        hint:
          pt: O logaritmo de uma raiz quadrada é a metade do logaritmo.
          en: The logarithm of a square root is half the logarithm.
      - id: opposite-sign
        value: -((N/2)*ln(m/(2*pi*v)) - m*RSS/(2*v))
        hint: {pt: Esta é a log-verossimilhança com o sinal trocado., en: This is the negative log-likelihood.}
    explanation:
      pt: Pela independência, $L$ é o produto das densidades, e $\ell$ é a soma dos seus logaritmos. Com $e_i = y_i - x_i^\top\beta$, cada um vale $\frac12\ln\frac{<<m>>}{2\pi v} - <<m>> e_i^2/(2v)$. Somando os $N$ termos, $\ell = \frac N2\ln\frac{<<m>>}{2\pi v} - <<m>>\,\mathrm{RSS}/(2v)$.
      en: By independence, $L$ is the product of the densities, and $\ell$ is the sum of their logarithms. With $e_i = y_i - x_i^\top\beta$, each is $\frac12\ln\frac{<<m>>}{2\pi v} - <<m>> e_i^2/(2v)$. The $N$ terms add up to $\ell = \frac N2\ln\frac{<<m>>}{2\pi v} - <<m>>\,\mathrm{RSS}/(2v)$.
  - type: numeric
    prompt:
      pt: Sejam $N = <<n>>$ e $v = <<at>>$. Os coeficientes $\beta_A$ dão $\mathrm{RSS} = <<low>>$, e $\beta_B$ dão $\mathrm{RSS} = <<high>>$. Quanto vale $\ell(\beta_A) - \ell(\beta_B)$?
      en: Let $N = <<n>>$ and $v = <<at>>$. The coefficients $\beta_A$ give $\mathrm{RSS} = <<low>>$, and $\beta_B$ give $\mathrm{RSS} = <<high>>$. What is $\ell(\beta_A) - \ell(\beta_B)$?
    key: ell(N=n, RSS=low, v=at) - ell(N=n, RSS=high, v=at)
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: opposite-sign
        value: (low - high) * (m / (2 * at))
        hint: {pt: O menor RSS tem a maior verossimilhança., en: The lower RSS has the higher likelihood.}
      - id: no-half
        value: 2 * (high - low) * (m / (2 * at))
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
    explanation:
      pt: Os termos sem $\beta$ se cancelam, e sobra $(<<high>> - <<low>>) \cdot \frac{<<m>>}{2v} \approx <<(high - low) * (m / (2 * at)):2>>$.
      en: The terms without $\beta$ cancel, which leaves $(<<high>> - <<low>>) \cdot \frac{<<m>>}{2v} \approx <<(high - low) * (m / (2 * at)):2>>$.
  - type: single
    prompt:
      pt: Qual argumento prova que o $\beta$ de máxima verossimilhança é o de mínimos quadrados?
      en: Which argument proves that the maximum-likelihood $\beta$ is that of least squares?
    options:
      - text:
          pt: Para cada $v$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente decrescente nele.
          en: For each fixed $v$, $\ell$ depends on $\beta$ only through RSS, and is strictly decreasing in it.
        truth: true
        explanation:
          pt: O único termo com $\beta$ é $-\frac{<<m>>}{2v}\,\mathrm{RSS}$. O fator que multiplica o RSS é negativo, e por isso o máximo de $\ell$ fica no mínimo do RSS.
          en: The only term with $\beta$ is $-\frac{<<m>>}{2v}\,\mathrm{RSS}$. The factor that multiplies RSS is negative, so the maximum of $\ell$ is at the minimum of RSS.
        evidence: |
          X, y = ref.ols.design_matrix(rng.normal(size=n)), rng.normal(size=n)
          best = ref.ols.coefficients(X, y)
          peak, other = (stats.norm.logpdf(y, X @ beta, np.sqrt(at / m)).sum() for beta in (best, best + 0.1))
          peak > other and np.isclose(peak, ell(N=n, RSS=ref.ols.rss(X, y, best), v=at))
      - text:
          pt: O logaritmo transforma o produto das densidades numa soma de quadrados, seja qual for a distribuição do ruído.
          en: The logarithm turns the product of the densities into a sum of squares, whatever the distribution of the noise.
        truth: false
        mistake: any-noise-gives-squares
        explanation:
          pt: O logaritmo dá uma soma. Os quadrados vêm do expoente da gaussiana.
          en: The logarithm gives a sum. The squares come from the exponent of the Gaussian.
      - text:
          pt: Os dois estimadores convergem para o $\beta$ verdadeiro, e por isso são iguais em cada amostra.
          en: Both estimators converge to the true $\beta$, and so they are equal in each sample.
        truth: false
        mistake: only-in-the-limit
        explanation:
          pt: Ter o mesmo limite não torna dois estimadores iguais. Aqui a igualdade é algébrica.
          en: Having the same limit does not make two estimators equal. Here the equality is algebraic.
      - text:
          pt: Para cada $v$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente crescente nele.
          en: For each fixed $v$, $\ell$ depends on $\beta$ only through RSS, and is strictly increasing in it.
        truth: false
        mistake: likelihood-minimised
        explanation:
          pt: $\ell$ cai quando o RSS sobe, e o que se procura é o máximo de $\ell$.
          en: $\ell$ falls as RSS rises, and what is sought is the maximum of $\ell$.
  - type: numeric
    prompt:
      pt: Para estimar $v$, deriva-se $\ell$. Quanto vale $\partial\ell/\partial v$ em $\beta_A$, com os valores da parte (b)?
      en: To estimate $v$, one differentiates $\ell$. What is $\partial\ell/\partial v$ at $\beta_A$, with the values of part (b)?
    key: (ell(N=n, RSS=low, v=at + 1e-5) - ell(N=n, RSS=low, v=at - 1e-5)) / 2e-5
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: normaliser-ignored
        value: m * low / (2 * at**2)
        hint:
          pt: O termo que vem da normalização não depende de β, mas depende deste parâmetro.
          en: The term that comes from the normalising factor does not depend on β, but it does depend on this parameter.
    explanation:
      pt: $\partial\ell/\partial v = -N/(2v) + <<m>>\,\mathrm{RSS}/(2v^2) \approx <<-n / (2 * at) + m * low / (2 * at**2):2>>$. A derivada se anula em $v = <<m>>\,\mathrm{RSS}/N$.
      en: $\partial\ell/\partial v = -N/(2v) + <<m>>\,\mathrm{RSS}/(2v^2) \approx <<-n / (2 * at) + m * low / (2 * at**2):2>>$. The derivative is zero at $v = <<m>>\,\mathrm{RSS}/N$.
