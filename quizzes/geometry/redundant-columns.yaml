type: multiple
title: {pt: 'Qual coluna é redundante?', en: 'Which column is redundant?'}
topics: [dependent-columns]
values:
  low: rng.uniform(5, 20, 30)
  high: low + rng.uniform(3, 15, 30)
  weekend: (np.arange(30) % 7 > 4) * 1.0
  redundant: |
    X = np.column_stack([np.ones(30), low, high, weekend])
    lambda column, X=X: np.linalg.matrix_rank(np.column_stack([X, column]), tol=1e-8) == 4
prompt:
  pt: >-
    Um modelo para o consumo diário de energia, ajustado a várias semanas de dados, tem quatro colunas linearmente independentes: a de uns, as temperaturas mínima e máxima de uma estação meteorológica, em °C, e um indicador (0 ou 1) de fim de semana. Quais colunas, cada uma acrescentada sozinha, com certeza fazem $\hat\beta$ deixar de ser único?
  en: >-
    A model for daily energy use, fitted to several weeks of data, has four linearly independent columns: a column of ones, the minimum and maximum temperatures at a weather station in °C, and an indicator (0 or 1) of the weekend. Which columns, each added alone, are certain to make $\hat\beta$ non-unique?
pick: {count: 4, true: [1, 3]}
options:
  - text:
      pt: A máxima em °F, isto é, $32 + 1{,}8 \times$ a máxima.
      en: The maximum in °F, that is, $32 + 1.8 \times$ the maximum.
    truth: redundant(32 + 1.8 * high)
    explanation:
      pt: É uma combinação da máxima com a coluna de uns.
      en: It is a combination of the maximum and the column of ones.
  - text:
      pt: A diferença entre a máxima e a mínima.
      en: The difference between the maximum and the minimum.
    truth: redundant(high - low)
    explanation:
      pt: É uma combinação de duas colunas, embora não seja múltipla de nenhuma.
      en: It is a combination of two columns, although it is a multiple of neither.
  - text:
      pt: Um indicador de dia de semana (segunda a sexta).
      en: A weekday indicator (Monday to Friday).
    truth: redundant(1 - weekend)
    explanation:
      pt: Somado ao indicador de fim de semana, dá a coluna de uns.
      en: Added to the weekend indicator, it gives the column of ones.
  - text:
      pt: A altitude da estação, igual em todos os dias.
      en: The station's altitude, the same on every day.
    truth: redundant(np.full(30, 640))
    explanation:
      pt: Uma coluna constante é múltipla da coluna de uns.
      en: A constant column is a multiple of the column of ones.
  - text:
      pt: O quadrado da temperatura máxima em °C.
      en: The square of the maximum temperature in °C.
    truth: redundant(high**2)
    mistake: function-for-combination
    explanation:
      pt: É função de uma coluna, mas em geral não é combinação linear delas.
      en: It is a function of a column, but in general not a linear combination of them.
  - text:
      pt: O produto da máxima pelo indicador de fim de semana.
      en: The product of the maximum and the weekend indicator.
    truth: redundant(high * weekend)
    mistake: function-for-combination
    explanation:
      pt: Um produto de colunas costuma ser uma direção nova. Ele permite outra inclinação no fim de semana.
      en: A product of columns is usually a new direction. It allows another slope at the weekend.
  - text:
      pt: A máxima de uma estação vizinha, que tem correlação $0{,}99$ com a máxima desta estação.
      en: The maximum at a nearby station, which has correlation $0.99$ with this station's maximum.
    truth: redundant(high + rng.normal(0, 0.8, 30))
    mistake: correlated-for-dependent
    explanation:
      pt: A quase dependência deixa $\hat\beta$ instável, mas só a dependência exata lhe tira a unicidade.
      en: Near dependence makes $\hat\beta$ unstable, but only exact dependence takes away its uniqueness.
