type: parts
title: {pt: A perda que vem de Laplace, en: The loss that Laplace noise gives}
topics: [laplace]
gives_away: [absolute-errors, laplace-scale, ols-is-mle]
values:
  scale: rng.integers(2, 5)
  near: np.append(rng.integers(-1, 2, 3), rng.integers(7, 11))
  lines: rng.permutation([near, near - rng.integers(2, 4)])
  one: lines[0]
  two: lines[1]
require:
  - one @ one != two @ two
prompt:
  pt: Um modelo linear tem $N$ erros independentes, com densidade $f(\varepsilon) = e^{-|\varepsilon|/b}/(2b)$ e $b > 0$. Para os resíduos $e_i$ de uma reta, sejam $A = \sum_i |e_i|$ e $Q = \sum_i e_i^2$. Os logaritmos são naturais.
  en: A linear model has $N$ independent errors, with density $f(\varepsilon) = e^{-|\varepsilon|/b}/(2b)$ and $b > 0$. For the residuals $e_i$ of a line, let $A = \sum_i |e_i|$ and $Q = \sum_i e_i^2$. Logarithms are natural.
table:
  - {header: {pt: Reta 1, en: Line 1}, values: one}
  - {header: {pt: Reta 2, en: Line 2}, values: two}
parts:
  - type: formula
    name: ell
    prompt:
      pt: Escreva a log-verossimilhança, com todas as constantes. Use os símbolos de que precisar entre $N$, $b$, $A$ e $Q$.
      en: Write the log-likelihood, with every constant. Use whichever you need of $N$, $b$, $A$ and $Q$.
    variables: {N: [4, 20], b: [0.6, 4], A: [4, 20], Q: [20, 90]}
    key: -N*ln(2*b) - A/b
    mistakes:
      - id: constant-once
        value: -ln(2*b) - A/b
        hint:
          pt: A constante entra uma vez por observação.
          en: The constant enters once for each observation.
      - id: squares-from-habit
        value: -N*ln(2*b) - Q/b
        hint:
          pt: Não há quadrado no expoente desta densidade.
          en: There is no square in the exponent of this density.
    explanation:
      pt: Cada observação contribui com $-\ln(2b) - |e_i|/b$.
      en: Each observation contributes $-\ln(2b) - |e_i|/b$.
  - type: numbers
    name: both
    prompt:
      pt: A tabela dá os resíduos de duas retas nos mesmos dados. Calcule a log-verossimilhança de cada uma, com $b = <<scale>>$.
      en: The table gives the residuals of two lines on the same data. Find the log-likelihood of each, with $b = <<scale>>$.
    columns: [{pt: Reta 1, en: Line 1}, {pt: Reta 2, en: Line 2}]
    key: '[ell(N=4, b=scale, A=np.abs(r).sum(), Q=r @ r) for r in (one, two)]'
    decimals: 2
    mistakes:
      - id: signed-sum
        value: '[-4 * np.log(2 * scale) - abs(r.sum()) / scale for r in (one, two)]'
        hint:
          pt: Tome o módulo de cada resíduo antes de somar.
          en: Take the absolute value of each residual before you add.
    explanation:
      pt: As somas dos módulos são <<np.abs(one).sum():0>> e <<np.abs(two).sum():0>>.
      en: The sums of absolute values are <<np.abs(one).sum():0>> and <<np.abs(two).sum():0>>.
  - type: single
    prompt:
      pt: Qual reta tem a maior verossimilhança sob esse modelo? E sob ruído gaussiano, com a mesma variância nas duas?
      en: Which line has the greater likelihood under that model? And under Gaussian noise, with the same variance for both?
    options:
      - text:
          pt: Reta 1 sob esse modelo; reta 1 sob o gaussiano
          en: Line 1 under that model; line 1 under the Gaussian
        truth: both[0] > both[1] and one @ one < two @ two
        explanation:
          pt: Laplace prefere o menor $A$. A gaussiana prefere o menor $Q$, que vale <<one @ one:0>> na reta 1 e <<two @ two:0>> na reta 2.
          en: Laplace prefers the smaller $A$. The Gaussian prefers the smaller $Q$, which is <<one @ one:0>> for line 1 and <<two @ two:0>> for line 2.
      - text:
          pt: Reta 1 sob esse modelo; reta 2 sob o gaussiano
          en: Line 1 under that model; line 2 under the Gaussian
        truth: both[0] > both[1] and one @ one > two @ two
        evidence: |
          laplace = stats.laplace.logpdf([one, two], scale=scale).sum(1)
          gauss = stats.norm.logpdf([one, two]).sum(1)
          np.allclose(laplace, both) and laplace[0] > laplace[1] and gauss[0] < gauss[1]
        explanation:
          pt: Laplace prefere o menor $A$. A gaussiana prefere o menor $Q$, que vale <<one @ one:0>> na reta 1 e <<two @ two:0>> na reta 2.
          en: Laplace prefers the smaller $A$. The Gaussian prefers the smaller $Q$, which is <<one @ one:0>> for line 1 and <<two @ two:0>> for line 2.
      - text:
          pt: Reta 2 sob esse modelo; reta 1 sob o gaussiano
          en: Line 2 under that model; line 1 under the Gaussian
        truth: both[0] < both[1] and one @ one < two @ two
        explanation:
          pt: Laplace prefere o menor $A$. A gaussiana prefere o menor $Q$, que vale <<one @ one:0>> na reta 1 e <<two @ two:0>> na reta 2.
          en: Laplace prefers the smaller $A$. The Gaussian prefers the smaller $Q$, which is <<one @ one:0>> for line 1 and <<two @ two:0>> for line 2.
      - text:
          pt: Reta 2 sob esse modelo; reta 2 sob o gaussiano
          en: Line 2 under that model; line 2 under the Gaussian
        truth: both[0] < both[1] and one @ one > two @ two
        explanation:
          pt: Laplace prefere o menor $A$. A gaussiana prefere o menor $Q$, que vale <<one @ one:0>> na reta 1 e <<two @ two:0>> na reta 2.
          en: Laplace prefers the smaller $A$. The Gaussian prefers the smaller $Q$, which is <<one @ one:0>> for line 1 and <<two @ two:0>> for line 2.
