type: formula
title: Variance
prompt: What is the unbiased estimator of $\sigma^2$?
variables: {RSS: [10, 90], N: [20, 60], p: [1, 8]}
key: RSS / (N - p - 1)
mistakes: [{id: forgot-intercept, value: RSS / (N - p), hint: Count the intercept.}]
explanation: Each parameter uses one degree of freedom.
