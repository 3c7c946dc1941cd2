type: single
title: {pt: Entre dois modelos, en: Between two models}
topics: [nested-models, exam-nested]
difficulty: hard
reserved: true
values:
  full: rng.integers(40, 60)
  best: full + rng.integers(14, 25)
  other: best + rng.integers(14, 25)
  possible: rng.integers(full + 2, best - 1)
  below: full - np.cumsum(rng.integers(3, 11, 3))
  between: rng.integers(best + 2, other - 1)
  above: other + rng.integers(2, 25)
  attributes: "['$x_1$', '$x_2$', '$x_1$, $x_2$, $x_3$']"
  first: rng.choice([best, other])
  sums: '[first, best + other - first, full]'
prompt:
  pt: Os modelos da tabela têm intercepto e foram ajustados por mínimos quadrados aos mesmos dados. Qual dos valores pode ser o RSS de treino do modelo com intercepto, $x_1$ e $x_2$?
  en: The models in the table have an intercept, and were fitted by least squares to the same data. Which of the values can be the training RSS of the model with an intercept, $x_1$ and $x_2$?
table:
  - {header: {pt: Atributos, en: Attributes}, values: attributes}
  - {header: {pt: RSS de treino, en: Training RSS}, values: sums}
pick: {count: 4}
options:
  - text: <<possible>>
    truth: full <= possible <= min(sums[:2])
    explanation:
      pt: O modelo contém os dois de um atributo e está contido no de três, de modo que o seu RSS fica entre <<full>> e <<best>>.
      en: The model contains both models of one attribute and is contained in that of three, so its RSS lies between <<full>> and <<best>>.
  - text: <<below[0]>>
    truth: full <= below[0] <= min(sums[:2])
    mistake: beats-larger-model
    explanation:
      pt: Retirar $x_3$ não pode levar o RSS de treino para baixo de <<full>>.
      en: Removing $x_3$ cannot bring the training RSS below <<full>>.
  - text: <<below[1]>>
    truth: full <= below[1] <= min(sums[:2])
    mistake: beats-larger-model
    explanation:
      pt: O modelo de três atributos contém este, e o mínimo dele já é <<full>>.
      en: The model of three attributes contains this one, and its minimum is already <<full>>.
  - text: <<below[2]>>
    truth: full <= below[2] <= min(sums[:2])
    mistake: beats-larger-model
    explanation:
      pt: Nem com os três atributos o RSS fica abaixo de <<full>>.
      en: Not even with all three attributes is the RSS below <<full>>.
  - text: <<between>>
    truth: full <= between <= min(sums[:2])
    mistake: average-of-models
    explanation:
      pt: O RSS não é um meio-termo entre os dos modelos menores. Ele não passa do melhor deles, <<best>>.
      en: The RSS is no compromise between those of the smaller models. It does not exceed the better of them, <<best>>.
  - text: <<above>>
    truth: full <= above <= min(sums[:2])
    mistake: noise-raises-training-error
    explanation:
      pt: Acrescentar um atributo não aumenta o RSS de treino, que não passa de <<best>>.
      en: Adding an attribute does not raise the training RSS, which cannot exceed <<best>>.
  - text: <<best + other>>
    truth: full <= best + other <= min(sums[:2])
    mistake: errors-add-up
    explanation:
      pt: Os RSS não se somam. Com os dois atributos, o ajuste é pelo menos tão bom quanto com cada um.
      en: RSSs do not add up. With both attributes, the fit is at least as good as with either.
