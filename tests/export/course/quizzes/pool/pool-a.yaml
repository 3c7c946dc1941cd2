type: numeric
title: Double
topics: [first]
prompt: $2 \times 1$?
key: 2 * 1
decimals: 0
explanation: $1 + 1$.
