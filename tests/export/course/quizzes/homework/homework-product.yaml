type: numeric
title: Product
prompt: Wombat $6 \cdot 9$?
key: '54'
decimals: 0
explanation: Multiply.
