type: parts
title: Assorted
prompt: The points lie on a line.
plot: {alt: Three points on a rising line, code: 'ax.scatter([1, 2, 3], [2, 4, 6])'}
points: 1
parts:
  - type: true-false
    prompt: Judge these.
    statements:
      - {text: It rises., truth: true, explanation: It does.}
      - {text: It curves., truth: false, explanation: It is a line.}
      - {text: It has three points., truth: true, explanation: Count them.}
  - type: multiple
    prompt: Which are on it?
    points: 2
    options:
      - {text: '$(1, 2)$', truth: true, explanation: 'Yes.'}
      - {text: '$(2, 2)$', truth: false, explanation: 'No.'}
  - type: short-text
    prompt: Write its model in R, with its set of slopes.
    accepted: 'y ~ x*1 # {2} & <b>'
    mistakes: [{id: swapped, answer: x ~ y, hint: 'Write `y ~ x`, {not} #this.'}]
  - type: matching
    prompt: Match them.
    pairs: [{text: Slope, match: '2'}, {text: Intercept, match: '0'}]
    distractors: ['1']
