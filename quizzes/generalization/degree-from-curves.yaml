type: single
title: {pt: Escolher o grau, en: Choosing the degree}
topics: [polynomial-degree, train-test-error]
values:
  degrees: np.arange(1, 9)
  best: rng.integers(2, 7)
  rival: rng.choice([d for d in range(2, 8) if abs(d - best) in (1, 2)])
  scale: rng.choice([1, 2, 5])
  train: {value: 'scale * (0.6 + np.cumsum(rng.uniform(0.1, 0.3, 8))[::-1])', decimals: 1}
  validation:
    value: train[best - 1] + scale * (rng.uniform(0.6, 1.6) + np.abs(degrees - best) * rng.uniform(0.45, 0.55, 8))
    decimals: 1
  test:
    value: train[rival - 1] + scale * (rng.uniform(0.6, 1.6) + np.abs(degrees - rival) * rng.uniform(0.45, 0.55, 8))
    decimals: 1
require:
  - abs(test[best - 1] - validation[best - 1]) > 0.35 * scale
  - test[rival - 1] != validation[rival - 1]
  - validation.argmin() == best - 1 and test.argmin() == rival - 1
prompt:
  pt: O gráfico ilustra o RMSE de polinômios de graus 1 a 8 em três conjuntos de dados. Dando a cada conjunto o seu papel usual, que grau você escolhe, e que valor divulga como estimativa do RMSE desse modelo em dados novos?
  en: The plot shows the RMSE of polynomials of degrees 1 to 8 on three data sets. If each set plays its usual role, which degree do you choose, and what do you report as the estimate of that model's RMSE on new data?
plot:
  alt:
    pt: Três curvas do RMSE em função do grau, de 1 a 8, para treino, validação e teste.
    en: Three curves of RMSE against degree, from 1 to 8, for training, validation and test.
  code: |
    ax.plot(degrees, train, "ko:", label="<<pt: treino | en: training>>")
    ax.plot(degrees, validation, "ks--", markerfacecolor="white", label="<<pt: validação | en: validation>>")
    ax.plot(degrees, test, "k^-", label="<<pt: teste | en: test>>")
    ax.set(xlabel="<<pt: grau | en: degree>>", ylabel="RMSE", xticks=degrees, ylim=(0, None))
    ax.grid(color="0.9")
    ax.legend(ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
pick: {count: 4}
options:
  - text: '<<pt: Grau | en: Degree>> <<best>>; RMSE <<test[best - 1]>>'
    truth: true
    explanation:
      pt: A validação escolhe o grau. O teste, que não participou do ajuste nem da escolha, estima o erro.
      en: Validation chooses the degree. The test set, which took no part in the fit or the choice, estimates the error.
  - text: '<<pt: Grau | en: Degree>> <<best>>; RMSE <<validation[best - 1]>>'
    truth: false
    mistake: reports-validation
    explanation:
      pt: O grau está certo, mas esse é o erro de validação. Por ter sido escolhido como o menor de oito, ele tende a ser otimista.
      en: The degree is right, but that is the validation error. It was chosen as the least of eight, so it tends to be optimistic.
  - text: '<<pt: Grau | en: Degree>> <<rival>>; RMSE <<test[rival - 1]>>'
    truth: false
    mistake: chosen-on-test
    explanation:
      pt: Esse é o mínimo do teste. Usado para escolher o grau, o teste deixa de ser uma medida independente.
      en: That is the minimum on the test set. Once it is used to choose the degree, the test set is no longer an independent measure.
  - text: '<<pt: Grau | en: Degree>> <<rival>>; RMSE <<validation[rival - 1]>>'
    truth: false
    mistake: chosen-on-test
    explanation:
      pt: Os papéis estão trocados. É a validação que escolhe o grau, e o teste fica guardado para o fim.
      en: The parts are swapped. It is validation that chooses the degree, and the test set is kept for the end.
  - text: '<<pt: Grau | en: Degree>> 8; RMSE <<train[7]>>'
    truth: false
    mistake: chosen-on-training
    explanation:
      pt: Esse é o mínimo do treino, que sempre favorece o maior grau.
      en: That is the minimum on the training set, which always favours the highest degree.
  - text: '<<pt: Grau | en: Degree>> 8; RMSE <<test[7]>>'
    truth: false
    mistake: chosen-on-training
    explanation:
      pt: O erro é o de teste, mas o grau foi escolhido pelo treino, que sempre favorece o maior.
      en: The error is the test error, but the degree was chosen on the training set, which always favours the highest.
