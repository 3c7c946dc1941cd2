type: parts
title: {pt: Por que a média condicional, en: Why the conditional mean}
topics: [train-test-error, assumptions]
beyond_lectures: true
values:
  top: rng.integers(4, 16)
  chance: {value: 'rng.choice([0.1, 0.2, 0.3, 0.4])', decimals: 1}
  rest: {value: 1 - chance, decimals: 1}
prompt:
  pt: Em um certo $x$, o alvo $Y$ tem média $r = E(Y \mid X = x)$ e variância $v$. Prevemos um número $g$ e pagamos a perda quadrática, $(Y - g)^2$.
  en: At a certain $x$, the target $Y$ has mean $r = E(Y \mid X = x)$ and variance $v$. We predict a number $g$ and pay the squared loss, $(Y - g)^2$.
parts:
  - type: formula
    name: risk
    prompt:
      pt: Escreva a perda esperada nesse $x$, em função de $r$, $v$ e $g$.
      en: Write the expected loss at that $x$, in terms of $r$, $v$ and $g$.
    variables: {r: [-4, 6], v: [1, 9], g: [-4, 6]}
    key: v + (r - g)^2
    mistakes:
      - id: no-noise
        value: (r - g)^2
        hint:
          pt: A média do quadrado não é o quadrado da média.
          en: The mean of the square is not the square of the mean.
      - id: variance-squared
        value: v^2 + (r - g)^2
        hint: {pt: v já é a variância., en: v is already the variance.}
    explanation:
      pt: Escreva $Y - g = (Y - r) + (r - g)$ e expanda. O termo cruzado tem média zero.
      en: Write $Y - g = (Y - r) + (r - g)$ and expand. The cross term has mean zero.
  - type: numbers
    name: moments
    prompt:
      pt: Nesse $x$, $Y$ vale 0 com probabilidade <<rest>>, e <<top>> com probabilidade <<chance>>. Calcule $r$ e $v$.
      en: At that $x$, $Y$ is 0 with probability <<rest>>, and <<top>> with probability <<chance>>. Find $r$ and $v$.
    columns: [$r$, $v$]
    key: '[top * chance, top**2 * chance * rest]'
    decimals: 2
    mistakes:
      - id: second-moment
        value: '[top * chance, top**2 * chance]'
        hint: {pt: Falta subtrair o quadrado da média., en: The square of the mean is not subtracted.}
    explanation: $r = E(Y)$, $v = E(Y^2) - r^2$
  - type: numbers
    prompt:
      pt: Qual é a perda esperada de prever o valor mais provável? E a da melhor previsão possível?
      en: What is the expected loss of predicting the likeliest value? And that of the best possible prediction?
    columns: [{pt: Mais provável, en: Likeliest}, {pt: Melhor, en: Best}]
    key: '[risk(r=moments[0], v=moments[1], g=g) for g in (0, moments[0])]'
    decimals: 2
    mistakes:
      - id: best-is-perfect
        value: '[top**2 * chance, 0]'
        hint:
          pt: Nem a melhor previsão elimina o ruído.
          en: Not even the best prediction removes the noise.
    explanation:
      pt: 'O valor mais provável é 0. A melhor previsão é $g = r$, que só paga a variância: por isso a regressão procura $r(x)$.'
      en: 'The likeliest value is 0. The best prediction is $g = r$, which pays only the variance: that is why regression looks for $r(x)$.'
