type: numeric
title: Double
topics: [first]
prompt: $2 \times 2$?
key: 2 * 2
decimals: 0
explanation: $2 + 2$.
