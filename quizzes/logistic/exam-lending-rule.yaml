type: parts
title: {pt: Emprestar ou não, en: To lend or not}
topics: [posterior, cutoff, exam-framing]
difficulty: medium
reserved: true
values:
  gain: rng.integers(2, 7)
  loss: gain + rng.integers(2, 9)
  start: {value: 'rng.uniform(0.2, 0.4)', decimals: 2}
  step: {value: 'rng.uniform(0.04, 0.06)', decimals: 3}
require:
  - loss / (gain + loss) < start + 9.5 * step
prompt:
  pt: Um cliente com nota de crédito $X = x$, de 0 a 10, paga um empréstimo com probabilidade $\eta(x)$. O resultado do banco, $Y$, é $<<gain>>$ se ele paga, e $-<<loss>>$ se não paga.
  en: A customer with credit score $X = x$, from 0 to 10, repays a loan with probability $\eta(x)$. The bank gets $Y = <<gain>>$ if the loan is repaid, and $Y = -<<loss>>$ if it is not.
parts:
  - type: formula
    name: r
    prompt:
      pt: Escreva a função de regressão $r(x)$ de $Y$ em $X$ só em termos de $q$, em que $q = \eta(x)$.
      en: Write the regression function $r(x)$ of $Y$ on $X$ in terms of $q$ only, where $q = \eta(x)$.
    variables: {q: [0.05, 0.95]}
    key: gain*q - loss*(1 - q)
    mistakes:
      - id: one-outcome
        value: gain*q
        hint:
          pt: O prejuízo de quem não paga também entra na média.
          en: The loss on those who do not repay enters the mean too.
      - id: loss-as-gain
        value: gain*q + loss*(1 - q)
        hint: {pt: 'Sem pagamento, Y é negativo.', en: 'With no repayment, Y is negative.'}
    explanation:
      pt: $r(x) = E(Y \mid X = x) = <<gain>>q - <<loss>>(1 - q)$.
      en: $r(x) = E(Y \mid X = x) = <<gain>>q - <<loss>>(1 - q)$.
  - type: numeric
    name: c
    prompt:
      pt: O banco quer emprestar quando $r(x) > 0$, o que equivale a $\eta(x) > c$. Quanto vale $c$?
      en: The bank wants to lend when $r(x) > 0$, which is the same as $\eta(x) > c$. What is $c$?
    key: r(q=0) / (r(q=0) - r(q=1))
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: cutoff-one-half
        value: '0.5'
        hint:
          pt: O corte só seria 0,5 se o ganho e o prejuízo fossem iguais.
          en: The cutoff would be 0.5 only if the gain and the loss were equal.
      - id: complement
        value: gain / (gain + loss)
        hint:
          pt: Esse é o limite para a probabilidade de não pagar.
          en: That is the limit for the probability of not repaying.
    explanation:
      pt: $r$ se anula em $q = <<loss>>/<<gain + loss>> \approx <<loss / (gain + loss):3>>$.
      en: $r$ is zero at $q = <<loss>>/<<gain + loss>> \approx <<loss / (gain + loss):3>>$.
  - type: numeric
    prompt:
      pt: O banco não conhece $\eta$. Escolhe a classe das retas, e o treinamento dá $\hat\eta(x) = <<start>> + <<step>>x$. Acima de que nota a regra *plug-in*, com esse $c$, concede o empréstimo?
      en: The bank does not know $\eta$. It chooses the class of lines, and training gives $\hat\eta(x) = <<start>> + <<step>>x$. Above what score does the plug-in rule, with that $c$, grant the loan?
    key: (c - start) / step
    decimals: 2
    tolerance: 0.02
    mistakes:
      - id: cutoff-one-half
        value: (0.5 - start) / step
        hint: {pt: 'Use o ponto de corte do banco, e não 0,5.', en: 'Use the cutoff that the bank chose, and not 0.5.'}
    explanation:
      pt: A regra põe $\hat\eta$ no lugar de $\eta$, e $\hat\eta(x) > c$ quando $x > <<(c - start) / step:2>>$.
      en: The rule puts $\hat\eta$ in place of $\eta$, and $\hat\eta(x) > c$ when $x > <<(c - start) / step:2>>$.
