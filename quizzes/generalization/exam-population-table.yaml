type: parts
title: {pt: A função de regressão de um alvo binário, en: The regression function of a binary target}
topics: [posterior, cutoff, exam-framing]
difficulty: medium
reserved: true
values:
  x: np.arange(3)
  sizes: rng.permutation([40, 50, 80])
  'yes': np.rint(sizes * np.sort(rng.uniform([0.1, 0.3, 0.55], [0.25, 0.5, 0.9]))).astype(int)
  'no': sizes - yes
  share: yes / sizes
  c: {value: 'rng.uniform(0.2, 0.7)', decimals: 2}
require:
  - np.abs(share - c).min() > 0.02
  - share[0] < c < share[2]
  - abs(np.diff(share, 2)[0]) > 0.04
prompt:
  pt: A tabela classifica todos os clientes de uma operadora segundo o número de reclamações, $X$, e o cancelamento ($Y = 1$) ou não ($Y = 0$) do plano. Sorteia-se um deles ao acaso.
  en: The table counts all the customers of a phone company, by their number of complaints, $X$, and by whether they cancelled ($Y = 1$) or not ($Y = 0$). One of them is picked at random.
table:
  - {header: $x$, values: x}
  - {header: $Y = 0$, values: 'no'}
  - {header: $Y = 1$, values: 'yes'}
parts:
  - type: numbers
    name: r
    prompt:
      pt: Calcule a função de regressão $r(x)$ em cada valor de $x$.
      en: Compute the regression function $r(x)$ at each value of $x$.
    columns: [$r(0)$, $r(1)$, $r(2)$]
    key: share
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: joint-for-conditional
        value: yes / sizes.sum()
        hint:
          pt: Essas são probabilidades conjuntas. Condicionar em x restringe a conta à linha de x.
          en: Those are joint probabilities. Conditioning on x keeps to the row of x.
      - id: condition-reversed
        value: yes / yes.sum()
        hint: {pt: Essa é a distribuição de X dado Y = 1., en: That is the distribution of X given Y = 1.}
    explanation:
      pt: 'Como $Y$ vale 0 ou 1, $r(x) = E(Y \mid X = x) = P(Y = 1 \mid X = x)$, a fração de cancelamentos em cada linha: $(<<share:3>>)$.'
      en: 'Since $Y$ is 0 or 1, $r(x) = E(Y \mid X = x) = P(Y = 1 \mid X = x)$, the share of cancellations in each row: $(<<share:3>>)$.'
  - type: numeric
    prompt:
      pt: Mantidos $r(0)$ e $r(1)$, quanto teria de valer $r(2)$ para que $r$ pertencesse à classe $\{\beta_0 + \beta_1 x\}$?
      en: With $r(0)$ and $r(1)$ unchanged, what would $r(2)$ have to be for $r$ to belong to the class $\{\beta_0 + \beta_1 x\}$?
    key: 2 * r[1] - r[0]
    decimals: 3
    tolerance: 0.003
    mistakes:
      - id: no-intercept
        value: 2 * share[1]
        hint: {pt: A reta não precisa passar pela origem., en: The line need not go through the origin.}
    explanation:
      pt: 'Numa reta, os acréscimos são iguais: $2r(1) - r(0) \approx <<2 * share[1] - share[0]:3>>$. Como $r(2)$ é outro valor, nenhum treinamento nessa classe recupera $r$.'
      en: 'On a line the steps are equal: $2r(1) - r(0) \approx <<2 * share[1] - share[0]:3>>$. Since $r(2)$ is another value, no training within this class recovers $r$.'
  - type: numeric
    prompt:
      pt: A regra *plug-in* usa $\hat\eta(x)$ tirado das frequências da tabela, e o ponto de corte $c = <<c>>$. Quantos clientes da tabela ela classifica errado?
      en: The plug-in rule takes $\hat\eta(x)$ from the frequencies in the table, and has the cutoff $c = <<c>>$. How many of the customers in the table does it misclassify?
    key: np.where(r > c, no, yes).sum()
    decimals: 0
    mistakes:
      - id: one-kind-of-error
        value: no[share > c].sum()
        hint:
          pt: Faltam os que cancelaram e foram classificados como 0.
          en: Those who cancelled and were classified as 0 are missing.
      - id: rule-reversed
        value: np.where(share > c, yes, no).sum()
        hint: {pt: Esse é o número de acertos., en: That is the number that it gets right.}
    explanation:
      pt: A regra prevê 1 onde $\hat\eta(x) > c$, e ali erra quem tem $Y = 0$. Nas outras linhas, erra quem tem $Y = 1$. Por linha, os erros são $(<<np.where(share > c, no, yes)>>)$.
      en: The rule predicts 1 where $\hat\eta(x) > c$, and there it is wrong on those with $Y = 0$. In the other rows it is wrong on those with $Y = 1$. By row, the errors are $(<<np.where(share > c, no, yes)>>)$.
