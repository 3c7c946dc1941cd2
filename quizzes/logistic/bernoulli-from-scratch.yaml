type: parts
title: {pt: A perda que vem de Bernoulli, en: The loss that Bernoulli labels give}
topics: [cross-entropy]
beyond_lectures: true
gives_away: [cross-entropy-facts]
values:
  n: rng.integers(25, 60)
  ones: rng.integers(4, 11)
prompt:
  pt: Um modelo sem atributos dá a cada rótulo a mesma probabilidade $q$ de ser 1, com $0 < q < 1$. Observamos uma sequência de $N$ rótulos independentes, dos quais $k$ são 1, com $0 < k < N$. Os logaritmos são naturais.
  en: A model with no attributes gives each label the same probability $q$ of being 1, with $0 < q < 1$. We observe a sequence of $N$ independent labels, of which $k$ are 1, with $0 < k < N$. Logarithms are natural.
parts:
  - type: formula
    name: ell
    prompt:
      pt: Escreva a log-verossimilhança dessa sequência, na ordem observada (sem coeficiente binomial), em função de $N$, $k$ e $q$.
      en: Write the log-likelihood of that sequence, in the order observed (with no binomial coefficient), in terms of $N$, $k$ and $q$.
    variables: {N: [12, 30], k: [2, 10], q: [0.1, 0.9]}
    key: k*ln(q) + (N - k)*ln(1 - q)
    mistakes:
      - id: ones-only
        value: k*ln(q)
        hint:
          pt: Os rótulos 0 também têm probabilidade.
          en: The labels that are 0 have a probability too.
      - id: no-logarithm
        value: q^k*(1 - q)^(N - k)
        hint:
          pt: Essa é a verossimilhança, ainda sem o logaritmo.
          en: That is the likelihood, with no logarithm yet.
    explanation:
      pt: Cada 1 contribui com o fator $q$, e cada 0, com $1 - q$.
      en: Each 1 contributes the factor $q$, and each 0 the factor $1 - q$.
  - type: formula
    name: estimate
    prompt:
      pt: Obtenha o $\hat q$ que a maximiza, em função de $N$ e $k$.
      en: Find the $\hat q$ that maximises it, in terms of $N$ and $k$.
    variables: {N: [12, 30], k: [2, 10]}
    key: k/N
    mistakes:
      - id: odds-for-probability
        value: k/(N - k)
        hint: {pt: Essa é a razão q/(1 − q)., en: That is the ratio q/(1 − q).}
    explanation:
      pt: Anule a derivada, $k/q - (N - k)/(1 - q)$.
      en: Set the derivative, $k/q - (N - k)/(1 - q)$, to zero.
  - type: numeric
    name: loss
    prompt:
      pt: Com $N = <<n>>$ e $k = <<ones>>$, qual é a menor entropia cruzada, $-\ell/N$, que esse modelo alcança?
      en: With $N = <<n>>$ and $k = <<ones>>$, what is the least cross-entropy, $-\ell/N$, that this model reaches?
    key: -ell(N=n, k=ones, q=estimate(N=n, k=ones)) / n
    decimals: 3
    mistakes:
      - id: sum-for-mean
        value: -ell(N=n, k=ones, q=ones / n)
        hint: {pt: Falta dividir por N., en: It is not yet divided by N.}
    explanation:
      pt: Em $\hat q = <<ones>>/<<n>>$, ela vale $-\hat q\ln\hat q - (1 - \hat q)\ln(1 - \hat q) \approx <<loss:3>>$.
      en: At $\hat q = <<ones>>/<<n>>$, it is $-\hat q\ln\hat q - (1 - \hat q)\ln(1 - \hat q) \approx <<loss:3>>$.
