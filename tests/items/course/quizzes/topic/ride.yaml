type: parts
title: Ride
topics: [either]
values: {distance: 50, hours: 3, left: 40}
prompt: She has covered <<distance>> km in <<hours>> h, and has <<left>> km to go.
parts:
  - type: numeric
    name: speed
    prompt: What is her speed?
    key: distance / hours
    decimals: 0
    mistakes: [{id: multiplied, value: distance * hours, hint: Divide.}]
    explanation: Distance over time.
  - type: numeric
    name: time
    prompt: How many hours are left?
    key: left / speed
    decimals: 2
    points: 2
    explanation: Distance over speed.
  - type: single
    prompt: Does she arrive within three hours?
    options:
      - {text: 'Yes', truth: time < 3, explanation: In time.}
      - {text: 'No', truth: time >= 3, explanation: Late.}
      - {text: Never, truth: false, explanation: She moves.}
