title:
  pt: Regressão logística, da probabilidade à decisão
  en: Logistic regression, from probability to decision
intro:
  pt: |
    Uma agulha fina retira algumas células de um nódulo da mama, e um programa mede os núcleos delas. O nódulo é
    maligno? Vamos responder em duas etapas, que convém não misturar: primeiro **estimar uma probabilidade**,
    depois **tomar uma decisão**. Os dados resolvem a primeira; a segunda depende também do custo de cada erro.

    **Ao final, você vai saber:**

    - passar de um logit a uma probabilidade, e vice-versa;
    - ajustar uma regressão logística por máxima verossimilhança;
    - transformar probabilidades em decisões e desenhar a fronteira entre elas;
    - escolher o ponto de corte a partir do custo de cada erro.
  en: |
    A fine needle draws a few cells from a lump in the breast, and a program measures their nuclei. Is the lump
    malignant? We will answer in two steps, which are best kept apart: first **estimate a probability**, then
    **make a decision**. The data settle the first; the second also depends on the cost of each error.

    **By the end, you will be able to:**

    - go from a logit to a probability, and back;
    - fit a logistic regression by maximum likelihood;
    - turn probabilities into decisions, and draw the boundary between them;
    - choose the cutoff from the cost of each error.
data: [breast_cancer.csv]
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd
  from scipy import optimize

  tumours = pd.read_csv("data/breast_cancer.csv")
  radius = tumours["mean_radius"].to_numpy(copy=True)
  texture = tumours["mean_texture"].to_numpy(copy=True)
  malignant = tumours["malignant"].to_numpy(copy=True)
  X_all = np.column_stack([np.ones(len(tumours)), radius, texture])
  # <<pt: Os mesmos atributos, com média 0 e desvio-padrão 1. | en: The same attributes, with mean 0 and standard deviation 1.>>
  X_std = X_all.copy()
  X_std[:, 1:] = (X_all[:, 1:] - X_all[:, 1:].mean(axis=0)) / X_all[:, 1:].std(axis=0)
  RADIUS_LABEL = "<<pt: raio médio | en: mean radius>>"
  TEXTURE_LABEL = "<<pt: textura média | en: mean texture>>"
values:
  rows: np.sort(rng.choice(len(tumours), 100, replace=False))
  given:
    value: |
      others = rng.choice(np.delete(np.arange(len(tumours)), rows), 200, replace=False)
      ref.logistic.fit(X_all[others], malignant[others])
    decimals: 3
variant_setup: |
  # <<pt: A sua amostra de 100 tumores. | en: Your sample of 100 tumours.>>
  sample_rows = <<rows>>
  X_sample, y_sample = X_all[sample_rows], malignant[sample_rows]
  # <<pt: Um modelo já ajustado a 200 outros tumores: intercepto, raio e textura. | en: A model already fitted to 200 other tumours: intercept, radius and texture.>>
  beta_given = np.array(<<given>>)
body:
  - text:
      pt: |
        ## Os dados

        São 569 tumores, 212 deles malignos (Wolberg, Street e Mangasarian; repositório da UCI). Usaremos
        dois atributos dos núcleos: `radius`, o raio médio, e `texture`, a textura média (a variação dos
        tons de cinza). `malignant` vale 1 para os malignos. O modelo é um exercício, e não uma ferramenta
        de diagnóstico.

        **Notação.** Em todas as funções, `X` é um array de forma `(N, p + 1)`, **já com a primeira coluna
        de uns**, `beta` tem forma `(p + 1,)` e `y` é um vetor de inteiros 0 e 1, de forma `(N,)`.
        Fora as classes, todos os números são `float`. Exceto no ajuste, pode haver uma única observação.

        ## 1. De uma reta a uma probabilidade

        Queremos $\eta(x) = P(Y = 1 \mid X = x)$. A combinação $z = x^\top\beta$ pode ser qualquer número
        real, e por isso não serve como probabilidade. O modelo logístico a passa pela sigmoide,
        $\eta(x) = s(x^\top\beta)$, e chama $z$ de **logit**.
      en: |
        ## The data

        There are 569 tumours, 212 of them malignant (Wolberg, Street and Mangasarian; UCI repository). We will
        use two attributes of the nuclei: `radius`, their mean radius, and `texture`, their mean texture (the
        variation in shades of grey). `malignant` is 1 for the malignant ones. The model is an exercise, not a
        diagnostic tool.

        **Notation.** In every function, `X` is an array of shape `(N, p + 1)`, **already with its first
        column of ones**, `beta` has shape `(p + 1,)`, and `y` is a vector of the integers 0 and 1, of shape
        `(N,)`. Apart from the classes, all numbers are floats. Except in fitting, there may be a single
        observation.

        ## 1. From a line to a probability

        We want $\eta(x) = P(Y = 1 \mid X = x)$. The combination $z = x^\top\beta$ can be any real number, so it
        cannot be a probability. The logistic model passes it through the sigmoid, $\eta(x) = s(x^\top\beta)$,
        and calls $z$ the **logit**.
  - task: sigmoid
  - task: logit
  - task: posterior
  - text:
      pt: |
        ### Por que o logit?

        As demonstrações vêm com o código recolhido, e basta executá-las. Esta ordena os tumores pelo raio,
        divide-os em grupos de cerca de 57 e mostra a proporção de malignos em cada um. Uma reta ajustada aos
        rótulos prevê “probabilidades” negativas e acima de 1. Já na escala do logit, os grupos ficam perto de
        uma reta (aqueles em que todos os tumores são da mesma classe não aparecem, pois teriam logit infinito).
      en: |
        ### Why the logit?

        The code of the demonstrations is folded away, and you only need to run them. This one sorts the tumours
        by radius, splits them into groups of about 57, and shows the share of malignant ones in each. A line
        fitted to the labels predicts “probabilities” below 0 and above 1. On the logit scale, though, the
        groups lie near a line (groups in which every tumour has the same class are left out, since their logit
        would be infinite).
  - demo: |
      # @title <<pt: Demonstração: a escala do logit | en: Demonstration: the logit scale>>
      def show_scales():
          groups = np.array_split(np.argsort(radius, kind="stable"), 10)
          centres = np.array([radius[group].mean() for group in groups])
          shares = np.array([malignant[group].mean() for group in groups])
          mixed = (0 < shares) & (shares < 1)
          logits = np.asarray(logit(shares[mixed]))
          on_labels = np.poly1d(np.polyfit(radius, malignant, 1))
          on_logits = np.poly1d(np.polyfit(centres[mixed], logits, 1))
          grid = np.linspace(radius.min(), radius.max(), 200)

          _, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
          left.plot(radius, malignant, "|", color="gray", alpha=0.4)
          left.plot(centres, shares, "ko")
          left.plot(grid, on_labels(grid), "--", label="<<pt: reta nos rótulos | en: line on the labels>>")
          left.plot(grid, np.asarray(sigmoid(on_logits(grid))), "C3", label="<<pt: reta nos logits | en: line on the logits>>")
          left.set(xlabel=RADIUS_LABEL, ylabel="<<pt: proporção de malignos | en: share malignant>>")
          left.legend()
          right.plot(centres[mixed], logits, "ko")
          right.plot(centres[mixed], on_logits(centres[mixed]), "C3")
          right.set(xlabel=RADIUS_LABEL, ylabel="<<pt: logit da proporção | en: logit of the share>>")
          plt.show()


      show_scales()
  - question: logistic-coefficients
  - text:
      pt: |
        ## 2. Aprender com os rótulos

        Agrupar joga informação fora. A máxima verossimilhança usa cada tumor: o modelo dá probabilidade
        $\eta_i$ a um rótulo 1, e $1 - \eta_i$ a um rótulo 0. Com observações independentes,

        $$\ell(\beta) = \sum_{i=1}^N \big[\, y_i \ln\eta_i + (1 - y_i)\ln(1 - \eta_i) \,\big].$$

        A **entropia cruzada** é $-\ell/N$, e faz aqui o papel do erro quadrático médio. O gradiente
        $\nabla\ell = X^\top(y - \eta)$ lembra as equações normais, mas $\eta$ não é linear em $\beta$, e em
        geral não há fórmula fechada.
      en: |
        ## 2. Learning from the labels

        Grouping throws information away. Maximum likelihood uses every tumour: the model gives probability
        $\eta_i$ to a label of 1, and $1 - \eta_i$ to a label of 0. With independent observations,

        $$\ell(\beta) = \sum_{i=1}^N \big[\, y_i \ln\eta_i + (1 - y_i)\ln(1 - \eta_i) \,\big].$$

        The **cross-entropy** is $-\ell/N$, and plays the part of the mean squared error here. The gradient
        $\nabla\ell = X^\top(y - \eta)$ recalls the normal equations, but $\eta$ is not linear in $\beta$,
        and in general there is no closed form.
  - task: cross_entropy
  - task: fit_logistic
  - text:
      pt: |
        ### Veja o seu ajuste

        Com raio e textura, você deve chegar a $\hat\beta \approx (-19{,}85;\ 1{,}057;\ 0{,}218)$ e
        $\ell \approx -145{,}56$. Os últimos dígitos de $\hat\beta$ podem diferir; o que conta é $\ell$.

        O ajuste é feito em `X_std`, com os atributos padronizados, o que facilita
        a busca sem mudar as probabilidades; depois os coeficientes voltam às unidades originais. Compare
        também a soma das probabilidades com o número de malignos: que coordenada do gradiente explica isso?
      en: |
        ### See your fit

        With radius and texture, you should reach $\hat\beta \approx (-19.85,\ 1.057,\ 0.218)$ and
        $\ell \approx -145.56$. The last digits of $\hat\beta$ may differ; what counts is $\ell$.

        The fit uses `X_std`, whose attributes are standardised, which makes the search easier without changing
        the probabilities; the coefficients then go back to the original units. Also compare the sum of the
        probabilities with the number of malignant tumours: which coordinate of the gradient explains that?
  - demo: |
      # @title <<pt: Demonstração: o ajuste aos tumores | en: Demonstration: the fit to the tumours>>
      def show_fit():
          standardised = np.asarray(fit_logistic(X_std, malignant))
          beta = np.linalg.lstsq(X_all, X_std @ standardised, rcond=None)[0]
          eta = np.asarray(posterior(X_all, beta))
          print(f"β̂ = ({beta[0]:.3f}, {beta[1]:.3f}, {beta[2]:.3f})")
          print(f"ℓ = {-len(eta) * cross_entropy(X_all, malignant, beta):.2f}")
          print(f"Σ η̂ = {eta.sum():.1f}, Σ y = {malignant.sum()}")

          _, ax = plt.subplots(figsize=(7, 3.6), layout="constrained")
          names = ["<<pt: benignos | en: benign>>", "<<pt: malignos | en: malignant>>"]
          ax.hist([eta[malignant == 0], eta[malignant == 1]], np.linspace(0, 1, 11), label=names)
          ax.set(xlabel="<<pt: probabilidade estimada de ser maligno | en: estimated probability of malignancy>>")
          ax.set(ylabel="<<pt: tumores | en: tumours>>")
          ax.legend()
          plt.show()


      show_fit()
  - text:
      pt: |
        **O que se vê.** As probabilidades somam 212, o número de malignos. Quem explica isso é a coordenada do
        intercepto: como a coluna dele é de uns, ela vale $\sum_i (y_i - \eta_i)$, e no máximo de $\ell$ essa
        soma é zero.
      en: |
        **What it shows.** The probabilities sum to 212, the number of malignant tumours. The intercept's
        coordinate explains it: its column is all ones, so it equals $\sum_i (y_i - \eta_i)$, and at the maximum
        of $\ell$ that sum is zero.
  - computed:
      id: gain-over-constant
      title: {pt: Quanto os atributos ajudam, en: How much the attributes help}
      prompt:
        pt: O modelo `beta_given` foi ajustado a outros 200 tumores, nas unidades originais. Um modelo constante ignora os atributos e dá a todo tumor a mesma probabilidade, a proporção de malignos em `y_sample`. Em `X_sample` e `y_sample`, quanto vale a entropia cruzada do modelo constante **menos** a de `beta_given`?
        en: The model `beta_given` was fitted to 200 other tumours, in the original units. A constant model ignores the attributes and gives every tumour the same probability, the share of malignant ones in `y_sample`. On `X_sample` and `y_sample`, what is the cross-entropy of the constant model **minus** that of `beta_given`?
      solution: |
        beta_constant = np.array([logit(y_sample.mean()), 0, 0])
        cross_entropy(X_sample, y_sample, beta_constant) - cross_entropy(X_sample, y_sample, beta_given)
      decimals: 4
      mistakes:
        - id: share-as-intercept
          replace: [logit(y_sample.mean()), y_sample.mean()]
          hint:
            pt: A proporção foi usada como intercepto. O intercepto é um logit, e não uma probabilidade.
            en: The share is used as the intercept. An intercept is a logit, and not a probability.
        - id: all-the-data
          replace: [y_sample.mean(), malignant.mean()]
          hint:
            pt: A proporção usada é a de todos os tumores, e não a da sua amostra.
            en: The share is that of all the tumours, and not that of your sample.
        - id: even-odds
          replace: [logit(y_sample.mean()), '0']
          hint:
            pt: O modelo constante usado dá probabilidade 0,5. Ele deve dar a proporção de malignos.
            en: The constant model here gives a probability of 0.5. It must give the share of malignant tumours.
        - id: reversed
          replace: ['beta_constant) - cross_entropy(X_sample, y_sample, beta_given)', 'beta_given) - cross_entropy(X_sample, y_sample, beta_constant)']
          hint:
            pt: A subtração está invertida.
            en: The subtraction is the wrong way round.
      explanation:
        pt: O modelo constante só tem o intercepto, que é o logit da proporção. A diferença é a perda média que o raio e a textura poupam, em tumores que `beta_given` não viu.
        en: The constant model has only an intercept, the logit of the share. The difference is the mean loss that radius and texture save, on tumours that `beta_given` has not seen.
  - text:
      pt: |
        ### Quando tudo parece perfeito

        Agora ficamos só com os casos fáceis, de raio abaixo de 10 ou acima de 18. Um limiar no raio acerta
        todos eles. A célula usa o logit $z = k\,(\text{raio} - 14)$, que põe esse limiar em 14, e aumenta $k$.
        A perda dos casos fáceis chega a zero? Confira nos valores impressos.
      en: |
        ### When everything looks perfect

        Now we keep only the easy cases, with a radius below 10 or above 18. A threshold on the radius gets
        them all right. The cell uses the logit $z = k\,(\text{radius} - 14)$, which puts that threshold at 14,
        and raises $k$. Does the loss of the easy cases ever reach zero? Look at the printed values.
  - demo: |
      # @title <<pt: Demonstração: só os casos fáceis | en: Demonstration: only the easy cases>>
      def show_separation():
          easy = (radius < 10) | (radius > 18)
          factors = np.linspace(0, 4, 41)
          subsets = {"<<pt: casos fáceis | en: easy cases>>": easy, "<<pt: todos | en: all>>": radius > 0}

          _, ax = plt.subplots(figsize=(7, 3.6), layout="constrained")
          for (name, rows), style in zip(subsets.items(), ["-", "--"]):
              X, y = X_all[rows, :2], malignant[rows]
              losses = [cross_entropy(X, y, k * np.array([-14.0, 1.0])) for k in factors]
              ax.plot(factors, losses, style, label=name)
              for k, loss in zip(factors[10::10], losses[10::10]):
                  print(f"{name}, k = {k:.0f}: {loss:.2g}")
          ax.set(xlabel="k", ylabel="<<pt: entropia cruzada | en: cross-entropy>>")
          ax.legend()
          plt.show()


      show_separation()
  - text:
      pt: |
        **O que se vê.** A perda dos casos fáceis é de cerca de $10^{-8}$ em $k = 4$: minúscula, mas ainda
        positiva. Com todos os tumores, ela é mínima perto de $k = 1$ e depois sobe. A próxima questão pede que
        você explique as duas curvas.
      en: |
        **What it shows.** The loss of the easy cases is about $10^{-8}$ at $k = 4$: tiny, but still positive.
        With all the tumours, it is lowest near $k = 1$ and then rises. The next question asks you to explain
        both curves.
  - question: easy-cases-only
    notebook_only: true
  - text:
      pt: |
        ## 3. Da probabilidade à decisão

        Uma probabilidade ainda não diz o que fazer. Para decidir, escolhemos um **ponto de corte** $c$ e
        chamamos de maligno o tumor com $\eta(x) > c$. Há dois jeitos de errar, e eles não custam o mesmo.
      en: |
        ## 3. From probability to decision

        A probability does not yet say what to do. To decide, we choose a **cutoff** $c$ and call a tumour
        malignant if $\eta(x) > c$. There are two ways to be wrong, and they do not cost the same.
  - task: classify
  - task: error_counts
  - question: moving-the-cutoff
  - task: boundary
  - text:
      pt: |
        ### Veja a fronteira andar

        O modelo é um só; o que muda é o corte. Observe o que acontece com a direção da fronteira, com a
        posição dela e com cada tipo de erro. As contagens são dos dados de treino, os mesmos 569 tumores do
        ajuste; em tumores novos, o modelo tende a errar um pouco mais.
      en: |
        ### See the boundary move

        There is only one model; it is the cutoff that changes. Watch what happens to the boundary's
        direction, to its position, and to each kind of error. The counts are from the training data, the same
        569 tumours as the fit; on new tumours, the model tends to do a little worse.
  - demo: |
      # @title <<pt: Demonstração: a fronteira para cada corte | en: Demonstration: the boundary for each cutoff>>
      def show_cutoffs():
          standardised = np.asarray(fit_logistic(X_std, malignant))
          beta = np.linalg.lstsq(X_all, X_std @ standardised, rcond=None)[0]

          def errors(cutoff):
              return error_counts(malignant, np.array(classify(X_all, beta, cutoff), dtype=int))

          report = "c = {}: {} <<pt: falsos positivos | en: false positives>>, {} <<pt: falsos negativos | en: false negatives>>"
          for cutoff in [0.05, 0.1, 0.2, 0.5, 0.9]:
              print(report.format(cutoff, *errors(cutoff)))

          _, (left, right) = plt.subplots(1, 2, figsize=(10, 4.2), layout="constrained")
          for label, marker, name in [(0, ".", "<<pt: benignos | en: benign>>"), (1, "+", "<<pt: malignos | en: malignant>>")]:
              rows = malignant == label
              left.plot(radius[rows], texture[rows], marker, alpha=0.6, label=name)
          for cutoff, style in [(0.1, ":"), (0.5, "-"), (0.9, "--")]:
              a, b = boundary(beta, cutoff)
              left.axline((14, a + 14 * b), slope=b, color="k", linestyle=style, label=f"c = {cutoff}")
          left.set(xlabel=RADIUS_LABEL, ylabel=TEXTURE_LABEL, ylim=(8, 41))
          left.legend(loc="lower right")

          cutoffs = np.linspace(0.02, 0.98, 49)
          positives, negatives = np.transpose([errors(cutoff) for cutoff in cutoffs])
          right.plot(cutoffs, positives, label="<<pt: falsos positivos | en: false positives>>")
          right.plot(cutoffs, negatives, "--", label="<<pt: falsos negativos | en: false negatives>>")
          right.set(xlabel="<<pt: ponto de corte | en: cutoff>>", ylabel="<<pt: tumores | en: tumours>>")
          right.legend()
          plt.show()


      show_cutoffs()
  - text:
      pt: |
        **O que se vê.** A fronteira se desloca sem mudar de direção: as três retas são paralelas. Um corte mais
        baixo a leva para os raios menores, e mais tumores são chamados de malignos. Caem os falsos negativos e
        sobem os falsos positivos; nenhum corte elimina os dois.
      en: |
        **What it shows.** The boundary moves without changing direction: the three lines are parallel. A lower
        cutoff takes it towards smaller radii, so more tumours are called malignant. False negatives fall and
        false positives rise, and no cutoff removes both.
  - computed:
      id: cost-of-errors
      title: {pt: O custo dos erros, en: The cost of the errors}
      prompt:
        pt: Use `beta_given` para classificar `X_sample` com o corte 0,2. Se cada falso positivo custa 1 e cada falso negativo custa 4, qual é o custo total na sua amostra?
        en: Use `beta_given` to classify `X_sample` with a cutoff of 0.2. If each false positive costs 1 and each false negative costs 4, what is the total cost in your sample?
      solution: np.dot([1, 4], error_counts(y_sample, np.array(classify(X_sample, beta_given, 0.2), dtype=int)))
      decimals: 0
      explanation:
        pt: O custo é o número de falsos positivos mais quatro vezes o de falsos negativos.
        en: The cost is the number of false positives plus four times that of false negatives.
  - computed:
      id: radius-on-boundary
      title: {pt: Onde a decisão muda, en: Where the decision changes}
      prompt:
        pt: Ainda com `beta_given` e o corte 0,2, acima de que raio um tumor de textura 20 é classificado como maligno?
        en: Still with `beta_given` and a cutoff of 0.2, above what radius is a tumour of texture 20 classified as malignant?
      solution: |
        a, b = boundary(beta_given, 0.2)
        (20 - a) / b
      decimals: 3
      mistakes:
        - id: texture-for-radius
          replace: [(20 - a) / b, a + 20 * b]
          hint:
            pt: O 20 entrou como raio, e o resultado é uma textura. É x₂ que vale 20.
            en: The 20 is put in as the radius, and the result is a texture. It is x₂ that is 20.
        - id: even-cutoff
          replace: ['0.2', '0.5']
          hint:
            pt: Esta é a fronteira do ponto de corte 0,5, e não 0,2.
            en: This is the boundary for a cutoff of 0.5, and not of 0.2.
      explanation:
        pt: É o ponto da fronteira com $x_2 = 20$, ou seja, $x_1 = (20 - a)/b$.
        en: It is the point of the boundary with $x_2 = 20$, that is, $x_1 = (20 - a)/b$.
  - question: choosing-a-cutoff
    notebook_only: true
