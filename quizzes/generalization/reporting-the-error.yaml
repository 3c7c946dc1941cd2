type: written
title: {pt: 'Que erro divulgar?', en: 'Which error should be reported?'}
topics: [polynomial-degree, train-test-error]
prompt:
  pt: Explique por que, no gráfico do RMSE contra o grau, a curva do treino só desce e a da validação acaba subindo. Depois, suponha que alguém experimente dezenas de modelos, fique com o de menor RMSE de validação e divulgue esse número como o erro esperado em países novos. O que há de errado, e o que você faria?
  en: Explain why, in the plot of RMSE against degree, the training curve only falls and the validation curve ends up rising. Then suppose that someone tries dozens of models, keeps the one with the least validation RMSE, and reports that figure as the error to expect in new countries. What is wrong, and what would you do?
explanation:
  pt: Cada grau contém o anterior como caso particular, e por isso o erro de treino não pode subir. Com só 20 países, os graus altos gastam a flexibilidade extra seguindo o ruído, e oscilam onde há poucos pontos, o que piora as predições nos demais. O menor entre muitos erros de validação tende a ser otimista, porque o vencedor foi escolhido, em parte, por ter tido sorte naqueles países. Eu reservaria desde o início um conjunto de teste, para usá-lo uma única vez, depois da escolha.
  en: Each degree contains the one before as a special case, so training error cannot rise. With only 20 countries, high degrees spend their extra flexibility on following the noise, and swing where points are few, which worsens the predictions elsewhere. The least of many validation errors tends to be optimistic, because the winner was chosen partly for being lucky on those countries. I would set aside a test set from the start, and use it only once, after the choice.
rubric:
  - text:
      pt: Liga a queda no treino aos modelos encaixados, e a subida na validação ao ajuste do ruído.
      en: Ties the fall in training to nested models, and the rise in validation to fitting the noise.
    points: 1
  - text:
      pt: Percebe que escolher pela validação torna esse erro otimista, e propõe avaliar em dados que não participaram da escolha.
      en: Sees that choosing by validation makes that error optimistic, and proposes to evaluate on data that took no part in the choice.
    points: 1
