type: numeric
title: {pt: Quanto sobe o máximo?, en: How far does the maximum rise?}
topics: [log-likelihood, variance-estimates, exam-likelihood]
difficulty: hard
reserved: true
values:
  n: rng.integers(20, 61)
  before: rng.integers(150, 400)
  after: int(before * rng.uniform(0.45, 0.8))
  gain: |
    def peak(rss):
        return ref.gaussian.log_likelihood(np.ones((n, 1)), np.full(n, np.sqrt(rss / n)), [0], rss / n)
    peak(after) - peak(before)
prompt:
  pt: Num modelo linear gaussiano com $N = <<n>>$ observações, um novo atributo reduz o RSS mínimo de <<before>> para <<after>>. Em cada modelo, $\beta$ e $\sigma^2$ são estimados por máxima verossimilhança. De quanto aumenta a log-verossimilhança máxima (em logaritmo natural)?
  en: In a Gaussian linear model with $N = <<n>>$ observations, a new attribute lowers the least RSS from <<before>> to <<after>>. In each model, $\beta$ and $\sigma^2$ are estimated by maximum likelihood. By how much does the maximum log-likelihood rise (in natural logarithms)?
key: gain
decimals: 1
tolerance: 0.1
mistakes:
  - id: unit-variance
    value: (before - after) / 2
    hint:
      pt: Este seria o ganho com σ² fixo em 1. Aqui cada modelo estima o seu σ².
      en: This would be the gain with σ² fixed at 1. Here each model estimates its own σ².
  - id: variance-not-refitted
    value: n * (before - after) / (2 * before)
    hint:
      pt: Este valor mantém o σ² do primeiro modelo. Com RSS menor, a estimativa de σ² também muda.
      en: This value keeps the first model's σ². With a lower RSS, the estimate of σ² changes too.
  - id: no-half
    value: 2 * gain
    hint: {pt: 'O logaritmo de σ² vem multiplicado por N/2, e não por N.', en: 'The logarithm of σ² is multiplied by N/2, not by N.'}
  - id: log10
    value: gain / np.log(10)
    hint: {pt: 'O logaritmo é o natural (ln), e não o de base 10.', en: 'The logarithm is the natural one (ln), not base 10.'}
explanation:
  pt: Em $\hat\sigma^2 = \mathrm{RSS}/N$, tem-se $\ell = -\frac N2 [\ln(2\pi\,\mathrm{RSS}/N) + 1]$. Na diferença, sobra $\frac{<<n>>}{2} \ln\frac{<<before>>}{<<after>>} \approx <<gain:1>>$.
  en: At $\hat\sigma^2 = \mathrm{RSS}/N$, $\ell = -\frac N2 [\ln(2\pi\,\mathrm{RSS}/N) + 1]$. In the difference, what is left is $\frac{<<n>>}{2} \ln\frac{<<before>>}{<<after>>} \approx <<gain:1>>$.
