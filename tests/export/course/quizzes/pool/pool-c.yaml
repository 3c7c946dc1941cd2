type: numeric
title: Double
topics: [first]
prompt: $2 \times 3$?
key: 2 * 3
decimals: 0
explanation: $3 + 3$.
