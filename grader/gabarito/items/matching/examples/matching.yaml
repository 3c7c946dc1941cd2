type: matching
title: {pt: Medidas de resumo, en: Summary measures}
prompt: {pt: Associe cada descrição à sua medida., en: Match each description with its measure.}
pairs:
  - text: {pt: Divide a amostra ordenada ao meio., en: It splits the sorted sample in half.}
    match: {pt: Mediana, en: Median}
    explanation: {pt: Metade dos valores fica abaixo dela., en: Half the values lie below it.}
    mistakes:
      - id: mean-for-median
        match: {pt: Média, en: Mean}
        hint: {pt: Valores extremos puxam a média., en: Extreme values pull the mean.}
  - text: {pt: É a soma dividida pelo número de valores., en: It is the sum over the number of values.}
    match: {pt: Média, en: Mean}
  - text: {pt: É o valor mais frequente., en: It is the commonest value.}
    match: {pt: Moda, en: Mode}
distractors:
  - {pt: Amplitude, en: Range}
