type: parts
title: Essay
values: {n: 'rng.integers(2, 90)'}
prompt: A sample has <<n>> points.
parts:
  - {type: numeric, prompt: How many degrees of freedom are left?, key: n - 1, decimals: 0, explanation: One less.}
  - {type: written, prompt: Why?, explanation: The mean uses one., rubric: [{text: Names the mean., points: 2}]}
