type: written
title: {pt: Por que o ângulo reto ganha, en: Why the right angle wins}
topics: [orthogonal-residuals]
prompt:
  pt: Suponha que o resíduo $e = y - X\hat\beta$ seja ortogonal a cada coluna de $X$. Sem usar derivadas, mostre que nenhum outro vetor $b$ tem RSS menor que o de $\hat\beta$, e diga quando há empate. Não suponha que as colunas sejam linearmente independentes. Bastam poucas linhas.
  en: Suppose that the residual $e = y - X\hat\beta$ is orthogonal to each column of $X$. Without derivatives, show that no other vector $b$ has a smaller RSS than $\hat\beta$, and say when there is a tie. Do not assume that the columns are linearly independent. A few lines are enough.
explanation:
  pt: Escreva $y - Xb = e + X(\hat\beta - b)$. A segunda parcela é uma combinação das colunas de $X$ e, portanto, é ortogonal a $e$. Por Pitágoras, $\mathrm{RSS}(b) = \lVert e\rVert^2 + \lVert X(\hat\beta - b)\rVert^2 \ge \mathrm{RSS}(\hat\beta)$. Há empate exatamente quando $Xb = X\hat\beta$, o que, para $b \ne \hat\beta$, só é possível se as colunas forem linearmente dependentes.
  en: Write $y - Xb = e + X(\hat\beta - b)$. The second term is a combination of the columns of $X$, and so is orthogonal to $e$. By Pythagoras, $\mathrm{RSS}(b) = \lVert e\rVert^2 + \lVert X(\hat\beta - b)\rVert^2 \ge \mathrm{RSS}(\hat\beta)$. There is a tie exactly when $Xb = X\hat\beta$, which, for $b \ne \hat\beta$, is possible only if the columns are linearly dependent.
rubric:
  - text:
      pt: Decompõe $y - Xb$ e justifica que $e$ é ortogonal a toda combinação das colunas.
      en: Splits $y - Xb$, and argues that $e$ is orthogonal to every combination of the columns.
    points: 1
  - text:
      pt: Conclui a desigualdade por Pitágoras, ou expandindo o quadrado.
      en: Reaches the inequality by Pythagoras, or by expanding the square.
    points: 0.5
  - text:
      pt: Diz que o empate ocorre quando $Xb = X\hat\beta$, sem afirmar que isso sempre obriga $b = \hat\beta$.
      en: Says that a tie occurs when $Xb = X\hat\beta$, without claiming that this always forces $b = \hat\beta$.
    points: 0.5
