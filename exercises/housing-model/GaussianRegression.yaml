title: {pt: Um estimador de máxima verossimilhança, en: A maximum-likelihood estimator}
statement:
  pt: |
    Complete a classe `GaussianRegression`, para o modelo $y = X\beta + \varepsilon$, com ruídos
    independentes $\varepsilon_i \sim \mathcal N(0, \sigma^2)$. A log-verossimilhança de $N$ observações é

    $$\ell(\beta, \sigma^2) = -\frac N2 \ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}.$$

    | Método | O que faz |
    |---|---|
    | `fit(x, y)` | Acha o máximo de $\ell$. Guarda $\hat\beta$ em `self.beta_`, de forma `(p + 1,)` e com o intercepto primeiro, e $\hat\sigma^2$ em `self.sigma2_`. Devolve `self` |
    | `predict(x)` | Devolve $\hat y = X\hat\beta$, de forma `(N,)` |
    | `log_likelihood(x, y)` | Devolve $\ell(\hat\beta, \hat\sigma^2)$ nos dados recebidos, que podem ser novos, **sem reajustar** nenhum dos dois parâmetros |

    `x` tem forma `(N, p)`, **sem a coluna de uns**, e `y` tem forma `(N,)`. Podem vir como arrays ou como
    DataFrame e Series. O construtor não recebe argumentos. Cada objeto guarda o seu próprio ajuste, e
    chamar `fit` de novo o substitui. Pode usar as fórmulas fechadas ou, dentro da classe, o scikit-learn. Um
    otimizador também serve, se chegar a quatro algarismos corretos.
  en: |
    Complete the class `GaussianRegression`, for the model $y = X\beta + \varepsilon$, with independent
    noise terms $\varepsilon_i \sim \mathcal N(0, \sigma^2)$. The log-likelihood of $N$ observations is

    $$\ell(\beta, \sigma^2) = -\frac N2 \ln(2\pi\sigma^2) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}.$$

    | Method | What it does |
    |---|---|
    | `fit(x, y)` | Finds the maximum of $\ell$. Keeps $\hat\beta$ in `self.beta_`, of shape `(p + 1,)` with the intercept first, and $\hat\sigma^2$ in `self.sigma2_`. Returns `self` |
    | `predict(x)` | Returns $\hat y = X\hat\beta$, of shape `(N,)` |
    | `log_likelihood(x, y)` | Returns $\ell(\hat\beta, \hat\sigma^2)$ on the data that it is given, which may be new, **without refitting** either parameter |

    `x` has shape `(N, p)`, **without the column of ones**, and `y` has shape `(N,)`. They may come as arrays,
    or as a DataFrame and a Series. The constructor takes no arguments. Each object keeps a fit of its own,
    and calling `fit` again replaces it. You may use the closed forms or, inside the class, scikit-learn. An
    optimiser will also do, if it gets four digits right.
topics: [estimator]
points: 3
tolerance: {relative: 1e-3, absolute: 1e-3}
starter: |
  class GaussianRegression:
      def fit(self, x, y):
          self.beta_ = ...
          self.sigma2_ = ...
          return self

      def predict(self, x):
          ...

      def log_likelihood(self, x, y):
          ...
solution: |
  class GaussianRegression:
      def fit(self, x, y):
          X = np.column_stack([np.ones(len(x)), x])
          self.beta_ = np.linalg.lstsq(X, np.asarray(y), rcond=None)[0]
          self.sigma2_ = self._rss(x, y) / len(y)
          return self

      def predict(self, x):
          return self.beta_[0] + np.asarray(x) @ self.beta_[1:]

      def log_likelihood(self, x, y):
          N, rss, sigma2 = len(y), self._rss(x, y), self.sigma2_
          return -N / 2 * np.log(2 * np.pi * sigma2) - rss / (2 * sigma2)

      def _rss(self, x, y):
          return np.sum((np.asarray(y) - self.predict(x)) ** 2)
right:
  - |
    class GaussianRegression:
        def design(self, x):
            return np.c_[np.ones(len(x)), x]

        def fit(self, x, y):
            X = self.design(x)
            self.beta_ = np.linalg.solve(X.T @ X, X.T @ y)
            self.sigma2_ = np.mean((y - X @ self.beta_) ** 2)
            return self

        def predict(self, x):
            return self.design(x) @ self.beta_

        def log_likelihood(self, x, y):
            e = y - self.predict(x)
            return np.sum(-np.log(2 * np.pi * self.sigma2_) / 2 - e**2 / (2 * self.sigma2_))
  - |
    class GaussianRegression:
        def fit(self, x, y):
            x, y = np.array(x, dtype=float), np.array(y, dtype=float)
            slopes = np.linalg.pinv(x - x.mean(axis=0)) @ (y - y.mean())
            self.beta_ = np.r_[y.mean() - x.mean(axis=0) @ slopes, slopes]
            self.sigma2_ = float(np.var(y - x @ slopes))
            return self

        def predict(self, x):
            return x @ self.beta_[1:] + self.beta_[0]

        def log_likelihood(self, x, y):
            z = (y - self.predict(x)) / np.sqrt(self.sigma2_)
            return -0.5 * (z @ z + len(z) * np.log(2 * np.pi * self.sigma2_))
mistakes:
  - id: unbiased-divisor
    replace: ['/ len(y)', '/ (len(y) - X.shape[1])']
    credit: 0.7
    hint:
      pt: Dividir a RSS por N − p − 1 dá o estimador sem viés de σ², que não é o que maximiza ℓ.
      en: Dividing RSS by N − p − 1 gives the unbiased estimator of σ², which is not the one that maximises ℓ.
  - id: variance-refitted
    replace: ['self._rss(x, y), self.sigma2_', 'self._rss(x, y), self._rss(x, y) / len(y)']
    hint:
      pt: O seu `log_likelihood` estima σ² de novo nos dados que recebe, e por isso só acerta no treino. Use a variância que `fit` guardou.
      en: Your `log_likelihood` estimates σ² again on the data that it is given, so it is right only on the training set. Use the variance that `fit` kept.
  - id: sigma-for-variance
    replace: ['self._rss(x, y) / len(y)', 'np.sqrt(self._rss(x, y) / len(y))']
    hint:
      pt: Em `sigma2_` ficou o desvio padrão σ̂, e não a variância σ̂².
      en: '`sigma2_` holds the standard deviation σ̂, and not the variance σ̂².'
  - id: no-intercept
    replace: ['np.ones(len(x))', 'np.zeros(len(x))']
    hint:
      pt: O seu ajuste passa pela origem. Para haver intercepto, X precisa de uma coluna de uns.
      en: Your fit goes through the origin. To have an intercept, X needs a column of ones.
cases:
  public:
    - |
      x, y = ref.housing.sample(rng, 6, 1)
      x_new, y_new = ref.housing.sample(rng, 2, 1)
      y_new = (y_new + 20).round(1)
      model = GaussianRegression()
      model.fit(x, y)
      {"beta_": model.beta_, "sigma2_": model.sigma2_, "predict": model.predict(x_new), "log_likelihood": model.log_likelihood(x_new, y_new)}
    - |
      x, y = ref.housing.labelled_sample(rng, 6, 2)
      x_other, y_other = ref.housing.labelled_sample(rng, 5, 2)
      model = GaussianRegression().fit(x_other, y_other).fit(x, y)
      other = GaussianRegression().fit(x_other, y_other)
      {"beta_": np.asarray(model.beta_), "sigma2_": model.sigma2_, "predict": np.asarray(model.predict(x)), "log_likelihood": model.log_likelihood(x, y)}
  groups:
    - name: {pt: coeficientes e predições, en: coefficients and predictions}
      weight: 2
      hidden:
        - |
          x, y = ref.housing.sample(rng, 12, 3)
          model = GaussianRegression()
          model.fit(x, y)
          {"beta_": model.beta_, "predict": model.predict(ref.housing.sample(rng, 3, 3)[0])}
        - |
          x, y = ref.housing.sample(rng, 7, 1)
          x_other, y_other = ref.housing.sample(rng, 6, 1)
          model, other = GaussianRegression(), GaussianRegression()
          model.fit(x_other, y_other)
          model.fit(x, y)
          other.fit(x_other, y_other)
          {"beta_": model.beta_, "predict": model.predict(ref.housing.sample(rng, 1, 1)[0])}
    - name: {pt: variância, en: the variance}
      hidden:
        - |
          x, y = ref.housing.sample(rng, 10, 3)
          model = GaussianRegression()
          model.fit(x, y)
          model.sigma2_
        - |
          x, y = ref.housing.labelled_sample(rng, 7, 1)
          model = GaussianRegression()
          model.fit(x, y)
          model.sigma2_
    - name: {pt: log-verossimilhança, en: the log-likelihood}
      hidden:
        - |
          x, y = ref.housing.sample(rng, 11, 2)
          x_new, y_new = ref.housing.sample(rng, 5, 2)
          y_new = y_new + 20
          model = GaussianRegression()
          model.fit(x, y)
          {"log_likelihood(x_new, y_new)": model.log_likelihood(x_new, y_new), "log_likelihood(x, y)": model.log_likelihood(x, y)}
        - |
          x, y = ref.housing.labelled_sample(rng, 8, 1)
          x_new, y_new = ref.housing.labelled_sample(rng, 8, 1)
          model = GaussianRegression()
          model.fit(x, y)
          model.log_likelihood(x_new, y_new)
    - name: {pt: predições com tabelas do pandas, en: predictions with pandas tables}
      hidden:
        - |
          x, y = ref.housing.labelled_sample(rng, 9, 2)
          x_new = ref.housing.labelled_sample(rng, 4, 2)[0]
          model = GaussianRegression().fit(x, y)
          {"beta_": np.asarray(model.beta_), "predict": np.asarray(model.predict(x_new))}
