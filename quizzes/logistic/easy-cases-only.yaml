type: written
title: {pt: Só os casos fáceis, en: Only the easy cases}
topics: [logistic-fit, cross-entropy]
beyond_lectures: true
prompt:
  pt: No gráfico da entropia cruzada contra $k$, com $z = k\,(\text{raio} - 14)$, por que a curva dos casos fáceis desce rumo a zero, enquanto a de todos os tumores volta a subir? A primeira chega a zero para algum $k$? O que isso implica para o $\hat\beta$ de máxima verossimilhança nos casos fáceis, e para o resultado que um otimizador devolveria? Bastam três ou quatro frases.
  en: In the plot of cross-entropy against $k$, with $z = k\,(\text{radius} - 14)$, why does the curve for the easy cases fall towards zero, while that for all the tumours turns back up? Does the first reach zero for any $k$? What does this imply for the maximum-likelihood $\hat\beta$ on the easy cases, and for the result that an optimiser would return? Three or four sentences are enough.
explanation:
  pt: Aumentar $k$ não move o limiar, mas empurra as probabilidades para 0 e 1. Nos casos fáceis, todos estão do lado certo e todas as perdas diminuem; no conjunto completo, a perda dos que estão do lado errado cresce sem limite e acaba dominando. Com classes separáveis, a entropia cruzada se aproxima de zero sem nunca chegar lá, e o estimador de máxima verossimilhança não existe. O otimizador para onde a tolerância dele mandar, com coeficientes arbitrários e probabilidades confiantes demais.
  en: Raising $k$ does not move the threshold, but pushes the probabilities towards 0 and 1. The easy cases are all on the right side, so every loss falls; in the full set, the loss of those on the wrong side grows without bound and comes to dominate. With separable classes, the cross-entropy approaches zero without ever getting there, and the maximum-likelihood estimate does not exist. An optimiser stops wherever its tolerance tells it to, with arbitrary coefficients and overconfident probabilities.
rubric:
  - text:
      pt: Explica que $k$ aumenta a confiança, o que reduz a perda dos acertos e aumenta a dos erros, ausentes nos casos fáceis.
      en: Explains that $k$ raises the confidence, which lowers the loss of correct decisions and raises that of errors, of which the easy cases have none.
    points: 1
  - text:
      pt: Conclui que a perda nunca chega a zero, que não há máximo finito e que o resultado do otimizador depende do critério de parada.
      en: Concludes that the loss never reaches zero, that there is no finite maximum, and that the optimiser's result depends on its stopping rule.
    points: 1
