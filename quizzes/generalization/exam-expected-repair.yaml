type: parts
title: {pt: O conserto de uma máquina, en: Repairing a machine}
topics: [polynomial-degree, cutoff, exam-framing]
difficulty: medium
reserved: true
values:
  k: rng.choice([20, 25, 40])
  a: rng.integers(3, 10)
  power: rng.integers(0, 3)
  b: rng.integers(11, 30)
  cost: '[f"{a + b}", f"{a}x + {b}", f"{a}x^2 + {b}"][power]'
  fee: rng.integers(2, 8)
  start: {value: 'rng.uniform(0.02, 0.08)', decimals: 2}
  step: {value: 'rng.uniform(0.03, 0.06)', decimals: 3}
  c: {value: 'rng.uniform(0.15, 0.3)', decimals: 2}
require:
  - (c - start) / step > 1.5
prompt:
  pt: Uma máquina com $X = x$ anos de uso, $1 \le x \le 10$, quebra durante o ano com probabilidade $x/<<k>>$. O gasto anual, $Y$, é $<<cost>>$ se ela quebra, e $<<fee>>$ se não quebra.
  en: A machine that is $X = x$ years old, $1 \le x \le 10$, breaks down during the year with probability $x/<<k>>$. The annual cost, $Y$, is $<<cost>>$ if it breaks down, and $<<fee>>$ if it does not.
parts:
  - type: formula
    name: r
    prompt:
      pt: Escreva a função de regressão $r(x)$ de $Y$ em $X$, só em termos de $x$, sem arredondar os coeficientes.
      en: Write the regression function $r(x)$ of $Y$ on $X$, in terms of $x$ only, without rounding its coefficients.
    variables: {x: [1, 10]}
    key: (x/k)*(a*x^power + b) + (1 - x/k)*fee
    mistakes:
      - id: one-outcome
        value: (x/k)*(a*x^power + b)
        hint:
          pt: A máquina que não quebra também dá despesa.
          en: A machine that does not break down has a cost too.
      - id: unweighted-outcome
        value: (x/k)*(a*x^power + b) + fee
        hint:
          pt: O gasto sem quebra também é ponderado pela sua probabilidade.
          en: The cost with no breakdown is weighted by its probability too.
    explanation:
      pt: '$r(x) = E(Y \mid X = x)$ pondera cada gasto pela sua probabilidade: $\frac{x}{<<k>>}(<<cost>>) + <<fee>>\,(1 - \frac{x}{<<k>>})$.'
      en: '$r(x) = E(Y \mid X = x)$ weights each cost by its probability: $\frac{x}{<<k>>}(<<cost>>) + <<fee>>\,(1 - \frac{x}{<<k>>})$.'
  - type: single
    prompt:
      pt: Qual é a menor destas classes de modelos que contém $r$?
      en: Which is the smallest of these classes of models that contains $r$?
    options:
      - text: {pt: Polinômios de grau até 1, en: Polynomials of degree up to 1}
        truth: np.allclose(np.diff([r(x=t) for t in range(1, 7)], 2), 0) and not np.allclose(np.diff([r(x=t) for t in range(1, 7)], 1), 0)
        mistake: wrong-degree
        explanation:
          pt: É a menor quando $r$ tem grau 1. Aqui, o grau é <<power + 1>>.
          en: It is the smallest when $r$ has degree 1. Here the degree is <<power + 1>>.
        evidence: power + 1 == 1
      - text: {pt: Polinômios de grau até 2, en: Polynomials of degree up to 2}
        truth: np.allclose(np.diff([r(x=t) for t in range(1, 7)], 3), 0) and not np.allclose(np.diff([r(x=t) for t in range(1, 7)], 2), 0)
        mistake: wrong-degree
        explanation:
          pt: É a menor quando $r$ tem grau 2. Aqui, o grau é <<power + 1>>.
          en: It is the smallest when $r$ has degree 2. Here the degree is <<power + 1>>.
        evidence: power + 1 == 2
      - text: {pt: Polinômios de grau até 3, en: Polynomials of degree up to 3}
        truth: np.allclose(np.diff([r(x=t) for t in range(1, 7)], 4), 0) and not np.allclose(np.diff([r(x=t) for t in range(1, 7)], 3), 0)
        mistake: wrong-degree
        explanation:
          pt: É a menor quando $r$ tem grau 3. Aqui, o grau é <<power + 1>>.
          en: It is the smallest when $r$ has degree 3. Here the degree is <<power + 1>>.
        evidence: power + 1 == 3
  - type: numeric
    prompt:
      pt: Sem conhecer a probabilidade de quebra, uma analista a estima por $\hat\eta(x) = <<start>> + <<step>>x$. Acima de que idade a regra *plug-in* dela, com ponto de corte <<c>>, prevê quebra?
      en: An analyst who does not know the probability of a breakdown estimates it as $\hat\eta(x) = <<start>> + <<step>>x$. Above what age does her plug-in rule, with cutoff <<c>>, predict a breakdown?
    key: (c - start) / step
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: true-probability
        value: c * k
        hint:
          pt: A regra plug-in só conhece a probabilidade estimada.
          en: The plug-in rule knows only the estimated probability.
      - id: cutoff-one-half
        value: (0.5 - start) / step
        hint: {pt: 'O ponto de corte aqui não é 0,5.', en: The cutoff here is not 0.5.}
    explanation:
      pt: 'A regra usa a estimativa no lugar da probabilidade verdadeira: $\hat\eta(x) > <<c>>$ quando $x > <<(c - start) / step:2>>$.'
      en: 'The rule puts the estimate in place of the true probability: $\hat\eta(x) > <<c>>$ when $x > <<(c - start) / step:2>>$.'
