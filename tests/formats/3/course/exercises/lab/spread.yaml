title: {pt: A amplitude, en: The range}
statement:
  pt: Escreva `spread(x)`, que devolve a distância entre o maior e o menor valor do vetor `x`.
  en: Write `spread(x)`, which returns the distance between the largest and smallest values of the vector `x`.
signature: spread(x)
points: 1
reference: spread.expected
cases:
  generator: spread.case
  public: [{n: 3}, {n: 4}]
  hidden: [{n: 2}, {n: 5}, {n: 20}]
tolerance: {relative: 1e-6, absolute: 1e-9}
