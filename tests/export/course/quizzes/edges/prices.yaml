type: single
title: {pt: Preços, en: Prices}
prompt:
  pt: |
    Custa US$ 5 ou R$ 25, e $a < b$. O código `x[y[0]]>1` e `{1:SA:=x}` é texto, como <b>isto</b>,
    `</script>` e #panic("x"). Quanto vale $\begin{aligned} c &= 0{,}5 \end{aligned}$ vezes 4?
  en: |
    It costs US$ 5 or R$ 25, and $a < b$. The code `x[y[0]]>1` and `{1:SA:=x}` is text, like <b>this</b>,
    `</script>` and #panic("x"). What is $\begin{aligned} c &= 0.5 \end{aligned}$ times 4?
options:
  - {text: US$ 2, truth: true, explanation: '$x[y[0]]>1$'}
  - {text: R$ 8, truth: false, explanation: $8 > 2$}
  - {text: '$\frac{1}{8}$', truth: false, explanation: '$\frac{1}{8} < 2$'}
