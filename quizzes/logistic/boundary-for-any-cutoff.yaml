type: parts
title: {pt: Deduzindo a fronteira, en: Deriving the boundary}
topics: [boundary, cutoff]
gives_away: [inverting-the-logit, linear-boundary]
values:
  b0: {value: 'rng.uniform(-3, 3)', decimals: 1}
  b1: {value: 'rng.uniform(0.4, 2.5)', decimals: 1}
  b2: {value: 'rng.choice([0.5, 0.6, 1.5, 2.5])', decimals: 1}
  cutoff: {value: 'rng.choice([0.1, 0.2, 0.3, 0.7, 0.8, 0.9])', decimals: 1}
prompt:
  pt: Um modelo tem $\hat\eta = e^z/(1 + e^z)$, com $z = <<b0>> + <<b1>>\,x_1 - <<b2>>\,x_2$. A regra *plug-in* prevê a classe 1 quando $\hat\eta > c$, para um corte (*cutoff*) $0 < c < 1$.
  en: A model has $\hat\eta = e^z/(1 + e^z)$, with $z = <<b0>> + <<b1>>\,x_1 - <<b2>>\,x_2$. The *plug-in* rule predicts class 1 when $\hat\eta > c$, for a cutoff $0 < c < 1$.
parts:
  - type: formula
    name: level
    prompt:
      pt: A regra equivale a $z > t$. Escreva $t$ em função de $c$, por extenso, sem a palavra `logit`.
      en: The rule is the same as $z > t$. Write $t$ out in terms of $c$, without the word `logit`.
    variables: {c: [0.05, 0.95]}
    key: ln(c/(1 - c))
    mistakes:
      - id: odds-for-logit
        value: c/(1 - c)
        hint: {pt: Esse é o limiar de exp(z)., en: That is the threshold for exp(z).}
      - id: cutoff-on-logit
        value: c
        hint:
          pt: O corte vale para a probabilidade, e não para z.
          en: The cutoff applies to the probability, not to z.
    explanation:
      pt: De $e^z > c(1 + e^z)$ vem $e^z > c/(1 - c)$.
      en: From $e^z > c(1 + e^z)$ we get $e^z > c/(1 - c)$.
  - type: numbers
    name: line
    prompt:
      pt: Com $c = <<cutoff>>$, a fronteira de decisão é a reta $x_2 = a + b\,x_1$. Obtenha $a$ e $b$.
      en: With $c = <<cutoff>>$, the decision boundary is the line $x_2 = a + b\,x_1$. Find $a$ and $b$.
    columns: [$a$, $b$]
    key: '[(b0 - level(c=cutoff)) / b2, b1 / b2]'
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: cutoff-ignored
        value: '[b0 / b2, b1 / b2]'
        hint: {pt: 'Essa é a fronteira do corte 0,5.', en: That is the boundary for a cutoff of 0.5.}
    explanation:
      pt: Isole $x_2$ em $z = t \approx <<level(c=cutoff):3>>$. O corte desloca a reta, sem girá-la.
      en: Solve $z = t \approx <<level(c=cutoff):3>>$ for $x_2$. The cutoff shifts the line without turning it.
  - type: single
    prompt:
      pt: Com $x_1$ no eixo horizontal, onde a regra prevê a classe 1, e para onde vai a fronteira se o corte aumentar?
      en: With $x_1$ on the horizontal axis, where does the rule predict class 1, and which way does the boundary move if the cutoff rises?
    options:
      - text: {pt: 'Abaixo da reta, e a reta desce', en: 'Below the line, and the line moves down'}
        truth: true
        evidence: |
          on, below = ref.logistic.sigmoid(b0 + b1 - b2 * (line[0] + line[1] - np.array([0, 1])))
          np.isclose(on, cutoff) and below > cutoff
        explanation:
          pt: $z$ cresce quando $x_2$ diminui, e um corte maior encolhe a região da classe 1.
          en: $z$ grows as $x_2$ falls, and a higher cutoff shrinks the region of class 1.
      - text: {pt: 'Abaixo da reta, e a reta sobe', en: 'Below the line, and the line moves up'}
        truth: false
        explanation: {pt: Isso ampliaria a região da classe 1., en: That would enlarge the region of class 1.}
      - text: {pt: 'Acima da reta, e a reta sobe', en: 'Above the line, and the line moves up'}
        truth: false
        mistake: inequality-not-reversed
        explanation:
          pt: Dividir por um coeficiente negativo inverte a desigualdade.
          en: Dividing by a negative coefficient reverses the inequality.
      - text: {pt: 'Acima da reta, e a reta desce', en: 'Above the line, and the line moves down'}
        truth: false
        explanation: {pt: O coeficiente de $x_2$ é negativo., en: The coefficient of $x_2$ is negative.}
