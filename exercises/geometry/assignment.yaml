title:
  pt: A geometria dos mínimos quadrados
  en: The geometry of least squares
intro:
  pt: |
    Na Califórnia, distritos com mais cômodos por domicílio têm imóveis mais caros. Mesmo assim, numa regressão
    com oito atributos, o número de cômodos recebe um coeficiente **negativo**. Para entender como as duas
    coisas podem ser verdade, vamos trocar de ponto de vista: em vez de $N$ pontos num plano, veremos os dados
    como uns poucos vetores em $\mathbb R^N$, e o ajuste como a sombra de um deles sobre os outros. Não vamos
    precisar de probabilidade, só de comprimentos e ângulos.

    **Ao final, você vai saber:**

    - ver o ajuste de mínimos quadrados como uma projeção e calculá-la;
    - usar a ortogonalidade dos resíduos para decompor a soma de quadrados;
    - dizer o que muda, e o que não muda, quando as colunas são dependentes;
    - interpretar um coeficiente de uma regressão múltipla.
  en: |
    In California, districts with more rooms per household have more expensive homes. Even so, in a regression
    on eight attributes, the number of rooms gets a **negative** coefficient. To see how both can be true, we
    will change our point of view: instead of $N$ points in a plane, we will see the data as a few vectors in
    $\mathbb R^N$, and the fit as the shadow of one of them on the others. We will need no probability, only
    lengths and angles.

    **By the end, you will be able to:**

    - see the least-squares fit as a projection, and compute it;
    - use the orthogonality of the residuals to split the sum of squares;
    - say what changes, and what does not, when columns are dependent;
    - interpret a coefficient of a multiple regression.
data: [california_housing.csv.gz]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd

  # <<pt: Os 16.640 primeiros distritos são o conjunto de treino. | en: The first 16,640 districts are the training set.>>
  housing = pd.read_csv("data/california_housing.csv.gz", nrows=16_640)
  income = housing["MedInc"].to_numpy(copy=True)
  house_value = housing["MedHouseVal"].to_numpy(copy=True)
  design = housing.drop(columns="MedHouseVal")
  design.insert(0, "1", 1.0)
  X_all = design.to_numpy(copy=True)
  X_income = X_all[:, :2].copy()
values:
  # A district with dozens of rooms per household would decide the sample's answers alone.
  rows: np.sort(rng.choice(np.flatnonzero(housing["AveRooms"] <= 10), 30, replace=False))
variant_setup: |
  # <<pt: A sua amostra: 30 distritos com até 10 cômodos por domicílio. | en: Your sample: 30 districts with up to 10 rooms per household.>>
  sample_rows = <<rows>>
  # <<pt: Colunas: uns, renda, idade dos imóveis e cômodos por domicílio. | en: Columns: ones, income, house age and rooms per household.>>
  X_sample, y_sample = X_all[sample_rows, :4], house_value[sample_rows]
body:
  - text:
      pt: |
        ## Os dados

        Os dados são do censo americano de 1990 (Pace e Barry, 1997). `income` é a renda mediana de cada
        distrito, em dezenas de milhares de dólares, e `house_value` é o valor mediano dos imóveis, em
        centenas de milhares. `X_income` tem uma coluna de uns e a renda; `X_all`, a de uns e os oito atributos.

        **Notação.** São $N$ observações e $p$ atributos. `X` é um array de forma `(N, p + 1)`, **já com a
        primeira coluna de uns**, cuja linha $i$ é $x_i^\top$, e `y` tem forma `(N,)`. Escreva funções que
        sirvam para quaisquer $N$ e $p$. Todos os arrays são de `float`.

        ## 1. Por que não somar os resíduos?

        Uma boa reta deveria errar pouco, e o critério mais ingênuo é pedir que os erros somem zero.
      en: |
        ## The data

        The data are from the 1990 US census (Pace and Barry, 1997). `income` is each district's median
        income, in tens of thousands of dollars, and `house_value` is its median house value, in hundreds
        of thousands. `X_income` has a column of ones and income; `X_all` has the ones and all eight attributes.

        **Notation.** There are $N$ observations and $p$ attributes. `X` is an array of shape `(N, p + 1)`,
        **already with its first column of ones**, whose row $i$ is $x_i^\top$, and `y` has shape `(N,)`. Write
        your functions for any $N$ and $p$. Every array holds floats.

        ## 1. Why not add up the residuals?

        A good line should make small errors, and the most naive criterion is to ask that they sum to zero.
  - task: residuals_through_means
  - text:
      pt: As demonstrações vêm com o código recolhido, e basta executá-las. Esta gira uma reta em torno do ponto das médias. Qual dos dois critérios consegue escolher uma inclinação?
      en: The code of the demonstrations is folded away, and you only need to run them. This one turns a line about the point of means. Which of the two criteria can choose a slope?
  - demo: |
      # @title <<pt: Demonstração: uma reta que gira | en: Demonstration: a turning line>>
      def show_turning_line():
          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          left.plot(income, house_value, ".", color="gray", markersize=2, alpha=0.2)
          for slope in [-0.4, 0, 0.4, 1.2]:
              line = house_value - np.asarray(residuals_through_means(income, house_value, slope))
              left.plot(income, line, label=f"β1 = {slope}")
          left.set(xlabel="<<pt: renda | en: income>>", ylim=(0, 5.5))
          left.set(ylabel="<<pt: valor dos imóveis | en: house value>>")
          left.legend()

          slopes = np.linspace(-0.4, 1.2, 81)
          errors = np.array([residuals_through_means(income, house_value, s) for s in slopes])
          right.plot(slopes, np.sum(errors**2, axis=1), label="Σ e²")
          right.plot(slopes, np.sum(errors, axis=1), "--", label="Σ e")
          right.set(xlabel="<<pt: inclinação | en: slope>> β1")
          right.legend()
          plt.show()


      show_turning_line()
  - text:
      pt: |
        **O que se vê.** Só a soma dos quadrados consegue: ela tem um único mínimo, perto da inclinação 0,41. A
        soma dos resíduos é zero para todas essas retas, até as piores, porque os erros positivos cancelam os
        negativos.
      en: |
        **What it shows.** Only the sum of squares can: it has a single minimum, near a slope of 0.41. The sum
        of the residuals is zero for all of these lines, even the worst, because positive errors cancel negative
        ones.
  - question: signed-sum
  - text:
      pt: |
        ## 2. Descendo até o fundo

        A soma dos quadrados, o RSS, tem um mínimo bem definido. Com todos os coeficientes livres, o gráfico
        dela é uma tigela, e o gradiente diz, em cada ponto, para que lado a tigela sobe mais depressa.
      en: |
        ## 2. Down to the bottom

        The sum of squares, RSS, has a well-defined minimum. With every coefficient free, its graph is a bowl,
        and the gradient says, at each point, which way the bowl climbs most steeply.
  - task: rss_gradient
  - text:
      pt: |
        A célula abaixo usa um de cada 200 distritos. Dando passos pequenos contra o seu gradiente, ela deve
        chegar à reta de mínimos quadrados deles, $\hat\beta \approx (0{,}413;\ 0{,}419)$. Repare que o
        caminho não vai direto ao mínimo: ele cai num vale estreito e depois o percorre devagar.
      en: |
        The cell below uses every 200th district. By small steps against your gradient, it should arrive at
        their least-squares line, $\hat\beta \approx (0.413,\ 0.419)$. Note that the path does not head
        straight for the minimum: it drops into a narrow valley, and then creeps along it.
  - demo: |
      # @title <<pt: Demonstração: a descida do gradiente | en: Demonstration: gradient descent>>
      def show_descent():
          X, y = X_income[::200], house_value[::200]
          path = [np.array([1.2, 0.7])]
          for _ in range(1500):
              gradient = np.asarray(rss_gradient(X, y, path[-1]))
              path.append(path[-1] - 0.02 * gradient / len(y))
          print("β =", path[-1].round(3))

          b0, b1 = np.linspace(-0.3, 1.5, 50), np.linspace(0, 0.8, 50)
          bowl = [[np.sum((y - a - b * X[:, 1]) ** 2) for a in b0] for b in b1]
          _, ax = plt.subplots(figsize=(8, 4), layout="constrained")
          ax.contour(b0, b1, bowl, np.min(bowl) * np.geomspace(1.01, 9, 14), colors="lightgray")
          ax.plot(*np.transpose(path), ".-")
          ax.plot(*path[-1], "*", color="C3", markersize=14)
          ax.set(xlabel="β0", ylabel="β1", aspect="equal")
          ax.set(title="<<pt: Curvas de nível do RSS | en: Contours of RSS>>")
          plt.show()


      show_descent()
  - computed:
      id: sample-gradient
      title: {pt: O gradiente na sua amostra, en: The gradient in your sample}
      prompt:
        pt: Com `X_sample` e `y_sample`, quanto vale $\partial\,\mathrm{RSS}/\partial\beta_1$, a derivada em relação ao coeficiente da renda, no ponto $\beta = (1, 0, 0, 0)$?
        en: With `X_sample` and `y_sample`, what is $\partial\,\mathrm{RSS}/\partial\beta_1$, the derivative with respect to the coefficient of income, at the point $\beta = (1, 0, 0, 0)$?
      solution: rss_gradient(X_sample, y_sample, np.array([1.0, 0, 0, 0]))[1]
      decimals: 2
      mistakes:
        - id: intercept-derivative
          replace: ['))[1]', '))[0]']
          hint:
            pt: Esta é a derivada em relação ao intercepto, β₀.
            en: This is the derivative with respect to the intercept, β₀.
        - id: at-another-point
          replace: ['[1.0, 0, 0, 0]', '[0, 1.0, 0, 0]']
          hint:
            pt: O gradiente foi calculado em (0, 1, 0, 0). No ponto pedido, só o intercepto vale 1.
            en: The gradient is taken at (0, 1, 0, 0). At the point that is asked for, only the intercept is 1.
      explanation:
        pt: É a segunda coordenada do gradiente. O sinal negativo diz que, nesse ponto, aumentar um pouco $\beta_1$ reduz o RSS.
        en: It is the gradient's second coordinate. Its negative sign says that, at this point, raising $\beta_1$ a little lowers RSS.
  - text:
      pt: |
        ## 3. O ajuste é uma projeção

        No fundo da tigela o gradiente se anula, o que dá as equações normais, $X^\top X\hat\beta = X^\top y$.
        Agora mude de ponto de vista. Conforme $\beta$ varia, $X\beta$ percorre o espaço gerado pelas colunas
        de $X$, e $\mathrm{RSS}(\beta)$ é o quadrado da distância entre esse ponto e $y$. O ponto mais próximo
        é a projeção $\hat y$, e projetar é multiplicar por uma matriz $H$. O elemento $H_{ii}$, chamado
        **alavancagem**, é o peso de $y_i$ no seu próprio valor ajustado.
      en: |
        ## 3. The fit is a projection

        At the bottom of the bowl the gradient vanishes, which gives the normal equations,
        $X^\top X\hat\beta = X^\top y$. Now change your point of view. As $\beta$ varies, $X\beta$ ranges over
        the space spanned by the columns of $X$, and $\mathrm{RSS}(\beta)$ is the squared distance from that
        point to $y$. The nearest point is the projection $\hat y$, and to project is to multiply by a matrix
        $H$. The element $H_{ii}$, called the **leverage**, is the weight of $y_i$ in its own fitted value.
  - task: hat_matrix
  - question: hat-matrix
  - text:
      pt: |
        Nos dados completos, $H$ ocuparia mais de 2 GB; por isso, a célula usa só 42 distritos. Quais deles
        poderiam puxar a reta com mais força, se o seu $y_i$ mudasse? E o que o traço de $H$ está contando?
      en: |
        On the full data $H$ would take over 2 GB, so the cell uses only 42 districts. Which of them could
        pull hardest on the line, if their $y_i$ changed? And what is the trace of $H$ counting?
  - demo: |
      # @title <<pt: Demonstração: as alavancagens | en: Demonstration: the leverages>>
      def show_hat():
          x, y = income[::400], house_value[::400]
          H = np.asarray(hat_matrix(X_income[::400]))
          print(f"<<pt: traço | en: trace>> = {np.trace(H):.6f}")

          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          left.vlines(x, y, H @ y, color="lightgray")
          left.plot(x, y, "o", label="y")
          left.plot(x, H @ y, ".", color="C3", label="Hy")
          left.set(xlabel="<<pt: renda | en: income>>")
          left.set(ylabel="<<pt: valor dos imóveis | en: house value>>")
          left.legend()
          right.plot(x, np.diag(H), "o")
          right.axvline(x.mean(), color="gray", linestyle="--", label="<<pt: média | en: mean>>")
          right.set(xlabel="<<pt: renda | en: income>>", ylabel="<<pt: alavancagem | en: leverage>>")
          right.legend()
          plt.show()


      show_hat()
  - text:
      pt: |
        **O que se vê.** Puxam com mais força os distritos de renda mais distante da média, que aqui são os mais
        ricos. O traço vale 2, o número de coeficientes: ele conta as dimensões do espaço sobre o qual
        projetamos.
      en: |
        **What it shows.** The districts whose income is furthest from the mean pull hardest, and here they are
        the richest. The trace is 2, the number of coefficients: it counts the dimensions of the space onto
        which we project.
  - computed:
      id: sample-leverage
      title: {pt: A maior alavancagem, en: The largest leverage}
      prompt:
        pt: Qual é a maior alavancagem $H_{ii}$ entre os 30 distritos de `X_sample`, com as suas quatro colunas?
        en: What is the largest leverage $H_{ii}$ among the 30 districts of `X_sample`, with its four columns?
      solution: np.diag(hat_matrix(X_sample)).max()
      decimals: 4
      mistakes:
        - id: no-intercept
          replace: [hat_matrix(X_sample), 'hat_matrix(X_sample[:, 1:])']
          hint:
            pt: A coluna de uns ficou de fora.
            en: The column of ones is left out.
        - id: mean-leverage
          replace: ['.max()', '.mean()']
          hint:
            pt: Esta é a alavancagem média. O que se pede é a maior.
            en: This is the mean leverage. The largest is asked for.
      explanation:
        pt: As 30 alavancagens somam 4, o número de colunas. A maior é a do distrito de atributos mais atípicos, qualquer que seja o valor dos seus imóveis.
        en: The 30 leverages sum to 4, the number of columns. The largest belongs to the district with the most unusual attributes, whatever its homes are worth.
  - text:
      pt: |
        ## 4. Ângulos retos

        Se $\hat y$ é mesmo a sombra de $y$, o resíduo deve ser perpendicular ao espaço das colunas, e o teorema
        de Pitágoras deve valer na regressão. Vamos medir as duas coisas.
      en: |
        ## 4. Right angles

        If $\hat y$ really is the shadow of $y$, the residual should be perpendicular to the column space, and
        Pythagoras' theorem should hold in the regression. We will check both.
  - task: residual_cosines
  - task: sums_of_squares
  - text:
      pt: |
        A célula toma três retas que passam pelas médias e desenha, em escala, um triângulo para cada uma; a do
        meio é a de mínimos quadrados. O resíduo de todas faz 90° com a coluna de uns: era isso que a soma zero
        da seção 1 dizia. O que distingue a do meio?
      en: |
        The cell takes three lines through the means and draws, to scale, one triangle for each; the middle one
        is the least-squares line. The residual of each is at 90° to the column of ones: that is what the zero
        sum of section 1 was saying. What sets the middle one apart?
  - demo: |
      # @title <<pt: Demonstração: três triângulos | en: Demonstration: three triangles>>
      def show_triangles():
          _, axes = plt.subplots(1, 3, figsize=(10, 4), sharex=True, sharey=True, layout="constrained")
          for ax, slope in zip(axes, [0.2, 0.40756945, 0.7]):
              fitted = house_value - np.asarray(residuals_through_means(income, house_value, slope))
              beta = np.array([fitted[0] - slope * income[0], slope])
              cosines = np.asarray(residual_cosines(X_income, house_value, beta))
              angles = np.degrees(np.arccos(cosines))
              tss, ess, rss = sums_of_squares(house_value, fitted)
              print(f"β1 = {slope:.4f}:  TSS = {tss:.0f}, ESS + RSS = {ess + rss:.0f}")
              print(f"    <<pt: ângulo com os uns | en: angle to the ones>>: {angles[0]:.1f}°", end=", ")
              print(f"<<pt: com a renda | en: to income>>: {angles[1]:.1f}°")

              across = (tss + ess - rss) / (2 * np.sqrt(ess))  # <<pt: lei dos cossenos | en: law of cosines>>
              corners = {"ȳ1": (0, 0), "ŷ": (np.sqrt(ess), 0), "y": (across, np.sqrt(tss - across**2))}
              ax.fill(*zip(*corners.values()), facecolor="lightblue", edgecolor="C0")
              for name, corner in corners.items():
                  ax.annotate(name, corner, (2, 4), textcoords="offset points", fontsize=14)
              ax.set(title=f"β1 = {slope:.4f}", aspect="equal", ylim=(-5, 125))
          plt.show()


      show_triangles()
  - text:
      pt: |
        **O que se vê.** Só o resíduo da reta do meio faz 90° também com a renda, e portanto com todo o espaço
        das colunas. Por isso só o triângulo dela é retângulo em $\hat y$, e só para ela vale
        $\mathrm{TSS} = \mathrm{ESS} + \mathrm{RSS}$.
      en: |
        **What it shows.** Only the middle line's residual is also at 90° to income, and so to the whole column
        space. That is why only its triangle has a right angle at $\hat y$, and only for it does
        $\mathrm{TSS} = \mathrm{ESS} + \mathrm{RSS}$.
  - computed:
      id: sample-angle
      title: {pt: O ângulo do ajuste, en: The angle of the fit}
      prompt:
        pt: Ajuste `y_sample` por mínimos quadrados com as quatro colunas de `X_sample`. Quanto mede, **em graus**, o ângulo do triângulo no vértice $\bar y\mathbf 1$?
        en: Fit `y_sample` by least squares with the four columns of `X_sample`. What is the triangle's angle at the corner $\bar y\mathbf 1$, **in degrees**?
      solution: |
        sample_sums = sums_of_squares(y_sample, hat_matrix(X_sample) @ y_sample)
        np.degrees(np.arccos(np.sqrt(sample_sums[1] / sample_sums[0])))
      decimals: 2
      mistakes:
        - id: in-radians
          replace: [np.degrees, float]
          hint:
            pt: O ângulo está em radianos.
            en: The angle is in radians.
        - id: no-root
          replace: [np.sqrt, float]
          hint:
            pt: R² é o quadrado do cosseno, e falta a raiz.
            en: R² is the square of the cosine, and the root is missing.
        - id: other-corner
          replace: [np.arccos, np.arcsin]
          hint:
            pt: Este é o ângulo no vértice y. O cateto adjacente ao ângulo pedido é o que corresponde ao ESS.
            en: This is the angle at the corner y. The side next to the angle that is asked for is the one that goes with ESS.
      explanation:
        pt: O ângulo reto fica em $\hat y$, de modo que $\cos\theta = \sqrt{\mathrm{ESS}/\mathrm{TSS}}$. Ou seja, $R^2 = \cos^2\theta$.
        en: The right angle is at $\hat y$, so $\cos\theta = \sqrt{\mathrm{ESS}/\mathrm{TSS}}$. That is, $R^2 = \cos^2\theta$.
  - question: possible-residuals
  - question: why-orthogonal
  - text:
      pt: |
        ## 5. Colunas que não trazem nada de novo

        Alguém acrescenta a `X_income` a mesma renda, agora em milhares de dólares. O espaço das colunas não
        muda, mas $X^\top X$ deixa de ter inversa. Cuidado: por causa dos arredondamentos, `np.linalg.inv` nem
        sempre reclama, e pode devolver números sem sentido.
      en: |
        ## 5. Columns that bring nothing new

        Someone adds the same income to `X_income`, now in thousands of dollars. The column space stays as it
        was, but $X^\top X$ no longer has an inverse. Beware: because of rounding, `np.linalg.inv` does not
        always complain, and may return nonsense.
  - task: any_minimiser
  - text:
      pt: |
        A nova coluna é 10 vezes a renda. A célula parte do seu $\beta$ e anda na direção $(0, 10, -1)$. O que
        acontece com os coeficientes, e o que acontece com o ajuste?
      en: |
        The new column is 10 times income. The cell starts from your $\beta$ and walks in the direction
        $(0, 10, -1)$. What happens to the coefficients, and what happens to the fit?
  - demo: |
      # @title <<pt: Demonstração: muitos coeficientes, um só ajuste | en: Demonstration: many coefficients, one fit>>
      def show_many_minimisers():
          X = np.column_stack([X_income, 10 * income])
          found = np.asarray(any_minimiser(X, house_value))
          table = []
          for step in [0, -1, 1, 50]:
              beta = found + step * np.array([0, 10, -1])
              _, _, rss = sums_of_squares(house_value, X @ beta)
              table.append([*beta, beta[1] + 10 * beta[2], rss])
          columns = ["β0", "β1", "β2", "β1 + 10 β2", "RSS"]
          print(pd.DataFrame(table, columns=columns).round(4).to_string(index=False))


      show_many_minimisers()
  - text:
      pt: |
        **O que se vê.** Os coeficientes das duas rendas mudam à vontade, e até trocam de sinal, mas o ajuste e
        o RSS ficam iguais. Os dados só determinam a combinação $\beta_1 + 10\beta_2 \approx 0{,}4076$, que é a
        inclinação de antes.
      en: |
        **What it shows.** The coefficients of the two incomes change freely, and even switch sign, but the fit
        and RSS stay the same. The data determine only the combination $\beta_1 + 10\beta_2 \approx 0.4076$,
        which is the slope that we had before.
  - question: redundant-columns
  - text:
      pt: |
        ## 6. Oito atributos

        Entre uma coluna redundante e uma totalmente nova há o caso comum: a coluna que as outras reproduzem
        em parte. Só o que sobra dela amplia o espaço. Chamando essa sobra de $z_j$, o coeficiente do atributo
        $j$ na regressão múltipla é a inclinação de $y$ em função de $z_j$ apenas:
        $\hat\beta_j = z_j^\top y / z_j^\top z_j$.
      en: |
        ## 6. Eight attributes

        Between a redundant column and a wholly new one lies the usual case: a column that the others
        reproduce in part. Only what is left of it enlarges the space. If we call that remainder $z_j$, the
        coefficient of attribute $j$ in the multiple regression is the slope of $y$ on $z_j$ alone:
        $\hat\beta_j = z_j^\top y / z_j^\top z_j$.
  - task: new_direction
  - text:
      pt: |
        Primeiro, os atributos entram um a um, e $R^2 = \mathrm{ESS}/\mathrm{TSS}$ deve ir de $0{,}451$ a
        $0{,}584$, como na aula. Depois, em um de cada 20 distritos, voltamos ao enigma do início: o valor dos
        imóveis em função de `AveRooms` (cômodos por domicílio) e em função da sobra dessa coluna. Os outros
        atributos são renda, idade dos imóveis, quartos por domicílio, população, moradores por domicílio,
        latitude e longitude.

        No gráfico da esquerda, dez distritos têm mais de 4 cômodos acima da média. Com tanta alavancagem,
        eles achatam a reta, que por isso não acompanha a nuvem: sem eles, a inclinação seria $0{,}24$.
      en: |
        First the attributes enter one by one, and $R^2 = \mathrm{ESS}/\mathrm{TSS}$ should go from $0.451$ to
        $0.584$, as in the lecture. Then, on every 20th district, we return to the opening puzzle: house value
        against `AveRooms` (rooms per household), and against the remainder of that column. The other
        attributes are income, house age, bedrooms per household, population, people per household, latitude
        and longitude.

        In the plot on the left, ten districts are more than 4 rooms above the mean. With so much leverage
        they flatten the line, which is why it does not follow the cloud: without them, the slope would be $0.24$.
  - demo: |
      # @title <<pt: Demonstração: de um atributo a oito | en: Demonstration: from one attribute to eight>>
      def show_eight_attributes():
          for j in range(1, 9):
              X = X_all[:, : j + 1]
              beta = np.asarray(any_minimiser(X, house_value))
              tss, ess, _ = sums_of_squares(house_value, X @ beta)
              print(f"+ {design.columns[j]:<11} R² = {ess / tss:.3f}")

          X, y = X_all[::20], house_value[::20]
          beta = np.asarray(any_minimiser(X, y))
          print(f"\n<<pt: AveRooms na regressão múltipla | en: AveRooms in the multiple regression>>: {beta[3]:.4f}")
          views = {
              "AveRooms − <<pt: média | en: mean>>": X[:, 3] - X[:, 3].mean(),
              "<<pt: sobra de AveRooms | en: remainder of AveRooms>>": np.asarray(new_direction(X, 3)),
          }
          _, axes = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
          for ax, (label, z) in zip(axes, views.items()):
              slope = z @ y / (z @ z)
              ax.plot(z, y, ".", alpha=0.3)
              ax.axline((0, y.mean()), slope=slope, color="C3")
              ax.set(ylim=(0, 5.3))
              ax.set(xlabel=label, title=f"<<pt: inclinação | en: slope>> = {slope:.4f}")
          axes[0].set(ylabel="<<pt: valor dos imóveis | en: house value>>")
          plt.show()


      show_eight_attributes()
  - computed:
      id: sample-novelty
      title: {pt: O que os cômodos trazem de novo, en: What the number of rooms adds}
      prompt:
        pt: Em `X_sample`, seja $v$ a coluna dos cômodos (`j = 3`) e $z$ a sobra dela. Quanto vale $\lVert z\rVert^2 / \lVert v - \bar v\mathbf 1\rVert^2$, a fração da variação dessa coluna que as outras não reproduzem?
        en: In `X_sample`, let $v$ be the column of rooms (`j = 3`) and $z$ its remainder. What is $\lVert z\rVert^2 / \lVert v - \bar v\mathbf 1\rVert^2$, the fraction of that column's variation that the others do not reproduce?
      solution: np.sum(np.square(new_direction(X_sample, 3))) / (len(X_sample) * X_sample[:, 3].var())
      decimals: 4
      mistakes:
        - id: not-centred
          replace: ['len(X_sample) * X_sample[:, 3].var()', 'X_sample[:, 3] @ X_sample[:, 3]']
          hint:
            pt: No denominador, a média de v não foi subtraída.
            en: In the denominator, the mean of v is not subtracted.
        - id: not-squared
          solution: np.linalg.norm(new_direction(X_sample, 3)) / np.sqrt(len(X_sample) * X_sample[:, 3].var())
          hint:
            pt: Esta é a razão entre as normas. O que se pede é a razão entre os quadrados delas.
            en: This is the ratio of the norms. The ratio of their squares is asked for.
      explanation:
        pt: É $1 - R^2$ da regressão dos cômodos sobre a renda e a idade. Valeria 0 para uma coluna redundante, e 1 para uma sem correlação com as outras.
        en: It is $1 - R^2$ for the regression of rooms on income and age. It would be 0 for a redundant column, and 1 for one uncorrelated with the others.
  - question: rooms-change-sign
