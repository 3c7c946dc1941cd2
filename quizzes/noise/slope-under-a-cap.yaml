type: parts
title: {pt: A inclinação sob um teto, en: The slope under a cap}
topics: [censoring]
gives_away: [capped-target]
values:
  spread: rng.integers(4, 8)
  low: rng.integers(10, 20) + spread * np.array([-1, 0, 1])
  high: low + 4 * rng.integers(3, 6)
  cap: high[1] + rng.integers(-2, 3)
prompt:
  pt: 'Há só dois níveis de renda, $x = 1$ e $x = 5$. Em cada um, o valor real $Y$ assume os três valores da tabela com a mesma probabilidade. O cadastro guarda $Z = \min(Y, <<cap>>)$: o alvo é censurado.'
  en: 'There are only two levels of income, $x = 1$ and $x = 5$. At each, the true value $Y$ takes the three values in the table with equal probability. The data set records only $Z = \min(Y, <<cap>>)$: the target is censored.'
table:
  - {header: {pt: $Y$ em $x = 1$, en: $Y$ at $x = 1$}, values: low}
  - {header: {pt: $Y$ em $x = 5$, en: $Y$ at $x = 5$}, values: high}
parts:
  - type: numbers
    name: means
    prompt: {pt: Calcule $E(Z \mid X = x)$ nos dois níveis., en: Find $E(Z \mid X = x)$ at both levels.}
    columns: [$x = 1$, $x = 5$]
    key: '[np.minimum(low, cap).mean(), np.minimum(high, cap).mean()]'
    decimals: 2
    mistakes:
      - id: truncated
        value: '[low.mean(), high[high <= cap].mean()]'
        hint:
          pt: A censura mantém a observação, com o valor do teto. Descartá-la seria truncar.
          en: Censoring keeps the observation, at the value of the cap. To drop it would be truncation.
      - id: cap-after-mean
        value: '[low.mean(), min(high.mean(), cap)]'
        hint:
          pt: O teto age em cada valor, e não na média.
          en: The cap acts on each value, not on the mean.
    explanation:
      pt: Troque cada valor acima do teto pelo teto, e só então tire a média.
      en: Replace each value above the cap by the cap, and only then take the mean.
  - type: numeric
    name: slope
    prompt:
      pt: Com uma amostra muito grande, de que valor se aproxima a inclinação da reta de mínimos quadrados de $Z$ em $x$?
      en: With a very large sample, what does the slope of the least-squares line of $Z$ on $x$ approach?
    key: (means[1] - means[0]) / 4
    decimals: 2
    mistakes:
      - id: cap-ignored
        value: (high.mean() - low.mean()) / 4
        hint: {pt: O ajuste só vê os valores censurados., en: The fit sees only the censored values.}
    explanation:
      pt: Com dois níveis de $x$, a reta passa pelas duas médias, e sua inclinação é $<<slope:3>>$.
      en: With two levels of $x$, the line passes through both means, and its slope is $<<slope:3>>$.
  - type: numeric
    name: bias
    prompt:
      pt: Quanto vale essa inclinação menos a que se obteria com $Y$?
      en: What is that slope minus the slope for the uncensored $Y$?
    key: slope - (high.mean() - low.mean()) / 4
    decimals: 2
    mistakes:
      - id: no-bias
        value: '0'
        hint:
          pt: Mais dados reduzem o ruído, mas não desfazem a censura.
          en: More data reduce the noise, but do not undo censoring.
    explanation:
      pt: Sem o teto, a inclinação seria $<<(high.mean() - low.mean()) / 4:2>>$. A diferença, $<<bias:3>>$, não some com mais dados.
      en: Without the cap, the slope would be $<<(high.mean() - low.mean()) / 4:2>>$. The difference, $<<bias:3>>$, does not fade with more data.
