type: parts
title: {pt: A perda para tempos de espera, en: The loss for waiting times}
topics: [failed-assumptions]
beyond_lectures: true
values:
  n: rng.choice([7, 9, 11, 12, 15])
  total: int(n * rng.uniform(3.5, 6))
prompt:
  pt: Os tempos de espera $y_1, \dots, y_N$ são independentes, com densidade exponencial $f(y) = e^{-y/\mu}/\mu$, para $y > 0$. Seja $S = \sum_i y_i$. Os logaritmos são naturais.
  en: The waiting times $y_1, \dots, y_N$ are independent, with the exponential density $f(y) = e^{-y/\mu}/\mu$, for $y > 0$. Let $S = \sum_i y_i$. Logarithms are natural.
parts:
  - type: formula
    name: ell
    prompt:
      pt: Escreva a log-verossimilhança em função de $N$, $S$ e $\mu$.
      en: Write the log-likelihood in terms of $N$, $S$ and $\mu$.
    variables: {N: [3, 20], S: [10, 90], mu: [1.5, 9]}
    key: -N*ln(mu) - S/mu
    mistakes:
      - id: constant-once
        value: -ln(mu) - S/mu
        hint: {pt: Cada densidade traz o seu fator 1/μ., en: Each density brings its own factor 1/μ.}
    explanation:
      pt: Some $-\ln\mu - y_i/\mu$ nas $N$ observações.
      en: Add $-\ln\mu - y_i/\mu$ over the $N$ observations.
  - type: numeric
    name: best
    prompt:
      pt: Com $N = <<n>>$ e $S = <<total>>$, qual $\mu$ a maximiza?
      en: With $N = <<n>>$ and $S = <<total>>$, which $\mu$ maximises it?
    key: total / n
    decimals: 2
    mistakes:
      - id: rate-for-mean
        value: n / total
        hint: {pt: 'Essa é a taxa, 1/μ.', en: 'That is the rate, 1/μ.'}
    explanation:
      pt: A derivada $-N/\mu + S/\mu^2$ se anula em $S/N$.
      en: The derivative $-N/\mu + S/\mu^2$ vanishes at $S/N$.
  - type: numbers
    name: drops
    prompt:
      pt: Nesses dados, qual é a diferença entre a log-verossimilhança máxima e o seu valor em $\hat\mu - 2$? E em $\hat\mu + 2$? Dê dois números positivos.
      en: On those data, how far below its maximum is the log-likelihood at $\hat\mu - 2$ and at $\hat\mu + 2$? Give two positive numbers.
    columns: [$\hat\mu - 2$, $\hat\mu + 2$]
    key: '[ell(N=n, S=total, mu=best) - ell(N=n, S=total, mu=best + d) for d in (-2, 2)]'
    decimals: 2
    tolerance: 0.03
    explanation:
      pt: As quedas são $(<<drops:2>>)$. Ao contrário da perda quadrática, esta cobra mais por subestimar do que por superestimar.
      en: The drops are $(<<drops:2>>)$. Unlike squared loss, this one charges more for too low a guess than for too high a one.
