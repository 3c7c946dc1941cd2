type: numeric
title: {pt: Quando a reta fica absurda, en: When the line turns absurd}
topics: [extrapolation, coefficients]
reserved: true
values:
  b0: {value: 'rng.uniform(38, 55)', decimals: 1}
  b1: {value: 'rng.uniform(1.6, 3.4)', decimals: 2}
  hours: rng.integers(3, 7)
prompt:
  pt: Entre alunos que estudaram de 0 a 12 horas, a nota numa prova que vale 100 foi ajustada por $\hat g(x) = <<b0>> + <<b1>>\,(x - <<hours>>)$, em que $x$ é o número de horas. Acima de quantas horas a reta prevê uma nota impossível, maior que 100?
  en: Among students who studied for 0 to 12 hours, the mark in an exam out of 100 was fitted by $\hat g(x) = <<b0>> + <<b1>>\,(x - <<hours>>)$, where $x$ is the number of hours. Above how many hours does the line predict an impossible mark, of more than 100?
key: hours + (100 - b0) / b1
decimals: 1
mistakes:
  - id: centre-forgotten
    value: (100 - b0) / b1
    hint:
      pt: Esse é o valor de x − <<hours>>. O atributo entra centrado, e falta voltar a x.
      en: That is the value of x − <<hours>>. The attribute is centred, and you have yet to get back to x.
  - id: no-intercept
    value: hours + 100 / b1
    hint:
      pt: Com <<hours>> horas a reta já prevê <<b0>>, e só precisa subir o que falta para 100.
      en: At <<hours>> hours the line already predicts <<b0>>, and need only climb the rest of the way to 100.
explanation:
  pt: De $\hat g(x) = 100$ vem $x = <<hours>> + (100 - <<b0>>)/<<b1>> \approx <<hours + (100 - b0) / b1:2>>$, bem além das 12 horas observadas. A fórmula dá um número para qualquer $x$, mas os dados só a sustentam na faixa observada.
  en: From $\hat g(x) = 100$ comes $x = <<hours>> + (100 - <<b0>>)/<<b1>> \approx <<hours + (100 - b0) / b1:2>>$, well beyond the 12 hours observed. The formula gives a number for any $x$, but the data support it only in the observed range.
