title: {pt: A regra de decisão, en: The decision rule}
statement:
  pt: |
    Escreva `classify(X, beta, cutoff)`, que aplica a regra $\hat g_c(x) = I\{\eta(x) > c\}$ a cada linha de
    `X` e devolve um vetor de forma `(N,)` com 0 e 1 (ou `False` e `True`). O ponto de corte $c$, dado por
    `cutoff`, é uma probabilidade estritamente entre 0 e 1. Num empate, $\eta(x) = c$, a classe é 0.
  en: |
    Write `classify(X, beta, cutoff)`, which applies the rule $\hat g_c(x) = I\{\eta(x) > c\}$ to each row
    of `X` and returns a vector of shape `(N,)` holding 0 and 1 (or `False` and `True`). The cutoff $c$ is a
    probability strictly between 0 and 1. In a tie, $\eta(x) = c$, the class is 0.
signature: classify(X, beta, cutoff)
topics: [cutoff]
requires: [sigmoid, logit, posterior]
reference: decision.classify
cases:
  generator: cases.classification.decisions
  public:
    - {n: 6, p: 1, cutoff: 0.5}
    - {n: 7, p: 1, cutoff: 0.2}
    - {n: 7, p: 2, cutoff: 0.8}
    - {n: 1, p: 2, cutoff: 0.3}
  hidden:
    - {n: 12, p: 2, cutoff: 0.5}
    - {n: 16, p: 1, cutoff: 0.3}
    - {n: 24, p: 3, cutoff: 0.85}
    - {n: 1, p: 2, cutoff: 0.15}
