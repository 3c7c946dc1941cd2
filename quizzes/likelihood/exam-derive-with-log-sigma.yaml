type: parts
title: {pt: A função que o otimizador recebe, en: The function that the optimiser gets}
topics: [log-likelihood, exam-derivation]
difficulty: hard
reserved: true
values:
  n: rng.integers(12, 31)
  at: {value: 'rng.uniform(0.2, 0.9)', decimals: 1}
  low: rng.integers(40, 71)
  high: low + rng.integers(8, 25)
require:
  - abs(-n + low * np.exp(-2 * at)) > 0.5
prompt:
  pt: |
    Dados os atributos, os $N$ alvos são independentes e gaussianos. Para uma busca numérica, o desvio-padrão é escrito como $e^s$, com $s$ real:

    $$f(y_i \mid x_i) = \frac{1}{e^s\sqrt{2\pi}} \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2e^{2s}}\right).$$
  en: |
    Given the attributes, the $N$ targets are independent and Gaussian. For a numerical search, the standard deviation is written as $e^s$, with $s$ real:

    $$f(y_i \mid x_i) = \frac{1}{e^s\sqrt{2\pi}} \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2e^{2s}}\right).$$
parts:
  - type: formula
    name: ell
    points: 2
    prompt:
      pt: Parta da densidade conjunta e deduza a log-verossimilhança $\ell = \ln L$, sem descartar constantes. Escreva-a só em termos de $N$, $s$ e $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$.
      en: Start from the joint density and derive the log-likelihood $\ell = \ln L$, dropping no constants. Write it in terms of $N$, $s$ and $\mathrm{RSS} = \sum_i (y_i - x_i^\top\beta)^2$ only.
    variables: {N: [5, 40], s: [-1, 1.5], RSS: [10, 90]}
    key: -N*s - (N/2)*ln(2*pi) - RSS/(2*exp(2*s))
    mistakes:
      - id: constant-once
        value: -s - (1/2)*ln(2*pi) - RSS/(2*exp(2*s))
        hint:
          pt: O fator que normaliza a densidade aparece uma vez para cada observação.
          en: The factor that normalises the density appears once for each observation.
      - id: no-half
        value: -N*s - (N/2)*ln(2*pi) - RSS/exp(2*s)
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
      - id: root-forgotten
        value: -N*s - N*ln(2*pi) - RSS/(2*exp(2*s))
        hint:
          pt: O logaritmo de uma raiz quadrada é a metade do logaritmo.
          en: The logarithm of a square root is half the logarithm.
      - id: opposite-sign
        value: -(-N*s - (N/2)*ln(2*pi) - RSS/(2*exp(2*s)))
        hint: {pt: Esta é a log-verossimilhança com o sinal trocado., en: This is the negative log-likelihood.}
    explanation:
      pt: Pela independência, $L$ é o produto das densidades, e $\ell$ é a soma dos seus logaritmos. Com $e_i = y_i - x_i^\top\beta$, cada um vale $-s - \frac12\ln(2\pi) - e_i^2/(2e^{2s})$. Somando os $N$ termos, $\ell = -Ns - \frac N2\ln(2\pi) - \mathrm{RSS}/(2e^{2s})$.
      en: By independence, $L$ is the product of the densities, and $\ell$ is the sum of their logarithms. With $e_i = y_i - x_i^\top\beta$, each is $-s - \frac12\ln(2\pi) - e_i^2/(2e^{2s})$. The $N$ terms add up to $\ell = -Ns - \frac N2\ln(2\pi) - \mathrm{RSS}/(2e^{2s})$.
  - type: numeric
    prompt:
      pt: Sejam $N = <<n>>$ e $s = <<at>>$. Os coeficientes $\beta_A$ dão $\mathrm{RSS} = <<low>>$, e $\beta_B$ dão $\mathrm{RSS} = <<high>>$. Quanto vale $\ell(\beta_A) - \ell(\beta_B)$?
      en: Let $N = <<n>>$ and $s = <<at>>$. The coefficients $\beta_A$ give $\mathrm{RSS} = <<low>>$, and $\beta_B$ give $\mathrm{RSS} = <<high>>$. What is $\ell(\beta_A) - \ell(\beta_B)$?
    key: ell(N=n, RSS=low, s=at) - ell(N=n, RSS=high, s=at)
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: opposite-sign
        value: (low - high) * (0.5 * np.exp(-2 * at))
        hint: {pt: O menor RSS tem a maior verossimilhança., en: The lower RSS has the higher likelihood.}
      - id: no-half
        value: 2 * (high - low) * (0.5 * np.exp(-2 * at))
        hint:
          pt: O 2 do denominador do expoente se perdeu.
          en: The 2 in the denominator of the exponent was lost.
    explanation:
      pt: Os termos sem $\beta$ se cancelam, e sobra $(<<high>> - <<low>>) \cdot \frac{1}{2e^{2s}} \approx <<(high - low) * (0.5 * np.exp(-2 * at)):2>>$.
      en: The terms without $\beta$ cancel, which leaves $(<<high>> - <<low>>) \cdot \frac{1}{2e^{2s}} \approx <<(high - low) * (0.5 * np.exp(-2 * at)):2>>$.
  - type: single
    prompt:
      pt: Qual argumento prova que o $\beta$ de máxima verossimilhança é o de mínimos quadrados?
      en: Which argument proves that the maximum-likelihood $\beta$ is that of least squares?
    options:
      - text:
          pt: Para cada $s$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente decrescente nele.
          en: For each fixed $s$, $\ell$ depends on $\beta$ only through RSS, and is strictly decreasing in it.
        truth: true
        explanation:
          pt: O único termo com $\beta$ é $-\frac{1}{2e^{2s}}\,\mathrm{RSS}$. O fator que multiplica o RSS é negativo, e por isso o máximo de $\ell$ fica no mínimo do RSS.
          en: The only term with $\beta$ is $-\frac{1}{2e^{2s}}\,\mathrm{RSS}$. The factor that multiplies RSS is negative, so the maximum of $\ell$ is at the minimum of RSS.
        evidence: |
          X, y = ref.ols.design_matrix(rng.normal(size=n)), rng.normal(size=n)
          best = ref.ols.coefficients(X, y)
          peak, other = (stats.norm.logpdf(y, X @ beta, np.exp(at)).sum() for beta in (best, best + 0.1))
          peak > other and np.isclose(peak, ell(N=n, RSS=ref.ols.rss(X, y, best), s=at))
      - text:
          pt: Os dois estimadores convergem para o $\beta$ verdadeiro, e por isso são iguais em cada amostra.
          en: Both estimators converge to the true $\beta$, and so they are equal in each sample.
        truth: false
        mistake: only-in-the-limit
        explanation:
          pt: Ter o mesmo limite não torna dois estimadores iguais. Aqui a igualdade é algébrica.
          en: Having the same limit does not make two estimators equal. Here the equality is algebraic.
      - text:
          pt: Para cada $s$ fixo, $\ell$ é máxima em todo $\beta$ cujos resíduos somam zero, como os de mínimos quadrados.
          en: For each fixed $s$, $\ell$ is greatest at every $\beta$ whose residuals sum to zero, as those of least squares do.
        truth: false
        mistake: zero-sum-is-best
        explanation:
          pt: Toda reta que passa pelas médias tem resíduos de soma zero, mesmo as ruins.
          en: Every line through the means has residuals that sum to zero, even a bad one.
      - text:
          pt: Para cada $s$ fixo, $\ell$ depende de $\beta$ só pelo RSS, e é estritamente crescente nele.
          en: For each fixed $s$, $\ell$ depends on $\beta$ only through RSS, and is strictly increasing in it.
        truth: false
        mistake: likelihood-minimised
        explanation:
          pt: $\ell$ cai quando o RSS sobe, e o que se procura é o máximo de $\ell$.
          en: $\ell$ falls as RSS rises, and what is sought is the maximum of $\ell$.
  - type: numeric
    prompt:
      pt: Para estimar $s$, deriva-se $\ell$. Quanto vale $\partial\ell/\partial s$ em $\beta_A$, com os valores da parte (b)?
      en: To estimate $s$, one differentiates $\ell$. What is $\partial\ell/\partial s$ at $\beta_A$, with the values of part (b)?
    key: (ell(N=n, RSS=low, s=at + 1e-5) - ell(N=n, RSS=low, s=at - 1e-5)) / 2e-5
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: normaliser-ignored
        value: low * np.exp(-2 * at)
        hint:
          pt: O termo que vem da normalização não depende de β, mas depende deste parâmetro.
          en: The term that comes from the normalising factor does not depend on β, but it does depend on this parameter.
    explanation:
      pt: $\partial\ell/\partial s = -N + \mathrm{RSS}/e^{2s} \approx <<-n + low * np.exp(-2 * at):2>>$. A derivada se anula em $e^{2s} = \mathrm{RSS}/N$.
      en: $\partial\ell/\partial s = -N + \mathrm{RSS}/e^{2s} \approx <<-n + low * np.exp(-2 * at):2>>$. The derivative is zero at $e^{2s} = \mathrm{RSS}/N$.
