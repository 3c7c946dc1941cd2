type: parts
title: Solve
values:
  X: np.array([[1, 1], [1, 2], [1, 4]])
  y: np.array([2, 3, 7])
prompt: A line is fitted to $x = (1, 2, 4)$ and $y = (2, 3, 7)$.
parts:
  - {type: numbers, name: gram, prompt: 'Give $X^T X$.', key: X.T @ X, decimals: 0, explanation: Multiply.}
  - type: numbers
    prompt: Give the coefficients.
    rows: ['$\beta_0$', '$\beta_1$']
    key: np.linalg.solve(gram, X.T @ y)
    decimals: 2
    explanation: Solve.
