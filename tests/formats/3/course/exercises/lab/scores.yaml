title: {pt: Escores z, en: Z-scores}
statement:
  pt: Escreva `scores(x, ddof=0)`, que padroniza o vetor `x`. Se ele for constante, lance `ValueError`.
  en: Write `scores(x, ddof=0)`, which standardises the vector `x`. If it is constant, raise `ValueError`.
solution: |
  def scores(x, ddof=0):
      if np.ptp(x) == 0:
          raise ValueError("constant")
      return (x - np.mean(x)) / np.std(x, ddof=ddof)
raises: ValueError
mistakes:
  - id: variance
    hint: {pt: O divisor é a variância., en: The divisor is the variance.}
    replace: [np.std, np.var]
cases:
  public:
    - scores(np.array([1.0, 2.0, 6.0]))
    - scores(np.ones(2))
  groups:
    - name: {pt: vetores comuns, en: ordinary vectors}
      weight: 3
      hidden:
        - scores(rng.normal(size=5))
        - scores(rng.normal(size=20), ddof=1)
    - name: {pt: vetores constantes, en: constant vectors}
      hidden:
        - scores(np.full(4, rng.normal()))
