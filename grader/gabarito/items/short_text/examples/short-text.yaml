type: short-text
title: {pt: O valor do meio, en: The middle value}
values:
  middle: rng.integers(10, 30)
  sample: middle + np.array([-6, -6, 0, 7, 20])
prompt:
  pt: Qual medida de tendência central da amostra (<<sample>>) vale <<middle>>?
  en: Which measure of central tendency of the sample (<<sample>>) equals <<middle>>?
# This can also be a list. An answer in any of the course's languages is right in every handout.
accepted: {pt: mediana, en: median}
mistakes:
  - id: mean-for-median
    answer: {pt: média, en: mean}
    hint: {pt: A média é <<middle + 3>>., en: The mean is <<middle + 3>>.}
  - id: mode-for-median
    answer: {pt: moda, en: mode}
    hint: {pt: A moda é <<middle - 6>>., en: The mode is <<middle - 6>>.}
explanation:
  pt: A mediana é o valor do meio, com os dados em ordem.
  en: The median is the middle value, once the data are in order.
