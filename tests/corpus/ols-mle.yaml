# Answers to ols-mle, written by a model from the handout alone. The labels are model-labelled.
# `mistake` is the known mistake that `error` amounts to, if there is one.
design_matrix:
  right:
    - name: column-stack
      code: |
        def design_matrix(x):
            return np.column_stack([np.ones(len(x)), x])
    - name: c-lambda
      code: |
        design_matrix = lambda a: np.c_[np.ones(len(a)), a]
    - name: hstack-ndim
      code: |
        def design_matrix(x):
            if x.ndim == 1:
                x = x[:, None]
            return np.hstack((np.ones((x.shape[0], 1)), x))
    - name: insert
      code: |
        def design_matrix(atributos):
            return np.insert(atributos.reshape(len(atributos), -1), 0, 1, axis=1)
    - name: prefill
      code: |
        def design_matrix(x):
            x = x.reshape(len(x), -1)
            X = np.ones((x.shape[0], x.shape[1] + 1))
            X[:, 1:] = x
            return X
    - name: row-loop
      code: |
        def design_matrix(x):
            rows = []
            for row in x:
                rows.append([1.0] + list(np.atleast_1d(row)))
            return np.array(rows)
    - name: pandas
      code: |
        def design_matrix(x):
            df = pd.DataFrame(x)
            df.insert(0, "one", 1.0)
            return df.to_numpy()
    - name: dataframe-returned
      code: |
        def design_matrix(x):
            df = pd.DataFrame(x)
            df.insert(0, "one", 1.0)
            return df
    - name: nested-list
      code: |
        def design_matrix(x):
            return [[1.0, *np.atleast_1d(r)] for r in x]
    - name: polynomial-features
      code: |
        from sklearn.preprocessing import PolynomialFeatures

        def design_matrix(x):
            return PolynomialFeatures(1).fit_transform(x.reshape(len(x), -1))
    - name: add-constant
      code: |
        import statsmodels.api as sm

        def design_matrix(x):
            return sm.add_constant(x, has_constant="add")
    - name: vstack-transpose
      code: |
        def design_matrix(x):
            return np.vstack([np.ones(len(x)), x.T]).T
  wrong:
    - name: turned-if-wide
      code: |
        def design_matrix(x):
            table = np.atleast_2d(x)
            table = table if len(table) >= table.shape[1] else table.T
            return np.insert(table, 0, 1, axis=1)
    - name: ones-last
      error: "The column of ones is last instead of first."
      mistake: intercept-last
      code: |
        def design_matrix(x):
            return np.column_stack([x, np.ones(len(x))])
    - name: zeros
      error: "The first column holds zeros."
      mistake: zeros-for-ones
      code: |
        def design_matrix(x):
            return np.c_[np.zeros(len(x)), x]
    - name: no-ones
      error: "The column of ones is missing."
      mistake: no-intercept
      code: |
        def design_matrix(x):
            return x.reshape(len(x), -1)
    - name: transposed
      error: "Returns the transpose of X."
      mistake: transposed
      code: |
        def design_matrix(x):
            return np.vstack([np.ones(len(x)), x.T])
    - name: only-2d
      error: "Raises for one-dimensional x."
      code: |
        def design_matrix(x):
            return np.hstack([np.ones((len(x), 1)), x])
    - name: only-p1
      error: "Raises for p > 1."
      code: |
        def design_matrix(x):
            return np.hstack([np.ones((len(x), 1)), x.reshape(-1, 1)])
    - name: vander
      error: "Raises for any two-dimensional x."
      code: |
        def design_matrix(x):
            return np.vander(x, 2, increasing=True)
    - name: global-length
      error: "Takes N from the notebook variable income."
      code: |
        def design_matrix(x):
            return np.c_[np.ones(len(income)), x]
    - name: global-income
      error: "Ignores x and uses income."
      code: |
        def design_matrix(x):
            return np.c_[np.ones(len(income)), income]
    - name: overwrites-first
      error: "Overwrites the first attribute instead of adding a column."
      code: |
        def design_matrix(x):
            X = x.reshape(len(x), -1).copy()
            X[:, 0] = 1
            return X
    - name: ones-like
      error: "Adds p columns of ones, so it is right only for p = 1."
      code: |
        def design_matrix(x):
            return np.column_stack([np.ones_like(x), x])
    - name: int-buffer
      error: "An integer buffer truncates the attributes."
      code: |
        def design_matrix(x):
            x = x.reshape(len(x), -1)
            X = np.full((len(x), x.shape[1] + 1), 1)
            X[:, 1:] = x
            return X
    - name: atleast-2d
      error: "A one-dimensional x becomes a single row."
      code: |
        def design_matrix(x):
            x = np.atleast_2d(x)
            return np.c_[np.ones(len(x)), x]
    - name: in-place-reshape-no-return
      error: "Returns None."
      code: |
        def design_matrix(x):
            X = np.c_[np.ones(len(x)), x]
normal_equations:
  right:
    - name: solve
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(X.T @ X, X.T @ y)
    - name: inverse
      code: |
        def normal_equations(A, b):
            return np.linalg.inv(A.T.dot(A)).dot(A.T).dot(b)
    - name: lstsq
      code: |
        def normal_equations(X, y):
            return np.linalg.lstsq(X, y, rcond=None)[0]
    - name: pinv-lambda
      code: |
        normal_equations = lambda X, y: np.linalg.pinv(X) @ y
    - name: qr
      code: |
        def normal_equations(X, y):
            Q, R = np.linalg.qr(X)
            return np.linalg.solve(R, Q.T @ y)
    - name: svd
      code: |
        def normal_equations(X, y):
            U, s, Vt = np.linalg.svd(X, full_matrices=False)
            return Vt.T @ (U.T @ y / s)
    - name: cholesky
      code: |
        from scipy.linalg import cho_factor, cho_solve

        def normal_equations(X, y):
            return cho_solve(cho_factor(X.T @ X), X.T @ y)
    - name: np-matrix
      code: |
        def normal_equations(X, y):
            X = np.matrix(X)
            return ((X.T * X).I * X.T * np.matrix(y).T).A1
    - name: sklearn
      code: |
        from sklearn.linear_model import LinearRegression

        def normal_equations(X, y):
            return LinearRegression(fit_intercept=False).fit(X, y).coef_
    - name: sklearn-list
      code: |
        from sklearn.linear_model import LinearRegression

        def normal_equations(X, y):
            m = LinearRegression().fit(X[:, 1:], y)
            return [m.intercept_, *m.coef_]
    - name: statsmodels-series
      code: |
        import statsmodels.api as sm

        def normal_equations(X, y):
            return sm.OLS(pd.Series(y), pd.DataFrame(X)).fit().params
    - name: einsum
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(np.einsum("ij,ik->jk", X, X), np.einsum("ij,i->j", X, y))
    - name: gauss-jordan
      code: |
        def normal_equations(X, y):
            G = np.c_[X.T @ X, X.T @ y].astype(float)
            for i in range(len(G)):
                G[i] /= G[i, i]
                for j in range(len(G)):
                    if j != i:
                        G[j] -= G[j, i] * G[i]
            return G[:, -1]
  wrong:
    - name: no-inverse
      error: "Multiplies by the Gram matrix instead of its inverse."
      mistake: not-inverted
      code: |
        def normal_equations(X, y):
            return X.T @ X @ X.T @ y
    - name: reciprocal
      error: "Uses the elementwise reciprocal as the inverse."
      mistake: elementwise-inverse
      code: |
        def normal_equations(X, y):
            return (X.T @ X) ** -1 @ X.T @ y
    - name: solve-rectangular
      error: "Raises because X is not square."
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(X, y)
    - name: star
      error: "Uses elementwise products and raises."
      code: |
        def normal_equations(X, y):
            return np.linalg.inv(X.T * X) * X.T * y
    - name: lstsq-tuple
      error: "Returns the whole lstsq tuple."
      code: |
        def normal_equations(X, y):
            return np.linalg.lstsq(X, y, rcond=None)
    - name: column
      error: "Returns shape (p + 1, 1)."
      mistake: builtin:column
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(X.T @ X, X.T @ y.reshape(-1, 1))
    - name: ones-again
      error: "Adds a second column of ones and returns p + 2 values."
      mistake: second-intercept
      code: |
        def normal_equations(X, y):
            X = design_matrix(X)
            return np.linalg.pinv(X) @ y
    - name: simple-formula
      error: "Right only for p = 1."
      code: |
        def normal_equations(X, y):
            x = X[:, 1]
            b = np.cov(x, y)[0, 1] / np.var(x, ddof=1)
            return np.array([y.mean() - b * x.mean(), b])
    - name: polyfit
      error: "Returns slope then intercept, using only the first attribute."
      code: |
        def normal_equations(X, y):
            return np.polyfit(X[:, 1], y, 1)
    - name: sklearn-zero-intercept
      error: "The intercept comes back as zero."
      mistake: intercept-zero
      code: |
        from sklearn.linear_model import LinearRegression

        def normal_equations(X, y):
            return LinearRegression().fit(X, y).coef_
    - name: global-y
      error: "Uses house_value instead of y."
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(X.T @ X, X.T @ house_value)
    - name: rounded
      error: "Rounds the coefficients to two decimals."
      code: |
        def normal_equations(X, y):
            return np.round(np.linalg.pinv(X) @ y, 2)
    - name: ridge
      error: "Adds a ridge penalty."
      code: |
        def normal_equations(X, y):
            return np.linalg.solve(X.T @ X + 0.1 * np.eye(X.shape[1]), X.T @ y)
    - name: fitted
      error: "Returns fitted values instead of coefficients."
      mistake: fitted-values
      code: |
        def normal_equations(X, y):
            return X @ np.linalg.pinv(X) @ y
rss:
  right:
    - name: sum
      code: |
        def rss(X, y, beta):
            return np.sum((y - X @ beta) ** 2)
    - name: dot
      code: |
        def rss(A, t, w):
            r = t - A.dot(w)
            return float(r @ r)
    - name: norm-lambda
      code: |
        rss = lambda X, y, b: np.linalg.norm(y - X @ b) ** 2
    - name: loops
      code: |
        def rss(X, y, beta):
            s = 0
            for i in range(len(y)):
                s += (y[i] - sum(X[i][j] * beta[j] for j in range(len(beta)))) ** 2
            return s
    - name: fsum
      code: |
        import math

        def rss(X, y, beta):
            return math.fsum(math.pow(t - np.dot(r, beta), 2) for r, t in zip(X, y))
    - name: sklearn
      code: |
        from sklearn.metrics import mean_squared_error

        def rss(X, y, beta):
            return len(y) * mean_squared_error(y, X @ beta)
    - name: expanded
      code: |
        def rss(X, y, beta):
            return y @ y - 2 * beta @ X.T @ y + beta @ X.T @ X @ beta
    - name: pandas
      code: |
        def rss(X, y, beta):
            return (pd.Series(y) - pd.DataFrame(X).dot(beta)).pow(2).sum()
    - name: np-matrix
      code: |
        def rss(X, y, beta):
            r = np.matrix(y).T - np.matrix(X) * np.matrix(beta).T
            return (r.T * r).item()
    - name: mutates-y
      code: |
        def rss(X, y, beta):
            y -= X @ beta
            return y @ y
  wrong:
    - name: mean
      error: "Averages instead of summing."
      mistake: mean-for-sum
      code: |
        def rss(X, y, beta):
            return np.mean((y - X @ beta) ** 2)
    - name: norm
      error: "The norm is not squared."
      mistake: square-root
      code: |
        def rss(X, y, beta):
            return np.linalg.norm(y - X @ beta)
    - name: square-of-sum
      error: "Squares the sum of the residuals."
      mistake: square-of-sum
      code: |
        def rss(X, y, beta):
            return np.sum(y - X @ beta) ** 2
    - name: absolute
      error: "Sums absolute residuals."
      mistake: absolute-errors
      code: |
        def rss(X, y, beta):
            return np.abs(y - X @ beta).sum()
    - name: vector
      error: "Does not sum."
      mistake: elementwise-product/lost-sum
      code: |
        def rss(X, y, beta):
            return (y - X @ beta) ** 2
    - name: half
      error: "Has an extra factor of one half."
      mistake: halved
      code: |
        def rss(X, y, beta):
            return 0.5 * np.sum((y - X @ beta) ** 2)
    - name: refits
      error: "Ignores beta and refits."
      mistake: ignores-beta
      code: |
        def rss(X, y, beta):
            return np.sum((y - X @ normal_equations(X, y)) ** 2)
    - name: only-p1
      error: "Right only for p = 1."
      code: |
        def rss(X, y, beta):
            return np.sum((y - beta[0] - beta[1] * X[:, 1]) ** 2)
    - name: broadcast
      error: "Broadcasts to an N by N matrix."
      mistake: broadcast
      code: |
        def rss(X, y, beta):
            return np.sum((y.reshape(-1, 1) - X @ beta) ** 2)
    - name: caret
      error: "Uses xor as a power and raises."
      code: |
        def rss(X, y, beta):
            return np.sum((y - X @ beta) ^ 2)
    - name: global-y
      error: "Uses house_value instead of y."
      code: |
        def rss(X, y, beta):
            return np.sum((house_value - X @ beta) ** 2)
    - name: variance
      error: "Centres the residuals first."
      code: |
        def rss(X, y, beta):
            return len(y) * np.var(y - X @ beta)
    - name: early-return
      error: "Returns inside the loop after one term."
      code: |
        def rss(X, y, beta):
            s = 0
            for i in range(len(y)):
                s += (y[i] - X[i] @ beta) ** 2
                return s
r_squared:
  right:
    - name: direct
      code: |
        def r_squared(y, y_hat):
            return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2)
    - name: sklearn
      code: |
        from sklearn.metrics import r2_score

        def r_squared(y, y_hat):
            return r2_score(y, y_hat)
    - name: alias
      code: |
        from sklearn.metrics import r2_score

        r_squared = r2_score
    - name: mse-var
      code: |
        r_squared = lambda a, b: 1 - np.mean((a - b) ** 2) / np.var(a)
    - name: lists
      code: |
        def r_squared(obs, pred):
            m = sum(obs) / len(obs)
            rss = sum([(a - b) ** 2 for a, b in zip(obs, pred)])
            tss = sum([(a - m) ** 2 for a in obs])
            return (tss - rss) / tss
    - name: helper
      code: |
        def ss(v):
            return np.einsum("i,i", v, v)

        def r_squared(y, y_hat):
            return 1 - ss(y - y_hat) / ss(y - np.mean(y))
    - name: via-rss
      code: |
        def r_squared(y, y_hat):
            return 1 - rss(y_hat[:, None], y, np.ones(1)) / rss(np.ones((len(y), 1)), y, np.array([y.mean()]))
    - name: pandas
      code: |
        def r_squared(y, y_hat):
            s = pd.Series(y)
            return 1 - ((s - y_hat) ** 2).sum() / (s.var() * (len(s) - 1))
  wrong:
    - name: ratio
      error: "Omits the one minus."
      mistake: unexplained-share
      code: |
        def r_squared(y, y_hat):
            return np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2)
    - name: correlation
      error: "Squared correlation equals R2 only for least-squares fits."
      mistake: squared-correlation
      code: |
        def r_squared(y, y_hat):
            return np.corrcoef(y, y_hat)[0, 1] ** 2
    - name: explained
      error: "ESS/TSS equals R2 only for least-squares fits."
      mistake: explained-over-total
      code: |
        def r_squared(y, y_hat):
            return np.sum((y_hat - y.mean()) ** 2) / np.sum((y - y.mean()) ** 2)
    - name: clipped
      error: "Clips negative values to zero."
      code: |
        def r_squared(y, y_hat):
            return max(0, 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2))
    - name: absolute
      error: "Drops the sign."
      code: |
        def r_squared(y, y_hat):
            return abs(1 - np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2))
    - name: uncentred
      error: "TSS is not centred."
      mistake: uncentred-total
      code: |
        def r_squared(y, y_hat):
            return 1 - np.sum((y - y_hat) ** 2) / np.sum(y ** 2)
    - name: mean-of-predictions
      error: "Centres TSS on the mean of the predictions."
      mistake: mean-of-predictions
      code: |
        def r_squared(y, y_hat):
            return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y_hat.mean()) ** 2)
    - name: residual-variance
      error: "Ignores the bias of the predictions."
      mistake: centred-residuals
      code: |
        def r_squared(y, y_hat):
            return 1 - np.var(y - y_hat) / np.var(y)
    - name: ddof
      error: "Mixes divisors N and N - 1."
      mistake: mixed-divisors
      code: |
        def r_squared(y, y_hat):
            return 1 - np.mean((y - y_hat) ** 2) / pd.Series(y).var()
    - name: parentheses
      error: "Computes (1 - RSS)/TSS."
      code: |
        def r_squared(y, y_hat):
            return (1 - np.sum((y - y_hat) ** 2)) / np.sum((y - y.mean()) ** 2)
    - name: global-mean
      error: "Uses the mean of house_value."
      code: |
        def r_squared(y, y_hat):
            return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - house_value.mean()) ** 2)
    - name: swapped
      error: "Swaps the arguments of r2_score."
      mistake: swapped-arguments
      code: |
        from sklearn.metrics import r2_score

        def r_squared(y, y_hat):
            return r2_score(y_hat, y)
    - name: shadows-rss
      error: "Shadows rss locally and raises UnboundLocalError."
      code: |
        def r_squared(y, y_hat):
            rss = rss(y, y_hat)
            return 1 - rss / np.sum((y - y.mean()) ** 2)
log_likelihood:
  right:
    - name: formula
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: logpdf
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return stats.norm.logpdf(y, X @ beta, np.sqrt(sigma2)).sum()
    - name: math-loop
      code: |
        import math

        def log_likelihood(X, y, b, s2):
            t = 0
            for r, v in zip(X, y):
                t -= 0.5 * math.log(2 * math.pi * s2) + (v - r @ b) ** 2 / (2 * s2)
            return t
    - name: three-terms
      code: |
        def log_likelihood(X, y, beta, sigma2):
            n = X.shape[0]
            s = sigma2 ** 0.5
            z = (y - X @ beta) / s
            return -n * np.log(s) - n / 2 * np.log(2 * np.pi) - z @ z / 2
    - name: lambda
      code: |
        log_likelihood = lambda X, y, b, v: -0.5 * np.sum(np.log(2 * np.pi * v) + (y - X @ b) ** 2 / v)
    - name: helper
      code: |
        def logdens(e, v):
            return np.log(1 / np.sqrt(2 * np.pi * v)) - e * e / 2 / v

        def log_likelihood(X, y, beta, sigma2):
            return float(sum(logdens(e, sigma2) for e in y - X @ beta))
    - name: frozen-normal
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return pd.Series(stats.norm(0, sigma2 ** 0.5).logpdf(y - X @ beta)).sum()
    - name: sum-log-pdf
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return np.sum(np.log(stats.norm.pdf(y, X @ beta, sigma2 ** 0.5)))
    - name: epsilon-floor
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return np.sum(np.log(stats.norm.pdf(y, X @ beta, sigma2 ** 0.5) + 1e-300))
  wrong:
    - name: negated
      error: "Returns the negative log-likelihood."
      mistake: negated
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return len(y) / 2 * np.log(2 * np.pi * sigma2) + rss(X, y, beta) / (2 * sigma2)
    - name: no-constant
      error: "Drops the 2 pi constant."
      mistake: no-2pi
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: precedence
      error: "Multiplies by sigma2 instead of dividing."
      mistake: times-variance
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / 2 * sigma2
    - name: no-half
      error: "Omits the 2 under RSS."
      mistake: no-half
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / sigma2
    - name: no-n
      error: "Counts the normalising term once."
      mistake: constant-once
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -0.5 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: squares-variance
      error: "Treats sigma2 as the standard deviation."
      mistake: variance-as-sigma
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2 ** 2) - rss(X, y, beta) / (2 * sigma2 ** 2)
    - name: log10
      error: "Uses a base-10 logarithm."
      mistake: log10
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log10(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: profile
      error: "Valid only at the maximum."
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2) - len(y) / 2
    - name: refits
      error: "Ignores beta."
      mistake: ignores-beta
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, normal_equations(X, y)) / (2 * sigma2)
    - name: global-n
      error: "Takes N from income."
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(income) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: pi-314
      error: "Uses 3.14 for pi."
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.log(2 * 3.14 * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: np-ln
      error: "Raises because np.ln does not exist."
      code: |
        def log_likelihood(X, y, beta, sigma2):
            return -len(y) / 2 * np.ln(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)
    - name: log-product
      error: "The product underflows to zero."
      mistake: underflow
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return np.log(np.prod(stats.norm.pdf(y, X @ beta, sigma2 ** 0.5)))
    - name: scale-variance
      error: "Passes the variance as scale."
      mistake: variance-as-sigma
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return stats.norm.logpdf(y, X @ beta, sigma2).sum()
    - name: mean
      error: "Averages instead of summing."
      mistake: mean-for-sum
      code: |
        from scipy import stats

        def log_likelihood(X, y, beta, sigma2):
            return stats.norm.logpdf(y, X @ beta, sigma2 ** 0.5).mean()
sigma2_mle:
  right:
    - name: reuse
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) / len(y)
    - name: var
      code: |
        def sigma2_mle(X, y):
            return np.var(y - X @ normal_equations(X, y))
    - name: lambda
      code: |
        sigma2_mle = lambda A, b: np.mean((b - A @ np.linalg.pinv(A) @ b) ** 2)
    - name: lstsq
      code: |
        def sigma2_mle(X, y):
            return np.linalg.lstsq(X, y, rcond=None)[1][0] / X.shape[0]
    - name: sklearn
      code: |
        from sklearn.linear_model import LinearRegression

        def sigma2_mle(X, y):
            return (1 - LinearRegression().fit(X, y).score(X, y)) * y.var()
    - name: statsmodels
      code: |
        import statsmodels.api as sm

        def sigma2_mle(X, y):
            m = sm.OLS(y, X).fit()
            return m.ssr / m.nobs
    - name: statistics
      code: |
        import statistics

        def sigma2_mle(X, y):
            return statistics.fmean(e * e for e in (y - X @ normal_equations(X, y)))
  wrong:
    - name: n-minus-one
      error: "Divides by N - 1."
      mistake: n-minus-1
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - 1)
    - name: unbiased
      error: "Divides by N - p - 1."
      mistake: unbiased-divisor
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1])
    - name: root
      error: "Returns the standard deviation."
      mistake: sigma-for-variance
      code: |
        def sigma2_mle(X, y):
            return np.sqrt(rss(X, y, normal_equations(X, y)) / len(y))
    - name: var-y
      error: "Does not fit the model."
      mistake: variance-of-y
      code: |
        def sigma2_mle(X, y):
            return np.var(y)
    - name: size
      error: "Divides by N(p + 1)."
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) / X.size
    - name: global-n
      error: "Takes N from housing."
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) / len(housing)
    - name: squared-rss
      error: "Squares RSS."
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, normal_equations(X, y)) ** 2 / len(y)
    - name: undefined-beta
      error: "Reads a notebook variable beta instead of fitting."
      code: |
        def sigma2_mle(X, y):
            return rss(X, y, beta) / len(y)
    - name: global-sample
      error: "Ignores the arguments and uses the personal sample."
      code: |
        def sigma2_mle(X, y):
            return rss(design_matrix(x_sample), y_sample, normal_equations(design_matrix(x_sample), y_sample)) / 25
    - name: only-p1
      error: "Right only for p = 1."
      code: |
        def sigma2_mle(X, y):
            return np.var(y - np.polyval(np.polyfit(X[:, 1], y, 1), X[:, 1]))
sigma2_unbiased:
  right:
    - name: reuse
      code: |
        def sigma2_unbiased(X, y):
            N, p = X.shape[0], X.shape[1] - 1
            return rss(X, y, normal_equations(X, y)) / (N - p - 1)
    - name: rescale
      code: |
        def sigma2_unbiased(X, y):
            n, k = X.shape
            return sigma2_mle(X, y) * n / (n - k)
    - name: ddof
      code: |
        def sigma2_unbiased(X, y):
            return np.var((y - X @ normal_equations(X, y)), ddof=X.shape[1])
    - name: statsmodels
      code: |
        import statsmodels.api as sm

        def sigma2_unbiased(X, y):
            return sm.OLS(y, X).fit().scale
    - name: annihilator
      code: |
        def sigma2_unbiased(X, y):
            M = np.eye(len(y)) - X @ np.linalg.pinv(X)
            return y @ M @ y / np.trace(M)
    - name: rank-lambda
      code: |
        sigma2_unbiased = lambda X, y: rss(X, y, normal_equations(X, y)) / (len(X) - np.linalg.matrix_rank(X))
    - name: lists
      code: |
        def sigma2_unbiased(A, t):
            b = normal_equations(A, t)
            return sum((v - r @ b) ** 2 for r, v in zip(A, t)) / (len(t) - len(b))
  wrong:
    - name: counts-ones
      error: "Counts the column of ones in p."
      mistake: intercept-counted-twice
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1] - 1)
    - name: n-minus-p
      error: "Divides by N - p."
      mistake: n-minus-p
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1] + 1)
    - name: n-minus-two
      error: "Right only for p = 1."
      mistake: n-minus-2
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - 2)
    - name: bessel
      error: "Divides by N - 1."
      mistake: n-minus-1
      code: |
        def sigma2_unbiased(X, y):
            return np.var((y - X @ normal_equations(X, y)), ddof=1)
    - name: precedence
      error: "The denominator lacks parentheses."
      mistake: no-brackets
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / len(y) - X.shape[1]
    - name: inverse-factor
      error: "Inverts the correction."
      code: |
        def sigma2_unbiased(X, y):
            return sigma2_mle(X, y) * (len(y) - X.shape[1]) / len(y)
    - name: root
      error: "Returns s instead of its square."
      mistake: sigma-for-variance
      code: |
        def sigma2_unbiased(X, y):
            return np.sqrt(rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1]))
    - name: mle
      error: "Divides by N."
      mistake: mle-divisor
      code: |
        def sigma2_unbiased(X, y):
            return sigma2_mle(X, y)
    - name: global-n
      error: "Takes N from x_sample."
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(x_sample) - X.shape[1])
    - name: ndim
      error: "Uses ndim as the number of columns, right only for p = 1."
      mistake: n-minus-2
      code: |
        def sigma2_unbiased(X, y):
            return rss(X, y, normal_equations(X, y)) / (len(y) - X.ndim)
fit_mle:
  right:
    - name: default
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: l-bfgs-b
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="L-BFGS-B").x
            return t[:-1], np.exp(2 * t[-1])
    - name: powell
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="Powell").x
            return t[:-1], np.exp(2 * t[-1])
    - name: nelder-mead
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="Nelder-Mead").x
            return t[:-1], np.exp(2 * t[-1])
    - name: nelder-mead-tight
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="Nelder-Mead", options={"maxiter": 20000, "xatol": 1e-8, "fatol": 1e-8}).x
            return t[:-1], np.exp(2 * t[-1])
    - name: fmin-bfgs-list
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.fmin_bfgs(nll, [0] * (X.shape[1] + 1), disp=False)
            return [list(t[:-1]), float(np.exp(t[-1]) ** 2)]
    - name: fmin-powell
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.fmin_powell(nll, np.zeros(X.shape[1] + 1), disp=False)
            return t[:-1], np.exp(2 * t[-1])
    - name: log-sigma-first
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[1:], np.exp(t[0]) ** 2)
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[1:], np.exp(t[0]) ** 2
    - name: gradient
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            def grad(t):
                r, v = y - X @ t[:-1], np.exp(2 * t[-1])
                return np.append(-X.T @ r / v, len(y) - r @ r / v)
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), jac=grad).x
            return t[:-1], np.exp(2 * t[-1])
    - name: bounded
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="L-BFGS-B", bounds=[(None, None)] * X.shape[1] + [(-10, 10)]).x
            return t[:-1], np.exp(2 * t[-1])
    - name: mean-cg
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1])) / len(y)
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="CG").x
            return t[:-1], np.exp(2 * t[-1])
    - name: own-objective
      code: |
        def fit_mle(X, y):
            def nll(t):
                return len(y) * t[-1] + 0.5 * np.exp(-2 * t[-1]) * np.sum((y - X @ t[:-1]) ** 2)
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: helper-args
      code: |
        from scipy.optimize import minimize
        from scipy.stats import norm

        def objective(t, A, b):
            return -norm.logpdf(b, A @ t[:-1], np.exp(t[-1])).sum()

        def fit_mle(A, b):
            r = minimize(objective, np.zeros(A.shape[1] + 1), args=(A, b), method="BFGS")
            return r.x[:-1], np.exp(2 * r.x[-1])
    - name: restart
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, optimize.minimize(nll, np.zeros(X.shape[1] + 1), method="Powell").x).x
            return t[:-1], np.exp(2 * t[-1])
    - name: math-exp
      code: |
        import math

        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], math.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return tuple(t[:-1]), math.exp(2 * t[-1])
    - name: closed-form-start
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.append(normal_equations(X, y), 0.5 * np.log(sigma2_mle(X, y)))).x
            return t[:-1], np.exp(2 * t[-1])
  wrong:
    - name: wrong-sign
      error: "Minimises the likelihood."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: returns-sigma
      error: "Returns sigma instead of the variance."
      mistake: sigma-for-variance
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(t[-1])
    - name: returns-log
      error: "Returns ln sigma."
      mistake: log-sigma
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], t[-1]
    - name: squares-log
      error: "Squares inside the exponential."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(t[-1] ** 2)
    - name: sigma-as-variance
      error: "Passes sigma as the variance and so returns the variance squared."
      mistake: variance-squared
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: swapped
      error: "Returns the pair in reverse order."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return np.exp(2 * t[-1]), t[:-1]
    - name: flat
      error: "Returns one vector instead of a pair."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return np.append(t[:-1], np.exp(2 * t[-1]))
    - name: only-p1
      error: "Hard-codes three parameters, right only for p = 1."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(3)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: short-start
      error: "The start lacks a slot for sigma and it raises."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1])).x
            return t[:-1], np.exp(2 * t[-1])
    - name: few-iterations
      error: "Stops before convergence."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), options={"maxiter": 3}).x
            return t[:-1], np.exp(2 * t[-1])
    - name: positive-log-sigma
      error: "Bounds ln sigma at zero, forcing the variance to be at least 1."
      mistake: log-sigma-bounded
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), bounds=[(None, None)] * X.shape[1] + [(1e-6, None)]).x
            return t[:-1], np.exp(2 * t[-1])
    - name: all-positive
      error: "Forbids negative coefficients."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1), bounds=[(0, None)] * X.shape[1] + [(None, None)]).x
            return t[:-1], np.exp(2 * t[-1])
    - name: global-data
      error: "Fits the personal sample instead of the arguments."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(design_matrix(x_sample), y_sample, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(3)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: rss-only
      error: "The objective ignores sigma, which stays at 1."
      code: |
        def fit_mle(X, y):
            def nll(t):
                return rss(X, y, t[:-1])
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], np.exp(2 * t[-1])
    - name: unbiased
      error: "Returns the unbiased variance."
      mistake: unbiased-divisor
      code: |
        def fit_mle(X, y):
            def nll(t):
                return -log_likelihood(X, y, t[:-1], np.exp(2 * t[-1]))
            t = optimize.minimize(nll, np.zeros(X.shape[1] + 1)).x
            return t[:-1], rss(X, y, t[:-1]) / (len(y) - X.shape[1])
    - name: closed-form
      error: "Right numbers, but uses the forbidden closed form and no optimiser."
      mistake: no-optimiser
      code: |
        def fit_mle(X, y):
            return normal_equations(X, y), sigma2_mle(X, y)
