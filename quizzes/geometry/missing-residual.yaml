type: numeric
title: {pt: O resíduo apagado, en: The smudged residual}
topics: [orthogonal-residuals, exam-geometry]
difficulty: hard
reserved: true
values:
  x: np.sort(rng.choice(np.arange(1, 10), 5, replace=False))
  known: rng.choice([-4, -3, -2, -1, 1, 2, 3, 4], 3)
  lost: np.linalg.solve([[1, 1], x[3:]], [-known.sum(), -known @ x[:3]])
require: ['abs(lost[1]) > 0.2', 'abs(lost[0] - lost[1]) > 0.2', 'abs(lost[0]) > 0.2', 'known.sum() != 0']
prompt:
  pt: Uma reta com intercepto foi ajustada por mínimos quadrados a cinco pontos, com $x = (<<x>>)$. Os três primeiros resíduos são $(<<known>>)$, e os dois últimos ficaram ilegíveis. Quanto vale o resíduo em $x = <<x[4]>>$?
  en: A line with an intercept was fitted by least squares to five points, with $x = (<<x>>)$. The first three residuals are $(<<known>>)$, and the last two are illegible. What is the residual at $x = <<x[4]>>$?
key: lost[1]
decimals: 2
mistakes:
  - id: sum-only
    value: -known.sum() / 2
    hint:
      pt: A soma zero é só uma das duas condições. Os resíduos também são ortogonais a x.
      en: The zero sum is only one of two conditions. The residuals are orthogonal to x as well.
  - id: other-residual
    value: lost[0]
    hint:
      pt: Este é o quarto resíduo, e a pergunta é sobre o quinto.
      en: This is the fourth residual, and the question is about the fifth.
explanation:
  pt: A ortogonalidade aos uns dá $e_4 + e_5 = <<-known.sum()>>$, e a ortogonalidade a $x$ dá $<<x[3]>>e_4 + <<x[4]>>e_5 = <<-known @ x[0:3]>>$. Logo, $e_5 \approx <<lost[1]:2>>$. Só $N - 2$ resíduos são livres.
  en: Orthogonality to the column of ones gives $e_4 + e_5 = <<-known.sum()>>$, and orthogonality to $x$ gives $<<x[3]>>e_4 + <<x[4]>>e_5 = <<-known @ x[0:3]>>$. Hence $e_5 \approx <<lost[1]:2>>$. Only $N - 2$ residuals are free.
