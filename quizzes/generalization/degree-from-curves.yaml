type: single
title: {pt: Escolher o grau, en: Choosing the degree}
topics: [polynomial-degree, train-test-error]
values:
  degrees: np.arange(1, 10)
  best: rng.integers(2, 9)
  others: rng.choice([d for d in range(2, 9) if d != best], 3, replace=False)
  scale: rng.choice([0.2, 0.5, 1, 3, 10])
  train: |
    drops = np.where(degrees < best, rng.uniform(0.8, 1.8, 9), rng.uniform(0.02, 0.25, 9))
    scale * (rng.uniform(0.3, 2.5) + np.cumsum(drops[::-1])[::-1])
  validation: |
    rises = (degrees > best) * rng.uniform(0.85, 1.2, 9) * rng.uniform(1, 1.2) ** (degrees - best - 1)
    train + scale * (rng.uniform(0.3, 1) + 0.05 * degrees + np.cumsum(rises))
  flipped: rng.integers(2)
prompt:
  pt: Polinômios de graus 1 a 9 foram ajustados por mínimos quadrados a um mesmo conjunto de treino. O gráfico ilustra o RMSE no treino e na validação, mas a legenda não diz qual curva é qual. Que grau a validação recomenda?
  en: Polynomials of degrees 1 to 9 were fitted by least squares to one training set. The plot illustrates their training and validation RMSE, but the legend does not say which curve is which. Which degree does validation recommend?
plot:
  alt:
    pt: Duas curvas, I e II, do RMSE em função do grau, de 1 a 9.
    en: Two curves, I and II, of RMSE against degree, from 1 to 9.
  code: |
    first, second = (validation, train) if flipped else (train, validation)
    ax.plot(degrees, first, "ko-", label="I")
    ax.plot(degrees, second, "ks--", markerfacecolor="white", label="II")
    ax.set(xlabel="<<pt: grau | en: degree>>", ylabel="RMSE", xticks=degrees, ylim=(0, None))
    ax.grid(color="0.9")
    ax.legend()
pick: {count: 4}
options:
  - text: <<best>>
    truth: best == degrees[validation.argmin()]
    explanation:
      pt: O erro de treino não pode subir com o grau. A curva que sobe é, portanto, a da validação, e o mínimo dela está no grau <<best>>.
      en: Training error cannot rise with the degree. So the curve that rises is that of validation, and its minimum is at degree <<best>>.
  - text: '9'
    truth: 9 == degrees[validation.argmin()]
    mistake: chosen-on-training
    explanation:
      pt: Esse é o mínimo da curva que só desce, a do treino, que sempre favorece o maior grau.
      en: That is the minimum of the curve that only falls, the training one, which always favours the highest degree.
  - text: '1'
    truth: 1 == degrees[validation.argmin()]
    mistake: smallest-gap
    explanation:
      pt: No grau 1 as curvas estão próximas, mas o erro de validação ainda cai no grau seguinte.
      en: At degree 1 the curves are close, but the validation error still falls at the next degree.
  - text: <<others[0]>>
    truth: others[0] == degrees[validation.argmin()]
    explanation:
      pt: Nesse grau, o RMSE de validação é <<validation[others[0] - 1]:2>>, acima do mínimo, <<validation.min():2>>.
      en: At that degree the validation RMSE is <<validation[others[0] - 1]:2>>, above the minimum of <<validation.min():2>>.
  - text: <<others[1]>>
    truth: others[1] == degrees[validation.argmin()]
    explanation:
      pt: Nesse grau, o RMSE de validação é <<validation[others[1] - 1]:2>>, acima do mínimo, <<validation.min():2>>.
      en: At that degree the validation RMSE is <<validation[others[1] - 1]:2>>, above the minimum of <<validation.min():2>>.
  - text: <<others[2]>>
    truth: others[2] == degrees[validation.argmin()]
    explanation:
      pt: Nesse grau, o RMSE de validação é <<validation[others[2] - 1]:2>>, acima do mínimo, <<validation.min():2>>.
      en: At that degree the validation RMSE is <<validation[others[2] - 1]:2>>, above the minimum of <<validation.min():2>>.
