type: written
title: {pt: 'Reta ou logaritmo?', en: 'Line or logarithm?'}
topics: [residual-patterns, log-transform]
prompt:
  pt: Compare os dois gráficos de resíduos contra o PIB. Em que faixas a reta prevê demais, e em quais prevê de menos? Com mais países na amostra, esse padrão sumiria? Diga também por que o segundo modelo, embora curvo, ainda é um modelo linear. Bastam quatro ou cinco frases.
  en: Compare the two plots of residuals against GDP. In which bins does the line predict too much, and in which too little? With more countries in the sample, would that pattern go away? Say also why the second model, though curved, is still a linear model. Four or five sentences are enough.
explanation:
  pt: Os resíduos da reta formam um arco. A média deles é negativa nos países mais pobres (−6,5 anos) e nos mais ricos (−3,3), onde a reta prevê demais, e positiva no meio (até 6,0), onde prevê de menos. Mais dados não resolveriam, pois o defeito é da classe de modelos, e nenhuma reta acompanha uma média côncava. Com o logaritmo, as médias por faixa ficam a cerca de um ano de zero, ou menos. Esse modelo é linear porque $\beta_0$ e $\beta_1$ entram linearmente; $\ln x$ é apenas outra coluna.
  en: The line's residuals form an arch. Their mean is negative in the poorest countries (−6.5 years) and in the richest (−3.3), where the line predicts too much, and positive in the middle (up to 6.0), where it predicts too little. More data would not help, since the fault lies in the class of models, and no line can follow a concave mean. With the logarithm, the means by bin are within about a year of zero. That model is linear because $\beta_0$ and $\beta_1$ enter linearly; $\ln x$ is just another column.
rubric:
  - text:
      pt: Lê o sinal corretamente, com a reta prevendo demais nos dois extremos e de menos no meio.
      en: Reads the sign correctly, with the line too high at both ends and too low in the middle.
    points: 1
  - text:
      pt: Atribui o padrão à classe de modelos, e conclui que mais dados não o eliminam.
      en: Puts the pattern down to the class of models, and concludes that more data do not remove it.
    points: 0.5
  - text:
      pt: Explica que a linearidade é nos coeficientes, e não em $x$.
      en: Explains that the linearity is in the coefficients, not in $x$.
    points: 0.5
