type: numeric
title: Double
topics: [second]
prompt: $2 \times 5$?
key: 2 * 5
decimals: 0
explanation: $5 + 5$.
