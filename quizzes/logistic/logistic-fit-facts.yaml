type: true-false
title: {pt: O ajuste logístico, en: The logistic fit}
topics: [logistic-fit]
difficulty: hard
beyond_lectures: true
values:
  X: ref.ols.design_matrix([-3, -2, -1, 0, 1, 2, 3, 9])
  y: np.array([0, 0, 0, 1, 0, 0, 1, 1])
prompt:
  pt: Uma regressão logística com intercepto e $X$ de posto completo é ajustada por máxima verossimilhança, sem penalização. Salvo menção em contrário, as classes se sobrepõem, e o máximo existe.
  en: A logistic regression with an intercept and $X$ of full column rank is fitted by maximum likelihood, with no penalty. Unless stated otherwise, the classes overlap, and the maximum exists.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como há intercepto, a média das probabilidades ajustadas é sempre igual à proporção de rótulos 1 no treino.
      en: Since there is an intercept, the mean of the fitted probabilities always equals the share of labels that are 1 in the training set.
    truth: true
    explanation:
      pt: A derivada de $\ell$ em relação ao intercepto é $\sum_i (y_i - \eta_i)$, e ela se anula no ponto de máximo.
      en: The derivative of $\ell$ with respect to the intercept is $\sum_i (y_i - \eta_i)$, and it is zero at the maximum.
    evidence: np.isclose(ref.logistic.posterior(X, ref.logistic.fit(X, y)).mean(), y.mean())
  - text:
      pt: Como a sigmoide não é linear, $\ell$ pode ter vários máximos locais, de alturas diferentes.
      en: Since the sigmoid is not linear, $\ell$ can have several local maxima, of different heights.
    truth: false
    mistake: nonlinear-means-local-optima
    explanation:
      pt: $\ell$ é estritamente côncava em $\beta$, e por isso tem um único pico.
      en: $\ell$ is strictly concave in $\beta$, and so has a single peak.
    evidence: |
      def dips(a, b):
          first, second, middle = (ref.logistic.log_likelihood(X, y, beta) for beta in (a, b, (a + b) / 2))
          return middle < (first + second) / 2 - 1e-9
      any(dips(a, b) for a, b in rng.normal(0, 3, (20, 2, 2)))
  - text:
      pt: Se, em vez disso, um hiperplano separasse perfeitamente as classes, nenhum $\beta$ finito maximizaria a verossimilhança.
      en: If instead a hyperplane separated the classes perfectly, no finite $\beta$ would maximise the likelihood.
    truth: true
    explanation:
      pt: Multiplicar os coeficientes do hiperplano por um número cada vez maior leva a verossimilhança cada vez mais perto de 1, sem alcançá-lo.
      en: Multiplying the hyperplane's coefficients by ever larger numbers takes the likelihood ever nearer to 1, without reaching it.
    evidence: |
      heights = [ref.logistic.log_likelihood(X, X[:, 1] > 0.5, [-k / 2, k]) for k in (1, 10, 100, 1000)]
      (np.diff(heights) > 0).all() and -1e-9 < heights[-1] < 0
  - text:
      pt: Com o corte 0,5, o $\hat\beta$ de máxima verossimilhança sempre minimiza também o número de erros de classificação no treino.
      en: At a cutoff of 0.5, the maximum-likelihood $\hat\beta$ always minimises the number of classification errors on the training set as well.
    truth: false
    mistake: loss-as-error-rate
    explanation:
      pt: O ajuste minimiza a entropia cruzada, que pesa a confiança de cada predição. Outra fronteira pode errar menos pontos.
      en: The fit minimises the cross-entropy, which weighs the confidence of each prediction. Another boundary may get fewer points wrong.
    evidence: |
      X, y = ref.ols.design_matrix([-3, -2, -1, 1, 2, 3, -30]), [0, 0, 0, 1, 1, 1, 1]
      fitted, other = (sum(ref.decision.error_counts(y, ref.decision.classify(X, beta, 0.5))) for beta in (ref.logistic.fit(X, y), [0, 1]))
      fitted <= other
  - text:
      pt: Padronizar os atributos pode mudar os coeficientes, mas nunca muda as probabilidades ajustadas.
      en: Standardising the attributes can change the coefficients, but never changes the fitted probabilities.
    truth: true
    explanation:
      pt: Com intercepto, as duas versões de $X$ geram os mesmos logits possíveis, e o máximo é o mesmo.
      en: With an intercept, both versions of $X$ give the same possible logits, and the maximum is the same.
    evidence: |
      Z = ref.ols.design_matrix(stats.zscore(X[:, 1]))
      np.allclose(*(ref.logistic.posterior(each, ref.logistic.newton(each, y)) for each in (X, Z)))
  - text:
      pt: Como o logit é linear em $\beta$, obtém-se $\hat\beta$ aplicando as equações normais aos rótulos 0 e 1.
      en: Since the logit is linear in $\beta$, one gets $\hat\beta$ by applying the normal equations to the labels 0 and 1.
    truth: false
    mistake: least-squares-on-labels
    explanation:
      pt: Isso ajusta uma reta à probabilidade, e não ao logit. As equações $X^\top(y - \eta) = 0$ não são lineares em $\beta$.
      en: That fits a line to the probability, not to the logit. The equations $X^\top(y - \eta) = 0$ are not linear in $\beta$.
    evidence: np.allclose(ref.ols.coefficients(X, y), ref.logistic.newton(X, y), atol=0.1)
  - text:
      pt: Acrescentar um atributo de puro ruído pode diminuir a log-verossimilhança máxima no treino.
      en: Adding an attribute of pure noise can lower the maximum log-likelihood on the training set.
    truth: false
    mistake: noise-raises-training-error
    explanation:
      pt: Com coeficiente zero no novo atributo, recupera-se o modelo anterior, como nos modelos encaixados de mínimos quadrados.
      en: A coefficient of zero for the new attribute gives back the earlier model, as with nested least-squares models.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(80, 2))), np.arange(80) % 2
      small, large = (ref.logistic.log_likelihood(each, y, ref.logistic.newton(each, y)) for each in (X[:, :2], X))
      large < small - 1e-9
