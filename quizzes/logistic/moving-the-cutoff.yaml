type: true-false
title: {pt: Mudar o ponto de corte, en: Moving the cutoff}
topics: [cutoff]
values:
  cutoff: {value: 'rng.choice([0.1, 0.2, 0.3])', decimals: 1}
  X: ref.ols.design_matrix(np.linspace(-4, 4, 400))
  y: (rng.random(400) < ref.logistic.posterior(X, [0, 1])).astype(int)
prompt:
  pt: Um filtro marca uma mensagem como spam (classe 1, a positiva) quando a probabilidade $\hat\eta(x)$, dada por um modelo logístico já ajustado, é maior que o corte. O corte passa de 0,5 para <<cutoff>>, e as mensagens são as mesmas.
  en: A filter marks a message as spam (class 1, the positive one) when the probability $\hat\eta(x)$, from a logistic model already fitted, is above the cutoff. The cutoff goes from 0.5 to <<cutoff>>, and the messages stay the same.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: O que era marcado continua marcado; logo, o número de falsos negativos nunca aumenta.
      en: What was marked stays marked; hence the number of false negatives never rises.
    truth: true
    explanation:
      pt: Toda mensagem que era marcada continua marcada, e nenhum spam a mais escapa.
      en: Every message that was marked is still marked, so no more spam gets through.
    evidence: |
      before, after = (ref.decision.error_counts(y, ref.decision.classify(X, [0, 1], c)) for c in (0.5, cutoff))
      after[1] <= before[1]
  - text:
      pt: O número de falsos positivos pode diminuir com essa mudança.
      en: The number of false positives may fall with this change.
    truth: false
    mistake: swapped-errors
    explanation:
      pt: As mensagens legítimas que já eram marcadas continuam marcadas, e outras podem se juntar a elas.
      en: The genuine messages that were marked are still marked, and others may join them.
    evidence: |
      before, after = (ref.decision.error_counts(y, ref.decision.classify(X, [0, 1], c)) for c in (0.5, cutoff))
      after[0] < before[0]
  - text:
      pt: A nova regra equivale a marcar a mensagem quando o seu logit satisfaz $x^\top\hat\beta > <<cutoff>>$.
      en: The new rule is the same as marking a message when its logit satisfies $x^\top\hat\beta > <<cutoff>>$.
    truth: false
    group: scale
    mistake: cutoff-on-logit
    explanation:
      pt: O corte é uma probabilidade. Na escala do logit, ele vale <<ref.logistic.logit(cutoff):2>>.
      en: The cutoff is a probability. On the logit scale it is <<ref.logistic.logit(cutoff):2>>.
    evidence: (ref.decision.classify(X, [0, 1], cutoff) == (X[:, 1] > cutoff)).all()
  - text:
      pt: Com a nova regra, uma mensagem com logit $x^\top\hat\beta$ negativo pode ser marcada.
      en: Under the new rule, a message with a negative logit $x^\top\hat\beta$ can be marked.
    truth: true
    group: scale
    mistake: cutoff-on-logit
    explanation:
      pt: Basta que o logit passe do logit do corte, que é <<ref.logistic.logit(cutoff):2>>.
      en: Its logit need only exceed that of the cutoff, which is <<ref.logistic.logit(cutoff):2>>.
    evidence: ref.decision.classify(X, [0, 1], cutoff)[X[:, 1] < 0].any()
  - text:
      pt: Como mais spams tendem a ser pegos, o número total de erros necessariamente diminui.
      en: Since more spam tends to be caught, the total number of errors necessarily falls.
    truth: false
    explanation:
      pt: As novas mensagens marcadas são as que o modelo considera mais provavelmente legítimas. Se ele está certo, o total tende a subir.
      en: The newly marked messages are ones that the model holds more likely to be genuine. If it is right, the total tends to rise.
    evidence: |
      eta = ref.logistic.posterior(X, [0, 1])
      before, after = (np.where(eta > c, 1 - eta, eta).sum() for c in (0.5, cutoff))
      after < before
  - text:
      pt: A entropia cruzada do modelo nessas mensagens não muda.
      en: The model's cross-entropy on these messages does not change.
    truth: true
    explanation:
      pt: Ela depende só das probabilidades e dos rótulos. O corte entra depois, na decisão.
      en: It depends only on the probabilities and the labels. The cutoff comes in later, in the decision.
  - text:
      pt: Pode-se chegar exatamente às novas decisões mantendo o corte em 0,5 e somando ao intercepto uma constante positiva.
      en: One can get exactly the new decisions by keeping the cutoff at 0.5 and adding a positive constant to the intercept.
    truth: true
    explanation:
      pt: A constante é menos o logit do novo corte, cerca de <<-ref.logistic.logit(cutoff):2>>.
      en: The constant is minus the logit of the new cutoff, about <<-ref.logistic.logit(cutoff):2>>.
    evidence: |
      shift = np.log((1 - cutoff) / cutoff)
      shift > 0 and (ref.decision.classify(X, [shift, 1], 0.5) == ref.decision.classify(X, [0, 1], cutoff)).all()
  - text:
      pt: Se as probabilidades estão corretas, a mudança se justifica quando marcar uma mensagem legítima custa mais do que deixar passar um spam.
      en: If the probabilities are correct, the change is justified when marking a genuine message costs more than letting spam through.
    truth: false
    mistake: shifted-the-wrong-way
    explanation:
      pt: Falsos positivos mais caros pedem mais certeza antes de marcar, ou seja, um corte acima de 0,5.
      en: Dearer false positives call for more certainty before marking, that is, a cutoff above 0.5.
    evidence: |
      eta = ref.logistic.posterior(X, [0, 1])
      before, after = (np.where(eta > c, 3 * (1 - eta), eta).sum() for c in (0.5, cutoff))
      after < before
