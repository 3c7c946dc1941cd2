type: parts
title: {pt: Uma projeção em três dimensões, en: A projection in three dimensions}
topics: [projection, orthogonal-residuals]
gives_away: [missing-residual, orthogonality, possible-residuals, projection]
values:
  v: rng.permutation([[-1, -1, 2], [-3, 1, 2], [-2, -1, 3], [-2, 0, 2]][rng.integers(4)])
  y: rng.choice(np.arange(1, 13), 3, replace=False)
  distance_squared: y @ y - y.sum()**2 / 3 - (v @ y)**2 / (v @ v)
require:
  - distance_squared > 2
  - v @ y != 0
prompt:
  pt: As colunas de $X$ são $u = (1; 1; 1)$ e $v = (<<v>>)$, ortogonais entre si. O alvo é $y = (<<y>>)$.
  en: The columns of $X$ are $u = (1, 1, 1)$ and $v = (<<v>>)$, which are orthogonal. The target is $y = (<<y>>)$.
parts:
  - type: numbers
    name: fit
    prompt:
      pt: Imponha que $y - \hat\beta_0 u - \hat\beta_1 v$ seja ortogonal às duas colunas, e obtenha os coeficientes.
      en: Require $y - \hat\beta_0 u - \hat\beta_1 v$ to be orthogonal to both columns, and find the coefficients.
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.linalg.lstsq(np.column_stack([np.ones(3), v]), y, rcond=None)[0]
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: not-normalised
        value: '[y.sum(), v @ y]'
        hint:
          pt: As colunas são ortogonais, mas não têm comprimento 1.
          en: The columns are orthogonal, but are not of length 1.
      - id: length-not-squared
        value: '[y.sum() / np.sqrt(3), v @ y / np.sqrt(v @ v)]'
        hint:
          pt: Divida pelo quadrado do comprimento da coluna.
          en: Divide by the square of the column’s length.
    explanation:
      pt: 'Como $u^\top v = 0$, as equações se separam: $\hat\beta_0 = u^\top y/u^\top u$ e $\hat\beta_1 = v^\top y/v^\top v$.'
      en: 'Since $u^\top v = 0$, the equations separate: $\hat\beta_0 = u^\top y/u^\top u$ and $\hat\beta_1 = v^\top y/v^\top v$.'
  - type: numbers
    name: shadow
    prompt:
      pt: Qual é a projeção de $y$ sobre o plano gerado pelas colunas?
      en: What is the projection of $y$ onto the plane that the columns span?
    columns: [$\hat y_1$, $\hat y_2$, $\hat y_3$]
    key: fit[0] + fit[1] * v
    decimals: 2
    mistakes:
      - id: residual-for-projection
        value: y - fit[0] - fit[1] * v
        hint:
          pt: Essa é a parte de y perpendicular ao plano.
          en: That is the part of y perpendicular to the plane.
    explanation: $\hat y = \hat\beta_0 u + \hat\beta_1 v$
  - type: numeric
    name: distance
    prompt:
      pt: Qual é a distância de $y$ a esse plano?
      en: What is the distance from $y$ to that plane?
    key: np.linalg.norm(y - shadow)
    decimals: 2
    mistakes:
      - id: squared-distance
        value: distance_squared
        hint: {pt: RSS é o quadrado da distância., en: RSS is the square of the distance.}
    explanation: $\lVert y - \hat y\rVert = \sqrt{\mathrm{RSS}} \approx <<distance:2>>$
