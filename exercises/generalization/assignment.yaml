title:
  pt: Predição e generalização
  en: Prediction and generalisation
intro:
  pt: |
    Nos países mais ricos vive-se mais. Mas quanto mais? E um modelo ajustado a alguns países serve para os
    outros? Vamos começar por uma reta, descobrir nos resíduos o que há de errado com ela e tentar dois
    remédios: um logaritmo e polinômios. No caminho, o erro de treino vai se revelar um mau conselheiro.

    **Ao final, você vai saber:**

    - interpretar os coeficientes de uma reta e reconhecer uma extrapolação;
    - usar os resíduos para julgar uma classe de modelos;
    - distinguir o erro de treino do erro em dados novos;
    - escolher o grau de um polinômio por validação.
  en: |
    People live longer in richer countries. But how much longer? And does a model fitted to some countries work
    for the others? We will start with a line, find out from the residuals what is wrong with it, and try two
    remedies: a logarithm, and polynomials. Along the way, training error will turn out to be a poor guide.

    **By the end, you will be able to:**

    - interpret the coefficients of a line, and recognise an extrapolation;
    - use the residuals to judge a class of models;
    - tell training error from error on new data;
    - choose the degree of a polynomial by validation.
data: [gapminder_2007.csv]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd

  countries = pd.read_csv("data/gapminder_2007.csv")
  gdp = countries["gdpPercap"].to_numpy(copy=True)
  life = countries["lifeExp"].to_numpy(copy=True)
  GDP_LABEL = "<<pt: PIB per capita (dólares) | en: GDP per head (dollars)>>"
  LIFE_LABEL = "<<pt: expectativa de vida (anos) | en: life expectancy (years)>>"
values:
  # With the poorest and the richest country in training, no validation point is an extrapolation.
  rows: |
    ranked = np.argsort(gdp)
    np.sort([ranked[0], ranked[-1], *rng.choice(ranked[1:-1], 18, replace=False)])
variant_setup: |
  # <<pt: Os seus 20 países de treino, e os outros 122. | en: Your 20 training countries, and the other 122.>>
  sample_rows = <<rows>>
  gdp_sample, life_sample = gdp[sample_rows], life[sample_rows]
  gdp_rest, life_rest = np.delete(gdp, sample_rows), np.delete(life, sample_rows)
body:
  - text:
      pt: |
        ## Os dados

        Os dados são de 142 países em 2007 (Fundação Gapminder). `gdp` é o PIB per capita, em dólares
        internacionais, e `life` é a expectativa de vida ao nascer, em anos. A sua amostra, `gdp_sample` e
        `life_sample`, tem o país mais pobre, o mais rico e outros 18, sorteados. Os demais estão em
        `gdp_rest` e `life_rest`.

        **Notação.** São $N$ observações e $p$ atributos, e $d$ é o grau de um polinômio. Nesta lista, as
        funções recebem os atributos `x` **sem a coluna de uns**, e `y` tem forma `(N,)`. Todos os
        argumentos vetoriais são arrays do numpy de `float`. RSS é a soma dos quadrados dos resíduos,
        $\sum_i (y_i - \hat y_i)^2$; MSE, o erro quadrático médio, é $\mathrm{RSS}/N$; e TSS é
        $\sum_i (y_i - \bar y)^2$.

        ## 1. Uma reta, e o que ela diz
      en: |
        ## The data

        The data are for 142 countries in 2007 (Gapminder Foundation). `gdp` is GDP per head, in
        international dollars, and `life` is life expectancy at birth, in years. Your sample, `gdp_sample`
        and `life_sample`, has the poorest country, the richest, and 18 others drawn at random. The rest
        are in `gdp_rest` and `life_rest`.

        **Notation.** There are $N$ observations and $p$ attributes, and $d$ is a polynomial's degree. In
        this assignment, functions take the attributes `x` **without a column of ones**, and `y` has shape
        `(N,)`. All vector arguments are numpy arrays of floats. RSS is the residual sum of squares,
        $\sum_i (y_i - \hat y_i)^2$; MSE, the mean squared error, is $\mathrm{RSS}/N$; and TSS is
        $\sum_i (y_i - \bar y)^2$.

        ## 1. A line, and what it says
  - task: fit_linear
  - task: predict
  - text:
      pt: |
        ### Veja até onde a reta vai

        As demonstrações vêm com o código recolhido, e basta executá-las. Nesta, as suas funções devem dar
        $\hat\beta \approx (59{,}57;\ 0{,}000637)$. O país mais rico tem PIB per capita de pouco menos de 50 mil
        dólares. Você acredita no que a reta prevê para um de 100 mil?
      en: |
        ### See how far the line goes

        The code of the demonstrations is folded away, and you only need to run them. In this one, your
        functions should give $\hat\beta \approx (59.57,\ 0.000637)$. The richest country has a GDP per head of
        just under 50,000 dollars. Do you believe what the line predicts for one of 100,000?
  - demo: |
      # @title <<pt: Demonstração: a reta, dentro e fora dos dados | en: Demonstration: the line, within the data and beyond>>
      def show_line():
          beta = np.asarray(fit_linear(gdp, life))
          grid = np.linspace(0, 100_000, 200)
          line = np.asarray(predict(grid, beta))
          print(f"β̂ = ({beta[0]:.5f}, {beta[1]:.9f})")
          print(f"ĝ(100000) = {line[-1]:.1f} <<pt: anos | en: years>>")

          _, ax = plt.subplots(figsize=(7, 3.8), layout="constrained")
          ax.plot(gdp, life, ".")
          ax.plot(grid, line, color="C3")
          ax.axvspan(gdp.max(), grid[-1], color="0.92", label="<<pt: extrapolação | en: extrapolation>>")
          ax.set(xlabel=GDP_LABEL, ylabel=LIFE_LABEL)
          ax.legend()
          plt.show()


      show_line()
  - text:
      pt: |
        **O que se vê.** Não dá para acreditar: a reta prevê 123 anos, e nenhum país chega a 83. A fórmula
        devolve um número para qualquer PIB, mas na faixa cinza não há dados que o sustentem.
      en: |
        **What it shows.** It is not believable: the line predicts 123 years, and no country reaches 83. The
        formula returns a number for any GDP, but in the grey band there are no data to support it.
  - question: reading-coefficients
  - text:
      pt: |
        ## 2. O que os resíduos contam

        Com intercepto, os resíduos de mínimos quadrados têm média zero, seja o modelo bom ou ruim. Um modelo
        que acerta a média de $Y$ promete mais do que isso: $E(e \mid X = x) \approx 0$ em **cada** região de
        $x$. Vamos verificar isso para a reta e para uma curva em que cada dólar a mais conta menos do que o
        anterior.
      en: |
        ## 2. What the residuals tell us

        With an intercept, least-squares residuals have mean zero, whether the model is good or bad. A model
        that gets the mean of $Y$ right promises more than that: $E(e \mid X = x) \approx 0$ in **every** region
        of $x$. We will check that for the line, and for a curve in which each extra dollar counts for less than
        the one before.
  - task: residual_means
  - task: fit_log
  - task: rmse
  - text:
      pt: |
        ### Compare as duas classes

        Os dois modelos têm dois coeficientes cada. Nos gráficos de baixo, os traços são as suas médias por
        faixa. A célula também lista os países que ficam mais abaixo da curva logarítmica. Todos são
        africanos, mas o continente não é a explicação. Em 2007, Suazilândia, Botsuana e África do Sul estavam
        entre os países mais atingidos pelo HIV/aids; em Angola, na Guiné Equatorial e no Gabão, a renda do
        petróleo elevava o PIB, mas ficava em poucas mãos. O PIB per capita não mostra nenhuma das duas coisas.
      en: |
        ### Compare the two classes

        The two models have two coefficients each. In the lower plots, the bars are your means by bin. The
        cell also lists the countries that lie furthest below the logarithmic curve. All are African, but
        the continent is not the explanation. In 2007, Swaziland, Botswana and South Africa were among the
        countries worst hit by HIV/AIDS; in Angola, Equatorial Guinea and Gabon, oil income raised GDP but
        stayed in few hands. GDP per head shows neither.
  - demo: |
      # @title <<pt: Demonstração: os resíduos das duas classes | en: Demonstration: the residuals of the two classes>>
      def show_residuals():
          edges = np.array([0, 2_000, 5_000, 15_000, 30_000, 50_000])
          line = np.asarray(predict(gdp, np.asarray(fit_linear(gdp, life))))
          curve = np.polynomial.Polynomial(np.asarray(fit_log(gdp, life)))(np.log(gdp))
          models = {"<<pt: reta | en: line>>": line, "<<pt: logaritmo | en: logarithm>>": curve}
          order = np.argsort(gdp)

          _, axes = plt.subplots(2, 2, figsize=(10, 6), sharey="row", layout="constrained")
          for (name, fitted), (top, bottom) in zip(models.items(), axes.T):
              top.plot(gdp, life, ".", alpha=0.6)
              top.plot(gdp[order], fitted[order], color="C3")
              top.set(title=f"{name}: RMSE = {rmse(life, fitted):.2f}")
              means = np.asarray(residual_means(gdp, life, fitted, edges))
              bottom.axhline(0, color="gray", linestyle=":")
              bottom.plot(gdp, life - fitted, ".", alpha=0.6)
              bottom.hlines(means, edges[:-1], edges[1:], color="C3", linewidth=3)
              bottom.set(xlabel=GDP_LABEL)
          axes[0, 0].set(ylabel=LIFE_LABEL)
          axes[1, 0].set(ylabel="<<pt: resíduo (anos) | en: residual (years)>>")
          plt.show()
          print(countries.assign(e=life - curve).nsmallest(6, "e").round(1).to_string(index=False))


      show_residuals()
  - question: line-or-logarithm
    notebook_only: true
  - computed:
      id: sample-doubling
      title: {pt: Com o dobro do PIB, en: With twice the GDP}
      prompt:
        pt: Ajuste o modelo logarítmico a `gdp_sample` e `life_sample`. Um país tem o dobro do PIB per capita de outro. Quanto vale, em anos, a predição para o mais rico menos a predição para o mais pobre?
        en: Fit the logarithmic model to `gdp_sample` and `life_sample`. One country has twice the GDP per head of another. What is the prediction for the richer minus the prediction for the poorer, in years?
      solution: fit_log(gdp_sample, life_sample)[1] * np.log(2)
      decimals: 3
      mistakes:
        - id: slope-alone
          replace: [np.log(2), '1']
          hint:
            pt: Esta é a própria inclinação, que é o efeito de multiplicar o PIB por e.
            en: This is the slope itself, which is the effect of multiplying GDP by e.
        - id: slope-doubled
          replace: [np.log(2), '2']
          hint:
            pt: Dobrar o PIB não dobra o logaritmo dele. Escreva ln 2x − ln x.
            en: Doubling GDP does not double its logarithm. Write out ln 2x − ln x.
        - id: all-the-data
          replace: ['gdp_sample, life_sample', 'gdp, life']
          hint:
            pt: O modelo foi ajustado a todos os países, e não à sua amostra.
            en: The model is fitted to all the countries, and not to your sample.
      explanation:
        pt: Como $\ln 2x - \ln x = \ln 2$, a diferença é $\hat\beta_1 \ln 2$, qualquer que seja o PIB de partida.
        en: Since $\ln 2x - \ln x = \ln 2$, the difference is $\hat\beta_1 \ln 2$, whatever the starting GDP.
  - computed:
      id: held-out-rmse
      title: {pt: O erro nos outros países, en: The error in the other countries}
      prompt:
        pt: Sem reajustá-lo, use esse mesmo modelo para prever a expectativa de vida dos outros 122 países. Qual é o RMSE dessas predições, em anos?
        en: Without fitting it again, use that same model to predict life expectancy in the other 122 countries. What is the RMSE of those predictions, in years?
      solution: rmse(life_rest, predict(np.log(gdp_rest), fit_log(gdp_sample, life_sample)))
      decimals: 3
      mistakes:
        - id: refitted
          replace: ['fit_log(gdp_sample, life_sample)', 'fit_log(gdp_rest, life_rest)']
          hint:
            pt: O modelo foi ajustado de novo, aos 122 países. Os coeficientes devem vir da amostra.
            en: The model is fitted again, to the 122 countries. The coefficients must come from the sample.
        - id: no-logarithm
          replace: [np.log(gdp_rest), gdp_rest]
          hint:
            pt: Os novos valores do PIB não passaram pelo logaritmo.
            en: The new values of GDP have not gone through the logarithm.
        - id: on-the-sample
          replace: ['life_rest, predict(np.log(gdp_rest)', 'life_sample, predict(np.log(gdp_sample)']
          hint:
            pt: Este é o erro na própria amostra, e não nos outros países.
            en: This is the error on the sample itself, and not on the other countries.
      explanation:
        pt: Os coeficientes vêm só da amostra, e os novos valores do PIB passam pelo mesmo logaritmo antes da predição.
        en: The coefficients come from the sample alone, and the new values of GDP go through the same logarithm before the prediction.
  - question: training-and-test
  - text:
      pt: |
        ## 3. Modelos de tamanhos diferentes

        O logaritmo venceu com o mesmo número de coeficientes. Comparar modelos de tamanhos diferentes é mais
        delicado. Dois modelos são **encaixados** quando o maior tem todas as colunas do menor, e mais algumas.
      en: |
        ## 3. Models of different sizes

        The logarithm won with the same number of coefficients. Comparing models of different sizes takes more
        care. Two models are **nested** when the larger has all the columns of the smaller, and some more.
  - task: nested_r_squared
  - question: nested-fits
  - text:
      pt: |
        ### Explique o mundo com números aleatórios

        Vamos juntar ao logaritmo do PIB 17 colunas de puro ruído, uma de cada vez. Antes de rodar, aposte: até
        onde vai o $R^2$ nos seus 20 países? E o erro nos outros?
      en: |
        ### Explain the world with random numbers

        We will add 17 columns of pure noise to the logarithm of GDP, one at a time. Before you run the cell,
        place a bet: how high will $R^2$ go in your 20 countries? And the error in the others?
  - demo: |
      # @title <<pt: Demonstração: colunas de puro ruído | en: Demonstration: columns of pure noise>>
      def show_noise_columns():
          noise = np.random.default_rng(1).normal(size=(len(gdp), 17))
          x = np.column_stack([np.log(gdp), noise])
          x_sample, x_rest = x[sample_rows], np.delete(x, sample_rows, axis=0)
          added = np.arange(x.shape[1])
          fits = [np.asarray(fit_linear(x_sample[:, : k + 1], life_sample)) for k in added]
          predictions = [np.asarray(predict(x_rest[:, : k + 1], fits[k])) for k in added]
          errors = [rmse(life_rest, predicted) for predicted in predictions]

          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
          left.plot(added, np.asarray(nested_r_squared(x_sample, life_sample)), "o-")
          left.set(ylabel="R²", title="<<pt: Nos seus 20 países | en: In your 20 countries>>")
          right.plot(added, errors, "s-", color="C1")
          right.set(ylabel="RMSE", title="<<pt: Nos outros 122 | en: In the other 122>>")
          for ax in (left, right):
              ax.set(xlabel="<<pt: colunas de ruído | en: columns of noise>>", xticks=added[::2])
          plt.show()


      show_noise_columns()
  - text:
      pt: |
        **O que se vê.** Na amostra, o $R^2$ só sobe e costuma terminar perto de 1: são 19 coeficientes para 20
        países. Nos outros países, o erro tende a crescer, às vezes muito. O modelo decorou o ruído da amostra,
        e isso não ajuda a prever nada.
      en: |
        **What it shows.** In the sample, $R^2$ only rises, and usually ends near 1: there are 19 coefficients
        for 20 countries. In the other countries the error tends to grow, sometimes by a great deal. The model
        has memorised the sample's noise, which is no help in predicting anything.
  - text:
      pt: |
        ## 4. E se ninguém tivesse pensado no logaritmo?

        Polinômios ampliam a classe sem exigir um palpite sobre a forma da curva. Falta escolher o grau, e
        para isso separamos dados de **validação**, que ficam fora do ajuste.
      en: |
        ## 4. What if nobody had thought of the logarithm?

        Polynomials widen the class without a guess at the shape of the curve. That leaves the degree to be
        chosen, and for that we set aside **validation** data, which take no part in the fit.
  - task: fit_polynomial
  - task: errors_by_degree
  - text:
      pt: |
        ### Veja o sobreajuste

        À esquerda estão três polinômios ajustados aos seus 20 países. Como uma única amostra pode enganar,
        o gráfico da direita sorteia 200 conjuntos de treino de 20 países e mostra a mediana dos erros. Nesses
        sorteios, o país mais pobre e o mais rico podem ficar fora do treino. Por isso há duas curvas de
        validação: uma com todos os outros países, e outra **sem extrapolação**, só com os de PIB dentro da
        faixa do treino. Quanto da subida vem de extrapolar? Algum grau alcança o logaritmo?

        O PIB é levado para perto de $[-1, 1]$: em aritmética exata isso não muda as predições, mas evita
        colunas da ordem de $50\,000^6$.
      en: |
        ### See a model overfit

        On the left are three polynomials fitted to your 20 countries. Since a single sample can mislead, the
        plot on the right draws 200 training sets of 20 countries and shows the median errors. In these draws,
        the poorest and the richest country may be left out of training. So there are two validation curves:
        one with all the other countries, and one with **no extrapolation**, which keeps only those whose GDP
        is within the training range. How much of the rise comes from extrapolating? Does any degree match the
        logarithm?

        GDP is brought to about $[-1, 1]$: in exact arithmetic that leaves the predictions as they are, but it
        avoids columns of the order of $50\,000^6$.
  - demo: |
      # @title <<pt: Demonstração: o erro em função do grau | en: Demonstration: error against degree>>
      def show_degrees():
          x, grid = gdp / 25_000 - 1, np.linspace(0, 50_000, 300)
          _, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
          left.plot(gdp_rest, life_rest, ".", color="0.75", label="<<pt: outros países | en: other countries>>")
          left.plot(gdp_sample, life_sample, "ko", label="<<pt: treino | en: training>>")
          for degree, style in [(1, ":"), (2, "--"), (6, "-")]:
              beta = np.asarray(fit_polynomial(x[sample_rows], life_sample, degree))
              curve = np.polynomial.Polynomial(beta)
              left.plot(grid, curve(grid / 25_000 - 1), style, label=f"d = {degree}")
          left.set(xlabel=GDP_LABEL, ylabel=LIFE_LABEL, ylim=(30, 100))
          left.legend(loc="lower right")

          def median_errors(x, splits, degree):
              errors = [errors_by_degree(x[a], life[a], x[b], life[b], degree) for a, b in splits]
              return np.median(errors, axis=0)

          rng = np.random.default_rng(1)
          splits = [np.split(rng.permutation(len(x)), [20]) for _ in range(200)]
          inside = [(a, b[(x[a].min() <= x[b]) & (x[b] <= x[a].max())]) for a, b in splits]
          train, validation = median_errors(x, splits, 6)
          _, within = median_errors(x, inside, 6)
          _, (logarithm,) = median_errors(np.log(gdp), splits, 1)
          right.plot(range(1, 7), train, "o-", label="<<pt: treino | en: training>>")
          right.plot(range(1, 7), validation, "s--", label="<<pt: validação | en: validation>>")
          right.plot(range(1, 7), within, "^-.", label="<<pt: validação sem extrapolação | en: validation, no extrapolation>>")
          right.axhline(logarithm, color="k", linestyle=":", label="<<pt: validação do logaritmo | en: validation of the logarithm>>")
          right.set(xlabel="<<pt: grau | en: degree>>", ylabel="<<pt: RMSE mediano (anos) | en: median RMSE (years)>>")
          right.legend()
          plt.show()


      show_degrees()
  - text:
      pt: |
        **O que se vê.** Quase toda a subida vem de extrapolar: no grau 6, o RMSE mediano passa de 15 anos com
        todos os países, mas fica perto de 8 dentro da faixa do treino. Nenhum grau alcança o logaritmo, que
        erra pouco mais de 7 anos com só dois coeficientes.
      en: |
        **What it shows.** Nearly all of the rise comes from extrapolating: at degree 6 the median RMSE is over
        15 years with all the countries, but stays near 8 within the training range. No degree matches the
        logarithm, whose error is a little over 7 years with only two coefficients.
  - computed:
      id: cubic-gap
      title: {pt: O otimismo do treino, en: The optimism of training}
      prompt:
        pt: Um modelo parece melhor nos dados em que foi ajustado. Para medir esse efeito, ajuste dois polinômios de grau 3 no PIB, um à sua amostra e o outro aos outros 122 países (sem logaritmo; divida o PIB por 10.000 para evitar números enormes). **Nesses 122 países**, quanto vale o RMSE do primeiro **menos** o do segundo?
        en: A model looks better on the data that it was fitted to. To measure that effect, fit two polynomials of degree 3 in GDP, one to your sample and one to the other 122 countries (with no logarithm; divide GDP by 10,000 to avoid huge numbers). **On those 122 countries**, what is the RMSE of the first **minus** that of the second?
      solution: |
        unseen = errors_by_degree(gdp_sample / 1e4, life_sample, gdp_rest / 1e4, life_rest, 3)[1]
        seen = errors_by_degree(gdp_rest / 1e4, life_rest, gdp_rest / 1e4, life_rest, 3)[0]
        unseen[2] - seen[2]
      decimals: 3
      mistakes:
        - id: own-training-error
          replace: ['seen = errors_by_degree(gdp_rest / 1e4, life_rest', 'seen = errors_by_degree(gdp_sample / 1e4, life_sample']
          hint:
            pt: Foi subtraído o erro de treino do primeiro polinômio. O segundo RMSE é de outro polinômio, ajustado aos 122 países.
            en: The first polynomial's training error is subtracted. The second RMSE is that of another polynomial, fitted to the 122 countries.
        - id: reversed
          replace: ['unseen[2] - seen[2]', 'seen[2] - unseen[2]']
          hint:
            pt: A subtração está invertida.
            en: The subtraction is the wrong way round.
      explanation:
        pt: O primeiro RMSE é um erro de validação, e o segundo, um erro de treino, nos mesmos países. A diferença nunca é negativa, porque o segundo polinômio é o que tem o menor erro neles, entre todos os de grau até 3.
        en: The first RMSE is a validation error and the second a training error, on the same countries. The difference is never negative, because the second polynomial has the least error on them of any of degree 3 or less.
  - question: reporting-the-error
    notebook_only: true
