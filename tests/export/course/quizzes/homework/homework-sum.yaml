type: numeric
title: Sum
prompt: Quokka $40 + 2$?
key: '42'
decimals: 0
explanation: Add.
