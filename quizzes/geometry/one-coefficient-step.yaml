type: parts
title: {pt: Melhorando um coeficiente, en: Improving one coefficient}
topics: [rss-gradient, orthogonal-residuals]
difficulty: hard
gives_away: [line-through-origin, rival-distance]
values:
  total: rng.integers(70, 120)
  inner: rng.choice([-1, 1]) * rng.integers(7, 17)
  size: rng.integers(9, 24)
prompt:
  pt: Um vetor de coeficientes deixa os resíduos $e = y - X\beta$, com $R = e^\top e$. Somamos $t$ ao coeficiente de uma coluna $v$ de $X$, sem mexer nos outros. Sejam $c = v^\top e$ e $q = v^\top v$.
  en: A vector of coefficients leaves the residuals $e = y - X\beta$, with $R = e^\top e$. We add $t$ to the coefficient of one column $v$ of $X$, and leave the others alone. Let $c = v^\top e$ and $q = v^\top v$.
parts:
  - type: formula
    name: loss
    prompt:
      pt: Escreva a nova RSS em função de $R$, $c$, $q$ e $t$.
      en: Write the new RSS in terms of $R$, $c$, $q$ and $t$.
    variables: {R: [30, 90], c: [-12, 12], q: [5, 30], t: [-2, 2]}
    key: R - 2*t*c + t^2*q
    mistakes:
      - id: opposite-sign
        value: R + 2*t*c + t^2*q
        hint:
          pt: O que se soma à previsão é subtraído do resíduo.
          en: What is added to the prediction is taken from the residual.
      - id: no-cross-term
        value: R + t^2*q
        hint:
          pt: Pitágoras só vale se o resíduo for ortogonal à coluna.
          en: Pythagoras holds only if the residual is orthogonal to the column.
    explanation:
      pt: O novo resíduo é $e - tv$. Expanda $\lVert e - tv\rVert^2$.
      en: The new residual is $e - tv$. Expand $\lVert e - tv\rVert^2$.
  - type: numeric
    name: step
    prompt:
      pt: Com $R = <<total>>$, $c = <<inner>>$ e $q = <<size>>$, qual é o melhor $t$?
      en: With $R = <<total>>$, $c = <<inner>>$ and $q = <<size>>$, what is the best $t$?
    key: |
      left, middle, right = (loss(R=total, c=inner, q=size, t=t) for t in (-1, 0, 1))
      (left - right) / (2 * (left - 2 * middle + right))
    decimals: 2
    mistakes:
      - id: lost-two
        value: 2 * inner / size
        hint: {pt: A derivada de t² é 2t., en: The derivative of t² is 2t.}
    explanation:
      pt: A derivada $2tq - 2c$ se anula em $c/q \approx <<step:3>>$.
      en: The derivative $2tq - 2c$ vanishes at $c/q \approx <<step:3>>$.
  - type: numeric
    name: least
    prompt: {pt: 'Quanto vale RSS depois desse passo?', en: 'What is RSS after that step?'}
    key: loss(R=total, c=inner, q=size, t=step)
    decimals: 1
    mistakes:
      - id: gain-for-rss
        value: inner**2 / size
        hint: {pt: Isso é quanto RSS caiu., en: That is how much RSS fell.}
    explanation:
      pt: 'É $R - c^2/q \approx <<least:2>>$. Há ganho sempre que $c \ne 0$: por isso, no mínimo, o resíduo é ortogonal a cada coluna.'
      en: 'It is $R - c^2/q \approx <<least:2>>$. There is a gain whenever $c \ne 0$: that is why, at the minimum, the residual is orthogonal to each column.'
