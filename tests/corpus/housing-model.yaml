# Answers to housing-model, written by a model from the handout's statements. The labels are model-labelled.
# `credit` is the share of the points that a wrong answer must get, and `mistake` its known mistake, if any.
tidy:
  right:
    in-place: |
      tidy = raw.copy()
      tidy.drop_duplicates(inplace=True)
      tidy.loc[tidy.HouseAge == -999, "HouseAge"] = None
    through-a-column: |
      tidy = raw.reset_index().drop_duplicates("district", keep="last").set_index("district")
      tidy = tidy.mask(tidy == -999)
    nullable: |
      tidy = raw.drop_duplicates().astype({"HouseAge": "Int64"})
      tidy["HouseAge"] = tidy["HouseAge"].replace(-999, pd.NA).astype("float64")
    shuffled: tidy = raw.sort_values("MedInc").drop_duplicates().replace(-999, np.nan)
  wrong:
    result-not-kept: {mistake: code-left-in, credit: 0.5, code: "tidy = raw.drop_duplicates()\ntidy.replace(-999, np.nan)"}
    drop-by-label: {mistake: both-copies-dropped, credit: 0.5, code: 'tidy = raw.drop(raw.index[raw.duplicated()]).replace(-999, np.nan)'}
    negatives-go-too: {code: 'tidy = raw.drop_duplicates().mask(lambda t: t < 0)'}
    repeats-stay: {code: 'tidy = raw.replace(-999, np.nan)'}
    renumbered: {code: 'tidy = raw.drop_duplicates(ignore_index=True).replace(-999, np.nan)'}
clean:
  right:
    query: clean = tidy.dropna(subset="MedHouseVal").query("not (AveOccup > 6 or AveRooms > 10)")
    gaps-kept-by-hand: clean = tidy[(tidy.MedHouseVal > 0) & (tidy.AveOccup <= 6) & ((tidy.AveRooms <= 10) | tidy.AveRooms.isna())]
  wrong:
    query: {mistake: gaps-fail-comparison, credit: 0.5, code: 'clean = tidy.dropna(subset="MedHouseVal").query("AveOccup <= 6 and AveRooms <= 10")'}
    nothing-dropped: {code: clean = tidy}
    misspelt: {code: 'clean = tidy.dropna(subset="MedHouseValue")'}
split:
  right:
    scikit-learn: |
      from sklearn.model_selection import train_test_split
      train, valid = train_test_split(clean, test_size=120, random_state=42)
    isin: |
      valid = clean.sort_index().sample(n=120, random_state=42).sort_index()
      train = clean[~clean.index.isin(valid.index)]
  wrong:
    last-rows: {code: 'train, valid = clean.iloc[:-120], clean.iloc[-120:]'}
    swapped: {code: "train = clean.sample(120, random_state=42)\nvalid = clean.drop(train.index)"}
fill_gaps:
  right:
    imputer: |
      from sklearn.impute import SimpleImputer
      def fill_gaps(table, train):
          return SimpleImputer(strategy="median").set_output(transform="pandas").fit(train).transform(table)
    apply: |
      def fill_gaps(df, reference):
          return df.apply(lambda column: column.fillna(reference[column.name].quantile(0.5)))
  wrong:
    in-place:
      credit: 0.75
      code: |
        def fill_gaps(table, train):
            table.fillna(train.median(), inplace=True)
            return table
    unchanged: {code: "def fill_gaps(table, train):\n    return table"}
inputs:
  right:
    column-by-column: |
      x_train, x_valid = train[ATTRIBUTES].copy(), valid[ATTRIBUTES].copy()
      for x in (x_train, x_valid):
          for column in ATTRIBUTES:
              x.loc[x[column].isna(), column] = train[column].quantile(0.5)
    by-hand: |
      medians = train.median()
      x_train, x_valid = train.iloc[:, :8].fillna(medians), valid.iloc[:, :8].fillna(medians)
  wrong:
    zeros: {code: 'x_train, x_valid = train[ATTRIBUTES].fillna(0), valid[ATTRIBUTES].fillna(0)'}
    target-left-in: {code: 'x_train, x_valid = fill_gaps(train, train), fill_gaps(valid, train)'}
GaussianRegression:
  right:
    scikit-learn: |
      from scipy.stats import norm
      from sklearn.base import BaseEstimator, RegressorMixin
      from sklearn.linear_model import LinearRegression
      class GaussianRegression(RegressorMixin, BaseEstimator):
          def fit(self, X, y):
              self.inner_ = LinearRegression().fit(X, y)
              self.beta_ = [self.inner_.intercept_, *self.inner_.coef_]
              self.sigma2_ = ((y - self.predict(X)) ** 2).mean()
              return self
          def predict(self, X):
              return self.inner_.predict(X)
          def log_likelihood(self, X, y):
              return norm.logpdf(y, self.predict(X), self.sigma2_ ** 0.5).sum()
    optimiser: |
      from scipy.optimize import minimize
      class GaussianRegression:
          def __init__(self):
              self.beta_ = self.sigma2_ = None
          def fit(self, x, y):
              x, y = np.asarray(x, float), np.asarray(y, float)
              centre, scale = x.mean(0), x.std(0)
              def loss(theta):
                  self.beta_ = np.r_[theta[0] - theta[1:-1] @ (centre / scale), theta[1:-1] / scale]
                  self.sigma2_ = np.exp(2 * theta[-1])
                  return -self.log_likelihood(x, y)
              loss(minimize(loss, np.r_[y.mean(), np.zeros(x.shape[1]), np.log(y.std())]).x)
              return self
          def predict(self, x):
              return np.dot(x, self.beta_[1:]) + self.beta_[0]
          def log_likelihood(self, x, y):
              return -len(y) / 2 * np.log(2 * np.pi * self.sigma2_) - np.sum((y - self.predict(x)) ** 2) / 2 / self.sigma2_
  wrong:
    no-likelihood:
      credit: 0.8
      code: |
        class GaussianRegression:
            def fit(self, x, y):
                self.beta_ = np.linalg.pinv(np.c_[np.ones(len(x)), x]) @ np.asarray(y)
                self.sigma2_ = np.var(y - self.predict(x))
                return self
            def predict(self, x):
                return np.c_[np.ones(len(x)), x] @ self.beta_
diagnostics:
  right:
    polyfit: |
      slope, intercept = np.polyfit(train.MedInc, train.MedHouseVal, 1)
      diagnostics = pd.DataFrame(index=train.index)
      diagnostics["residual"] = train.MedHouseVal - intercept - slope * train.MedInc
      diagnostics["fitted"] = intercept + slope * train.MedInc
  wrong:
    all-eight:
      code: |
        fitted = GaussianRegression().fit(x_train, train.MedHouseVal).predict(x_train)
        diagnostics = pd.DataFrame({"fitted": fitted, "residual": train.MedHouseVal - fitted})
residual-plot:
  right:
    pandas: diagnostics.plot.scatter("fitted", "residual", alpha=0.4, title="Residuals").axhline(0, ls="--")
    two-point-line: |
      plt.figure(figsize=(8, 3))
      plt.scatter(diagnostics.fitted, diagnostics.residual, c=diagnostics.residual)
      plt.plot([diagnostics.fitted.min(), diagnostics.fitted.max()], [0, 0], "k")
      plt.xlabel("fitted"); plt.ylabel("residual"); plt.colorbar(); plt.grid(); plt.show()
  wrong:
    axes-swapped: {code: 'diagnostics.plot.scatter("residual", "fitted").axhline(0)'}
    no-line: {code: 'diagnostics.plot.scatter("fitted", "residual")'}
    no-labels: {code: "plt.scatter(diagnostics.fitted, diagnostics.residual)\nplt.axhline(0)"}
errors_by_group:
  right:
    named: |
      def errors_by_group(table, by):
          out = table.assign(sq=table.residual**2).groupby(by).agg(rmse=("sq", "mean"), n=("sq", "size"), bias=("residual", "mean"))
          out["rmse"] **= 0.5
          return out
  wrong:
    std: {mistake: deviation-for-rmse, credit: 0.25, code: "def errors_by_group(table, by):\n    return table.groupby(by).residual.agg(n='size', bias='mean', rmse='std')"}
final-model:
  right:
    pipeline: |
      from sklearn.linear_model import Ridge
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      features = lambda x: x
      model = make_pipeline(StandardScaler(), Ridge()).fit(x_train, train["MedHouseVal"])
    forest: |
      from sklearn.ensemble import RandomForestRegressor
      def features(x):
          x = x.copy()
          x["coast"] = x.Latitude + x.Longitude
          return x
      model = RandomForestRegressor(30, random_state=0).fit(features(x_train), train["MedHouseVal"])
    changes-its-argument: |
      def features(x):
          x["AveOccup"] = np.log(x["AveOccup"])
          return x.drop(columns="Population")
      model = GaussianRegression().fit(features(x_train.copy()), train.loc[x_train.index, "MedHouseVal"])
  wrong:
    income-and-age:
      credit: 0.5
      code: |
        features = lambda x: x[["MedInc", "HouseAge"]]
        model = GaussianRegression().fit(features(x_train), train["MedHouseVal"])
    constant:
      code: |
        from types import SimpleNamespace
        features = lambda x: x
        model = SimpleNamespace(predict=lambda x: np.full(len(x), 2.07))
    looks-up-its-own-data:
      code: |
        from types import SimpleNamespace
        features = lambda x: x
        known = districts["MedHouseVal"].groupby("district").first()
        model = SimpleNamespace(predict=lambda x: known.reindex(x.index).fillna(2.07).to_numpy())
    never-fitted: {code: "features = lambda x: x\nmodel = GaussianRegression()"}
