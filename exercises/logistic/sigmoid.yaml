title: {pt: A sigmoide, en: The sigmoid}
statement:
  pt: |
    Escreva `sigmoid(z)`, que aplica $s(z) = e^z / (1 + e^z)$ a cada elemento de um vetor e devolve um vetor da
    mesma forma. O resultado precisa estar certo para todo $z$ entre $-1000$ e $1000$, embora `np.exp(710)` já
    seja `inf`: procure uma forma equivalente que resista a isso. Um aviso de *overflow* é inofensivo, desde que
    o resultado não tenha `nan`.
  en: |
    Write `sigmoid(z)`, which applies $s(z) = e^z / (1 + e^z)$ to each element of a vector and returns a vector
    of the same shape. The result must be right for every $z$ from $-1000$ to $1000$, although `np.exp(710)` is
    already `inf`: look for an equivalent form that survives this. An overflow warning is harmless, as long as
    the result has no `nan`.
signature: sigmoid(z)
topics: [sigmoid]
reference: logistic.sigmoid
cases:
  generator: cases.classification.logits
  public: [{n: 5}, {n: 5, extreme: true}]
  hidden: [{n: 7}, {n: 6, extreme: true}, {n: 20}]
tolerance: {relative: 1e-6, absolute: 1e-8}
