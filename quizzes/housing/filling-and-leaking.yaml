type: true-false
title: {pt: Lacunas e vazamentos, en: Gaps and leaks}
topics: [missing-values]
beyond_lectures: true
prompt:
  pt: Uma tabela com lacunas na idade das casas é separada ao acaso em treino e validação. As lacunas das duas partes recebem a mediana dos valores conhecidos do treino.
  en: A table with gaps in the age of the houses is split at random into training and validation sets. The gaps in both parts get the median of the known training values.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Depois do preenchimento, a mediana dessa coluna no treino é a mesma de antes.
      en: After the filling, that column's median in the training set is the same as before.
    truth: true
    explanation:
      pt: Os valores novos entram bem no meio da lista ordenada, e o meio não se desloca.
      en: The new values go right into the middle of the sorted list, and the middle does not move.
    evidence: |
      columns = [rng.lognormal(size=n) for n in range(3, 20)]
      all(np.isclose(np.median([*x, *[np.median(x)] * 3]), np.median(x)) for x in columns)
  - text:
      pt: Depois do preenchimento, a média dessa coluna no treino tem de ser a mesma de antes.
      en: After the filling, that column's mean in the training set must be the same as before.
    truth: false
    mistake: mean-for-median
    explanation:
      pt: A média se desloca em direção à mediana. Com 1, 2, 9 e uma lacuna, ela cai de 4 para 3,5.
      en: The mean moves towards the median. With 1, 2, 9 and one gap, it falls from 4 to 3.5.
    evidence: np.mean([1, 2, 9, np.median([1, 2, 9])]) == np.mean([1, 2, 9])
  - text:
      pt: Se a mediana viesse da tabela inteira, os dados de validação poderiam influir nos coeficientes ajustados.
      en: If the median came from the whole table, the validation data could affect the fitted coefficients.
    truth: true
    explanation:
      pt: Eles ajudariam a decidir o valor posto nas lacunas do treino. É um vazamento, ainda que pequeno.
      en: They would help to decide the value put into the training gaps. That is a leak, if a small one.
    evidence: |
      slopes = [np.polyfit([1, 2, 3, np.median([1, 2, 3, *valid])], [1, 2, 3, 5], 1)[0] for valid in ([0, 0], [9, 9])]
      not np.isclose(*slopes)
  - text:
      pt: Preencher as lacunas da validação com a mediana do treino faz os dados de validação influírem no ajuste.
      en: Filling the validation gaps with the training median lets the validation data affect the fit.
    truth: false
    mistake: leak-reversed
    explanation:
      pt: A informação vai do treino para a validação, como os próprios coeficientes. Vazamento é o caminho inverso.
      en: The information goes from training to validation, as the coefficients themselves do. A leak goes the other way.
  - text:
      pt: Se os valores que faltam são justamente os mais altos, esse preenchimento subestima a média da coluna.
      en: If the missing values are just the highest ones, this filling underestimates the column's mean.
    truth: true
    explanation:
      pt: Cada lacuna recebe um valor menor que o verdadeiro. Por isso importa saber por que os dados faltam.
      en: Each gap gets a value below the true one. That is why it matters why the data are missing.
    evidence: |
      x = np.sort(rng.normal(size=40))
      np.mean([*x[:30], *[np.median(x[:30])] * 10]) < x.mean()
  - text:
      pt: Deixar o código $-999$ em umas poucas lacunas daria quase a mesma inclinação, pois as outras linhas são maioria.
      en: Leaving the code $-999$ in a few gaps would give nearly the same slope, since the other rows are the majority.
    truth: false
    mistake: code-left-in
    explanation:
      pt: Pontos tão distantes dominam os mínimos quadrados e levam a inclinação para perto de zero.
      en: Points so far away dominate least squares and take the slope to near zero.
    evidence: |
      x = rng.uniform(1, 52, 200)
      np.polyfit([*x[:195], *[-999] * 5], x + rng.normal(size=200), 1)[0] > 0.5
