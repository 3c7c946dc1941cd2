type: numeric
title: {pt: Quando a reta fica absurda, en: When the line turns absurd}
topics: [extrapolation, coefficients, exam-line]
reserved: true
values:
  hours: {value: 'rng.uniform(4.5, 7)', decimals: 1}
  mark: rng.integers(45, 61)
  sxx: rng.integers(180, 281)
  sxy: round(sxx * rng.uniform(1.8, 3.4))
  syy: round(sxy**2 / sxx / rng.uniform(0.4, 0.7))
prompt:
  pt: |
    Vinte alunos estudaram de 0 a 12 horas, $x$, para uma prova que vale 100, e tiraram as notas $y$. As médias são $\bar x = <<hours>>$ e $\bar y = <<mark>>$, e

    $$\sum_i (x_i - \bar x)^2 = <<sxx>>, \quad \sum_i (y_i - \bar y)^2 = <<syy>>, \quad \sum_i (x_i - \bar x)(y_i - \bar y) = <<sxy>>.$$

    Acima de quantas horas a reta de mínimos quadrados de $y$ em função de $x$, com intercepto, prevê uma nota maior que 100?
  en: |
    Twenty students each studied for $x$ hours, from 0 to 12, and scored $y$ in an exam marked out of 100. The means are $\bar x = <<hours>>$ and $\bar y = <<mark>>$, and

    $$\sum_i (x_i - \bar x)^2 = <<sxx>>, \quad \sum_i (y_i - \bar y)^2 = <<syy>>, \quad \sum_i (x_i - \bar x)(y_i - \bar y) = <<sxy>>.$$

    Above how many hours does the least-squares line of $y$ on $x$, with an intercept, predict a mark of more than 100?
key: hours + (100 - mark) * sxx / sxy
decimals: 1
tolerance: 0.2
mistakes:
  - id: centre-forgotten
    value: (100 - mark) * sxx / sxy
    hint:
      pt: A nota média é a predição para o número médio de horas, e não o intercepto. Falta somar <<hours>>.
      en: The mean mark is the prediction at the mean number of hours, and not the intercept. You have yet to add <<hours>>.
  - id: x-on-y
    value: hours + (100 - mark) * sxy / syy
    hint:
      pt: Essa é a regressão das horas em função da nota, que é outra reta.
      en: That is the regression of hours on the mark, which is a different line.
explanation:
  pt: A inclinação é $\hat\beta_1 = <<sxy>>/<<sxx>> \approx <<sxy / sxx:3>>$, e a reta passa por $(\bar x, \bar y)$. Ela chega a 100 em $x = <<hours>> + (100 - <<mark>>)/\hat\beta_1 \approx <<hours + (100 - mark) * sxx / sxy:2>>$, bem além das 12 horas observadas. A fórmula dá um número para qualquer $x$, mas os dados só a sustentam na faixa observada.
  en: The slope is $\hat\beta_1 = <<sxy>>/<<sxx>> \approx <<sxy / sxx:3>>$, and the line goes through $(\bar x, \bar y)$. It reaches 100 at $x = <<hours>> + (100 - <<mark>>)/\hat\beta_1 \approx <<hours + (100 - mark) * sxx / sxy:2>>$, well beyond the 12 hours observed. The formula gives a number for any $x$, but the data support it only in the observed range.
