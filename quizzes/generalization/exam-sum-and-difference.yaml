type: single
title: {pt: Soma e diferença como atributos, en: A sum and a difference as attributes}
topics: [nested-models, exam-nested]
difficulty: hard
reserved: true
values:
  other: {value: 'rng.uniform(0.2, 0.3)', decimals: 2}
  best: {value: 'other + rng.uniform(0.14, 0.2)', decimals: 2}
  full: {value: 'best + rng.uniform(0.1, 0.16)', decimals: 2}
  possible: {value: 'rng.uniform(best + 0.02, full - 0.02)', decimals: 2}
  below: {value: 'best - np.cumsum(rng.uniform(0.03, 0.09, 3))', decimals: 2}
  above: {value: 'full + np.cumsum(rng.uniform(0.03, 0.09, 3))', decimals: 2}
  attributes: '[''$x_1$'', ''$x_2$'', ''$x_1$, $x_2$, $x_3$'']'
  scores: {value: 'np.append(rng.permutation([best, other]), full)', decimals: 2}
prompt:
  pt: Os modelos da tabela têm intercepto e foram ajustados por mínimos quadrados aos mesmos dados. Qual dos valores pode ser o $R^2$ de treino do modelo com intercepto e os dois atributos $x_1 + x_2$ e $x_1 - x_2$?
  en: The models in the table have an intercept, and were fitted by least squares to the same data. Which of the values can be the training $R^2$ of the model with an intercept and the two attributes $x_1 + x_2$ and $x_1 - x_2$?
table:
  - {header: {pt: Atributos, en: Attributes}, values: attributes}
  - {header: {pt: $R^2$ de treino, en: Training $R^2$}, values: scores}
pick: {count: 4}
options:
  - text: <<possible>>
    truth: best <= possible <= full
    explanation:
      pt: A soma e a diferença geram o mesmo espaço que $x_1$ e $x_2$, e o $R^2$ fica entre <<best>> e <<full>>.
      en: The sum and the difference span the same space as $x_1$ and $x_2$, so $R^2$ lies between <<best>> and <<full>>.
  - text: <<below[0]>>
    truth: best <= below[0] <= full
    mistake: misses-the-span
    explanation:
      pt: Este modelo contém o de $x_1$ e o de $x_2$, e o melhor deles já chega a <<best>>.
      en: This model contains that of $x_1$ and that of $x_2$, and the better of them already reaches <<best>>.
  - text: <<below[1]>>
    truth: best <= below[1] <= full
    mistake: misses-the-span
    explanation:
      pt: Este modelo contém o de $x_1$ e o de $x_2$, e o melhor deles já chega a <<best>>.
      en: This model contains that of $x_1$ and that of $x_2$, and the better of them already reaches <<best>>.
  - text: <<below[2]>>
    truth: best <= below[2] <= full
    mistake: misses-the-span
    explanation:
      pt: Este modelo contém o de $x_1$ e o de $x_2$, e o melhor deles já chega a <<best>>.
      en: This model contains that of $x_1$ and that of $x_2$, and the better of them already reaches <<best>>.
  - text: <<above[0]>>
    truth: best <= above[0] <= full
    mistake: beats-larger-model
    explanation:
      pt: O modelo de três atributos contém este, e o $R^2$ dele é só <<full>>.
      en: The model of three attributes contains this one, and its $R^2$ is only <<full>>.
  - text: <<above[1]>>
    truth: best <= above[1] <= full
    mistake: beats-larger-model
    explanation:
      pt: O modelo de três atributos contém este, e o $R^2$ dele é só <<full>>.
      en: The model of three attributes contains this one, and its $R^2$ is only <<full>>.
  - text: <<above[2]>>
    truth: best <= above[2] <= full
    mistake: beats-larger-model
    explanation:
      pt: O modelo de três atributos contém este, e o $R^2$ dele é só <<full>>.
      en: The model of three attributes contains this one, and its $R^2$ is only <<full>>.
