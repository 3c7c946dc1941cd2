type: parts
title: {pt: 'Três graus, duas amostras', en: 'Three degrees, two samples'}
topics: [polynomial-degree, train-test-error, exam-test-error]
difficulty: medium
reserved: true
values:
  n: rng.integers(30, 51)
  m: rng.integers(10, 21)
  degrees: np.sort(rng.choice(np.arange(1, 9), 3, replace=False))
  train: np.rint(n * rng.uniform([9, 6, 3], [12, 8, 5])).astype(int)
  held: np.rint(m * rng.permutation(rng.uniform([12, 16, 21], [14, 19, 28]))).astype(int)
  tss: int(n * rng.uniform(25, 45))
  best: held.argmin()
prompt:
  pt: Três polinômios foram ajustados a <<n>> pontos de treino, nos quais $\sum_i (y_i - \bar y)^2 = <<tss>>$, e avaliados em <<m>> pontos de validação.
  en: Three polynomials were fitted to <<n>> training points, on which $\sum_i (y_i - \bar y)^2 = <<tss>>$, and evaluated on <<m>> validation points.
table:
  - {header: {pt: Grau, en: Degree}, values: degrees}
  - {header: {pt: RSS de treino, en: Training RSS}, values: train}
  - {header: {pt: RSS de validação, en: Validation RSS}, values: held}
parts:
  - type: numbers
    name: rmse
    prompt: {pt: Calcule o RMSE de validação de cada um., en: Compute the validation RMSE of each.}
    columns: [{pt: 'Grau <<degrees[0]>>', en: 'Degree <<degrees[0]>>'}, {pt: 'Grau <<degrees[1]>>', en: 'Degree <<degrees[1]>>'}, {pt: 'Grau <<degrees[2]>>', en: 'Degree <<degrees[2]>>'}]
    key: np.sqrt(held / m)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: no-root
        value: held / m
        hint: {pt: Esse é o MSE. Falta a raiz quadrada., en: That is the MSE. The square root is missing.}
      - id: training-size
        value: np.sqrt(held / n)
        hint:
          pt: Divida pelo tamanho do conjunto em que o erro foi medido.
          en: Divide by the size of the set on which the error was measured.
    explanation:
      pt: 'Divide-se cada RSS de validação por <<m>> e tira-se a raiz: $(<<np.sqrt(held / m):2>>)$.'
      en: 'Divide each validation RSS by <<m>> and take the root: $(<<np.sqrt(held / m):2>>)$.'
  - type: numeric
    prompt:
      pt: Tome o polinômio que, segundo a tabela, deve prever melhor dados novos. Qual é o $R^2$ de treino dele?
      en: Take the polynomial that, going by the table, should predict new data best. What is its training $R^2$?
    key: 1 - train[rmse.argmin()] / tss
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: chosen-on-training
        value: 1 - train[2] / tss if best < 2 else np.nan
        hint:
          pt: O erro de treino não mede a qualidade das predições em dados novos.
          en: Training error does not measure how well new data are predicted.
      - id: unexplained-share
        value: train[best] / tss
        hint:
          pt: Essa é a fração que o modelo não explica.
          en: That is the share that the model leaves unexplained.
    explanation:
      pt: O menor erro de validação é o do grau <<degrees[best]>>, com $R^2 = 1 - <<train[best]>>/<<tss>> \approx <<1 - train[best] / tss:3>>$.
      en: The lowest validation error is that of degree <<degrees[best]>>, with $R^2 = 1 - <<train[best]>>/<<tss>> \approx <<1 - train[best] / tss:3>>$.
  - type: numeric
    prompt:
      pt: Para o polinômio de maior grau, quanto vale o RMSE de validação menos o de treino?
      en: For the polynomial of highest degree, what is the validation RMSE minus the training RMSE?
    key: rmse[2] - np.sqrt(train[2] / n)
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: same-divisor
        value: np.sqrt(held[2] / m) - np.sqrt(train[2] / m)
        hint: {pt: Os dois conjuntos têm tamanhos diferentes., en: The two sets differ in size.}
    explanation: $\sqrt{<<held[2]>>/<<m>>} - \sqrt{<<train[2]>>/<<n>>} \approx <<np.sqrt(held[2] / m) - np.sqrt(train[2] / n):2>>$.
