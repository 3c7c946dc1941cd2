type: true-false
title: {pt: Além dos dados, en: Beyond the data}
topics: [extrapolation]
prompt:
  pt: Uma pediatra ajusta por mínimos quadrados a altura de crianças em função da idade, com dados dos 2 aos 10 anos. A reta, com intercepto, tem inclinação positiva e $R^2 = 0{,}95$.
  en: A paediatrician fits children's height against age by least squares, with data from 2 to 10 years of age. The line, with an intercept, has a positive slope and $R^2 = 0.95$.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: A reta explica 95% da variação na amostra; logo, o erro dela tem de ser pequeno também aos 30 anos.
      en: The line explains 95% of the variation in the sample; hence its error must be small at age 30 too.
    truth: false
    mistake: fit-licenses-extrapolation
    explanation:
      pt: O $R^2$ só fala da faixa observada. As pessoas param de crescer, e a reta não.
      en: $R^2$ speaks only of the observed range. People stop growing, and the line does not.
    evidence: |
      age = rng.uniform(2, 10, 200)
      beta = ref.prediction.fit(age, 76 + 6.3 * age + rng.normal(0, 3.3, 200))
      abs(ref.prediction.predict([30], beta)[0] - 170) < 30
  - text:
      pt: Duas curvas podem dar predições quase iguais dos 2 aos 10 anos e discordar em mais de um metro aos 40.
      en: Two curves can give almost the same predictions from age 2 to 10, and disagree by more than a metre at 40.
    truth: true
    explanation:
      pt: Um termo quadrático pequeno quase não aparece na faixa observada, e domina longe dela.
      en: A small quadratic term hardly shows in the observed range, and dominates far from it.
    evidence: |
      age = np.linspace(2, 10, 30)
      line, parabola = (ref.polynomials.fit(age, 72 + 7.8 * age - 0.12 * age**2, d) for d in (1, 2))
      np.abs(line(age) - parabola(age)).max() < 2 and abs(line(40) - parabola(40)) > 100
  - text:
      pt: Com um número suficiente de crianças de 2 a 10 anos, o erro da reta aos 30 anos sempre fica tão pequeno quanto aos 6.
      en: With enough children aged 2 to 10, the line's error at age 30 always becomes as small as at age 6.
    truth: false
    mistake: more-data-cures-bias
    explanation:
      pt: Mais dados na mesma faixa estabilizam a reta, mas nada dizem sobre a forma da curva fora dela.
      en: More data in the same range steady the line, but say nothing about the shape of the curve outside it.
    evidence: |
      age = rng.uniform(2, 10, 20000)
      beta = ref.prediction.fit(age, 76 + 6.3 * age + rng.normal(0, 3.3, 20000))
      abs(ref.prediction.predict([30], beta)[0] - 170) < 30
  - text:
      pt: Mesmo que a média fosse exatamente linear em todas as idades, com ruídos independentes e de mesma variância, a variância da predição, entre amostras, seria maior aos 30 anos do que aos 6.
      en: Even if the mean were exactly linear at all ages, with independent noise terms of a common variance, the prediction would vary more from sample to sample at age 30 than at age 6.
    truth: true
    explanation:
      pt: O erro na inclinação é multiplicado pela distância até a idade média da amostra.
      en: The error in the slope is multiplied by the distance from the sample's mean age.
    evidence: |
      slope, intercept = np.polyfit(np.linspace(2, 10, 20), rng.normal(size=(20, 300)), 1)
      np.var(intercept + 30 * slope) > np.var(intercept + 6 * slope)
  - text:
      pt: Um polinômio de grau 6 tem erro de treino menor ou igual ao da reta; por isso, é necessariamente mais seguro para prever a altura aos 15 anos.
      en: A polynomial of degree 6 has a training error no greater than the line's; so it is necessarily safer for predicting height at age 15.
    truth: false
    mistake: flexibility-helps-extrapolation
    explanation:
      pt: A premissa é verdadeira, mas fora dos dados as potências altas amplificam o ruído que foi ajustado.
      en: The premise is true, but outside the data high powers amplify the noise that was fitted.
    evidence: |
      age = np.linspace(2, 10, 30)
      heights = 76 + 6.3 * age[:, None] + rng.normal(0, 3.3, (30, 100))
      line, sextic = (np.abs(np.polyval(np.polyfit(age, heights, d), 15) - 168).mean() for d in (1, 6))
      sextic < line
  - text:
      pt: Como os dados começam aos 2 anos, usar o intercepto como altura prevista ao nascer é uma extrapolação.
      en: Since the data start at age 2, to use the intercept as the predicted height at birth is to extrapolate.
    truth: true
    explanation:
      pt: O intercepto é a predição na idade 0, que está fora da faixa de 2 a 10 anos.
      en: The intercept is the prediction at age 0, which is outside the range of 2 to 10 years.
  - text:
      pt: Por maior que seja, um conjunto de teste formado por outras crianças de 2 a 10 anos nunca mede o erro da reta em adultos.
      en: However large it is, a test set of other children aged 2 to 10 never measures the line's error in adults.
    truth: true
    explanation:
      pt: O erro de teste estima o erro na população de onde o teste veio, e nela não há adultos.
      en: Test error estimates the error in the population that the test set came from, and it has no adults.
