type: written
title: {pt: 'Que erro divulgar?', en: 'Which error should be reported?'}
topics: [polynomial-degree, train-test-error]
prompt:
  pt: Explique por que, no gráfico do RMSE contra o grau, a curva do treino só desce e a da validação acaba subindo. Depois, suponha que você compare dezenas de modelos pelo RMSE de validação e escolha um. Que número divulgaria como o erro esperado em países novos, e por quê?
  en: Explain why, in the plot of RMSE against degree, the training curve only falls and the validation curve ends up rising. Then suppose that you compare dozens of models by their validation RMSE, and choose one. What figure would you report as the error to expect in new countries, and why?
explanation:
  pt: Cada grau contém o anterior como caso particular, e por isso o erro de treino não pode subir. Com só 20 países, os graus altos gastam a flexibilidade extra seguindo o ruído, e oscilam onde há poucos pontos, sobretudo fora da faixa de PIB do treino. Aqui quase toda a subida vem dessa extrapolação, pois sem ela o erro de validação pouco muda. O menor entre muitos erros de validação tende a ser otimista, porque o vencedor foi escolhido, em parte, por ter tido sorte naqueles países. Eu reservaria desde o início um conjunto de teste, para usá-lo uma única vez, depois da escolha.
  en: Each degree contains the one before as a special case, so training error cannot rise. With only 20 countries, high degrees spend their extra flexibility on following the noise, and swing where points are few, above all outside the training range of GDP. Here nearly all of the rise comes from that extrapolation, since without it the validation error changes little. The least of many validation errors tends to be optimistic, because the winner was chosen partly for being lucky on those countries. I would set aside a test set from the start, and use it only once, after the choice.
rubric:
  - text:
      pt: Liga a queda no treino aos modelos encaixados, e a subida na validação ao ajuste do ruído ou à extrapolação dos graus altos (basta um dos dois).
      en: Ties the fall in training to nested models, and the rise in validation to fitting the noise or to extrapolation by high degrees (either is enough).
    points: 1
  - text:
      pt: Percebe que escolher pela validação torna esse erro otimista, e propõe avaliar em dados que não participaram da escolha.
      en: Sees that choosing by validation makes that error optimistic, and proposes to evaluate on data that took no part in the choice.
    points: 1
