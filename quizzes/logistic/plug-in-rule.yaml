type: parts
title: {pt: A regra plug-in, en: The plug-in rule}
topics: [cutoff, posterior]
values:
  b1: {value: 'rng.choice([0.4, 0.5, 0.6, 0.7])', decimals: 1}
  b0: {value: '-b1 * rng.uniform(4, 6)', decimals: 1}
  x: np.sort(rng.choice(np.arange(1, 11), 4, replace=False))
  y: rng.permutation([0, 0, 1, 1])
  cutoff: {value: 'rng.choice([0.2, 0.3, 0.7, 0.8])', decimals: 1}
  estimates: ref.logistic.sigmoid(b0 + b1 * x)
require:
  - np.abs(estimates - cutoff).min() > 0.015
  - np.sum((estimates > cutoff) != y) != np.sum((b0 + b1 * x > 0) != y)
prompt:
  pt: 'A regra *plug-in* primeiro estima a probabilidade e depois decide: $\hat g_c(x) = I\{\hat\eta(x) > c\}$, onde $c$ é o ponto de corte (*cutoff*). Um ajuste deu $\operatorname{logit}\hat\eta(x) = <<b0>> + <<b1>>\,x$. A tabela traz quatro casos novos, com a classe verdadeira $y$.'
  en: 'The *plug-in* rule first estimates the probability and then decides: $\hat g_c(x) = I\{\hat\eta(x) > c\}$, where $c$ is the cutoff. A fit gave $\operatorname{logit}\hat\eta(x) = <<b0>> + <<b1>>\,x$. The table has four new cases, with the true class $y$.'
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: chances
    prompt:
      pt: Calcule $\hat\eta(x)$ em cada caso, de 0 a 1, na ordem da tabela.
      en: Find $\hat\eta(x)$ for each case, from 0 to 1, in the order of the table.
    columns: [{pt: Caso 1, en: Case 1}, {pt: Caso 2, en: Case 2}, {pt: Caso 3, en: Case 3}, {pt: Caso 4, en: Case 4}]
    key: ref.logistic.sigmoid(b0 + b1 * x)
    decimals: 2
    mistakes:
      - id: other-class
        value: ref.logistic.sigmoid(-b0 - b1 * x)
        hint: {pt: Essas são as probabilidades da classe 0., en: Those are the probabilities of class 0.}
    explanation:
      pt: Aplique $e^z/(1 + e^z)$ aos logits $(<<b0 + b1 * x:1>>)$.
      en: Apply $e^z/(1 + e^z)$ to the logits $(<<b0 + b1 * x:1>>)$.
  - type: numeric
    name: errors
    prompt:
      pt: Com $c = <<cutoff>>$, que porcentagem dos quatro casos a regra erra, de 0 a 100?
      en: With $c = <<cutoff>>$, what percentage of the four cases does the rule get wrong, from 0 to 100?
    key: 100 * np.mean((chances > cutoff) != y)
    decimals: 0
    mistakes:
      - id: cutoff-ignored
        value: 100 * np.mean((b0 + b1 * x > 0) != y)
        hint: {pt: 'Esse é o erro com o corte 0,5.', en: That is the error with a cutoff of 0.5.}
    explanation:
      pt: As decisões são $(<<1 * (chances > cutoff):0>>)$. Compare-as com $y$.
      en: The decisions are $(<<1 * (chances > cutoff):0>>)$. Compare them with $y$.
  - type: numeric
    prompt:
      pt: O menor corte com o qual nenhum dos quatro casos é um falso positivo (previsto como 1, com $y = 0$) coincide com um dos valores de $\hat\eta$. Qual é esse valor?
      en: The least cutoff at which none of the four cases is a false positive (predicted as 1, with $y = 0$) is one of the values of $\hat\eta$. What is that value?
    key: chances[y == 0].max()
    decimals: 2
    mistakes:
      - id: false-negatives
        value: chances[y == 1].min()
        hint:
          pt: Esse limite diz respeito aos falsos negativos.
          en: That limit concerns the false negatives.
    explanation:
      pt: 'O corte precisa alcançar o maior $\hat\eta$ entre os casos com $y = 0$. Só a decisão muda: o modelo não é reajustado.'
      en: 'The cutoff has to reach the largest $\hat\eta$ among the cases with $y = 0$. Only the decision changes: the model is not fitted again.'
