type: true-false
title: {pt: Três modelos para os mesmos dados, en: Three models for the same data}
topics: [variance-estimates, log-likelihood, r-squared]
difficulty: hard
gives_away: [variance-from-rss]
values:
  n: rng.integers(14, 21)
  p: rng.choice(np.arange(1, 9), 3, replace=False)
  rss: rng.choice(np.arange(60, 130), 3, replace=False)
  unbiased: rss / (n - p - 1)
  peak: -n / 2 * (np.log(2 * np.pi * rss / n) + 1)
require: ['np.diff(np.sort(unbiased)).min() > 0.2']
prompt:
  pt: Três modelos lineares gaussianos, cada um com intercepto e os seus próprios $p$ atributos, foram ajustados por mínimos quadrados aos mesmos $N = <<n>>$ valores de $y$. Os modelos não são necessariamente encaixados. Seja $s^2 = \mathrm{RSS}/(N - p - 1)$.
  en: Three Gaussian linear models, each with an intercept and its own $p$ attributes, were fitted by least squares to the same $N = <<n>>$ values of $y$. The models are not necessarily nested. Let $s^2 = \mathrm{RSS}/(N - p - 1)$.
table:
  - {header: {pt: Modelo, en: Model}, values: '["P", "Q", "S"]'}
  - {header: $p$, values: p}
  - {header: RSS, values: rss}
pick: {count: 4, true: [1, 3]}
scoring: {rule: half-for-one-error}
statements:
  - text:
      pt: A estimativa $s^2$ é menor em P do que em Q.
      en: The estimate $s^2$ is lower in P than in Q.
    truth: unbiased[0] < unbiased[1]
    explanation:
      pt: Dividindo por $N - p - 1$, P dá $<<rss[0]>>/<<n - p[0] - 1>> \approx <<unbiased[0]:2>>$, e Q dá $<<rss[1]>>/<<n - p[1] - 1>> \approx <<unbiased[1]:2>>$.
      en: Dividing by $N - p - 1$, P gives $<<rss[0]>>/<<n - p[0] - 1>> \approx <<unbiased[0]:2>>$, and Q gives $<<rss[1]>>/<<n - p[1] - 1>> \approx <<unbiased[1]:2>>$.
  - text:
      pt: A estimativa $s^2$ é menor em S do que em P.
      en: The estimate $s^2$ is lower in S than in P.
    truth: unbiased[2] < unbiased[0]
    explanation:
      pt: Dividindo por $N - p - 1$, S dá $<<rss[2]>>/<<n - p[2] - 1>> \approx <<unbiased[2]:2>>$, e P dá $<<rss[0]>>/<<n - p[0] - 1>> \approx <<unbiased[0]:2>>$.
      en: Dividing by $N - p - 1$, S gives $<<rss[2]>>/<<n - p[2] - 1>> \approx <<unbiased[2]:2>>$, and P gives $<<rss[0]>>/<<n - p[0] - 1>> \approx <<unbiased[0]:2>>$.
  - text:
      pt: A estimativa de máxima verossimilhança de $\sigma^2$ é menor em Q do que em S.
      en: The maximum-likelihood estimate of $\sigma^2$ is lower in Q than in S.
    truth: rss[1] < rss[2]
    explanation:
      pt: Dividindo por $N$, Q dá $<<rss[1] / n:2>>$, e S dá $<<rss[2] / n:2>>$.
      en: Dividing by $N$, Q gives $<<rss[1] / n:2>>$, and S gives $<<rss[2] / n:2>>$.
  - text:
      pt: A log-verossimilhança máxima é maior em P do que em S.
      en: The maximum log-likelihood is higher in P than in S.
    truth: peak[0] > peak[2]
    explanation:
      pt: Com o mesmo $N$, ganha o menor RSS. O máximo é $<<peak[0]:2>>$ em P e $<<peak[2]:2>>$ em S.
      en: With the same $N$, the lower RSS wins. The maximum is $<<peak[0]:2>>$ in P and $<<peak[2]:2>>$ in S.
  - text:
      pt: O $R^2$ é maior em Q do que em P.
      en: $R^2$ is higher in Q than in P.
    truth: rss[1] < rss[0]
    explanation:
      pt: Com o mesmo $y$, ganha o menor RSS, que é <<rss[1]>> em Q e <<rss[0]>> em P.
      en: With the same $y$, the lower RSS wins, and it is <<rss[1]>> in Q and <<rss[0]>> in P.
  - text:
      pt: O modelo de maior $R^2$ é também o de menor $s^2$.
      en: The model with the highest $R^2$ also has the lowest $s^2$.
    truth: rss.argmin() == unbiased.argmin()
    explanation:
      pt: O maior $R^2$ é o de <<"PQS"[rss.argmin()]>>, que tem o menor RSS. Os valores de $s^2$ de P, Q e S são $(<<unbiased:2>>)$.
      en: The highest $R^2$ is that of <<"PQS"[rss.argmin()]>>, which has the lowest RSS. The values of $s^2$ for P, Q and S are $(<<unbiased:2>>)$.
