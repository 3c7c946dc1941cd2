type: parts
title: Loss
values: {y: 3}
prompt: One point has $x = 2$ and $y = <<y>>$, and the model is $wx$.
parts:
  - {type: formula, name: loss, prompt: Write the squared error., variables: w, key: (y - 2w)^2, explanation: Square.}
  - {type: numeric, prompt: 'What is it at $w = 5$?', key: loss(w=5), decimals: 0, explanation: Substitute.}
  - {type: formula, prompt: Add the penalty $w^2$., variables: w, key: loss + w^2, explanation: Add.}
