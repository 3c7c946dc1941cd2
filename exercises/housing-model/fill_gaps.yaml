title: {pt: Preencher as lacunas, en: Filling the gaps}
statement:
  pt: |
    Escreva `fill_gaps(table, train)`. Os dois argumentos são DataFrames numéricos com as mesmas colunas,
    na mesma ordem, e ambos podem ter `NaN`. Devolva uma tabela com as linhas, os rótulos e as colunas de
    `table`, em que cada `NaN` foi trocado pela **mediana** dos valores conhecidos da mesma coluna
    **em `train`**. Toda coluna de `train` tem algum valor conhecido, e só `NaN` conta como lacuna.

    Não altere as tabelas recebidas.
  en: |
    Write `fill_gaps(table, train)`. Both arguments are numeric DataFrames with the same columns, in the
    same order, and both may hold `NaN`. Return a table with the rows, labels and columns of `table`, in
    which each `NaN` is replaced by the **median** of the known values of the same column **in `train`**.
    Every column of `train` has some known value, and only `NaN` counts as a gap.

    Do not change the tables that you are given.
topics: [missing-values]
solution: |
  def fill_gaps(table, train):
      return table.fillna(train.median())
right:
  - |
    def fill_gaps(table, train):
        filled = table.copy()
        for column in filled.columns:
            filled.loc[filled[column].isna(), column] = np.nanmedian(train[column])
        return filled
  - |
    def fill_gaps(table, train):
        values = np.where(table.isna(), np.nanmedian(train[table.columns], axis=0), table)
        return pd.DataFrame(values, index=table.index, columns=table.columns)
mistakes:
  - id: own-medians
    replace: [train.median(), table.median()]
    hint:
      pt: Estas medianas são as da própria `table`. O que se aprende com os dados deve vir só de `train`.
      en: These medians are those of `table` itself. Whatever is learnt from data must come from `train` alone.
  - id: mean-for-median
    replace: [median, mean]
    credit: 0.5
    hint:
      pt: Você preencheu com a média, que os valores extremos puxam. O enunciado pede a mediana.
      en: You filled with the mean, which extreme values pull. The statement asks for the median.
  - id: rows-dropped
    replace: [fillna(train.median()), dropna()]
    hint:
      pt: As linhas com lacunas sumiram. Elas devem ficar, com as lacunas preenchidas.
      en: The rows with gaps are gone. They must stay, with their gaps filled.
cases:
  public:
    - |
      table = ref.housing.table_with_gaps(rng, 3, {"a": 2, "b": 1})
      train = ref.housing.table_with_gaps(rng, 5, {"a": 1, "b": 0})
      filled = fill_gaps(table, train)
      {"filled": filled, "table": table}
    - |
      fill_gaps(ref.housing.table_with_gaps(rng, 5, {"a": 0}), ref.housing.table_with_gaps(rng, 3, {"a": 1}))
  groups:
    - name: {pt: os valores preenchidos, en: the filled values}
      weight: 3
      hidden:
        - |
          table = ref.housing.table_with_gaps(rng, 6, {"w": 1, "u": 3, "z": 0, "v": 6})
          train = ref.housing.table_with_gaps(rng, 9, {"w": 0, "u": 1, "z": 3, "v": 2})
          fill_gaps(table, train)
        - |
          fill_gaps(ref.housing.table_with_gaps(rng, 9, {"age": 2}), ref.housing.table_with_gaps(rng, 6, {"age": 0}))
        - |
          fill_gaps(ref.housing.table_with_gaps(rng, 1, {"age": 0}), ref.housing.table_with_gaps(rng, 3, {"age": 1}))
    - name: {pt: os argumentos intactos, en: the arguments left unchanged}
      hidden:
        - |
          table = ref.housing.table_with_gaps(rng, 4, {"a": 1, "b": 1})
          train = ref.housing.table_with_gaps(rng, 8, {"a": 1, "b": 1})
          filled = fill_gaps(table, train)
          {"filled": filled, "table": table, "train": train}
