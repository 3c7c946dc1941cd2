title: {pt: A amplitude, en: The range}
statement:
  pt: Escreva `NAME(x)`, que devolve a distância entre o maior e o menor valor do vetor `x`.
  en: Write `NAME(x)`, which returns the distance between the largest and smallest values of the vector `x`.
signature: NAME(x)
points: 1
reference: NAME.expected
cases:
  generator: NAME.case
  public: [{n: 3}, {n: 4}]
  hidden: [{n: 2}, {n: 5}, {n: 20}]
tolerance: {relative: 1e-6, absolute: 1e-9}
