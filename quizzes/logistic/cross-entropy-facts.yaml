type: true-false
title: {pt: O que a entropia cruzada mede, en: What cross-entropy measures}
topics: [cross-entropy]
beyond_lectures: true
gives_away: [cross-entropy-value]
prompt:
  pt: A entropia cruzada de um modelo logístico, com coeficientes finitos, é $-\ell/N$, em que $\ell$ é a log-verossimilhança de Bernoulli, com logaritmos naturais. A perda de uma observação é menos o logaritmo da probabilidade que o modelo dá ao rótulo observado. Acertos e erros de classificação são contados com o corte 0,5.
  en: The cross-entropy of a logistic model, with finite coefficients, is $-\ell/N$, where $\ell$ is the Bernoulli log-likelihood, in natural logarithms. An observation's loss is minus the logarithm of the probability that the model gives to its observed label. Right and wrong classifications are counted with a cutoff of 0.5.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Com todos os coeficientes iguais a zero, a entropia cruzada é sempre $\ln 2$, qualquer que seja a proporção das classes.
      en: With every coefficient at zero, the cross-entropy is always $\ln 2$, whatever the shares of the classes.
    truth: true
    explanation:
      pt: Cada rótulo, seja 0 ou 1, recebe probabilidade 1/2.
      en: Each label, be it 0 or 1, is given a probability of 1/2.
    evidence: np.isclose(ref.logistic.cross_entropy(rng.normal(size=(30, 2)), rng.random(30) < 0.1, [0, 0]), np.log(2))
  - text:
      pt: Um modelo que classifica corretamente todas as observações tem necessariamente entropia cruzada zero.
      en: A model that classifies every observation correctly necessarily has a cross-entropy of zero.
    truth: false
    mistake: loss-as-error-rate
    explanation:
      pt: Acertar com probabilidade 0,6 ainda custa $-\ln 0{,}6 \approx 0{,}51$.
      en: Being right with a probability of 0.6 still costs $-\ln 0.6 \approx 0.51$.
    evidence: ref.logistic.cross_entropy([[1, -1], [1, 1]], [0, 1], [0, 0.4]) < 1e-9
  - text:
      pt: Nos mesmos dados, um modelo pode cometer menos erros de classificação que outro e ter entropia cruzada maior.
      en: On the same data, one model can make fewer classification errors than another and have a larger cross-entropy.
    truth: true
    explanation:
      pt: Um único erro muito confiante pode custar mais do que vários erros hesitantes.
      en: One very confident error can cost more than several hesitant ones.
    evidence: |
      X, y = ref.ols.design_matrix([-2, -1, 1, 2, 3]), np.array([0, 0, 1, 1, 0])
      bold, timid = [0, 10], [0.1, 0]
      errors = [sum(ref.decision.error_counts(y, ref.decision.classify(X, beta, 0.5))) for beta in (bold, timid)]
      errors[0] < errors[1] and ref.logistic.cross_entropy(X, y, bold) > ref.logistic.cross_entropy(X, y, timid)
  - text:
      pt: Quaisquer que sejam os coeficientes do modelo, a perda de uma única observação nunca passa de 1.
      en: Whatever the coefficients of the model are, the loss of a single observation never exceeds 1.
    truth: false
    mistake: bounded-loss
    explanation:
      pt: Dar probabilidade 0,01 ao que aconteceu custa $-\ln 0{,}01 \approx 4{,}6$, e não há teto.
      en: Giving a probability of 0.01 to what happened costs $-\ln 0.01 \approx 4.6$, and there is no cap.
    evidence: ref.logistic.cross_entropy([[1]], [1], [ref.logistic.logit(0.01)]) <= 1
  - text:
      pt: Com um modelo muito bom, a entropia cruzada pode ficar negativa.
      en: With a very good model, the cross-entropy can turn negative.
    truth: false
    explanation:
      pt: Cada parcela é menos o logaritmo de uma probabilidade, que, ao contrário de uma densidade, não passa de 1.
      en: Each term is minus the logarithm of a probability, which, unlike a density, cannot exceed 1.
    evidence: any(ref.logistic.cross_entropy([[1, -1], [1, 1]], [0, 1], [0, k]) < 0 for k in (1, 10, 100, 1000))
  - text:
      pt: Duplicar cada observação, com os mesmos coeficientes, dobra $\ell$ e não altera a entropia cruzada.
      en: Duplicating every observation, with the same coefficients, doubles $\ell$ and leaves the cross-entropy unchanged.
    truth: true
    explanation:
      pt: $\ell$ é uma soma sobre as observações, e a entropia cruzada, uma média.
      en: $\ell$ is a sum over the observations, and the cross-entropy is a mean.
    evidence: |
      X, y, beta = rng.normal(size=(9, 2)), rng.integers(0, 2, 9), rng.normal(size=2)
      np.isclose(ref.logistic.cross_entropy(np.r_[X, X], np.r_[y, y], beta), ref.logistic.cross_entropy(X, y, beta))
  - text:
      pt: Se chove em 70% dos dias, anunciar todo dia uma probabilidade de 0,99 dá entropia cruzada menor do que anunciar 0,70.
      en: If it rains on 70% of days, announcing a probability of 0.99 every day gives a smaller cross-entropy than announcing 0.70.
    truth: false
    mistake: confidence-pays
    explanation:
      pt: As perdas são cerca de 1,39 e 0,61. A melhor probabilidade constante é a própria frequência.
      en: The losses are about 1.39 and 0.61. The best constant probability is the frequency itself.
    evidence: |
      bold, honest = (ref.logistic.cross_entropy(np.ones((10, 1)), np.arange(10) < 7, ref.logistic.logit([p])) for p in (0.99, 0.7))
      bold < honest
  - text:
      pt: Numa amostra fixa, o $\beta$ que minimiza a entropia cruzada é necessariamente o que maximiza a verossimilhança.
      en: On a fixed sample, the $\beta$ that minimises the cross-entropy is necessarily the one that maximises the likelihood.
    truth: true
    explanation:
      pt: O logaritmo preserva a ordem, e multiplicar por $-1/N$ apenas a inverte.
      en: The logarithm keeps the order, and multiplying by $-1/N$ merely reverses it.
    evidence: |
      X, y, betas = rng.normal(size=(9, 2)), rng.integers(0, 2, 9), rng.normal(size=(40, 2))
      likelihoods = stats.bernoulli.pmf(y, ref.logistic.sigmoid(betas @ X.T)).prod(axis=1)
      likelihoods.argmax() == np.argmin([ref.logistic.cross_entropy(X, y, beta) for beta in betas])
