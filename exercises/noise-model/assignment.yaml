title:
  pt: O modelo de ruído posto à prova
  en: The noise model on trial
intro:
  pt: |
    Mínimos quadrados é máxima verossimilhança **se** o ruído se comporta de um certo jeito. Será que isso vale
    para o preço dos imóveis da Califórnia? Primeiro vamos construir um mundo em que o modelo é verdadeiro, para
    ver o que ele promete. Depois vamos confrontá-lo com os dados e descobrir quais das suas falhas custam caro.

    **Ao final, você vai saber:**

    - enunciar as quatro premissas do modelo gaussiano e simular dados a partir delas;
    - medir por simulação o viés de um estimador;
    - achar nos resíduos os sinais de variâncias desiguais e de censura;
    - deduzir o critério de ajuste que corresponde a outro modelo de ruído.
  en: |
    Least squares is maximum likelihood **if** the noise behaves in a certain way. Is that true of California's
    house prices? First we will build a world in which the model is true, to see what it promises. Then we will
    test it against the data, and find out which of its failures are costly.

    **By the end, you will be able to:**

    - state the four assumptions of the Gaussian model, and simulate data from them;
    - measure an estimator's bias by simulation;
    - find signs of unequal variances and of censoring in the residuals;
    - derive the fitting criterion that another model of the noise leads to.
data: [california_housing.csv.gz]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd
  from scipy import optimize

  # <<pt: Os 16.640 primeiros distritos são o conjunto de treino. | en: The first 16,640 districts are the training set.>>
  housing = pd.read_csv("data/california_housing.csv.gz", nrows=16_640)
  income = housing["MedInc"].to_numpy(copy=True)
  house_value = housing["MedHouseVal"].to_numpy(copy=True)
  X_income = np.vander(income, 2, increasing=True)

  # <<pt: O ajuste gaussiano da aula. | en: The lecture's Gaussian fit.>>
  beta_ols, sigma2_ols = np.array([0.47068209, 0.40756945]), 0.70376416
  residuals_ols = house_value - X_income @ beta_ols
values:
  rows: np.sort(rng.choice(len(housing), 60, replace=False))
variant_setup: |
  # <<pt: A sua amostra de 60 distritos. | en: Your sample of 60 districts.>>
  sample_rows = <<rows>>
  X_sample = X_income[sample_rows]
  x_sample, y_sample = income[sample_rows], house_value[sample_rows]
body:
  - text:
      pt: |
        ## Os dados

        Os dados são do censo americano de 1990 (Pace e Barry, 1997). `income` é a renda mediana de cada
        distrito, em dezenas de milhares de dólares, e `house_value` é o valor mediano dos imóveis, em
        centenas de milhares. A reta de mínimos quadrados (OLS) já vem ajustada: `beta_ols`, `sigma2_ols` e
        `residuals_ols`.

        **Notação.** São $N$ observações e $p$ atributos. `X` é um array de forma `(N, p + 1)`, com posto coluna
        completo e **já com a primeira coluna de uns**, cuja linha $i$ é $x_i^\top$; `y` tem forma `(N,)`, e
        `beta`, `(p + 1,)`. Escreva funções que sirvam para quaisquer $p \ge 1$ e $N > p + 1$.
        Todos os arrays são de `float`.

        ## 1. Quatro premissas

        O modelo diz que $y_i = x_i^\top\beta + \varepsilon_i$ e que, dado $X$:

        1. **Linearidade:** a média de $y_i$ é $x_i^\top\beta$, isto é, os erros têm média zero.
        2. **Normalidade:** os erros são gaussianos.
        3. **Homocedasticidade:** todos têm a mesma variância, $\sigma^2$.
        4. **Independência:** conhecer alguns erros nada diz sobre os outros.

        Essas quatro premissas bastam para simular dados.
      en: |
        ## The data

        The data are from the 1990 US census (Pace and Barry, 1997). `income` is each district's median income,
        in tens of thousands of dollars, and `house_value` is its median house value, in hundreds of thousands.
        The least-squares (OLS) line is already fitted: `beta_ols`, `sigma2_ols` and `residuals_ols`.

        **Notation.** There are $N$ observations and $p$ attributes. `X` is an array of shape `(N, p + 1)`, of
        full column rank and **already with its first column of ones**, whose row $i$ is $x_i^\top$; `y` has
        shape `(N,)`, and `beta` `(p + 1,)`. Write your functions for any $p \ge 1$ and $N > p + 1$.
        Every array holds floats.

        ## 1. Four assumptions

        The model says that $y_i = x_i^\top\beta + \varepsilon_i$ and that, given $X$:

        1. **Linearity:** the mean of $y_i$ is $x_i^\top\beta$; that is, the errors have mean zero.
        2. **Normality:** the errors are Gaussian.
        3. **Homoscedasticity:** they all have the same variance, $\sigma^2$.
        4. **Independence:** knowing some of the errors says nothing about the others.

        These four assumptions are all that we need to simulate data.
  - task: simulate_targets
  - text:
      pt: As demonstrações vêm com o código recolhido, e basta executá-las. Esta põe os dados simulados ao lado dos reais. Procure três diferenças.
      en: The code of the demonstrations is folded away, and you only need to run them. This one puts the simulated data beside the real data. Look for three differences.
  - demo: |
      # @title <<pt: Demonstração: dados simulados e dados reais | en: Demonstration: simulated data and real data>>
      def show_two_worlds():
          worlds = {
              "<<pt: Simulado | en: Simulated>>": simulate_targets(X_income, beta_ols, sigma2_ols, 1),
              "Real": house_value,
          }
          _, axes = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
          for ax, (title, y) in zip(axes, worlds.items()):
              ax.plot(income, np.asarray(y), ".", markersize=2, alpha=0.2)
              ax.plot(income, X_income @ beta_ols, color="C3")
              ax.set(xlabel="<<pt: renda | en: income>>", title=title)
          axes[0].set(ylabel="<<pt: valor dos imóveis | en: house value>>")
          plt.show()


      show_two_worlds()
  - text:
      pt: |
        **O que se vê.** Os dados reais têm um teto em 5, onde os pontos se acumulam. A dispersão deles muda com
        a renda, e é menor nos distritos pobres. E eles são assimétricos: vão longe para cima da reta, mas nunca
        ficam negativos, ao contrário dos simulados. Vamos examinar as três diferenças nas seções 3 a 5.
      en: |
        **What it shows.** The real data have a cap at 5, where points pile up. Their spread changes with
        income, and is smaller in poor districts. And they are skewed: they reach far above the line, but never
        go negative, as the simulated ones do. Sections 3 to 5 examine these three differences.
  - question: broken-assumption
  - text:
      pt: |
        ## 2. O que o modelo promete

        Sob as quatro premissas, cada reta recebe uma pontuação, a log-verossimilhança:

        $$\ell(\beta, \sigma^2) = -\frac N2\ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2},$$

        em que $\mathrm{RSS}(\beta)$ é a soma dos quadrados dos resíduos. Com um só atributo, dá para ver as
        pontuações de todas as retas num mapa.
      en: |
        ## 2. What the model promises

        Under the four assumptions every line gets a score, its log-likelihood:

        $$\ell(\beta, \sigma^2) = -\frac N2\ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2},$$

        where $\mathrm{RSS}(\beta)$ is the sum of the squared residuals. With a single attribute, the scores of
        all lines can be seen on a map.
  - task: likelihood_surface
  - text:
      pt: |
        Cada curva abaixo diz quanto $\ell$ caiu desde o ponto mais alto da grade, e a estrela marca `beta_ols`,
        a reta dos dados completos. Quantos picos há? O que muda com mais dados? E por que a crista é
        inclinada?
      en: |
        Each curve below says how far $\ell$ has fallen from the highest point of the grid, and the star marks
        `beta_ols`, the line of the full data. How many peaks are there? What changes with more data? And why does
        the ridge slant?
  - demo: |
      # @title <<pt: Demonstração: o mapa da log-verossimilhança | en: Demonstration: a map of the log-likelihood>>
      def show_surfaces():
          b0, b1 = np.linspace(-0.7, 1.7, 70), np.linspace(0.1, 0.7, 60)
          _, axes = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
          for ax, step in zip(axes, [400, 40]):
              x, y = income[::step], house_value[::step]
              surface = np.asarray(likelihood_surface(x, y, b0, b1, sigma2_ols))
              ax.clabel(ax.contour(b0, b1, surface.max() - surface.T, [3, 10, 30], colors="C0"))
              ax.plot(*beta_ols, "*", color="C3", markersize=10)
              ax.set(xlabel="β0", ylabel="β1", title=f"N = {len(x)}")
          plt.show()


      show_surfaces()
  - text:
      pt: |
        **O que se vê.** Há um único pico. Com dez vezes mais dados, as curvas se fecham em torno dele, e bem
        menos retas continuam plausíveis. A crista é inclinada porque todas as rendas são positivas: aumentar a
        inclinação levanta a reta sobre os dados, e baixar o intercepto compensa boa parte disso.
      en: |
        **What it shows.** There is a single peak. With ten times as much data the curves close in around it,
        and far fewer lines remain plausible. The ridge slants because all incomes are positive: a steeper slope
        lifts the line over the data, and a lower intercept makes up for much of that.
  - text:
      pt: |
        A estimativa de máxima verossimilhança da variância é $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$. Ela
        acerta em média? Com dados reais não há como saber, mas no mundo simulado nós conhecemos $\sigma^2$.
      en: |
        The maximum-likelihood estimate of the variance is $\hat\sigma^2 = \mathrm{RSS}(\hat\beta)/N$. Is it
        right on average? With real data there is no telling, but in the simulated world we know $\sigma^2$.
  - task: simulate_rss
  - text:
      pt: |
        Os erros verdadeiros, ao quadrado, somam $N\sigma^2$ em média. O gráfico da direita mostra quanto falta
        ao RSS para chegar lá, em unidades de $\sigma^2$. De que depende essa diferença? Use-a para explicar o
        gráfico da esquerda. Cada ponto é a média de só 2.000 simulações: à direita, oscilações de até uns
        $0{,}4$ são ruído, e não tendência.
      en: |
        The true errors, squared, sum to $N\sigma^2$ on average. The plot on the right shows by how much RSS
        falls short of that, in units of $\sigma^2$. What does the shortfall depend on? Use it to explain the
        plot on the left. Each point is the mean of only 2,000 simulations: on the right, wobbles of up to
        about $0.4$ are noise, not a trend.
  - demo: |
      # @title <<pt: Demonstração: quanto falta ao RSS | en: Demonstration: how far RSS falls short>>
      def show_bias():
          attributes = housing[["MedInc", "HouseAge", "AveRooms", "Latitude"]].to_numpy()
          sizes = np.array([6, 9, 14, 20, 30])
          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          for p, style in [(1, "o-"), (4, "s--")]:
              X = np.column_stack([X_income[:, 0], attributes[:, :p]])[::271]
              beta = np.ones(p + 1)
              runs = [simulate_rss(X[:n], beta, sigma2_ols, 2000, 10_000 * n) for n in sizes]
              means = np.mean(runs, axis=1) / sigma2_ols
              left.plot(sizes, means / sizes, style, label=f"p = {p}")
              right.plot(sizes, sizes - means, style)
          left.axhline(1, color="gray", linestyle=":")
          left.set(xlabel="N", ylabel="<<pt: média de | en: mean of>> RSS / (N σ²)", ylim=(0, 1.1))
          left.legend()
          right.set(xlabel="N", ylabel="N − <<pt: média de | en: mean of>> RSS / σ²", ylim=(0, 6))
          right.grid(axis="y")
          plt.show()


      show_bias()
  - text:
      pt: |
        **O que se vê.** A diferença não depende de $N$, e sim do número de coeficientes: fica perto de 2 com
        $p = 1$ e de 5 com $p = 4$. Cada coeficiente ajustado absorve um $\sigma^2$ de ruído. Dividida por $N$,
        essa perda fixa pesa cada vez menos, e por isso as curvas da esquerda sobem rumo a 1.
      en: |
        **What it shows.** The shortfall depends on the number of coefficients, and not on $N$: it is near 2 for
        $p = 1$, and near 5 for $p = 4$. Each fitted coefficient absorbs one $\sigma^2$ of noise. Divided by
        $N$, that fixed loss matters less and less, which is why the curves on the left climb towards 1.
  - question: expected-variance
  - text:
      pt: |
        ## 3. A variância é mesmo uma só?

        De volta aos dados reais. Se houvesse um único $\sigma^2$, os resíduos se espalhariam por igual entre
        os distritos pobres e os ricos.
      en: |
        ## 3. Is there really one variance?

        Back to the real data. If there were a single $\sigma^2$, the residuals would be equally spread out in
        poor districts and in rich ones.
  - task: quartile_variances
  - text:
      pt: |
        Você deve reencontrar os valores da aula: $0{,}486$, $0{,}653$, $0{,}849$ e $0{,}825$. As linhas cinza
        vêm de 20 conjuntos simulados, e mostram quanta diferença o acaso sozinho produziria **se as quatro
        premissas valessem**.

        A independência também não vale. Linhas seguidas do arquivo costumam ser distritos vizinhos, e os
        resíduos delas têm correlação $0{,}69$, quando o modelo prevê zero. Nos dados reais, portanto, o acaso
        pode produzir diferenças maiores que as das linhas cinza.
      en: |
        You should find the lecture's values again: $0.486$, $0.653$, $0.849$ and $0.825$. The grey lines come
        from 20 simulated data sets, and show how much difference chance alone would make **if all four
        assumptions held**.

        Independence fails too. Successive rows of the file tend to be neighbouring districts, and their
        residuals have a correlation of $0.69$, where the model predicts zero. In the real data, then, chance
        can make larger differences than the grey lines show.
  - demo: |
      # @title <<pt: Demonstração: a variância por quartil | en: Demonstration: the variance by quartile>>
      def show_quartiles():
          real = np.asarray(quartile_variances(income, residuals_ols))
          print(real.round(3))
          neighbours = np.corrcoef(residuals_ols[:-1], residuals_ols[1:])[0, 1]
          print(f"<<pt: correlação entre resíduos seguidos | en: correlation of successive residuals>>: {neighbours:.2f}")

          quartiles = ["1", "2", "3", "4"]
          _, ax = plt.subplots(figsize=(6.5, 3.8), layout="constrained")
          for seed in range(20):
              errors = np.asarray(simulate_targets(X_income, np.zeros(2), sigma2_ols, seed))
              ax.plot(quartiles, np.asarray(quartile_variances(income, errors)), color="lightgray")
          ax.plot(quartiles, real, "o-", color="C3", label="<<pt: dados reais | en: real data>>")
          ax.set(xlabel="<<pt: quartil de renda | en: quartile of income>>", ylim=(0, 1))
          ax.set(ylabel="<<pt: variância dos resíduos | en: variance of the residuals>>")
          ax.legend()
          plt.show()


      show_quartiles()
  - computed:
      id: sample-spread-ratio
      title: {pt: A razão entre as variâncias, en: The ratio of the variances}
      prompt:
        pt: Tome os resíduos da reta `beta_ols` nos seus 60 distritos, sem reajustá-la, e agrupe-os pelos quartis de `x_sample`. Quanto vale a maior das quatro variâncias dividida pela menor?
        en: Take the residuals of the line `beta_ols` on your 60 districts, without refitting it, and group them by the quartiles of `x_sample`. What is the largest of the four variances divided by the smallest?
      solution: |
        sample_spreads = quartile_variances(x_sample, y_sample - X_sample @ beta_ols)
        max(sample_spreads) / min(sample_spreads)
      decimals: 3
      mistakes:
        - id: refitted
          replace: [X_sample @ beta_ols, 'X_sample @ np.linalg.lstsq(X_sample, y_sample, rcond=None)[0]']
          hint:
            pt: A reta foi ajustada de novo à amostra. Os resíduos devem ser os de `beta_ols`.
            en: The line is fitted again to the sample. The residuals must be those of `beta_ols`.
        - id: deviations
          replace: [max(sample_spreads) / min(sample_spreads), np.sqrt(max(sample_spreads) / min(sample_spreads))]
          hint:
            pt: Esta é a razão entre os desvios padrão, e não entre as variâncias.
            en: This is the ratio of the standard deviations, and not of the variances.
      explanation:
        pt: Com uns 15 distritos por grupo, cada variância é muito incerta. Uma razão que seria decisiva nos dados completos pode ser mero acaso aqui.
        en: With some 15 districts in a group, each variance is very uncertain. A ratio that would be decisive on the full data may be mere chance here.
  - text:
      pt: |
        A máxima verossimilhança continua servindo: basta dar a cada observação a sua própria variância. O que
        muda é a reta que ela escolhe.
      en: |
        Maximum likelihood still works: just give each observation a variance of its own. What changes is the
        line that it chooses.
  - task: unequal_log_likelihood
  - task: weighted_fit
  - text:
      pt: |
        Nos dados reais, dar a cada distrito a variância do seu quartil aumenta bastante $\ell$, mas quase não
        move a reta. Para ver o que está em jogo, a célula também simula um caso bem mais grave, com
        desvio-padrão proporcional ao quadrado da renda. Algum dos dois ajustes erra o alvo em média? Qual
        deles varia menos?
      en: |
        On the real data, giving each district the variance of its quartile raises $\ell$ a good deal, but
        hardly moves the line. To see what is at stake, the cell also simulates a far worse case, with a
        standard deviation proportional to the square of income. Does either fit miss the target on average?
        Which of them varies less?
  - demo: |
      # @title <<pt: Demonstração: ajuste comum e ajuste ponderado | en: Demonstration: the ordinary fit and the weighted fit>>
      def show_weights():
          models = {"<<pt: uma variância | en: one variance>>": np.full(len(income), sigma2_ols)}
          quartile = (4 * (housing["MedInc"].rank(method="max") - 1) // len(income)).astype(int)
          spreads = np.asarray(quartile_variances(income, residuals_ols))
          models["<<pt: por quartil | en: by quartile>>"] = spreads[quartile]
          for name, variances in models.items():
              beta = np.asarray(weighted_fit(X_income, house_value, variances))
              score = unequal_log_likelihood(X_income, house_value, beta, variances)
              print(f"{name:<14} β̂ = {beta.round(4)}, ℓ = {score:.0f}")

          X, sigmas = X_income[::200], 0.05 * income[::200] ** 2
          noise = [simulate_targets(X, np.zeros(2), 1.0, seed) for seed in range(800)]
          samples = X @ beta_ols + sigmas * np.array(noise)
          fits = {"OLS": np.ones(len(X)), "<<pt: ponderado | en: weighted>>": sigmas**2}
          _, ax = plt.subplots(figsize=(6.5, 3.8), layout="constrained")
          for name, variances in fits.items():
              slopes = [np.asarray(weighted_fit(X, y, variances))[1] for y in samples]
              ax.hist(slopes, np.linspace(-0.2, 1, 70), alpha=0.6, label=name)
          ax.axvline(beta_ols[1], color="black", label="<<pt: β1 verdadeiro | en: true β1>>")
          ax.set(xlabel="<<pt: inclinação estimada | en: estimated slope>>")
          ax.set(ylabel="<<pt: amostras | en: samples>>")
          ax.legend()
          plt.show()


      show_weights()
  - text:
      pt: |
        **O que se vê.** Nenhum dos dois erra em média: os dois histogramas estão centrados na inclinação
        verdadeira. Mas o ajuste ponderado varia muito menos, porque dá pouco peso aos distritos mais ruidosos.
        Ignorar variâncias desiguais custa precisão, mas não cria viés.
      en: |
        **What it shows.** Neither misses on average: both histograms are centred on the true slope. But the
        weighted fit varies far less, because it gives little weight to the noisiest districts. Ignoring unequal
        variances costs precision, but causes no bias.
  - computed:
      id: sample-weighted-slope
      title: {pt: A inclinação ponderada, en: The weighted slope}
      prompt:
        pt: Suponha que o **desvio-padrão** do ruído seja proporcional à renda, $\sigma_i = c\,x_i$, com $c > 0$ desconhecido. Qual é a inclinação de máxima verossimilhança na sua amostra?
        en: Suppose that the **standard deviation** of the noise is proportional to income, $\sigma_i = c\,x_i$, with $c > 0$ unknown. What is the maximum-likelihood slope in your sample?
      solution: weighted_fit(X_sample, y_sample, x_sample**2)[1]
      decimals: 4
      mistakes:
        - id: deviations-as-variances
          replace: [x_sample**2, x_sample]
          hint:
            pt: É o desvio padrão que é proporcional à renda, e `weighted_fit` recebe variâncias.
            en: It is the standard deviation that is proportional to income, and `weighted_fit` takes variances.
        - id: weights-as-variances
          replace: [x_sample**2, 1 / x_sample**2]
          hint:
            pt: Os pesos foram passados no lugar das variâncias, que são o inverso deles.
            en: The weights are passed in place of the variances, which are their inverses.
      explanation:
        pt: As variâncias são $c^2 x_i^2$. O fator $c^2$ multiplica todos os pesos por igual e não muda a reta.
        en: The variances are $c^2 x_i^2$. The factor $c^2$ scales all the weights alike, and leaves the line unchanged.
  - text:
      pt: |
        ## 4. E se o ruído não for gaussiano?

        Elevamos os resíduos ao quadrado por causa do expoente da densidade gaussiana. Outra densidade dá
        outro critério de erro.
      en: |
        ## 4. What if the noise is not Gaussian?

        The square in least squares came from the exponent of the Gaussian density. Another density gives
        another measure of error.
  - task: laplace_log_likelihood
  - question: absolute-errors
  - text:
      pt: |
        A célula maximiza a sua função numericamente. Os dois modelos têm três parâmetros e descrevem os mesmos
        dados, de modo que as log-verossimilhanças são comparáveis. Qual vence? Que fração dos distritos fica
        abaixo de cada reta? E que traço dos resíduos nenhuma das duas densidades consegue imitar?
      en: |
        The cell maximises your function numerically. Both models have three parameters and describe the same
        data, so their log-likelihoods can be compared. Which wins? What share of the districts lies below
        each line? And what feature of the residuals can neither density imitate?
  - demo: |
      # @title <<pt: Demonstração: Gauss contra Laplace | en: Demonstration: Gauss against Laplace>>
      def show_laplace():
          def gauss(X, y, beta):
              return unequal_log_likelihood(X, y, beta, np.full(len(y), sigma2_ols))

          def laplace(X, y, beta):
              return laplace_log_likelihood(X, y, beta, np.exp(found.x[2]))

          def cost(theta):
              return -laplace_log_likelihood(X_income, house_value, theta[:2], np.exp(theta[2]))

          rough = {"xatol": 0.005, "fatol": 0.05}
          found = optimize.minimize(cost, [0.25, 0.42, -0.5], method="Nelder-Mead", options=rough)
          models = [("Gauss", beta_ols, gauss), ("Laplace", found.x[:2], laplace)]
          grid = np.linspace(-3, 4.5, 151)
          _, axes = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
          for ax, (name, beta, model) in zip(axes, models):
              score = model(X_income, house_value, beta)
              residuals = house_value - X_income @ beta
              below = f"{np.mean(residuals < 0):.0%} <<pt: abaixo da reta | en: below the line>>"
              print(f"{name:<8} β̂ = {beta.round(2)}, ℓ = {score:.0f}, {below}")
              ax.hist(residuals, grid[::2], density=True, color="lightgray")
              # <<pt: A verossimilhança de uma só observação é a densidade. | en: The likelihood of a single observation is the density.>>
              log_density = [model(X_income[:1], np.array([e]), np.zeros(2)) for e in grid]
              ax.plot(grid, np.exp(log_density), color="C3")
              ax.set(xlabel="<<pt: resíduo | en: residual>>", title=name)
          axes[0].set(ylabel="<<pt: densidade | en: density>>")
          plt.show()


      show_laplace()
  - text:
      pt: |
        **O que se vê.** Laplace vence, com um $\ell$ cerca de 1.000 unidades maior. Metade dos distritos fica
        abaixo da reta de Laplace, que acompanha a mediana, e 60% ficam abaixo da gaussiana, que acompanha a
        média. As duas densidades são simétricas, e por isso nenhuma imita a cauda longa que os resíduos têm à
        direita.
      en: |
        **What it shows.** Laplace wins, with an $\ell$ that is about 1,000 higher. Half of the districts lie
        below the Laplace line, which follows the median, and 60% lie below the Gaussian one, which follows the
        mean. Both densities are symmetric, so neither can imitate the residuals' long tail on the right.
  - computed:
      id: sample-laplace
      title: {pt: A maior log-verossimilhança de Laplace, en: The highest Laplace log-likelihood}
      prompt:
        pt: Na sua amostra, com $\beta$ fixo em `beta_ols`, qual é o maior valor que a log-verossimilhança de Laplace atinge quando $b$ varia? Derive em relação a $b$ para achar a melhor escala, e responda com o valor de $\ell$ nela.
        en: In your sample, with $\beta$ fixed at `beta_ols`, what is the largest value that the Laplace log-likelihood reaches as $b$ varies? Differentiate with respect to $b$ to find the best scale, and answer with the value of $\ell$ there.
      solution: |
        sample_scale = np.mean(np.abs(y_sample - X_sample @ beta_ols))
        laplace_log_likelihood(X_sample, y_sample, beta_ols, sample_scale)
      decimals: 2
      mistakes:
        - id: median-scale
          replace: [np.mean, np.median]
          hint:
            pt: A escala usada é a mediana dos resíduos absolutos. A derivada em relação a b se anula em outro ponto.
            en: The scale is the median of the absolute residuals. The derivative with respect to b vanishes elsewhere.
        - id: gaussian-scale
          replace: [np.mean(np.abs(y_sample - X_sample @ beta_ols)), np.sqrt(np.mean((y_sample - X_sample @ beta_ols) ** 2))]
          hint:
            pt: A escala usada é a melhor para o modelo gaussiano. Derive a log-verossimilhança de Laplace em relação a b.
            en: The scale is the best one for the Gaussian model. Differentiate the Laplace log-likelihood with respect to b.
        - id: scale-for-value
          replace: ['laplace_log_likelihood(X_sample, y_sample, beta_ols, sample_scale)', sample_scale]
          hint:
            pt: Esta é a melhor escala. O que se pede é o valor de ℓ nela.
            en: This is the best scale. The value of ℓ there is asked for.
      explanation:
        pt: A derivada se anula quando $b$ é a média dos módulos dos resíduos, assim como o melhor $\sigma^2$ gaussiano é a média dos quadrados.
        en: The derivative vanishes when $b$ is the mean absolute residual, just as the best Gaussian $\sigma^2$ is the mean squared one.
  - text:
      pt: |
        ## 5. O teto

        Falta explicar a faixa horizontal no alto do primeiro gráfico. O censo registrou todo valor acima de
        500 mil dólares como $5{,}00001$. Isso é **censura**: o distrito continua nos dados, mas só sabemos que
        o valor dele passa do teto. Não podemos tirar o teto, mas podemos baixá-lo e ver o que acontece.
      en: |
        ## 5. The cap

        The horizontal streak at the top of the first plot is still unexplained. The census recorded every
        value above 500 thousand dollars as $5.00001$. This is **censoring**: the district stays in the data,
        but all we know is that its value exceeds the cap. We cannot lift the cap, but we can lower it and see
        what happens.
  - task: censoring_effect
  - text:
      pt: |
        Com `cap = 5`, você deve achar os 747 distritos da aula (4,49%) no teto ou acima: 724 registrados
        como $5{,}00001$ e 23 com exatamente 5. Siga a curva da esquerda: o que ela
        sugere sobre a inclinação sem teto nenhum? E o que o gráfico da direita diz sobre a queda da variância
        no último quartil?
      en: |
        With `cap = 5`, you should find the lecture's 747 districts (4.49%) at or above the cap: 724
        recorded as $5.00001$, and 23 at exactly 5. Follow the curve on the left: what
        does it suggest about the slope with no cap at all? And what does the plot on the right say about the
        fall of the variance in the last quartile?
  - demo: |
      # @title <<pt: Demonstração: baixando o teto | en: Demonstration: lowering the cap>>
      def show_cap():
          caps = np.linspace(2, 5, 13)
          shares, slopes = np.transpose([censoring_effect(income, house_value, c) for c in caps])
          print(f"cap = 5: {shares[-1] * len(income):.0f} <<pt: distritos no teto ou acima | en: districts at or above the cap>> ({shares[-1]:.2%})")

          groups = [group for _, group in housing.groupby(pd.qcut(income, 4, labels=False))]
          capped = [
              censoring_effect(g["MedInc"].to_numpy(), g["MedHouseVal"].to_numpy(), 5)
              for g in groups
          ]
          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          left.plot(caps, slopes, "o-")
          left.set(xlabel="<<pt: teto | en: cap>>", xlim=(1.8, 6), ylim=(0, 0.5))
          left.set(ylabel="<<pt: inclinação | en: slope>>")
          right.bar_label(right.bar(["1", "2", "3", "4"], 100 * np.array(capped)[:, 0]), fmt="%.1f")
          right.set(xlabel="<<pt: quartil de renda | en: quartile of income>>")
          right.set(ylabel="% <<pt: no teto ou acima | en: at or above the cap>>", ylim=(0, 15))
          plt.show()


      show_cap()
  - text:
      pt: |
        **O que se vê.** A inclinação cresce com o teto e ainda está crescendo em 5, o que sugere que, sem teto,
        ela seria maior. No último quartil, 13,6% dos distritos estão no teto, contra menos de 3% nos outros. O
        teto corta os maiores resíduos desse grupo, o que ajuda a explicar a queda da variância.
      en: |
        **What it shows.** The slope grows with the cap and is still growing at 5, which suggests that with no
        cap it would be larger. In the last quartile 13.6% of the districts are at the cap, against under 3% in
        the others. The cap cuts off that group's largest residuals, which helps to explain the fall in its
        variance.
  - computed:
      id: sample-capped-slope
      title: {pt: Um teto mais baixo, en: A lower cap}
      prompt:
        pt: Qual seria a inclinação de mínimos quadrados na sua amostra se o censo tivesse posto o teto em 250 mil dólares?
        en: What would the least-squares slope be in your sample if the census had set the cap at 250 thousand dollars?
      solution: censoring_effect(x_sample, y_sample, 2.5)[1]
      decimals: 4
      mistakes:
        - id: uncapped
          replace: ['2.5', '250']
          hint:
            pt: Esta é a inclinação sem teto. Confira qual das duas você tomou, e a unidade de `house_value`.
            en: This is the slope with no cap. Check which of the two you took, and the unit of `house_value`.
      explanation:
        pt: Na unidade de `house_value`, o teto é $2{,}5$. Os 60 distritos continuam no ajuste.
        en: In the unit of `house_value`, the cap is $2.5$. All 60 districts stay in the fit.
  - text:
      pt: '## 6. O veredito'
      en: '## 6. The verdict'
  - question: noise-verdict
    notebook_only: true
