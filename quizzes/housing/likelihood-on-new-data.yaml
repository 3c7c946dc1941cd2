type: true-false
title: {pt: O estimador em dados novos, en: The estimator on new data}
topics: [estimator]
prompt:
  pt: Um modelo linear gaussiano com intercepto é ajustado ao treino por máxima verossimilhança, com $\hat\sigma^2 > 0$. Depois, calcula-se $\ell(\hat\beta, \hat\sigma^2)$ no treino e na validação, sem reajustar.
  en: A Gaussian linear model with an intercept is fitted to a training set by maximum likelihood, with $\hat\sigma^2 > 0$. Then $\ell(\hat\beta, \hat\sigma^2)$ is worked out on the training and validation sets, with no refitting.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: No treino, $N$ e $\hat\sigma^2$ bastam para calcular $\ell$.
      en: On the training set, $N$ and $\hat\sigma^2$ are enough to work out $\ell$.
    truth: true
    explanation:
      pt: Ali $\mathrm{RSS} = N\hat\sigma^2$, de modo que $\ell = -\frac N2 (\ln 2\pi\hat\sigma^2 + 1)$.
      en: There $\mathrm{RSS} = N\hat\sigma^2$, so that $\ell = -\frac N2 (\ln 2\pi\hat\sigma^2 + 1)$.
    evidence: |
      e = rng.normal(size=9)
      np.isclose(stats.norm.logpdf(e, 0, np.sqrt(np.mean(e**2))).sum(), -4.5 * (np.log(2 * np.pi * np.mean(e**2)) + 1))
  - text:
      pt: Na validação, o termo $\mathrm{RSS} / (2\hat\sigma^2)$ também tem de valer metade do número de observações.
      en: On the validation set too, the term $\mathrm{RSS} / (2\hat\sigma^2)$ must be half the number of observations.
    truth: false
    mistake: variance-refitted
    explanation:
      pt: A RSS é a da validação, mas $\hat\sigma^2$ veio do treino, e os dois não se cancelam.
      en: The RSS is that of the validation set, but $\hat\sigma^2$ came from training, and the two do not cancel.
  - text:
      pt: Acrescentar um atributo e refazer o ajuste nunca diminui $\ell$ no treino.
      en: Adding an attribute and fitting again never lowers $\ell$ on the training set.
    truth: true
    explanation:
      pt: O ajuste antigo continua disponível, com coeficiente zero no atributo novo.
      en: The old fit is still available, with a coefficient of zero on the new attribute.
  - text:
      pt: Se um atributo novo aumenta $\ell$ no treino, conclui-se que também aumenta $\ell$ na validação.
      en: If a new attribute raises $\ell$ on the training set, it follows that it raises $\ell$ on the validation set.
    truth: false
    mistake: training-gain-carries-over
    explanation:
      pt: Até uma coluna de puro ruído aumenta $\ell$ no treino, e ela costuma piorar as predições.
      en: Even a column of pure noise raises $\ell$ in training, and it tends to make predictions worse.
  - text:
      pt: Dois modelos com o mesmo RMSE de validação podem ter valores diferentes de $\ell$ nesses mesmos dados.
      en: Two models with the same validation RMSE can have different values of $\ell$ on those same data.
    truth: true
    explanation:
      pt: $\ell$ também avalia $\hat\sigma^2$, e pune o modelo que promete erros menores, ou maiores, do que os que comete.
      en: $\ell$ also judges $\hat\sigma^2$, and penalises a model that promises smaller errors than it makes, or larger ones.
    evidence: not np.isclose(stats.norm.logpdf([1, -1], 0, 1).sum(), stats.norm.logpdf([1, -1], 0, 0.5).sum())
  - text:
      pt: Se $\ell$ é $-600$ em 480 linhas de treino e $-160$ em 120 de validação, o modelo se sai melhor, por linha, na validação.
      en: If $\ell$ is $-600$ on 480 training rows and $-160$ on 120 validation rows, the model does better per row in validation.
    truth: false
    mistake: sums-of-different-sizes
    explanation:
      pt: $\ell$ é uma soma. Por linha, são $-1{,}25$ no treino e cerca de $-1{,}33$ na validação.
      en: $\ell$ is a sum. Per row, it is $-1.25$ in training and about $-1.33$ in validation.
    evidence: -160 / 120 > -600 / 480
