title: {pt: A entropia cruzada, en: The cross-entropy}
statement:
  pt: |
    Escreva `cross_entropy(X, y, beta)`, que devolve $-\ell(\beta)/N$, com logaritmos naturais, para um
    `beta` qualquer.

    O valor precisa estar certo para logits $z_i = x_i^\top\beta$ entre $-100$ e $100$. A partir de
    $z \approx 37$, o computador arredonda $\eta$ para 1, e $\ln(1 - \eta)$ se perde. Afastar $\eta$ de 0 e
    de 1 com um $\varepsilon$ evita o infinito, mas muda a resposta. Em vez disso, escreva $\ln\eta$ e
    $\ln(1 - \eta)$ em função de $z$ e simplifique.

    Na próxima tarefa, um otimizador pode experimentar logits bem maiores, e `math.exp(710)` já dá
    `OverflowError`. `np.logaddexp(a, b)` calcula $\ln(e^a + e^b)$ sem esse risco.
  en: |
    Write `cross_entropy(X, y, beta)`, which returns $-\ell(\beta)/N$, in natural logarithms, for any
    `beta`.

    The value must be right for logits $z_i = x_i^\top\beta$ from $-100$ to $100$. From $z \approx 37$ on,
    the computer rounds $\eta$ to 1, and $\ln(1 - \eta)$ is lost. Keeping $\eta$ away from 0 and 1 by some
    $\varepsilon$ avoids the infinity, but changes the answer. Instead, write $\ln\eta$ and $\ln(1 - \eta)$
    in terms of $z$, and simplify.

    In the next task an optimiser may try far larger logits, and `math.exp(710)` already raises
    `OverflowError`. `np.logaddexp(a, b)` computes $\ln(e^a + e^b)$ without that risk.
signature: cross_entropy(X, y, beta)
topics: [cross-entropy]
points: 2
requires: [sigmoid, posterior]
reference: logistic.cross_entropy
cases:
  generator: cases.classification.model
  public: [{n: 5, p: 1}, {n: 6, p: 2, extreme: true}, {n: 1, p: 2}]
  hidden: [{n: 7, p: 1}, {n: 12, p: 3}, {n: 9, p: 2, extreme: true}, {n: 1, p: 2}]
