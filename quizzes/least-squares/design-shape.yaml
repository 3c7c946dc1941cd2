type: single
title: {pt: O tamanho do sistema, en: The size of the system}
topics: [design-matrix]
difficulty: easy
values:
  n: rng.integers(40, 400)
  p: rng.integers(3, 10)
  asks_design: rng.random() < 0.5
  matrix: '"X" if asks_design else r"X^\top X"'
prompt:
  pt: Uma regressão linear com intercepto usa <<p>> atributos numéricos, medidos em <<n>> pacientes. Na matriz de projeto (ou de planejamento) $X$, cada linha é um paciente. Quais são as dimensões (linhas × colunas) de $<<matrix>>$?
  en: A linear regression with an intercept uses <<p>> numeric attributes, measured on <<n>> patients. In the design matrix $X$, each row is a patient. What are the dimensions (rows × columns) of $<<matrix>>$?
pick: {count: 5}
options:
  - text: $<<n>> \times <<p + 1>>$
    truth: asks_design
    mistake: design-for-gram
    explanation:
      pt: São as dimensões de $X$, com uma linha por paciente, a coluna de uns e <<p>> colunas de atributos.
      en: These are the dimensions of $X$, with a row for each patient, the column of ones and <<p>> columns of attributes.
  - text: $<<p + 1>> \times <<p + 1>>$
    truth: not asks_design
    mistake: gram-for-design
    explanation:
      pt: São as dimensões de $X^\top X$, com uma linha e uma coluna para cada um dos <<p + 1>> coeficientes.
      en: These are the dimensions of $X^\top X$, with a row and a column for each of the <<p + 1>> coefficients.
  - text: $<<n>> \times <<p>>$
    truth: false
    mistake: no-intercept
    explanation:
      pt: Seria $X$ sem a coluna de uns, que é a do intercepto.
      en: That would be $X$ without the column of ones, which is the intercept's.
  - text: $<<p>> \times <<p>>$
    truth: false
    mistake: no-intercept
    explanation:
      pt: Seria $X^\top X$ num modelo sem intercepto.
      en: That would be $X^\top X$ in a model with no intercept.
  - text: $<<p + 1>> \times <<n>>$
    truth: false
    mistake: transposed
    explanation: {pt: São as dimensões de $X^\top$., en: These are the dimensions of $X^\top$.}
  - text: $<<n>> \times <<n>>$
    truth: false
    mistake: product-reversed
    explanation: {pt: São as dimensões de $XX^\top$., en: These are the dimensions of $XX^\top$.}
  - text: $<<n + 1>> \times <<p>>$
    truth: false
    mistake: row-of-ones
    explanation:
      pt: O intercepto acrescenta uma coluna a $X$, e não uma linha.
      en: The intercept adds a column to $X$, not a row.
