type: single
title: {pt: O limite do sensor, en: The limit of the sensor}
topics: [censoring, exam-diagnosis]
difficulty: medium
reserved: true
values:
  slope: rng.choice([-4, -3, -2, 2, 3, 4])
  capped: bool(rng.integers(2))
  limit: 50 + 5 * slope + (2 if capped else -2) * abs(slope)
  side: '{"pt": "acima", "en": "above"} if capped else {"pt": "abaixo", "en": "below"}'
  change: |
    x = rng.uniform(0, 10, 400)
    y = 50 + slope * x + rng.normal(size=400)
    recorded = np.minimum(y, limit) if capped else np.maximum(y, limit)
    np.polyfit(x, recorded - y, 1)[0], (recorded - y).mean()
prompt:
  pt: 'Numa amostra grande, $x$ é uniforme entre 0 e 10, e $Y = 50 <<slope:+>>x + \epsilon$, com ruído gaussiano de variância 1. O sensor registra como <<limit>> todo valor <<side>> de <<limit>>. Em relação ao ajuste sem esse limite, o que se espera da reta de mínimos quadrados? Ao comparar as inclinações, leve em conta o sinal: $-2$ é menor que $-1$.'
  en: 'In a large sample, $x$ is uniform from 0 to 10, and $Y = 50 <<slope:+>>x + \epsilon$, with Gaussian noise of variance 1. The sensor records every value <<side>> <<limit>> as <<limit>>. Compared with the fit without that limit, what do you expect of the least-squares line? Compare slopes with their signs: $-2$ is lower than $-1$.'
options:
  - text:
      pt: Inclinação menor, e média dos valores ajustados menor.
      en: A lower slope, and a lower mean of the fitted values.
    truth: slope > 0 and capped
    mistake: censoring-direction
    explanation:
      pt: A censura puxa a inclinação para zero, e a média dos valores ajustados é a dos alvos registrados. Isto ocorre com uma reta crescente e um teto.
      en: Censoring pulls the slope towards zero, and the mean of the fitted values is that of the recorded targets. This happens with a rising line and a cap.
    evidence: change[0] < 0 and change[1] < 0
  - text:
      pt: Inclinação menor, e média dos valores ajustados maior.
      en: A lower slope, and a higher mean of the fitted values.
    truth: slope > 0 and not capped
    mistake: censoring-direction
    explanation:
      pt: A censura puxa a inclinação para zero, e a média dos valores ajustados é a dos alvos registrados. Isto ocorre com uma reta crescente e um piso.
      en: Censoring pulls the slope towards zero, and the mean of the fitted values is that of the recorded targets. This happens with a rising line and a floor.
    evidence: change[0] < 0 and change[1] > 0
  - text:
      pt: Inclinação maior, e média dos valores ajustados menor.
      en: A higher slope, and a lower mean of the fitted values.
    truth: slope < 0 and capped
    mistake: censoring-direction
    explanation:
      pt: A censura puxa a inclinação para zero, e a média dos valores ajustados é a dos alvos registrados. Isto ocorre com uma reta decrescente e um teto.
      en: Censoring pulls the slope towards zero, and the mean of the fitted values is that of the recorded targets. This happens with a falling line and a cap.
    evidence: change[0] > 0 and change[1] < 0
  - text:
      pt: Inclinação maior, e média dos valores ajustados maior.
      en: A higher slope, and a higher mean of the fitted values.
    truth: slope < 0 and not capped
    mistake: censoring-direction
    explanation:
      pt: A censura puxa a inclinação para zero, e a média dos valores ajustados é a dos alvos registrados. Isto ocorre com uma reta decrescente e um piso.
      en: Censoring pulls the slope towards zero, and the mean of the fitted values is that of the recorded targets. This happens with a falling line and a floor.
    evidence: change[0] > 0 and change[1] > 0
