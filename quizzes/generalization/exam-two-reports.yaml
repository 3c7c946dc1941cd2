type: parts
title: {pt: 'Do R² ao RMSE, e de volta', en: 'From R² to RMSE, and back'}
topics: [r-squared, train-test-error, exam-test-error]
difficulty: medium
reserved: true
values:
  n: rng.integers(40, 81)
  m: rng.integers(15, 26)
  tss: int(n * rng.uniform(30, 60))
  r2: {value: 'rng.uniform(0.7, 0.9)', decimals: 2}
  ratio: {value: 'rng.uniform(1.2, 1.6)', decimals: 1}
  spread: int(m * rng.uniform(35, 60))
  mse: tss * (1 - r2) / n
require:
  - m * ratio**2 * mse < 0.9 * spread
prompt:
  pt: Um modelo tem $R^2 = <<r2>>$ em <<n>> pontos de treino, nos quais $\sum_i (y_i - \bar y)^2 = <<tss>>$. Nos <<m>> pontos de teste, essa soma, em torno da média do teste, vale <<spread>>.
  en: A model has $R^2 = <<r2>>$ on <<n>> training points, on which $\sum_i (y_i - \bar y)^2 = <<tss>>$. On the <<m>> test points that sum, about the test mean, is <<spread>>.
parts:
  - type: numeric
    name: rmse
    prompt: {pt: Calcule o RMSE de treino., en: Compute the training RMSE.}
    key: np.sqrt(mse)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: no-root
        value: mse
        hint: {pt: Esse é o MSE. Falta a raiz quadrada., en: That is the MSE. The square root is missing.}
      - id: explained-for-residual
        value: np.sqrt(tss * r2 / n)
        hint:
          pt: O R² é a fração explicada, e o erro vem da outra.
          en: R² is the share explained, and the error comes from the rest.
    explanation: $\mathrm{RSS} = (1 - <<r2>>) \cdot <<tss>> = <<n * mse:2>>$; $\sqrt{\mathrm{RSS}/<<n>>} \approx <<np.sqrt(mse):2>>$.
  - type: numeric
    prompt:
      pt: O RMSE de teste é <<ratio>> vez o de treino. Calcule o $R^2$ de teste.
      en: The test RMSE is <<ratio>> times the training RMSE. Compute the test $R^2$.
    key: 1 - m * (ratio * rmse) ** 2 / spread
    decimals: 3
    tolerance: 0.004
    mistakes:
      - id: ratio-not-squared
        value: 1 - m * ratio * mse / spread
        hint:
          pt: O fator que multiplica o RMSE entra ao quadrado no RSS.
          en: The factor that multiplies the RMSE enters RSS squared.
    explanation:
      pt: O RSS de teste é $<<m>> \cdot <<ratio * np.sqrt(mse):3>>^2 \approx <<m * ratio**2 * mse:1>>$, o que dá $R^2 \approx <<1 - m * ratio**2 * mse / spread:3>>$.
      en: The test RSS is $<<m>> \cdot <<ratio * np.sqrt(mse):3>>^2 \approx <<m * ratio**2 * mse:1>>$, which gives $R^2 \approx <<1 - m * ratio**2 * mse / spread:3>>$.
  - type: numeric
    prompt:
      pt: Qual seria o RMSE de teste de um modelo com $R^2$ de teste igual a zero?
      en: What would be the test RMSE of a model with a test $R^2$ of zero?
    key: np.sqrt(spread / m)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: no-root
        value: spread / m
        hint: {pt: Esse é o MSE. Falta a raiz quadrada., en: That is the MSE. The square root is missing.}
      - id: training-spread
        value: np.sqrt(tss / n)
        hint:
          pt: Essa é a dispersão do treino, e não a do teste.
          en: That is the spread of the training set, and not of the test set.
    explanation:
      pt: 'Ele erra tanto quanto a média do teste: $\sqrt{<<spread>>/<<m>>} \approx <<np.sqrt(spread / m):2>>$.'
      en: 'It errs as much as the test mean does: $\sqrt{<<spread>>/<<m>>} \approx <<np.sqrt(spread / m):2>>$.'
