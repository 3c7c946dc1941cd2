type: matching
title: {pt: 'Qual classe contém r(x)?', en: 'Which class contains r(x)?'}
topics: [log-transform, polynomial-degree]
values:
  a: rng.integers(2, 6)
  b: rng.integers(6, 10)
prompt:
  pt: Nós escolhemos a classe de modelos $\mathcal G$; o treinamento só escolhe os parâmetros. Associe cada função de regressão $r(x) = E(Y \mid X = x)$, definida para todo $x > 0$, à classe que a contém exatamente. Uma resposta pode servir mais de uma vez.
  en: We choose the class of models $\mathcal G$; training chooses only the parameters. Match each regression function $r(x) = E(Y \mid X = x)$, defined for every $x > 0$, with the class that contains it exactly. An answer may be used more than once.
pick: 5
pairs:
  - text: $r(x) = \ln(<<b>>\,x^{<<a>>})$
    match: $\beta_0 + \beta_1\ln x$
    explanation: $r(x) = \ln <<b>> + <<a>>\ln x$
  - text: $r(x) = (x + <<a>>)^2 - x^2$
    match: $\beta_0 + \beta_1 x$
    explanation: {pt: Os termos em $x^2$ se cancelam., en: The terms in $x^2$ cancel.}
    mistakes:
      - id: by-appearance
        match: $\beta_0 + \beta_1 x^2$
        hint: {pt: Expanda o quadrado antes de escolher., en: Expand the square before you choose.}
  - text: $r(x) = (<<a>>\,x + <<b>>)/x$
    match: $\beta_0 + \beta_1/x$
    explanation: $r(x) = <<a>> + <<b>>/x$
  - text: $r(x) = (x - <<b>>)(x + <<b>>)$
    match: $\beta_0 + \beta_1 x^2$
    explanation: $r(x) = x^2 - <<b>>^2$
  - text: $r(x) = \ln(x + <<b>>)$
    match: {pt: Nenhuma destas classes, en: None of these classes}
    explanation:
      pt: A constante está dentro do logaritmo, e não sai como parcela.
      en: The constant is inside the logarithm, and does not come out as a term.
    mistakes:
      - id: log-of-sum
        match: $\beta_0 + \beta_1\ln x$
        hint:
          pt: O logaritmo de uma soma não é a soma dos logaritmos.
          en: The logarithm of a sum is not the sum of the logarithms.
  - text: $r(x) = (x + <<a>>)^2$
    match: {pt: Nenhuma destas classes, en: None of these classes}
    explanation:
      pt: Seriam necessárias as colunas $x$ e $x^2$ juntas.
      en: It would need the columns $x$ and $x^2$ together.
    mistakes:
      - id: no-cross-term
        match: $\beta_0 + \beta_1 x^2$
        hint: {pt: O quadrado também tem um termo em x., en: The square has a term in x too.}
