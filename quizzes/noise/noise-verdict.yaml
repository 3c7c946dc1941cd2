type: written
title: {pt: 'Qual falha custa mais caro?', en: 'Which failure costs most?'}
topics: [failed-assumptions]
prompt:
  pt: Uma colega quer usar a reta de mínimos quadrados da Califórnia para (a) dizer quanto o valor dos imóveis sobe, em média, com a renda e (b) afirmar que, em qualquer faixa de renda, o valor real fica a até $2\hat\sigma$ da reta em cerca de 95% dos distritos, com o resto dividido por igual acima e abaixo. Para cada uso, aponte a falha do modelo que mais preocupa e cite um número ou gráfico desta lista. Em (a), diga se a inclinação sai grande ou pequena demais; em (b), onde a margem sobra ou falta. Coletar mais distritos resolveria? Bastam cinco ou seis frases.
  en: A colleague wants to use California's least-squares line (a) to say how much house value rises, on average, with income, and (b) to claim that, at any level of income, the actual value lies within $2\hat\sigma$ of the line in about 95% of districts, with the rest split evenly above and below. For each use, name the model's most worrying failure, and cite a number or plot of this assignment. For (a), say whether the slope comes out too large or too small; for (b), where the margin is too wide or too narrow. Would collecting more districts help? Five or six sentences are enough.
explanation:
  pt: >-
    Em (a), o problema é a censura. O teto atinge 13,6% do quartil mais rico e só 0,6% do mais pobre, e baixá-lo de 5 para 4 leva a inclinação de 0,41 a 0,35; sem teto, ela deve ser maior que a estimada. As variâncias desiguais não viesam a inclinação, e o ajuste ponderado quase não a muda. Em (b), elas importam: a variância vai de 0,49 no primeiro quartil a 0,85 no terceiro, de modo que uma margem única é larga demais para os distritos pobres e estreita demais para os de renda mais alta (ela cobre 96,8% do primeiro quartil e 92,6% do último). Outra resposta igualmente válida é a assimetria dos resíduos: 5,3% dos distritos ficam acima da margem, e só 0,2% abaixo. Mais distritos, registrados do mesmo modo, não corrigem nada disso, pois os erros são do modelo, e não da amostragem.
  en: >-
    For (a), the trouble is censoring. The cap affects 13.6% of the richest quartile and only 0.6% of the poorest, and lowering it from 5 to 4 takes the slope from 0.41 to 0.35; with no cap, it should be larger than estimated. Unequal variances do not bias the slope, and the weighted fit hardly changes it. For (b), they do matter: the variance goes from 0.49 in the first quartile to 0.85 in the third, so a single margin is too wide for poor districts and too narrow for better-off ones (it covers 96.8% of the first quartile and 92.6% of the last). An equally good answer is the skew of the residuals: 5.3% of districts lie above the margin, and only 0.2% below. More districts, recorded in the same way, would cure none of this, since the errors are the model's and not the sampling's.
rubric:
  - text:
      pt: Em (a), aponta a censura, com um número ou gráfico, e diz que a inclinação fica subestimada. Não atribui viés às variâncias desiguais.
      en: For (a), names censoring, with a number or plot, and says that the slope is understated. Does not blame bias on unequal variances.
    points: 1
  - text:
      pt: Em (b), dá uma destas duas respostas, com um número ou gráfico. Ou as variâncias são desiguais, e a margem sobra na renda baixa e falta na alta; ou os resíduos são assimétricos, e ela falta acima da reta e sobra abaixo. Qualquer uma vale o ponto inteiro.
      en: For (b), gives one of two answers, with a number or plot. Either the variances are unequal, and the margin is too wide at low incomes and too narrow at high ones; or the residuals are skewed, and it is too narrow above the line and too wide below. Either earns the whole point.
    points: 1
  - text:
      pt: Explica que mais dados do mesmo tipo não corrigem essas falhas.
      en: Explains that more data of the same kind do not cure these failures.
    points: 1
