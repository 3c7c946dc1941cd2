title: {pt: O logit, en: The logit}
statement:
  pt: |
    Escreva `logit(eta)`, a inversa da sigmoide: dada uma probabilidade $\eta$, ela devolve o $z$ tal que
    $s(z) = \eta$. Deduza a fórmula no papel. `eta` pode ser **um número ou um vetor**, e o resultado tem a
    mesma forma. Os valores ficam sempre entre $10^{-8}$ e $1 - 10^{-8}$, e devem ser usados como chegam,
    sem somar nada a eles.
  en: |
    Write `logit(eta)`, the inverse of the sigmoid: given a probability $\eta$, it returns the $z$ for
    which $s(z) = \eta$. Derive the formula on paper. `eta` can be **a number or a vector**, and the result
    has the same shape. The values always lie between $10^{-8}$ and $1 - 10^{-8}$, and must be used as they
    come, with nothing added to them.
signature: logit(eta)
topics: [sigmoid]
reference: logistic.logit
cases:
  generator: cases.classification.probabilities
  public: [{}, {n: 4, extreme: true}, {n: 1}]
  hidden: [{}, {n: 1}, {n: 6}, {n: 8, extreme: true}]
