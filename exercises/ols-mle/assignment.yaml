title:
  pt: Mínimos quadrados e máxima verossimilhança
  en: Least squares and maximum likelihood
intro:
  pt: |
    Quanto do valor dos imóveis de um distrito da Califórnia se explica pela renda de quem mora nele? Vamos
    ajustar uma reta por dois caminhos. O primeiro é geométrico: minimizar a soma dos quadrados dos resíduos. O
    segundo é probabilístico: supor ruído gaussiano e procurar os parâmetros sob os quais os dados são mais
    verossímeis. No fim, você verá os dois chegarem ao mesmo lugar.

    **Ao final, você vai saber:**

    - ajustar uma reta pelas equações normais e avaliá-la com o RSS e o $R^2$;
    - escrever a log-verossimilhança gaussiana e explicar por que maximizá-la leva aos mínimos quadrados;
    - estimar a variância do ruído, com e sem viés.
  en: |
    How much of the value of homes in a Californian district is explained by the income of those who live there?
    We will fit a line by two routes. The first is geometric: minimise the sum of squared residuals. The second
    is probabilistic: assume Gaussian noise, and look for the parameters under which the data are most likely.
    In the end you will see both arrive at the same place.

    **By the end, you will be able to:**

    - fit a line by the normal equations, and judge it by RSS and $R^2$;
    - write down the Gaussian log-likelihood, and explain why maximising it leads to least squares;
    - estimate the variance of the noise, with and without bias.
data: [california_housing.csv.gz]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd
  from scipy import optimize

  # <<pt: Os 16.640 distritos usados na aula. | en: The 16,640 districts of the lecture.>>
  housing = pd.read_csv("data/california_housing.csv.gz", nrows=16_640)
  income = housing["MedInc"].to_numpy(copy=True)
  house_value = housing["MedHouseVal"].to_numpy(copy=True)
values:
  rows: np.sort(rng.choice(len(housing), 25, replace=False))
variant_setup: |
  # <<pt: A sua amostra de 25 distritos. | en: Your sample of 25 districts.>>
  sample_rows = <<rows>>
  x_sample, y_sample = income[sample_rows], house_value[sample_rows]
body:
  - text:
      pt: |
        ## Os dados

        Os dados são do censo americano de 1990 (Pace e Barry, 1997). `income` é a renda mediana de
        cada distrito, em dezenas de milhares de dólares, e `house_value` é o valor mediano dos
        imóveis, em centenas de milhares de dólares; o censo registrou como 5 todo valor acima de 5.
        `x_sample` e `y_sample` trazem as mesmas variáveis para 25 distritos sorteados, a sua amostra.

        **Notação.** São $N$ observações e $p$ atributos. Em todas as funções, `X` é um array de forma
        `(N, p + 1)`, com posto completo e **já com a primeira coluna de uns**, e `y` tem forma `(N,)`. Escreva
        funções que sirvam para quaisquer $N$ e $p \ge 1$; nas que ajustam o modelo, suponha $N > p + 1$.
        Todos os arrays são de `float`.

        ## 1. A melhor reta
      en: |
        ## The data

        The data are from the 1990 US census (Pace and Barry, 1997). `income` is each district's median
        income, in tens of thousands of dollars, and `house_value` is its median house value, in
        hundreds of thousands of dollars; the census recorded every value above 5 as 5. `x_sample` and
        `y_sample` hold the same variables for 25 districts drawn at random: your sample.

        **Notation.** There are $N$ observations and $p$ attributes. In every function, `X` is an array of shape
        `(N, p + 1)`, of full column rank and **already with its first column of ones**, and `y` has shape
        `(N,)`. Write your functions for any $N$ and $p \ge 1$; in those that fit the model, assume that
        $N > p + 1$. Every array holds floats.

        ## 1. The best line
  - question: best-line
  - text:
      pt: |
        Com uma coluna de uns à frente dos atributos, o intercepto vira só mais um coeficiente, e todas
        as predições saem de um único produto, $\hat y = X\beta$. Igualar a zero o gradiente de
        $\lVert y - X\beta\rVert^2$ dá um sistema linear, cuja solução é $\hat\beta$.
      en: |
        With a column of ones in front of the attributes, the intercept becomes just another
        coefficient, and all predictions come from one product, $\hat y = X\beta$. Setting the gradient
        of $\lVert y - X\beta\rVert^2$ to zero gives a linear system, whose solution is $\hat\beta$.
  - task: design_matrix
  - task: normal_equations
  - task: rss
  - task: r_squared
  - text:
      pt: |
        ### Veja o seu ajuste

        As demonstrações usam as suas funções e vêm com o código recolhido: basta executá-las. Esta deve
        reproduzir os números da aula: $\hat\beta \approx (0{,}4707;\ 0{,}4076)$,
        $\mathrm{RSS} \approx 11\,710{,}64$ e $R^2 \approx 0{,}451$, que sobe para $0{,}584$ com os oito
        atributos. Repare no formato da nuvem de resíduos: voltaremos a ela.
      en: |
        ### See your fit

        The demonstrations use your functions, and their code is folded away: just run them. This one should
        reproduce the lecture's figures: $\hat\beta \approx (0.4707,\ 0.4076)$,
        $\mathrm{RSS} \approx 11\,710.64$ and $R^2 \approx 0.451$, which rises to $0.584$ with all eight
        attributes. Note the shape of the cloud of residuals: we will come back to it.
  - demo: |
      # @title <<pt: Demonstração: a reta e os resíduos | en: Demonstration: the line and its residuals>>
      def show_fit():
          X = np.asarray(design_matrix(income))
          beta = normal_equations(X, house_value)
          fitted = X @ beta
          X_all = np.asarray(design_matrix(housing.drop(columns="MedHouseVal").to_numpy()))
          fitted_all = X_all @ normal_equations(X_all, house_value)
          print(f"β̂ = ({beta[0]:.8f}, {beta[1]:.8f})")
          print(f"RSS = {rss(X, house_value, beta):.2f}")
          print(f"R² = {r_squared(house_value, fitted):.3f}")
          print(f"R², <<pt: oito atributos | en: eight attributes>> = {r_squared(house_value, fitted_all):.3f}")

          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          left.plot(income, house_value, ".", markersize=2, alpha=0.2)
          left.plot(income, fitted, color="C3")
          left.set(xlabel="<<pt: renda | en: income>>", ylabel="<<pt: valor dos imóveis | en: house value>>", title="<<pt: O ajuste | en: The fit>>")
          right.plot(income, house_value - fitted, ".", markersize=2, alpha=0.2)
          right.axhline(0, color="C3")
          right.set(xlabel="<<pt: renda | en: income>>", ylabel="<<pt: resíduo | en: residual>>", title="<<pt: Os resíduos | en: The residuals>>")
          plt.show()


      show_fit()
  - text:
      pt: |
        **O que se vê.** Cada 10 mil dólares a mais de renda correspondem a imóveis uns 41 mil dólares mais
        caros, em média. A renda sozinha explica 45% da variação entre os distritos; o resto fica nos resíduos.
      en: |
        **What it shows.** Each extra 10,000 dollars of income goes with homes that are worth about 41,000
        dollars more, on average. Income alone explains 45% of the variation among districts, and the rest is
        left in the residuals.
  - computed:
      id: sample-slope
      title: {pt: A inclinação na sua amostra, en: The slope in your sample}
      prompt:
        pt: Ajuste por mínimos quadrados a reta de `y_sample` em função de `x_sample`. Quanto vale a inclinação $\hat\beta_1$?
        en: Fit the line of `y_sample` on `x_sample` by least squares. What is the slope $\hat\beta_1$?
      solution: normal_equations(design_matrix(x_sample), y_sample)[1]
      decimals: 4
      mistakes:
        - id: intercept-for-slope
          replace: ['[1]', '[0]']
          hint:
            pt: Este é o intercepto. Em `normal_equations` ele vem primeiro, mas `np.polyfit` o põe por último.
            en: This is the intercept. It comes first in `normal_equations`, but `np.polyfit` puts it last.
        - id: axes-swapped
          replace: ['(x_sample), y_sample', '(y_sample), x_sample']
          hint:
            pt: Esta é a reta da renda em função do valor. A resposta é `y_sample`.
            en: This is the line of income on value. The target is `y_sample`.
        - id: mixed-divisors
          replace: ['[1]', '[1] * len(x_sample) / (len(x_sample) - 1)']
          hint:
            pt: A covariância foi dividida por N − 1, como faz `np.cov`, e a variância por N, como faz `np.var`.
            en: The covariance is divided by N − 1, as `np.cov` does, and the variance by N, as `np.var` does.
      explanation:
        pt: A inclinação é a segunda coordenada de $\hat\beta$; a primeira é o intercepto.
        en: The slope is the second coordinate of $\hat\beta$; the first is the intercept.
  - computed:
      id: sample-r2
      title: {pt: O R² na sua amostra, en: R² in your sample}
      prompt:
        pt: Quanto vale o $R^2$ dessa reta, nos mesmos 25 distritos?
        en: What is the $R^2$ of that line, on the same 25 districts?
      solution: |
        X_sample = design_matrix(x_sample)
        r_squared(y_sample, X_sample @ normal_equations(X_sample, y_sample))
      decimals: 4
      mistakes:
        - id: correlation
          solution: np.corrcoef(x_sample, y_sample)[0, 1]
          hint:
            pt: Esta é a correlação. O R² de uma reta é o quadrado dela.
            en: This is the correlation. A line's R² is its square.
        - id: arguments-swapped
          replace: ['y_sample, X_sample @ normal_equations(X_sample, y_sample)', 'X_sample @ normal_equations(X_sample, y_sample), y_sample']
          hint:
            pt: Os valores observados e as predições estão trocados na chamada.
            en: The observed values and the predictions have changed places in the call.
      explanation:
        pt: As predições são $X\hat\beta$, com $\hat\beta$ ajustado na própria amostra.
        en: The predictions are $X\hat\beta$, with $\hat\beta$ fitted on the sample itself.
  - question: projection
  - text:
      pt: |
        ## 2. Um modelo para o ruído

        Até aqui, não usamos probabilidade. Suponha agora que $y_i = x_i^\top\beta + \varepsilon_i$, com erros
        independentes $\varepsilon_i \sim \mathcal N(0, \sigma^2)$, todos com a mesma variância. A
        verossimilhança é o produto das densidades:

        $$L(\beta, \sigma^2) = \prod_{i=1}^N \frac{1}{\sqrt{2\pi\sigma^2}}
        \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2\sigma^2}\right).$$

        Antes de programar, tome o logaritmo no papel e procure o RSS no resultado.
      en: |
        ## 2. A model for the noise

        So far we have not used probability. Now suppose that $y_i = x_i^\top\beta + \varepsilon_i$, with
        independent errors $\varepsilon_i \sim \mathcal N(0, \sigma^2)$, all with the same variance. The
        likelihood is the product of the densities:

        $$L(\beta, \sigma^2) = \prod_{i=1}^N \frac{1}{\sqrt{2\pi\sigma^2}}
        \exp\left(-\frac{(y_i - x_i^\top\beta)^2}{2\sigma^2}\right).$$

        Before you write any code, take the logarithm on paper, and look for RSS in the result.
  - task: log_likelihood
  - question: noise-assumptions
  - text:
      pt: |
        ## 3. Duas estimativas da variância

        Em $\ell$, o vetor $\beta$ só aparece dentro de $-\mathrm{RSS}(\beta)/(2\sigma^2)$, de modo que o
        máximo fica no $\hat\beta$ de mínimos quadrados. Maximizando também em $\sigma^2$, chega-se à
        média dos resíduos ao quadrado. Essa média tende a ser pequena demais, porque os $p + 1$
        coeficientes foram escolhidos justamente para encolher os resíduos.
      en: |
        ## 3. Two estimates of the variance

        In $\ell$, the vector $\beta$ appears only inside $-\mathrm{RSS}(\beta)/(2\sigma^2)$, so the
        maximum lies at the least-squares $\hat\beta$. Maximising over $\sigma^2$ as well gives the mean
        squared residual. That mean tends to be too small, because the $p + 1$ coefficients were chosen
        precisely to shrink the residuals.
  - task: sigma2_mle
  - task: sigma2_unbiased
  - text:
      pt: |
        ### Veja o viés desaparecer

        Nos 16.640 distritos, a aula encontra $\hat\sigma \approx 0{,}8389$. A célula abaixo confere esse
        valor e depois simula ruído gaussiano com essa variância em torno da reta, para mostrar a média
        de cada estimativa conforme $N$ cresce.
      en: |
        ### See the bias fade

        On all 16,640 districts, the lecture finds $\hat\sigma \approx 0.8389$. The cell below checks that
        value, and then simulates Gaussian noise of that variance around the line, to show the mean of
        each estimate as $N$ grows.
  - demo: |
      # @title <<pt: Demonstração: o viés da variância | en: Demonstration: the bias of the variance>>
      def show_variances():
          X = np.asarray(design_matrix(income))
          beta, sigma2 = normal_equations(X, house_value), sigma2_mle(X, house_value)
          print(f"σ̂ = {np.sqrt(sigma2):.8f}")
          print(f"σ̂² = {sigma2:.8f}, s² = {sigma2_unbiased(X, house_value):.8f}")

          rng = np.random.default_rng(1)
          sizes, means = [4, 6, 10, 20, 50, 100, 200], []
          for n in sizes:
              X_n = X[rng.choice(len(X), n, replace=False)]
              samples = rng.normal(X_n @ beta, np.sqrt(sigma2), (500, n))
              means.append(np.mean([[sigma2_mle(X_n, y), sigma2_unbiased(X_n, y)] for y in samples], axis=0))

          _, ax = plt.subplots(figsize=(6.5, 3.8), layout="constrained")
          ax.axhline(sigma2, color="gray", linestyle="--", label="<<pt: σ² da simulação | en: σ² of the simulation>>")
          ax.semilogx(sizes, means, "o-", label=["RSS / N", "RSS / (N − p − 1)"])
          ax.set_xticks(sizes, sizes)
          ax.set(xlabel="N", ylabel="<<pt: média em 500 amostras | en: mean over 500 samples>>")
          ax.legend()
          plt.show()


      show_variances()
  - text:
      pt: |
        **O que se vê.** Com $N = 4$, $\mathrm{RSS}/N$ dá, em média, só metade da variância verdadeira; com
        $N = 200$, a diferença quase some. Já $s^2$ acerta em média para todo $N$. Com 16.640 distritos, as duas
        estimativas só diferem na quarta casa decimal.
      en: |
        **What it shows.** With $N = 4$, $\mathrm{RSS}/N$ averages only half of the true variance, and by
        $N = 200$ the gap has almost gone. The estimate $s^2$ is right on average at every $N$. With 16,640
        districts, the two differ only in the fourth decimal place.
  - computed:
      id: sample-variance
      title: {pt: A variância na sua amostra, en: The variance in your sample}
      prompt:
        pt: Para a reta ajustada na sua amostra, quanto vale a estimativa sem viés $s^2$?
        en: For the line fitted to your sample, what is the unbiased estimate $s^2$?
      solution: sigma2_unbiased(design_matrix(x_sample), y_sample)
      decimals: 4
      mistakes:
        - id: divided-by-n
          solution: sigma2_unbiased(design_matrix(x_sample), y_sample) * 23 / 25
          hint:
            pt: O RSS foi dividido por N, como na máxima verossimilhança. Desconte os coeficientes estimados.
            en: RSS is divided by N, as in maximum likelihood. Discount the estimated coefficients.
        - id: divided-by-n-less-one
          solution: sigma2_unbiased(design_matrix(x_sample), y_sample) * 23 / 24
          hint:
            pt: O RSS foi dividido por N − 1, mas a reta tem dois coeficientes estimados.
            en: RSS is divided by N − 1, but the line has two estimated coefficients.
      explanation:
        pt: Com $N = 25$ e $p = 1$, o divisor é 23.
        en: With $N = 25$ and $p = 1$, the divisor is 23.
  - computed:
      id: sample-likelihood
      title: {pt: A log-verossimilhança máxima, en: The maximum log-likelihood}
      prompt:
        pt: Na sua amostra, qual é o maior valor que $\ell(\beta, \sigma^2)$ pode assumir?
        en: In your sample, what is the largest value that $\ell(\beta, \sigma^2)$ can take?
      solution: |
        X_sample = design_matrix(x_sample)
        beta_sample = normal_equations(X_sample, y_sample)
        log_likelihood(X_sample, y_sample, beta_sample, sigma2_mle(X_sample, y_sample))
      decimals: 3
      mistakes:
        - id: at-unbiased-variance
          replace: [sigma2_mle, sigma2_unbiased]
          hint:
            pt: Este é o valor de ℓ em s². O máximo fica na variância de máxima verossimilhança.
            en: This is ℓ at s². The maximum lies at the maximum-likelihood variance.
        - id: at-sigma
          replace: ['sigma2_mle(X_sample, y_sample)', 'np.sqrt(sigma2_mle(X_sample, y_sample))']
          hint:
            pt: O desvio padrão foi passado no lugar da variância.
            en: The standard deviation is passed in place of the variance.
      explanation:
        pt: O máximo fica em $\hat\beta$ e $\hat\sigma^2_{\mathrm{MLE}}$, e não em $s^2$.
        en: The maximum lies at $\hat\beta$ and $\hat\sigma^2_{\mathrm{MLE}}$, not at $s^2$.
  - text:
      pt: |
        ## 4. Os dois caminhos se encontram

        Se a álgebra está certa, um otimizador que só conhece $\ell$ deve reencontrar o $\hat\beta$ das
        equações normais.
      en: |
        ## 4. The two routes meet

        If the algebra is right, an optimiser that knows only $\ell$ should find its way back to the
        $\hat\beta$ of the normal equations.
  - task: fit_mle
  - demo: |
      # @title <<pt: Demonstração: os dois caminhos lado a lado | en: Demonstration: the two routes side by side>>
      def show_both_routes():
          X = np.asarray(design_matrix(income))
          closed = np.append(normal_equations(X, house_value), np.sqrt(sigma2_mle(X, house_value)))
          beta, sigma2 = fit_mle(X, house_value)
          searched = np.append(beta, np.sqrt(sigma2))
          routes = {"<<pt: fórmula fechada | en: closed form>>": closed, "<<pt: busca numérica | en: numerical search>>": searched}
          print(pd.DataFrame(routes, index=["β0", "β1", "σ"]).to_string(float_format="{:.8f}".format))
          print(f"<<pt: maior diferença | en: largest difference>>: {np.abs(closed - searched).max():.1e}")


      show_both_routes()
  - text:
      pt: |
        **O que se vê.** As duas colunas coincidem, a menos da precisão da busca. O otimizador nunca viu as
        equações normais: com ruído gaussiano de variância constante, maximizar $\ell$ em $\beta$ é minimizar o
        RSS.
      en: |
        **What it shows.** The two columns agree, up to the precision of the search. The optimiser never saw the
        normal equations: with Gaussian noise of constant variance, maximising $\ell$ over $\beta$ is minimising
        RSS.
  - question: ols-is-mle
  - question: housing-residuals
    notebook_only: true
