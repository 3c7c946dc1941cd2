title: Dice
setup: |
  import numpy as np
body:
  - code: |
      SIDES = 6
  - task:
      statement: Write `highest(n)`, the highest total of `n` dice with `SIDES` sides.
      solution: |
        def highest(n):
            return n * SIDES
      cases: {public: highest(2), hidden: [highest(3), highest(7)]}
  - task:
      statement: Write `margin(n)`, by how much the highest total of `n` dice exceeds the lowest.
      solution: |
        def margin(n):
            return highest(n) - n
      cases: {public: margin(2), hidden: [margin(3), margin(8)]}
  - variable:
      prompt: Set `rolls` to 400 rolls of one die.
      solution: rolls = np.random.randint(1, SIDES + 1, 400)
      random: sample
  - variable:
      prompt: Set `average` to the mean of `rolls`.
      solution: average = rolls.mean()
  - variable:
      prompt: Set `faces` to the number of sides.
      solution: faces = SIDES
      points: 0
