type: single
title: {pt: Um terceiro polinômio, en: A third polynomial}
topics: [nested-models, polynomial-degree, exam-nested]
difficulty: hard
reserved: true
values:
  middle: rng.integers(3, 6)
  degrees: middle + np.array([-2, 3])
  train: {value: 'rng.uniform([4.5, 3.2], [5.2, 3.8])', decimals: 1}
  test: {value: 'rng.uniform([5.5, 6.8], [6.1, 7.6])', decimals: 1}
  possible: {value: 'rng.uniform(train[1] + 0.2, train[0] - 0.2)', decimals: 1}
  below: {value: 'train[1] - np.cumsum(rng.uniform(0.2, 0.5, 3))', decimals: 1}
  above: {value: 'train[0] + np.cumsum(rng.uniform(0.2, 0.5, 3))', decimals: 1}
  tests: {value: 'rng.permutation(np.linspace(4.6, 8.2, 7))', decimals: 1}
prompt:
  pt: Polinômios completos em $x$ foram ajustados por mínimos quadrados ao mesmo conjunto de treino, e avaliados no mesmo conjunto de teste. Qual destes pares de RMSE pode ser o do polinômio de grau <<middle>>?
  en: Polynomials in $x$, with all their terms, were fitted by least squares to one training set, and evaluated on one test set. Which of these pairs of RMSEs can be that of the polynomial of degree <<middle>>?
table:
  - {header: {pt: Grau, en: Degree}, values: degrees}
  - {header: {pt: RMSE de treino, en: Training RMSE}, values: train}
  - {header: {pt: RMSE de teste, en: Test RMSE}, values: test}
pick: {count: 4}
options:
  - text: {pt: 'Treino <<possible>>, teste <<tests[0]>>', en: 'Training <<possible>>, test <<tests[0]>>'}
    truth: train[1] <= possible <= train[0]
    explanation:
      pt: As classes são encaixadas, e o erro de treino fica entre <<train[1]>> e <<train[0]>>. O de teste não obedece a essa ordem.
      en: The classes are nested, so the training error lies between <<train[1]>> and <<train[0]>>. The test error obeys no such order.
  - text: {pt: 'Treino <<below[0]>>, teste <<tests[1]>>', en: 'Training <<below[0]>>, test <<tests[1]>>'}
    truth: train[1] <= below[0] <= train[0]
    mistake: beats-larger-model
    explanation:
      pt: Nem o polinômio de grau <<degrees[1]>>, que contém este, tem RMSE de treino abaixo de <<train[1]>>.
      en: Not even the polynomial of degree <<degrees[1]>>, which contains this one, has a training RMSE below <<train[1]>>.
  - text: {pt: 'Treino <<below[1]>>, teste <<tests[2]>>', en: 'Training <<below[1]>>, test <<tests[2]>>'}
    truth: train[1] <= below[1] <= train[0]
    mistake: beats-larger-model
    explanation:
      pt: Nem o polinômio de grau <<degrees[1]>>, que contém este, tem RMSE de treino abaixo de <<train[1]>>.
      en: Not even the polynomial of degree <<degrees[1]>>, which contains this one, has a training RMSE below <<train[1]>>.
  - text: {pt: 'Treino <<below[2]>>, teste <<tests[3]>>', en: 'Training <<below[2]>>, test <<tests[3]>>'}
    truth: train[1] <= below[2] <= train[0]
    mistake: beats-larger-model
    explanation:
      pt: Nem o polinômio de grau <<degrees[1]>>, que contém este, tem RMSE de treino abaixo de <<train[1]>>.
      en: Not even the polynomial of degree <<degrees[1]>>, which contains this one, has a training RMSE below <<train[1]>>.
  - text: {pt: 'Treino <<above[0]>>, teste <<tests[4]>>', en: 'Training <<above[0]>>, test <<tests[4]>>'}
    truth: train[1] <= above[0] <= train[0]
    mistake: noise-raises-training-error
    explanation:
      pt: O polinômio de grau <<degrees[0]>> é um caso particular deste, e o RMSE de treino dele já é <<train[0]>>.
      en: The polynomial of degree <<degrees[0]>> is a special case of this one, and its training RMSE is already <<train[0]>>.
  - text: {pt: 'Treino <<above[1]>>, teste <<tests[5]>>', en: 'Training <<above[1]>>, test <<tests[5]>>'}
    truth: train[1] <= above[1] <= train[0]
    mistake: noise-raises-training-error
    explanation:
      pt: O polinômio de grau <<degrees[0]>> é um caso particular deste, e o RMSE de treino dele já é <<train[0]>>.
      en: The polynomial of degree <<degrees[0]>> is a special case of this one, and its training RMSE is already <<train[0]>>.
  - text: {pt: 'Treino <<above[2]>>, teste <<tests[6]>>', en: 'Training <<above[2]>>, test <<tests[6]>>'}
    truth: train[1] <= above[2] <= train[0]
    mistake: noise-raises-training-error
    explanation:
      pt: O polinômio de grau <<degrees[0]>> é um caso particular deste, e o RMSE de treino dele já é <<train[0]>>.
      en: The polynomial of degree <<degrees[0]>> is a special case of this one, and its training RMSE is already <<train[0]>>.
