title: {pt: Os erros em cada grupo, en: The errors in each group}
statement:
  pt: |
    Escreva `errors_by_group(table, by)`. O DataFrame `table` tem uma coluna `residual`, com os resíduos
    $e_i$, e uma coluna cujo nome é `by`, com o grupo de cada linha (texto ou número). Pode haver outras
    colunas, e não há lacunas.
    Devolva um DataFrame com uma linha por grupo, **indexado pelo grupo**, e só estas três colunas:

    | Coluna | Em cada grupo |
    |---|---|
    | `n` | o número de linhas, $n$ |
    | `bias` | o resíduo médio, $\frac1n \sum_i e_i$ |
    | `rmse` | $\sqrt{\frac1n \sum_i e_i^2}$ |
  en: |
    Write `errors_by_group(table, by)`. The DataFrame `table` has a column `residual`, with the residuals
    $e_i$, and a column whose name is `by`, with each row's group (text or a number). It may have other
    columns, and there are no gaps.
    Return a DataFrame with one row for each group, **indexed by the group**, and just these three columns:

    | Column | In each group |
    |---|---|
    | `n` | the number of rows, $n$ |
    | `bias` | the mean residual, $\frac1n \sum_i e_i$ |
    | `rmse` | $\sqrt{\frac1n \sum_i e_i^2}$ |
topics: [errors-by-group]
solution: |
  def errors_by_group(table, by):
      residuals = table["residual"].groupby(table[by])
      mse = (table["residual"] ** 2).groupby(table[by]).mean()
      return pd.DataFrame({"n": residuals.size(), "bias": residuals.mean(), "rmse": np.sqrt(mse)})
right:
  - |
    def errors_by_group(table, by):
        return table.groupby(by)["residual"].agg(n="count", bias="mean", rmse=lambda e: np.sqrt(np.mean(e**2)))
  - |
    def errors_by_group(table, by):
        rows = {}
        for group in table[by].unique():
            e = table["residual"].to_numpy()[table[by] == group]
            rows[group] = [len(e), e.mean(), np.linalg.norm(e) / np.sqrt(len(e))]
        return pd.DataFrame.from_dict(rows, orient="index", columns=["n", "bias", "rmse"])
mistakes:
  - id: mse-for-rmse
    replace: [np.sqrt(mse), mse]
    credit: 0.5
    hint:
      pt: A coluna `rmse` traz o erro quadrático médio. Falta a raiz.
      en: The column `rmse` holds the mean squared error. The root is missing.
  - id: deviation-for-rmse
    replace: [np.sqrt(mse), residuals.std()]
    credit: 0.25
    hint:
      pt: O desvio padrão mede a distância até a média do grupo, e por isso esconde o viés. O RMSE mede a distância até zero.
      en: A standard deviation measures distance from the group's mean, and so hides the bias. The RMSE measures distance from zero.
  - id: spread-for-rmse
    replace: [np.sqrt(mse), residuals.std(ddof=0)]
    credit: 0.25
    hint:
      pt: Este é o desvio padrão, mesmo com divisor n. Ele desconta a média do grupo, que faz parte do erro.
      en: This is the standard deviation, even with n as its divisor. It takes away the group's mean, which is part of the error.
cases:
  steps: errors_by_group(ref.housing.residuals_in_groups(rng, by, sizes, wide), by)
  public: [{by: side, sizes: {A: 3, B: 2, C: 1}, wide: true}]
  hidden:
    - {by: zone, sizes: {C: 5, A: 6, D: 1}, wide: false}
    - {by: floor, sizes: {10: 7, 0: 4, 2.5: 9, -1: 2}, wide: true}
