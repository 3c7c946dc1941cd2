type: written
title: {pt: 'Qual falha custa mais caro?', en: 'Which failure costs most?'}
topics: [failed-assumptions]
prompt:
  pt: Uma colega quer usar a reta de mínimos quadrados da Califórnia para (a) dizer quanto o valor dos imóveis sobe, em média, com a renda e (b) dar a cada distrito a margem de erro $\pm 2\hat\sigma$. Para cada uso, aponte a falha do modelo que mais preocupa, cite um resultado seu e diga em que sentido ela erraria. Coletar mais distritos resolveria? Bastam cinco ou seis frases.
  en: A colleague wants to use California's least-squares line (a) to say how much house value rises, on average, with income, and (b) to give each district the margin of error $\pm 2\hat\sigma$. For each use, name the model's most worrying failure, cite a result of yours, and say in which direction she would err. Would collecting more districts help? Five or six sentences are enough.
explanation:
  pt: >-
    Em (a), o problema é a censura. O teto atinge 13,6% do quartil mais rico e só 0,6% do mais pobre, e baixá-lo de 5 para 4 leva a inclinação de 0,41 a 0,35; sem teto, ela deve ser maior que a estimada. As variâncias desiguais não viesam a inclinação, e o ajuste ponderado quase não a muda. Em (b), elas importam: a variância vai de 0,49 no primeiro quartil a 0,85 no terceiro, de modo que uma margem única é larga demais para os distritos pobres e estreita demais para os de renda mais alta. Além disso, os resíduos são assimétricos, e os grandes erros ficam sobretudo para cima. Mais distritos, registrados do mesmo modo, não corrigem nada disso, pois os erros são do modelo, e não da amostragem.
  en: >-
    For (a), the trouble is censoring. The cap affects 13.6% of the richest quartile and only 0.6% of the poorest, and lowering it from 5 to 4 takes the slope from 0.41 to 0.35; with no cap, it should be larger than estimated. Unequal variances do not bias the slope, and the weighted fit hardly changes it. For (b), they do matter: the variance goes from 0.49 in the first quartile to 0.85 in the third, so a single margin is too wide for poor districts and too narrow for better-off ones. The residuals are also skewed, and the large errors are mostly upwards. More districts, recorded in the same way, would cure none of this, since the errors are the model's and not the sampling's.
rubric:
  - text:
      pt: Em (a), aponta a censura, com um resultado, e diz que a inclinação fica subestimada. Não atribui viés às variâncias desiguais.
      en: For (a), names censoring, with a result, and says that the slope is understated. Does not blame bias on unequal variances.
    points: 1
  - text:
      pt: Em (b), aponta as variâncias desiguais ou a assimetria, com um resultado, e diz onde a margem sobra ou falta.
      en: For (b), names the unequal variances or the skew, with a result, and says where the margin is too wide or too narrow.
    points: 1
  - text:
      pt: Explica que mais dados do mesmo tipo não corrigem essas falhas.
      en: Explains that more data of the same kind do not cure these failures.
    points: 1
