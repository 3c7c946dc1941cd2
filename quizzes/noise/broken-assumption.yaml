type: single
title: {pt: 'Qual premissa falha?', en: 'Which assumption fails?'}
topics: [assumptions]
difficulty: easy
values:
  story: rng.integers(8)
  broken: '["linearity", "normality", "variance", "independence"][story // 2]'
  situation: |
    [
        {"pt": "A distância de frenagem cresce, em média, com o quadrado da velocidade $x$. Em torno dessa média, cada teste tem um erro gaussiano próprio, de variância constante.",
         "en": "Braking distance grows, on average, with the square of the speed $x$. About that mean, each trial has a Gaussian error of its own, of constant variance."},
        {"pt": "A colheita média sobe com a dose $x$ de adubo e depois se estabiliza. Em torno dessa média, cada canteiro tem um erro gaussiano próprio, de variância constante.",
         "en": "The mean harvest rises with the dose $x$ of fertiliser, and then levels off. About that mean, each plot has a Gaussian error of its own, of constant variance."},
        {"pt": "O tempo médio de entrega é função linear da distância $x$. Cada pedido tem um erro próprio, de mesma distribuição: quase sempre um pequeno adiantamento, às vezes um enorme atraso.",
         "en": "Mean delivery time is a linear function of the distance $x$. Each order has an error of its own, from one distribution: nearly always slightly early, now and then hugely late."},
        {"pt": "A leitura média de um sensor é função linear da pressão $x$. Cada leitura tem um erro próprio, sorteado uniformemente entre −1 e 1.",
         "en": "A sensor's mean reading is a linear function of the pressure $x$. Each reading has an error of its own, drawn uniformly between −1 and 1."},
        {"pt": "A leitura média de uma balança é função linear da carga $x$. Cada pesagem tem um erro gaussiano próprio, cujo desvio-padrão é 2% da carga.",
         "en": "A scale's mean reading is a linear function of the load $x$. Each weighing has a Gaussian error of its own, whose standard deviation is 2% of the load."},
        {"pt": "A nota esperada é função linear das horas de aula $x$, e cada aluno tem um erro gaussiano próprio, de variância constante. Cada $y$ é a média de uma turma, e as turmas têm de 5 a 200 alunos.",
         "en": "The expected mark is a linear function of the hours of teaching $x$, and each pupil has a Gaussian error of their own, of constant variance. Each $y$ is the mean of a class, and the classes have from 5 to 200 pupils."},
        {"pt": "A vazão média de um rio é função linear da chuva $x$. Os erros diários são gaussianos, de variância constante, e um dia acima da reta costuma ser seguido de outro também acima dela.",
         "en": "A river's mean flow is a linear function of the rainfall $x$. The daily errors are Gaussian, of constant variance, and a day above the line tends to be followed by another that is also above it."},
        {"pt": "A altura média de crianças é função linear da idade $x$, com erros gaussianos de variância constante. A amostra é formada por pares de gêmeos idênticos.",
         "en": "Children's mean height is a linear function of the age $x$, with Gaussian errors of constant variance. The sample is made up of pairs of identical twins."},
    ][story]
prompt:
  pt: <<situation>> Qual premissa do modelo gaussiano $y = \beta_0 + \beta_1 x + \varepsilon$ essa descrição viola?
  en: <<situation>> Which assumption of the Gaussian model $y = \beta_0 + \beta_1 x + \varepsilon$ does this description violate?
options:
  - text: {pt: A linearidade da média., en: Linearity of the mean.}
    truth: broken == "linearity"
    explanation:
      pt: Ela falha quando a média de $y$, em função de $x$, não é uma reta.
      en: It fails when the mean of $y$, as a function of $x$, is not a line.
  - text: {pt: A normalidade dos erros., en: Normality of the errors.}
    truth: broken == "normality"
    explanation:
      pt: Ela falha quando os erros têm outra forma, por exemplo assimétrica ou limitada.
      en: It fails when the errors have another shape, such as a skewed or a bounded one.
  - text: {pt: A igualdade das variâncias., en: Equality of the variances.}
    truth: broken == "variance"
    explanation:
      pt: Ela falha quando umas observações são mais precisas que outras, como as médias de grupos maiores ou as medidas com erro proporcional.
      en: It fails when some observations are more precise than others, as with means of larger groups, or measurements with a proportional error.
  - text: {pt: A independência dos erros., en: Independence of the errors.}
    truth: broken == "independence"
    explanation:
      pt: Ela falha quando um erro ajuda a prever outro, como entre dias seguidos ou entre parentes.
      en: It fails when one error helps to predict another, as between successive days or between relatives.
