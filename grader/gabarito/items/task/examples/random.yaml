title: {pt: Uma média reamostrada, en: A resampled mean}
statement:
  pt: Escreva `NAME(x)`, que retorna a média de uma reamostra bootstrap do vetor `x`.
  en: Write `NAME(x)`, which returns the mean of one bootstrap resample of the vector `x`.
solution: |
  def NAME(x):
      return np.mean(np.random.choice(x, len(x)))
random: draw
mistakes:
  - id: no-replacement
    hint: {pt: O bootstrap sorteia com reposição., en: The bootstrap draws with replacement.}
    replace: ["len(x)", "len(x), replace=False"]
cases:
  public:
    - NAME(np.array([1.0, 2.0, 6.0]))
  hidden:
    - NAME(rng.normal(size=4))
    - NAME(rng.exponential(size=30))
