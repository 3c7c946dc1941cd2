title:
  pt: Dos dados brutos a um modelo
  en: From raw data to a model
intro:
  pt: |
    Desta vez os dados não chegam prontos. Você vai limpar uma tabela, separar treino e validação, escrever o
    seu próprio estimador, examinar os resíduos e escolher os atributos. No fim, o seu modelo enfrenta distritos
    que você nunca viu.

    **Ao final, você vai saber:**

    - limpar uma tabela e preencher lacunas sem usar os dados de validação;
    - escrever um estimador com `fit` e `predict`;
    - procurar nos resíduos o que falta ao modelo;
    - escolher atributos pelo erro de validação.
  en: |
    This time the data are not ready to use. You will clean a table, split it into training and validation sets,
    write an estimator of your own, examine its residuals and choose its attributes. At the end, your model
    meets districts that you have never seen.

    **By the end, you will be able to:**

    - clean a table, and fill its gaps without using the validation data;
    - write an estimator with `fit` and `predict`;
    - search the residuals for what the model lacks;
    - choose attributes by their validation error.
data: [housing_districts.csv.gz]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd

  districts = pd.read_csv("data/housing_districts.csv.gz", index_col="district")
  ATTRIBUTES = [
      "MedInc", "HouseAge", "AveRooms", "AveBedrms",
      "Population", "AveOccup", "Latitude", "Longitude",
  ]
values:
  draw: rng.integers(1, 2**31)
variant_setup: |
  # <<pt: Os seus 600 distritos. | en: Your 600 districts.>>
  my_districts = np.random.RandomState(<<draw>>).permutation(3000)[:600] + 1
  raw = districts[districts.index.isin(my_districts)].copy()
body:
  - text:
      pt: |
        ## Os dados

        A tabela `raw` tem 600 distritos da Califórnia, sorteados para a sua versão da lista. Eles vêm do
        censo de 1990 (Pace e Barry, 1997), mas **nós acrescentamos** um pouco de ruído aos atributos, além
        de linhas repetidas e lacunas. Os distritos atípicos e o teto no valor das casas já estavam lá.

        | Coluna | Em cada distrito |
        |---|---|
        | `MedInc` | renda mediana, em dezenas de milhares de dólares |
        | `HouseAge` | idade mediana das casas, em anos |
        | `AveRooms`, `AveBedrms` | cômodos e quartos por domicílio |
        | `Population`, `AveOccup` | habitantes, e habitantes por domicílio |
        | `Latitude`, `Longitude` | posição, em graus |
        | `MedHouseVal` | o alvo $y$: valor mediano das casas, em centenas de milhares de dólares, com teto em 5 |

        A lista `ATTRIBUTES` tem os nomes dos oito atributos. O índice da tabela é o número do distrito:
        **mantenha esse índice** em todas as tabelas, porque é ele que identifica cada linha. Não arredonde
        nada, e crie uma tabela nova a cada passo, sem alterar as anteriores.

        Bastam numpy, pandas e matplotlib. Se tiver o scikit-learn, pode usá-lo.

        **Notação.** São $N$ observações e $p$ atributos. A matriz $X$, de forma $N \times (p + 1)$, começa
        por uma coluna de uns. O resíduo é $e_i = y_i - \hat y_i$, $\mathrm{RSS} = \sum_i e_i^2$ e
        $\mathrm{RMSE} = \sqrt{\mathrm{RSS}/N}$.

        ## 1. Limpar

        Comece olhando os dados: experimente `raw.describe()`, `raw.isna().sum()` e `raw.duplicated().sum()`
        numa célula nova. O que há de estranho na idade das casas?
      en: |
        ## The data

        The table `raw` has 600 districts of California, drawn for your version of the assignment. They come
        from the 1990 census (Pace and Barry, 1997), but **we have added** a little noise to the attributes,
        as well as repeated rows and gaps. The unusual districts and the cap on house values were there already.

        | Column | In each district |
        |---|---|
        | `MedInc` | median income, in tens of thousands of dollars |
        | `HouseAge` | median age of the houses, in years |
        | `AveRooms`, `AveBedrms` | rooms and bedrooms per household |
        | `Population`, `AveOccup` | people, and people per household |
        | `Latitude`, `Longitude` | position, in degrees |
        | `MedHouseVal` | the target $y$: median house value, in hundreds of thousands of dollars, capped at 5 |

        The list `ATTRIBUTES` has the names of the eight attributes. The table's index is the district's number:
        **keep that index** in every table, since it identifies each row. Round nothing, and make a new table at
        each step, leaving the earlier ones as they are.

        All you need is numpy, pandas and matplotlib. If you have scikit-learn, you may use it.

        **Notation.** There are $N$ observations and $p$ attributes. The matrix $X$, of shape
        $N \times (p + 1)$, starts with a column of ones. A residual is $e_i = y_i - \hat y_i$,
        $\mathrm{RSS} = \sum_i e_i^2$, and $\mathrm{RMSE} = \sqrt{\mathrm{RSS}/N}$.

        ## 1. Clean

        Start by looking at the data: try `raw.describe()`, `raw.isna().sum()` and `raw.duplicated().sum()` in a
        new cell. What is odd about the age of the houses?
  - variable:
      id: tidy
      title: {pt: Repetições e códigos, en: Repeats and codes}
      prompt:
        pt: |
          Alguns distritos foram registrados duas vezes, em linhas idênticas, e em `HouseAge` o código `-999`
          quer dizer "não se sabe". A partir de `raw`, crie `tidy`, com **uma linha por distrito** e `NaN`
          no lugar desse código. Mantenha as nove colunas e as outras lacunas.
        en: |
          Some districts were recorded twice, in identical rows, and in `HouseAge` the code `-999` means "not
          known". From `raw`, make `tidy`, with **one row for each district** and `NaN` in place of that
          code. Keep the nine columns and the other gaps.
      solution: |
        tidy = raw.drop_duplicates().replace({"HouseAge": {-999: np.nan}})
      public: [value.index.is_unique, value.index.isin(raw.index).all(), 'value.shape[1] == 9']
      right:
        - |
          tidy = raw[~raw.index.duplicated()].copy()
          tidy["HouseAge"] = tidy["HouseAge"].where(tidy["HouseAge"] >= 0)
        - tidy = raw.replace(-999, np.nan).groupby("district").first()
      mistakes:
        - id: code-left-in
          solution: tidy = raw.drop_duplicates()
          credit: 0.5
          hint:
            pt: O código -999 continua em `HouseAge`, onde o ajuste o tomaria por uma idade. Lembre que `replace` devolve uma tabela nova, que é preciso guardar.
            en: The code -999 is still in `HouseAge`, where a fit would take it for an age. Remember that `replace` returns a new table, which you must keep.
        - id: both-copies-dropped
          replace: [drop_duplicates(), drop_duplicates(keep=False)]
          credit: 0.5
          hint:
            pt: Os distritos repetidos sumiram de vez, mas uma das cópias deve ficar. Tanto `keep=False` quanto um `drop` pelo rótulo levam as duas.
            en: The repeated districts are gone altogether, but one copy must stay. Either `keep=False` or a `drop` by label takes both.
  - variable:
      id: clean
      title: {pt: Os distritos que ficam, en: The districts that stay}
      prompt:
        pt: |
          O modelo é para bairros residenciais comuns, e não para quartéis, alojamentos ou vilas de veraneio.
          Crie `clean` tirando de `tidy` os distritos em que acontece **ao menos uma** destas coisas:

          - falta o alvo, `MedHouseVal`;
          - `AveOccup` é maior que 6;
          - `AveRooms` é maior que 10.

          Uma lacuna num atributo, mesmo em `AveRooms`, **não** é motivo para tirar o distrito.
        en: |
          The model is meant for ordinary neighbourhoods, and not for barracks, dormitories or holiday
          resorts. Make `clean` by taking out of `tidy` the districts in which **at least one** of these holds:

          - the target, `MedHouseVal`, is missing;
          - `AveOccup` is above 6;
          - `AveRooms` is above 10.

          A gap in an attribute, even in `AveRooms`, is **no** reason to take a district out.
      solution: |
        unusual = (tidy["AveOccup"] > 6) | (tidy["AveRooms"] > 10)
        clean = tidy[tidy["MedHouseVal"].notna() & ~unusual]
      public: ['value["MedHouseVal"].notna().all()', value.index.isin(raw.index).all(), 'value.shape[1] == 9']
      right:
        - |
          clean = tidy.dropna(subset=["MedHouseVal"])
          clean = clean.drop(clean.index[(clean.AveOccup > 6) | (clean.AveRooms > 10)])
      mistakes:
        - id: gaps-fail-comparison
          replace: ['(tidy["AveRooms"] > 10)', '~(tidy["AveRooms"] <= 10)']
          credit: 0.5
          hint:
            pt: Os distritos sem `AveRooms` também saíram. `NaN <= 10` é falso, de modo que ficar com quem passa nesse teste descarta as lacunas.
            en: The districts with no `AveRooms` went too. `NaN <= 10` is false, so keeping those that pass this test throws the gaps away.
        - id: every-gap-dropped
          replace: ['tidy["MedHouseVal"].notna()', 'tidy.notna().all(axis=1)']
          credit: 0.25
          hint:
            pt: Saíram todas as linhas com alguma lacuna. Só a falta do alvo elimina um distrito; veja o argumento `subset` de `dropna`.
            en: Every row with any gap went. Only a missing target rules a district out; see the `subset` argument of `dropna`.
  - text:
      pt: |
        ## 2. Separar, e só depois preencher

        Para escolher entre modelos, precisamos de dados que ficaram fora do ajuste. A mediana que preenche
        uma lacuna também é aprendida com os dados, e por isso a separação vem primeiro.
      en: |
        ## 2. Split, and only then fill

        To choose among models, we need data that took no part in the fit. The median that fills a gap is
        learnt from data too, so the split comes first.
  - variable:
      id: split
      title: {pt: Treino e validação, en: Training and validation}
      names: [train, valid]
      prompt:
        pt: |
          Com as linhas de `clean` em ordem crescente de distrito, como vieram, sorteie **120** delas para
          `valid`, usando o método `sample` com `random_state=42`. Todas as outras formam `train`. As duas
          tabelas ficam com as nove colunas, e as suas linhas podem vir em qualquer ordem.

          O `train_test_split` do scikit-learn, com `test_size=120` e a mesma semente, sorteia as mesmas linhas.
        en: |
          With the rows of `clean` in rising order of district, as they came, draw **120** of them for `valid`,
          using the method `sample` with `random_state=42`. All the others make up `train`. Both tables keep
          the nine columns, and their rows may come in any order.

          scikit-learn's `train_test_split`, with `test_size=120` and the same seed, draws the same rows.
      solution: |
        valid = clean.sample(120, random_state=42)
        train = clean.drop(valid.index)
      public:
        - len(value["valid"]) == 120
        - value["train"].index.intersection(value["valid"].index).empty
      right:
        - |
          order = np.random.RandomState(42).permutation(len(clean))
          valid, train = clean.iloc[order[:120]], clean.iloc[order[120:]]
      mistakes:
        - id: validation-in-training
          replace: [clean.drop(valid.index), clean]
          hint:
            pt: Os distritos de `valid` continuam em `train`. Assim, a validação mediria o erro em dados que o modelo já viu.
            en: The districts of `valid` are still in `train`. Validation would then measure the error on data that the model has seen.
  - task: fill_gaps
  - variable:
      id: inputs
      title: {pt: Atributos sem lacunas, en: Attributes with no gaps}
      names: [x_train, x_valid]
      prompt:
        pt: |
          Crie os DataFrames `x_train` e `x_valid`, com as oito colunas de `ATTRIBUTES` de `train` e de `valid`,
          sem o alvo. **Nos dois**, preencha as lacunas com as medianas do treino.
        en: |
          Make the DataFrames `x_train` and `x_valid`, with the eight columns in `ATTRIBUTES` from `train` and
          from `valid`, and without the target. **In both**, fill the gaps with the training medians.
      solution: |
        x_train = fill_gaps(train[ATTRIBUTES], train[ATTRIBUTES])
        x_valid = fill_gaps(valid[ATTRIBUTES], train[ATTRIBUTES])
      public:
        - set(value["x_train"].columns) == set(value["x_valid"].columns) == set(ATTRIBUTES)
        - value["x_train"].notna().all().all() and value["x_valid"].notna().all().all()
      right:
        - x_train, x_valid = (fill_gaps(part, train).drop(columns="MedHouseVal") for part in (train, valid))
      mistakes:
        - id: validation-medians
          replace: ['valid[ATTRIBUTES], train', 'valid[ATTRIBUTES], valid']
          credit: 0.5
          hint:
            pt: '`x_valid` foi preenchida com as medianas da própria validação. Ela faz o papel de dados futuros, que recebem as medianas do treino.'
            en: '`x_valid` was filled with the medians of the validation set itself. It plays the part of future data, which get the training medians.'
  - question: filling-and-leaking
  - text:
      pt: |
        ## 3. O seu estimador

        Um estimador é um objeto que aprende em `fit` e guarda o que aprendeu, para usar depois em outros
        dados. Como no scikit-learn, o nome do que foi aprendido termina em `_`.
      en: |
        ## 3. Your estimator

        An estimator is an object that learns in `fit` and keeps what it has learnt, to use later on other
        data. As in scikit-learn, the name of whatever was learnt ends in `_`.
  - task: GaussianRegression
  - computed:
      id: validation-likelihood
      title: {pt: A verossimilhança fora do treino, en: The likelihood beyond the training set}
      prompt:
        pt: Ajuste um `GaussianRegression` ao treino, tendo `MedInc` como único atributo (`x_train[["MedInc"]]` tem forma `(N, 1)`). Qual é a log-verossimilhança desse modelo nos 120 distritos de validação?
        en: Fit a `GaussianRegression` to the training set, with `MedInc` as its only attribute (`x_train[["MedInc"]]` has shape `(N, 1)`). What is that model's log-likelihood on the 120 validation districts?
      solution: |
        by_income = GaussianRegression().fit(x_train[["MedInc"]], train["MedHouseVal"])
        by_income.log_likelihood(x_valid[["MedInc"]], valid["MedHouseVal"])
      decimals: 1
      tolerance: 0.1
      mistakes:
        - id: fitted-to-validation
          replace: ['x_train[["MedInc"]], train[', 'x_valid[["MedInc"]], valid[']
          hint:
            pt: O modelo foi ajustado à validação. Os parâmetros devem vir do treino.
            en: The model is fitted to the validation set. Its parameters must come from the training set.
        - id: on-training-set
          replace: ['x_valid[["MedInc"]], valid[', 'x_train[["MedInc"]], train[']
          hint:
            pt: Esta é a log-verossimilhança no treino, e não na validação.
            en: This is the log-likelihood on the training set, and not on the validation set.
      explanation:
        pt: Tanto $\hat\beta$ quanto $\hat\sigma^2$ vêm do treino. Da validação vêm só $N = 120$ e os resíduos.
        en: Both $\hat\beta$ and $\hat\sigma^2$ come from the training set. Only $N = 120$ and the residuals come from the validation set.
  - question: likelihood-on-new-data
  - text:
      pt: |
        ## 4. O que a renda não explica

        Os resíduos guardam o que o modelo deixou de fora. É neles que se procura o próximo atributo.
      en: |
        ## 4. What income does not explain

        The residuals hold whatever the model has left out. That makes them the place to look for the next
        attribute.
  - variable:
      id: diagnostics
      title: {pt: Valores ajustados e resíduos, en: Fitted values and residuals}
      prompt:
        pt: |
          Para esse modelo que só usa `MedInc`, crie o DataFrame `diagnostics`, com o índice de `train` e as
          colunas `fitted`, com $\hat y_i$, e `residual`, com $e_i$. Pode acrescentar outras colunas, se quiser.
        en: |
          For that model with `MedInc` alone, make the DataFrame `diagnostics`, with the index of `train` and
          the columns `fitted`, for $\hat y_i$, and `residual`, for $e_i$. You may add other columns if you wish.
      solution: |
        income, y_train = x_train[["MedInc"]], train["MedHouseVal"]
        fitted = GaussianRegression().fit(income, y_train).predict(income)
        diagnostics = pd.DataFrame({"fitted": fitted, "residual": y_train - fitted})
      compare: {extra: allowed}
      tolerance: {relative: 1e-3, absolute: 2e-3}
      public: ['{"fitted", "residual"} <= set(value.columns)', 'set(value.index) == set(train.index)']
      right:
        - |
          line = GaussianRegression().fit(train[["MedInc"]].to_numpy(), train["MedHouseVal"].to_numpy())
          diagnostics = train.assign(fitted=line.predict(train[["MedInc"]].to_numpy()))
          diagnostics["residual"] = diagnostics["MedHouseVal"] - diagnostics["fitted"]
      mistakes:
        - id: residual-sign
          replace: [y_train - fitted, fitted - y_train]
          credit: 0.5
          hint:
            pt: O sinal dos resíduos está trocado. Um resíduo é positivo quando o distrito vale mais do que o previsto.
            en: The residuals have the wrong sign. A residual is positive when a district is worth more than predicted.
  - variable:
      id: residual-plot
      title: {pt: O gráfico de resíduos, en: The residual plot}
      prompt:
        pt: |
          Numa figura de um só painel, desenhe um ponto para cada linha de `diagnostics`, com o valor ajustado
          no eixo horizontal e o resíduo no vertical. Trace uma linha horizontal em zero e dê nome aos dois
          eixos, que ficam em escala linear. As cores, o título e o texto dos nomes são com você.

          Depois, repare na fileira inclinada de pontos no alto. De onde ela vem?
        en: |
          In a figure with one panel, draw a point for each row of `diagnostics`, with the fitted value on the
          horizontal axis and the residual on the vertical one. Draw a horizontal line at zero, and label both
          axes, which stay on a linear scale. The colours, the title and the words of the labels are up to you.

          Then notice the slanting row of points at the top. Where does it come from?
      solution: |
        _, ax = plt.subplots()
        ax.scatter(diagnostics["fitted"], diagnostics["residual"], s=10)
        ax.axhline(0, color="gray")
        ax.set(xlabel="<<pt: valor ajustado | en: fitted value>>", ylabel="<<pt: resíduo | en: residual>>")
        plt.show()
      tolerance: {relative: 1e-3, absolute: 2e-3}
      explanation:
        pt: A fileira inclinada são os distritos no teto. Neles $y = 5$, e portanto $e = 5 - \hat y$.
        en: The slanting row is the districts at the cap. There $y = 5$, and so $e = 5 - \hat y$.
      right:
        - |
          plt.plot(diagnostics["fitted"], diagnostics["residual"], ".")
          plt.hlines(0, 0, 6, colors="black")
          plt.xlabel("ŷ")
          plt.ylabel("e")
      mistakes:
        - id: target-on-the-axis
          replace: ['diagnostics["fitted"],', 'diagnostics["fitted"] + diagnostics["residual"],']
          hint:
            pt: No eixo horizontal está o valor observado. Como y contém o resíduo, esse gráfico sobe mesmo quando o modelo está certo.
            en: The horizontal axis has the observed value. Since y contains the residual, that plot rises even when the model is right.
  - task: errors_by_group
  - text:
      pt: |
        ### Procure pistas

        Basta executar a demonstração abaixo. Ela põe os seus resíduos no mapa e os resume, com a sua função,
        por faixa de ocupação. Onde as casas valem mais do que a renda faria prever?
      en: |
        ### Look for clues

        Just run the demonstration below. It puts your residuals on the map, and uses your function to summarise
        them by band of occupancy. Where are houses worth more than income would predict?
  - demo: |
      # @title <<pt: Demonstração: pistas nos resíduos | en: Demonstration: clues in the residuals>>
      def show_clues():
          table = x_train.assign(residual=diagnostics["residual"])
          table["AveOccup"] = pd.cut(table["AveOccup"], [0, 2, 2.5, 3, 3.5, 6]).astype(str)
          print(errors_by_group(table, "AveOccup").sort_index().round(2))

          _, ax = plt.subplots(figsize=(6, 5), layout="constrained")
          points = ax.scatter("Longitude", "Latitude", c="residual", s=16, cmap="coolwarm", data=table)
          points.set_clim(-2, 2)
          ax.set(xlabel="longitude", ylabel="latitude")
          plt.colorbar(points, label="<<pt: resíduo | en: residual>>")
          plt.show()


      show_clues()
  - text:
      pt: |
        **O que se vê.** As casas valem mais do que a renda faz prever no litoral, sobretudo perto de São
        Francisco e de Los Angeles, e onde há poucos moradores por domicílio. A posição e `AveOccup` são,
        portanto, bons candidatos a atributo. Já a fileira inclinada do seu gráfico de resíduos vem do teto:
        nesses distritos, $y = 5$ e $e = 5 - \hat y$.
      en: |
        **What it shows.** Houses are worth more than income predicts on the coast, above all near San Francisco
        and Los Angeles, and where households are small. So position and `AveOccup` are good candidates for
        attributes. As for the slanting row in your residual plot, it comes from the cap: in those districts
        $y = 5$, and $e = 5 - \hat y$.
  - question: pooled-rmse
  - text:
      pt: |
        ## 5. Escolher, e pôr à prova

        Um atributo pode ser uma coluna da tabela ou algo calculado a partir delas: um logaritmo, uma razão,
        a distância até uma cidade. O modelo continua linear em $\beta$.
      en: |
        ## 5. Choose, and put it to the test

        An attribute can be a column of the table, or something worked out from the columns: a logarithm, a
        ratio, the distance to a city. The model is still linear in $\beta$.
  - variable:
      id: attribute-search
      title: {pt: A escolha dos atributos, en: Choosing the attributes}
      prompt:
        pt: |
          Compare **pelo menos três** conjuntos de atributos, um deles com um atributo criado por você. Ajuste
          cada modelo ao treino e imprima o seu RMSE na validação. Num comentário, diga qual conjunto você
          escolhe e por quê, citando os RMSEs.
        en: |
          Compare **at least three** sets of attributes, one of them with an attribute of your own making. Fit
          each model to the training set, and print its RMSE on the validation set. In a comment, say which set
          you choose and why, quoting the RMSEs.
      solution: |
        def candidates(x):
            eight = x.to_numpy()
            return {
                "<<pt: renda | en: income>>": x["MedInc"].to_numpy()[:, None],
                "<<pt: os oito | en: all eight>>": eight,
                "<<pt: os oito e | en: all eight and>> log(AveOccup)": np.column_stack([eight, np.log(x["AveOccup"])]),
            }


        for_validation = candidates(x_valid)
        for label, columns in candidates(x_train).items():
            trial = GaussianRegression().fit(columns, train["MedHouseVal"])
            errors = valid["MedHouseVal"].to_numpy() - trial.predict(for_validation[label])
            print(f"{label}: {np.sqrt(np.mean(errors**2)):.3f}")
      explanation:
        pt: Os números variam com a versão. A renda sozinha costuma dar um RMSE perto de 0,82, e os oito atributos, perto de 0,68. Com só 120 distritos, uma diferença de 0,01 pode ser sorte, e é razoável ficar com o modelo mais simples.
        en: The figures vary with the version. Income alone tends to give an RMSE near 0.82, and all eight attributes near 0.68. With only 120 districts, a difference of 0.01 may be luck, and it is reasonable to keep the simpler model.
      rubric:
        - text:
            pt: Compara ao menos três conjuntos, um com atributo criado, ajustando no treino e medindo o RMSE na validação.
            en: Compares at least three sets, one with a made attribute, fitting on the training set and measuring RMSE on the validation set.
          points: 1
        - text:
            pt: Diz qual conjunto escolhe e justifica a escolha com os RMSEs de validação.
            en: Says which set is chosen, and supports the choice with the validation RMSEs.
          points: 1
  - variable:
      id: final-model
      title: {pt: O modelo final, en: The final model}
      names: [features, model]
      points: 3
      prompt:
        pt: |
          Escreva a função `features(x)`, que recebe um DataFrame com as oito colunas de `ATTRIBUTES`, sem
          lacunas, e devolve os atributos que você escolheu, com as linhas na mesma ordem. Depois ajuste `model`
          a eles, para prever `MedHouseVal`. Pode ser o seu `GaussianRegression`, ou um modelo ou pipeline do
          scikit-learn. Feita a escolha, você também pode ajustar com treino e validação juntos.

          O modelo será posto à prova com `model.predict(features(unseen))`, em 1.500 distritos que não estão no
          seu arquivo e que passaram pelos mesmos filtros. O resultado é o **RMSE** dessas predições. O seu RMSE
          de validação é só uma estimativa dele: com 120 distritos, erra facilmente por 0,07, para mais ou para
          menos.
        en: |
          Write the function `features(x)`, which takes a DataFrame with the eight columns in `ATTRIBUTES` and
          no gaps, and returns the attributes that you chose, with the rows in the same order. Then fit `model`
          to them, to predict `MedHouseVal`. It may be your `GaussianRegression`, or a scikit-learn model or
          pipeline. Now that the choice is made, you may also fit to training and validation together.

          The model will be put to the test with `model.predict(features(unseen))`, on 1,500 districts that are
          not in your file, and that have passed the same filters. The score is the **RMSE** of those
          predictions. Your validation RMSE is only an estimate of it: with 120 districts, it can easily be 0.07
          out either way.
      starter: |
        def features(x):
            return ...


        model = ...
      solution: |
        def features(x):
            return np.column_stack([x[ATTRIBUTES], np.log(x["AveOccup"])])


        model = GaussianRegression().fit(features(x_train), train["MedHouseVal"])
      held_out: unseen, truth = ref.housing.held_out()
      observe: model.predict(features(unseen))
      try_with: unseen = districts[ATTRIBUTES].query("HouseAge > 0 and AveRooms <= 10 and AveOccup <= 6").drop_duplicates().head(5)
      public: ['np.size(value) == 5', np.isfinite(np.asarray(value)).all()]
      score: np.sqrt(np.mean((value - truth) ** 2))
      bands: [{at_most: 0.76}, {at_most: 0.82, credit: 0.5}]
      right:
        - |
          def features(x):
              return x[["MedInc", "HouseAge", "AveOccup", "Latitude", "Longitude"]]


          model = GaussianRegression().fit(features(x_train), train["MedHouseVal"])
        - |
          def features(x):
              return x


          model = GaussianRegression().fit(pd.concat([x_train, x_valid]), pd.concat([train, valid])["MedHouseVal"])
      mistakes:
        - id: income-alone
          replace: ['np.column_stack([x[ATTRIBUTES], np.log(x["AveOccup"])])', 'x[["MedInc"]]']
          hint:
            pt: Este é o modelo que só usa a renda. O mapa e a tabela dos resíduos mostram o que falta a ele.
            en: This is the model with income alone. The map and the table of residuals show what it lacks.
