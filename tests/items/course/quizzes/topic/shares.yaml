type: numbers
title: Shares
values:
  counts: np.array([[10, 30], [12, 8]])
prompt: In class A, 10 passed and 30 failed. In B, 12 passed and 8 failed. Give each class's shares.
rows: [A, B]
columns: [Passed, Failed]
key: counts / counts.sum(axis=1, keepdims=True)
decimals: 2
points: 2
mistakes: [{id: grand-total, value: counts / counts.sum(), hint: Use each row's total.}]
explanation: Divide by the row's total.
