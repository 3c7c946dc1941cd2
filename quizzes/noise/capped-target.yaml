type: true-false
title: {pt: Um teto na resposta, en: A cap on the response}
topics: [censoring]
gives_away: [noise-in-a-plot]
prompt:
  pt: >-
    A concentração de um poluente cresce linearmente com o tráfego $x$, com ruído gaussiano de variância constante. O medidor satura: toda concentração acima de um teto é registrada como o teto, o que acontece com frequência quando o tráfego é intenso.
  en: >-
    The concentration of a pollutant grows linearly with the traffic $x$, with Gaussian noise of constant variance. The meter saturates: every concentration above a cap is recorded as the cap, which happens often when traffic is heavy.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como o teto atinge mais os $x$ altos, a reta de mínimos quadrados dos registros tende a ser menos inclinada que a verdadeira.
      en: Since the cap affects high $x$ most, the least-squares line of the records tends to be less steep than the true one.
    truth: true
    explanation:
      pt: A ponta direita da nuvem é rebaixada e a esquerda fica onde estava, o que achata a reta.
      en: The right-hand end of the cloud is lowered and the left stays put, which flattens the line.
    evidence: |
      x = rng.uniform(0, 10, 2000)
      ref.noise.censoring_effect(x, rng.normal(x), 7)[1] < 0.9
  - text:
      pt: O viés da inclinação pode ser levado a zero coletando mais dados nas mesmas condições.
      en: The bias of the slope can be brought to zero by collecting more data under the same conditions.
    truth: false
    mistake: more-data-removes-bias
    explanation:
      pt: A fração censurada continua a mesma. Mais dados só tornam mais precisa a estimativa do valor errado.
      en: The share that is censored stays the same. More data only sharpen the estimate of the wrong value.
    evidence: |
      x = rng.uniform(0, 10, 50_000)
      abs(ref.noise.censoring_effect(x, rng.normal(x), 7)[1] - 1) < 0.1
  - text:
      pt: Descartar as leituras que estão no teto e ajustar a reta às demais elimina o viés da inclinação.
      en: Throwing away the readings at the cap and fitting the line to the rest removes the bias of the slope.
    truth: false
    mistake: truncation-as-cure
    explanation:
      pt: Isso troca censura por truncamento. Com tráfego intenso, sobram sobretudo os erros negativos, e a reta continua achatada.
      en: That swaps censoring for truncation. In heavy traffic it is mostly the negative errors that remain, and the line is still too flat.
    evidence: |
      x = rng.uniform(0, 10, 5000)
      y = rng.normal(x, 2)
      abs(np.polyfit(x[y < 7], y[y < 7], 1)[0] - 1) < 0.1
  - text:
      pt: Ajustada uma reta crescente, no gráfico dos resíduos contra $x$ as leituras no teto ficam sempre sobre uma reta descendente.
      en: Once a rising line is fitted, the readings at the cap always lie on a falling straight line in the plot of residuals against $x$.
    truth: true
    explanation:
      pt: Com teto $c$, o resíduo delas é $c - \hat\beta_0 - \hat\beta_1 x$, que tem inclinação $-\hat\beta_1$.
      en: With a cap $c$, their residual is $c - \hat\beta_0 - \hat\beta_1 x$, which has slope $-\hat\beta_1$.
    evidence: |
      x = rng.uniform(0, 10, 300)
      y = np.minimum(rng.normal(x), 7)
      errors = y - ref.geometry.project(ref.ols.design_matrix(x), y)
      np.isclose(np.corrcoef(x[y == 7], errors[y == 7])[0, 1], -1)
  - text:
      pt: Os valores registrados podem variar menos com tráfego intenso do que com tráfego leve, embora o ruído seja o mesmo.
      en: The recorded values can vary less in heavy traffic than in light traffic, although the noise is the same.
    truth: true
    explanation:
      pt: O teto junta num só valor toda a cauda de cima. A censura, sozinha, já cria variâncias desiguais.
      en: The cap gathers the whole upper tail into one value. Censoring alone is enough to make variances unequal.
    evidence: np.minimum(rng.normal(7.5, 1, 2000), 7).var() < 0.5 * np.minimum(rng.normal(2, 1, 2000), 7).var()
  - text:
      pt: Como a concentração média é linear em $x$, a média dos valores registrados necessariamente também é.
      en: Since the mean concentration is linear in $x$, the mean of the recorded values necessarily is too.
    truth: false
    explanation:
      pt: A média registrada não passa do teto, e se curva ao chegar perto dele. A censura quebra a linearidade, e não só a normalidade.
      en: The recorded mean cannot pass the cap, and bends as it nears it. Censoring breaks linearity, not just normality.
    evidence: |
      low, middle, high = np.minimum(rng.normal([3, 6, 9], 1, (2000, 3)), 7).mean(axis=0)
      abs(middle - (low + high) / 2) < 0.3
  - text:
      pt: Uma leitura no teto nunca traz nenhuma informação sobre os coeficientes.
      en: A reading at the cap never carries any information about the coefficients.
    truth: false
    explanation:
      pt: Ela diz que a concentração passou do teto. A probabilidade disso depende de $\beta$, e entra na verossimilhança no lugar da densidade.
      en: It says that the concentration exceeded the cap. The probability of that depends on $\beta$, and enters the likelihood in place of the density.
    evidence: np.isclose(*[stats.norm.logsf(7, slope * 8) for slope in (0.5, 1)])
