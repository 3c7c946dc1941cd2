type: numeric
title: {pt: Quando o alarme dispara, en: When the alarm goes off}
topics: [cutoff, boundary]
values:
  b1: {value: 'rng.uniform(0.12, 0.3)', decimals: 2}
  b0: {value: '-b1 * rng.uniform(60, 90)', decimals: 1}
  cutoff: {value: 'rng.choice([0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.8, 0.9])', decimals: 2}
  level: ref.logistic.logit(cutoff)
prompt:
  pt: A probabilidade de falha de um motor à temperatura $x$, em °C, segue o modelo $\operatorname{logit} \eta(x) = <<b0>> + <<b1>>\,x$. Um alarme dispara quando $\eta(x) > <<cutoff>>$. Acima de que temperatura ele dispara?
  en: The probability that an engine fails at temperature $x$, in °C, follows the model $\operatorname{logit} \eta(x) = <<b0>> + <<b1>>\,x$. An alarm goes off when $\eta(x) > <<cutoff>>$. Above what temperature does it go off?
key: (level - b0) / b1
decimals: 1
tolerance: 0.1
mistakes:
  - id: cutoff-on-logit
    value: (cutoff - b0) / b1
    hint:
      pt: O corte foi aplicado ao logit, mas ele é uma probabilidade. Leve-o antes à escala do logit.
      en: The cutoff is applied to the logit, but it is a probability. Take it to the logit scale first.
  - id: cutoff-ignored
    value: -b0 / b1
    hint:
      pt: Nessa temperatura a probabilidade é 0,5, e o corte é outro.
      en: At that temperature the probability is 0.5, and the cutoff is another.
  - id: shifted-the-wrong-way
    value: (-level - b0) / b1
    hint:
      pt: Esse é o limiar do corte 1 − c. Confira o sinal do logit do corte.
      en: That is the threshold for the cutoff 1 − c. Check the sign of the cutoff's logit.
  - id: log-probability
    value: (np.log(cutoff) - b0) / b1
    hint:
      pt: O logit é o logaritmo de c/(1 − c), e não de c.
      en: The logit is the logarithm of c/(1 − c), not of c.
explanation:
  pt: O corte corresponde ao logit $\ln(<<cutoff>>/<<1 - cutoff:2>>) \approx <<level:3>>$. O alarme dispara para $x > (<<level:3>> + <<-b0:1>>)/<<b1>> \approx <<(level - b0) / b1:2>>$.
  en: The cutoff corresponds to a logit of $\ln(<<cutoff>>/<<1 - cutoff:2>>) \approx <<level:3>>$. The alarm goes off for $x > (<<level:3>> + <<-b0:1>>)/<<b1>> \approx <<(level - b0) / b1:2>>$.
