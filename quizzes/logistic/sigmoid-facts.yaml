type: true-false
title: {pt: A sigmoide e o logit, en: The sigmoid and the logit}
topics: [sigmoid]
difficulty: easy
prompt:
  pt: Considere a sigmoide $s(z) = e^z/(1 + e^z)$ e a sua inversa, o logit. Salvo menção em contrário, a aritmética é exata.
  en: Consider the sigmoid $s(z) = e^z/(1 + e^z)$ and its inverse, the logit. Unless stated otherwise, arithmetic is exact.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Trocar o sinal de $z$ sempre dá a probabilidade complementar, $1 - s(z)$.
      en: Changing the sign of $z$ always gives the complementary probability, $1 - s(z)$.
    truth: true
    explanation:
      pt: $s(-z) = 1/(1 + e^z)$, que somado a $s(z)$ dá 1.
      en: $s(-z) = 1/(1 + e^z)$, which added to $s(z)$ gives 1.
    evidence: |
      z = rng.normal(0, 4, 50)
      np.allclose(ref.logistic.sigmoid(-z), 1 - ref.logistic.sigmoid(z))
  - text:
      pt: Somar 1 a $z$ aumenta $s(z)$ sempre na mesma quantidade, qualquer que seja o ponto de partida.
      en: Adding 1 to $z$ always raises $s(z)$ by the same amount, whatever the starting point.
    truth: false
    mistake: linear-probability
    explanation:
      pt: De 0 para 1 o aumento é de cerca de 0,23; de 4 para 5, de cerca de 0,01.
      en: From 0 to 1 the rise is about 0.23; from 4 to 5, about 0.01.
    evidence: np.ptp(np.diff(ref.logistic.sigmoid(np.arange(6)))) < 1e-9
  - text:
      pt: Para um $z$ finito, mas grande o bastante, $s(z)$ passa de 1.
      en: For a $z$ that is finite but large enough, $s(z)$ exceeds 1.
    truth: false
    explanation:
      pt: O denominador é sempre maior que o numerador.
      en: The denominator is always larger than the numerator.
    evidence: (ref.logistic.sigmoid(np.geomspace(1, 1e6, 50)) > 1).any()
  - text:
      pt: Em ponto flutuante de 64 bits, a fórmula $e^z/(1 + e^z)$ falha em $z = 1000$, embora o valor exato esteja entre 0 e 1.
      en: In 64-bit floating point, the formula $e^z/(1 + e^z)$ fails at $z = 1000$, although the exact value lies between 0 and 1.
    truth: true
    explanation:
      pt: $e^{1000}$ estoura, e infinito sobre infinito não é um número. A forma $1/(1 + e^{-z})$ dá 1.
      en: $e^{1000}$ overflows, and infinity over infinity is not a number. The form $1/(1 + e^{-z})$ gives 1.
    evidence: |
      with np.errstate(all="ignore"):
          value = np.exp(1000.0) / (1 + np.exp(1000.0))
      np.isnan(value)
  - text:
      pt: O logit desfaz a sigmoide; logo, também em ponto flutuante de 64 bits se pode recuperar $z = 50$ a partir do valor calculado de $s(50)$.
      en: The logit undoes the sigmoid; hence in 64-bit floating point too one can recover $z = 50$ from the computed value of $s(50)$.
    truth: false
    mistake: rounded-probability
    explanation:
      pt: $s(50)$ difere de 1 em cerca de $2 \times 10^{-22}$ e é arredondado para 1, assim como $s(60)$.
      en: $s(50)$ differs from 1 by about $2 \times 10^{-22}$ and is rounded to 1, as is $s(60)$.
    evidence: ref.logistic.sigmoid(50) != ref.logistic.sigmoid(60)
  - text:
      pt: O logit é crescente e vale zero em 0,5; logo, uma probabilidade menor que 0,5 tem necessariamente logit negativo.
      en: The logit is increasing, and zero at 0.5; hence a probability below 0.5 necessarily has a negative logit.
    truth: true
    explanation:
      pt: A chance $\eta/(1 - \eta)$ fica abaixo de 1, e o logaritmo dela, abaixo de zero.
      en: The odds $\eta/(1 - \eta)$ are below 1, and their logarithm is below zero.
    evidence: (ref.logistic.logit(rng.uniform(1e-6, 0.499, 100)) < 0).all()
  - text:
      pt: Na escala do logit, passar de 0,90 para 0,99 é um salto maior do que passar de 0,50 para 0,80.
      en: On the logit scale, going from 0.90 to 0.99 is a longer step than going from 0.50 to 0.80.
    truth: true
    explanation:
      pt: No primeiro caso, a chance $\eta/(1 - \eta)$ é multiplicada por 11; no segundo, por 4.
      en: In the first case the odds $\eta/(1 - \eta)$ are multiplied by 11; in the second, by 4.
    evidence: np.ptp(ref.logistic.logit([0.9, 0.99])) > np.ptp(ref.logistic.logit([0.5, 0.8]))
