title: {pt: Prever pela média, en: Predicting the mean}
statement:
  pt: Escreva a classe `Mean`. `fit(y)` guarda a média em `mean_` e devolve `self`. `predict(n)` a repete `n` vezes.
  en: Write the class `Mean`. `fit(y)` keeps the mean in `mean_` and returns `self`. `predict(n)` repeats it `n` times.
solution: |
  class Mean:
      def fit(self, y):
          self.mean_ = np.mean(y)
          return self

      def predict(self, n):
          return np.full(n, self.mean_)
cases:
  steps: |
    y = rng.normal(size=size).round(2)
    fitted = Mean().fit(y)
    {"mean_": fitted.mean_, "predict": fitted.predict(2)}
  public: [{size: 3}]
  hidden: [{size: 5}, {size: 50}]
