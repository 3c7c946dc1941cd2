type: multiple
title: {pt: Desigualdades, en: Inequalities}
prompt: {pt: 'Seja $x = 2$.', en: 'Let $x = 2$.'}
scoring: {rule: by-statement}
options:
  - {text: '$\frac{x}{2} < 3$', truth: true, explanation: '$\frac{2}{2} = 1$'}
  - {text: '$x~\# = 2$', truth: true, explanation: '$2~\#$'}
  - {text: '$x^{2} > 5$', truth: false, explanation: '$2^{2} = 4$'}
