type: parts
title: {pt: Quanto custa estimar a probabilidade, en: The cost of estimating the probability}
topics: [cutoff, posterior]
difficulty: hard
beyond_lectures: true
values:
  order: rng.permutation(3)
  side: rng.choice([-1, 1])
  truth: {value: '(0.5 + side * rng.uniform([-0.4, 0.08, 0.25], [-0.2, 0.2, 0.45]))[order]', decimals: 2}
  guess: {value: '(0.5 + side * rng.uniform([-0.45, -0.1, 0.05], [-0.05, -0.02, 0.2]))[order]', decimals: 2}
prompt:
  pt: Uma população tem três grupos do mesmo tamanho. A tabela dá, para cada um, a probabilidade verdadeira $\eta = P(Y = 1 \mid X = x)$ e a estimada, $\hat\eta$. A regra *plug-in* prevê 1 quando $\hat\eta > 1/2$.
  en: A population has three groups of equal size. For each, the table gives the true probability $\eta = P(Y = 1 \mid X = x)$ and the estimated one, $\hat\eta$. The *plug-in* rule predicts 1 when $\hat\eta > 1/2$.
table:
  - {header: {pt: Grupo, en: Group}, values: '[1, 2, 3]'}
  - {header: $\eta$, values: truth}
  - {header: $\hat\eta$, values: guess}
parts:
  - type: numbers
    name: risks
    prompt:
      pt: Qual é a probabilidade de a regra errar em cada grupo, de 0 a 1, na ordem da tabela?
      en: What is the probability that the rule is wrong in each group, from 0 to 1, in the order of the table?
    columns: [{pt: Grupo 1, en: Group 1}, {pt: Grupo 2, en: Group 2}, {pt: Grupo 3, en: Group 3}]
    key: np.where(guess > 0.5, 1 - truth, truth)
    decimals: 2
    mistakes:
      - id: estimate-for-truth
        value: np.minimum(guess, 1 - guess)
        hint:
          pt: Esse é o erro que o modelo acredita ter.
          en: That is the error that the model believes it has.
      - id: estimation-error
        value: np.abs(guess - truth)
        hint:
          pt: Errar a probabilidade não é o mesmo que errar a classe.
          en: To get the probability wrong is not to get the class wrong.
    explanation:
      pt: $\hat\eta$ escolhe a classe, mas é $\eta$ que gera o rótulo. Prever 1 erra com probabilidade $1 - \eta$, e prever 0, com $\eta$.
      en: $\hat\eta$ chooses the class, but it is $\eta$ that generates the label. Predicting 1 is wrong with probability $1 - \eta$, and predicting 0 with $\eta$.
  - type: numeric
    name: least
    prompt:
      pt: Qual seria a probabilidade de erro, na população toda, da mesma regra com $\eta$ no lugar de $\hat\eta$?
      en: What would the probability of error be, over the whole population, of the same rule with $\eta$ in place of $\hat\eta$?
    key: np.minimum(truth, 1 - truth).mean()
    decimals: 3
    mistakes:
      - id: best-is-perfect
        value: '0'
        hint:
          pt: Mesmo com a probabilidade certa, o rótulo é aleatório.
          en: Even with the right probability, the label is random.
    explanation:
      pt: É a média de $\min(\eta, 1 - \eta)$ nos três grupos.
      en: It is the mean of $\min(\eta, 1 - \eta)$ over the three groups.
  - type: numeric
    name: excess
    prompt:
      pt: Em quanto a probabilidade de erro da regra *plug-in*, na população toda, supera esse valor?
      en: By how much does the *plug-in* rule’s probability of error, over the whole population, exceed that value?
    key: risks.mean() - least
    decimals: 3
    explanation:
      pt: A diferença é $<<excess:3>>$. Ela vem só do grupo em que $\hat\eta$ e $\eta$ ficam em lados opostos do corte.
      en: The difference is $<<excess:3>>$. It comes only from the group in which $\hat\eta$ and $\eta$ are on opposite sides of the cutoff.
