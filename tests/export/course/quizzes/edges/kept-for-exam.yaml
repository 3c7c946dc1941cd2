type: numeric
title: Zanzibar
topics: [secret]
reserved: true
prompt: Zanzibar $7 \times 1111$?
key: 7 * 1111
decimals: 0
explanation: Zanzibar.
