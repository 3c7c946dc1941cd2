type: matching
title: Measures
topics: [either]
prompt: Match each description with its measure.
points: 3
pairs:
  - text: The middle value
    match: Median
    mistakes: [{id: mean-for-median, match: Mean, hint: Sort them.}]
  - {text: '$\sum x_i / n$', match: Mean, explanation: The sum over the count.}
  - {text: The commonest value, match: Mode}
distractors: [Range]
