type: parts
title: {pt: Dois instrumentos, en: Two instruments}
topics: [unequal-variances]
beyond_lectures: true
gives_away: [noise-assumptions, three-sensors, variance-proportional-to-x]
values:
  one: rng.integers(40, 80)
  two: one + rng.choice([-1, 1]) * rng.integers(4, 10)
  fine: rng.integers(1, 4)
  rough: fine + rng.integers(1, 4)
prompt:
  pt: Dois instrumentos medem a mesma grandeza $\mu$, com erros gaussianos independentes de média zero. O primeiro dá a leitura $a$, com variância $u$. O segundo dá $b$, com variância $v$. As variâncias são conhecidas. Os logaritmos são naturais.
  en: Two instruments measure the same quantity $\mu$, with independent Gaussian errors of mean zero. The first reads $a$, with variance $u$. The second reads $b$, with variance $v$. The variances are known. Logarithms are natural.
parts:
  - type: formula
    prompt:
      pt: Calcule a derivada da log-verossimilhança em relação a $\mu$, em função de $a$, $b$, $u$, $v$ e $\mu$.
      en: Find the derivative of the log-likelihood with respect to $\mu$, in terms of $a$, $b$, $u$, $v$ and $\mu$.
    variables: {a: [1, 9], b: [1, 9], u: [0.5, 4], v: [0.5, 4], mu: [1, 9]}
    key: (a - mu)/u + (b - mu)/v
    mistakes:
      - id: variance-squared
        value: (a - mu)/u^2 + (b - mu)/v^2
        hint: {pt: u e v já são variâncias., en: u and v are already variances.}
      - id: opposite-sign
        value: (mu - a)/u + (mu - b)/v
        hint:
          pt: A regra da cadeia traz mais um sinal negativo.
          en: The chain rule brings one more minus sign.
    explanation:
      pt: A menos de uma constante, $\ell = -(a - \mu)^2/(2u) - (b - \mu)^2/(2v)$.
      en: Up to a constant, $\ell = -(a - \mu)^2/(2u) - (b - \mu)^2/(2v)$.
  - type: formula
    name: estimate
    prompt:
      pt: Obtenha $\hat\mu$, em função de $a$, $b$, $u$ e $v$.
      en: Find $\hat\mu$, in terms of $a$, $b$, $u$ and $v$.
    variables: {a: [1, 9], b: [1, 9], u: [0.5, 4], v: [0.5, 4]}
    key: (a/u + b/v)/(1/u + 1/v)
    mistakes:
      - id: weights-inverted
        value: (a*u + b*v)/(u + v)
        hint:
          pt: O instrumento mais ruidoso deve pesar menos.
          en: The noisier instrument should weigh less.
      - id: unweighted
        value: (a + b)/2
        hint: {pt: A média simples supõe variâncias iguais., en: The plain mean assumes equal variances.}
    explanation:
      pt: Anular a derivada dá uma média ponderada pelos inversos das variâncias.
      en: Setting the derivative to zero gives a mean weighted by the inverses of the variances.
  - type: numeric
    name: centre
    prompt:
      pt: As leituras são <<one>> e <<two>>, com **desvios-padrão** <<fine>> e <<rough>>, nessa ordem. Quanto vale $\hat\mu$?
      en: The readings are <<one>> and <<two>>, with **standard deviations** <<fine>> and <<rough>>, in that order. What is $\hat\mu$?
    key: estimate(a=one, b=two, u=fine**2, v=rough**2)
    decimals: 2
    mistakes:
      - id: weights-by-sigma
        value: (one / fine + two / rough) / (1 / fine + 1 / rough)
        hint: {pt: Eleve os desvios-padrão ao quadrado., en: Square the standard deviations.}
    explanation:
      pt: Com $u = <<fine**2:0>>$ e $v = <<rough**2:0>>$, vem $\hat\mu \approx <<centre:2>>$.
      en: With $u = <<fine**2:0>>$ and $v = <<rough**2:0>>$, $\hat\mu \approx <<centre:2>>$.
