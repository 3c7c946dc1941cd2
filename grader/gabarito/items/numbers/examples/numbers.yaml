type: numbers
title: {pt: Frequências relativas, en: Relative frequencies}
values:
  counts: rng.integers(10, 60, size=(2, 2))
prompt:
  pt: Que proporção de cada turma foi aprovada, e que proporção foi reprovada?
  en: What share of each class passed, and what share failed?
table:
  - {header: {pt: Turma, en: Class}, values: '["A", "B"]'}
  - {header: {pt: Aprovados, en: Passed}, values: 'counts[:, 0]'}
  - {header: {pt: Reprovados, en: Failed}, values: 'counts[:, 1]'}
rows: [A, B]
columns:
  - {pt: Aprovados, en: Passed}
  - {pt: Reprovados, en: Failed}
key: counts / counts.sum(axis=1, keepdims=True)
decimals: 2
mistakes:
  - id: grand-total
    value: counts / counts.sum()
    hint: {pt: O divisor é o total das duas turmas., en: The divisor is the total of both classes.}
explanation:
  pt: Divida cada contagem pelo total da sua linha.
  en: Divide each count by the total of its row.
