type: written
title: {pt: O enigma dos cômodos, en: The puzzle of the rooms}
topics: [many-attributes]
prompt:
  pt: Nos distritos da Califórnia, o número de cômodos por domicílio tem inclinação positiva quando é o único atributo, e coeficiente negativo ao lado da renda e de outros seis. Um corretor conclui que derrubar um cômodo valoriza a casa. Explique, em termos de projeção, como o sinal pode mudar, e avalie a conclusão dele. Bastam quatro ou cinco frases.
  en: In California's districts, the number of rooms per household has a positive slope when it is the only attribute, and a negative coefficient beside income and six others. An estate agent concludes that knocking down a room makes a house worth more. Explain, in terms of projection, how the sign can change, and judge that conclusion. Four or five sentences are enough.
explanation:
  pt: >-
    Sozinha, a coluna dos cômodos carrega o que tem em comum com os outros atributos: distritos com mais cômodos tendem a ter renda maior, e renda maior acompanha imóveis mais caros. Na regressão múltipla, o coeficiente só depende da sobra dessa coluna, a parte ortogonal às demais. Essa sobra é outro vetor, e o produto interno dela com $y$ pode ter outro sinal. O coeficiente compara distritos iguais nos outros sete atributos. Ele descreve uma associação entre distritos, e não o efeito de reformar uma casa, de modo que a conclusão não se sustenta.
  en: >-
    On its own, the column of rooms carries what it shares with the other attributes: districts with more rooms tend to have higher incomes, and higher incomes go with more expensive homes. In the multiple regression, the coefficient depends only on the remainder of that column, the part orthogonal to the rest. That remainder is another vector, and its inner product with $y$ can have another sign. The coefficient compares districts that are alike in the other seven attributes. It describes an association among districts, not the effect of altering a house, so the conclusion does not follow.
rubric:
  - text:
      pt: Explica que o coeficiente múltiplo usa só a parte da coluna ortogonal às outras, e que o sinal pode mudar porque os atributos são correlacionados.
      en: Explains that the multiple coefficient uses only the part of the column orthogonal to the others, and that the sign can change because the attributes are correlated.
    points: 1
  - text:
      pt: Rejeita a conclusão com um motivo válido (associação não é efeito causal, ou as linhas são distritos, e não casas).
      en: Rejects the conclusion for a valid reason (association is not a causal effect, or the rows are districts, not houses).
    points: 1
