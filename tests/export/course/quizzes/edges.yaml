title: {pt: 'Preços & "limites" <b>', en: 'Prices & "limits" <b>'}
intro: {pt: Sem **consulta**., en: Closed **book**.}
items:
  - prices
  - {question: seven-options, points: 1.5}
  - {question: tiny-slope, points: 2}
  - mean-of-table
  - lone-statement
  - block-by-statement
  - block-penalty
  - block-all-or-nothing
  - block-half
  - choose-by-statement
  - explain-noise
  - kept-for-exam
