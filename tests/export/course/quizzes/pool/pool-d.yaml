type: numeric
title: Double
topics: [first, second]
prompt: $2 \times 4$?
key: 2 * 4
decimals: 0
explanation: $4 + 4$.
