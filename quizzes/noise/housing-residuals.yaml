type: written
title: {pt: O modelo resiste aos dados?, en: Does the model survive the data?}
topics: [assumptions]
prompt:
  pt: Volte ao gráfico dos resíduos contra a renda. Aponte uma característica dele que contraria o modelo gaussiano, diga qual premissa ela viola e explique uma consequência para $\hat\beta$ ou para $\hat\sigma$. Bastam três ou quatro frases.
  en: Go back to the plot of residuals against income. Point out one feature of it that goes against the Gaussian model, say which assumption it violates, and explain one consequence for $\hat\beta$ or for $\hat\sigma$. Three or four sentences are enough.
explanation:
  pt: Os resíduos têm uma borda superior reta e descendente, formada pelos distritos cujo valor foi censurado em 5. Perto dela o erro não pode ser gaussiano de média zero, e a média de $y$ deixa de ser linear na renda. Como o teto atinge sobretudo os distritos ricos, a inclinação estimada fica menor do que seria sem a censura. Além disso, a dispersão é menor nas rendas baixas, de modo que um único $\hat\sigma$ não descreve o erro em toda a faixa.
  en: The residuals have a straight, falling upper edge, formed by the districts whose value was censored at 5. Near it the error cannot be Gaussian with mean zero, and the mean of $y$ is no longer linear in income. Since the cap mostly affects rich districts, the estimated slope is smaller than it would be without censoring. The spread is also smaller at low incomes, so a single $\hat\sigma$ does not describe the error over the whole range.
rubric:
  - text:
      pt: Descreve algo que o gráfico mostra (a borda do teto, a dispersão desigual ou a assimetria) e o liga a uma premissa que isso de fato viola.
      en: Describes something that the plot shows (the edge of the cap, the unequal spread or the skew) and ties it to an assumption that it really violates.
    points: 1
  - text:
      pt: Dá uma consequência correta, sem afirmar que variâncias desiguais ou erros não gaussianos bastam para viesar $\hat\beta$.
      en: Gives a correct consequence, without claiming that unequal variances or non-Gaussian errors are enough to bias $\hat\beta$.
    points: 1
