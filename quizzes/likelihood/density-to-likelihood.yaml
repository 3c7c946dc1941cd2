type: parts
title: {pt: Da densidade à verossimilhança, en: From density to likelihood}
topics: [log-likelihood]
gives_away: [gaussian-likelihood, log-likelihood-value, ols-is-mle]
values:
  n: rng.integers(4, 10)
  total: {value: 'rng.uniform(3, 15)', decimals: 1}
  v: {value: 'rng.uniform(1.2, 3)', decimals: 1}
prompt:
  pt: No modelo $y_i = \beta_0 + \beta_1 x_i + \varepsilon_i$, os $N$ erros são independentes e gaussianos, com média zero e variância $\sigma^2$. RSS é a soma dos quadrados dos resíduos da reta $(\beta_0, \beta_1)$.
  en: In the model $y_i = \beta_0 + \beta_1 x_i + \varepsilon_i$, the $N$ errors are independent and Gaussian, with mean zero and variance $\sigma^2$. RSS is the residual sum of squares of the line $(\beta_0, \beta_1)$.
parts:
  - type: formula
    prompt:
      pt: Escreva a densidade de uma observação $y$, dado $x$, em função de $y$, $x$, $\beta_0$, $\beta_1$ e $\sigma^2$, com todas as constantes. Ponha cada denominador entre parênteses.
      en: Write the density of one observation $y$, given $x$, in terms of $y$, $x$, $\beta_0$, $\beta_1$ and $\sigma^2$, with every constant. Put each denominator in brackets.
    variables: {y: [0, 3], x: [0.5, 2], beta0: [-1, 1], beta1: [0.2, 1.5], sigma2: [0.5, 3]}
    key: exp(-(y - beta0 - beta1*x)^2/(2*sigma2))/sqrt(2*pi*sigma2)
    mistakes:
      - id: mean-zero
        value: exp(-y^2/(2*sigma2))/sqrt(2*pi*sigma2)
        hint: {pt: 'Quem tem média zero é o erro, e não y.', en: 'It is the error that has mean zero, not y.'}
      - id: lost-brackets
        value: exp(-(y - beta0 + beta1*x)^2/(2*sigma2))/sqrt(2*pi*sigma2)
        hint:
          pt: 'O resíduo subtrai a previsão inteira: confira os parênteses.'
          en: 'The residual subtracts the whole prediction: check the brackets.'
      - id: variance-outside-root
        value: exp(-(y - beta0 - beta1*x)^2/(2*sigma2))/(sqrt(2*pi)*sigma2)
        hint:
          pt: A constante leva o desvio-padrão, e não a variância.
          en: The constant has the standard deviation, not the variance.
    explanation:
      pt: Dado $x$, a reta é uma constante somada ao erro. Logo, $y$ é gaussiano, com média $\beta_0 + \beta_1 x$ e variância $\sigma^2$.
      en: Given $x$, the line is a constant added to the error. So $y$ is Gaussian, with mean $\beta_0 + \beta_1 x$ and variance $\sigma^2$.
  - type: formula
    name: joint
    prompt:
      pt: Escreva a verossimilhança $L$ das $N$ observações, sem tomar o logaritmo, em função de $N$, RSS e $\sigma^2$.
      en: Write the likelihood $L$ of the $N$ observations, without taking its logarithm, in terms of $N$, RSS and $\sigma^2$.
    variables: {N: [2, 8], RSS: [1, 9], sigma2: [0.5, 3]}
    key: (2*pi*sigma2)^(-N/2)*exp(-RSS/(2*sigma2))
    mistakes:
      - id: constant-once
        value: exp(-RSS/(2*sigma2))/sqrt(2*pi*sigma2)
        hint:
          pt: Cada um dos N fatores traz a sua constante.
          en: Each of the N factors brings its own constant.
      - id: exponent-times-n
        value: (2*pi*sigma2)^(-N/2)*exp(-N*RSS/(2*sigma2))
        hint: {pt: RSS já soma as N observações., en: RSS already sums over the N observations.}
    explanation:
      pt: 'Pela independência, as densidades se multiplicam. A constante aparece $N$ vezes e os expoentes se somam: $L = (2\pi\sigma^2)^{-N/2} e^{-\mathrm{RSS}/(2\sigma^2)}$.'
      en: 'By independence, the densities multiply. The constant appears $N$ times and the exponents add: $L = (2\pi\sigma^2)^{-N/2} e^{-\mathrm{RSS}/(2\sigma^2)}$.'
  - type: numeric
    prompt:
      pt: Quanto vale $\ell = \ln L$ com $N = <<n>>$, RSS $= <<total>>$ e $\sigma^2 = <<v>>$?
      en: What is $\ell = \ln L$ for $N = <<n>>$, RSS $= <<total>>$ and $\sigma^2 = <<v>>$?
    key: np.log(joint(N=n, RSS=total, sigma2=v))
    decimals: 2
    mistakes:
      - id: base-ten
        value: np.log10(joint(N=n, RSS=total, sigma2=v))
        hint: {pt: O logaritmo é o natural., en: The logarithm is the natural one.}
    explanation: $\ell = -\frac{<<n>>}{2}\ln(2\pi \cdot <<v>>) - \frac{<<total>>}{2 \cdot <<v>>} \approx <<np.log(joint(N=n, RSS=total, sigma2=v)):2>>$
  - type: single
    prompt:
      pt: Com $\sigma^2$ fixo, qual reta tem a maior verossimilhança?
      en: With $\sigma^2$ fixed, which line has the greatest likelihood?
    options:
      - text:
          pt: A de menor soma dos resíduos ao quadrado
          en: The one with the least sum of squared residuals
        truth: true
        evidence: |
          totals = np.array([2.0, 3.0, 7.0])
          best = stats.norm.pdf(np.sqrt(totals / 4), scale=1.5) ** 4
          np.allclose(best, [joint(N=4, RSS=t, sigma2=2.25) for t in totals]) and best.argmax() == 0
        explanation:
          pt: $L$ só depende da reta por meio de RSS, e cai quando RSS sobe.
          en: $L$ depends on the line only through RSS, and falls as RSS rises.
      - text:
          pt: A de menor soma dos módulos dos resíduos
          en: The one with the least sum of absolute residuals
        truth: false
        mistake: laplace-loss
        explanation: {pt: Esse é o critério do ruído de Laplace., en: That is the criterion for Laplace noise.}
      - text:
          pt: A de menor produto dos resíduos ao quadrado
          en: The one with the least product of squared residuals
        truth: false
        mistake: product-of-residuals
        explanation:
          pt: Multiplicar exponenciais soma os expoentes.
          en: Multiplying exponentials adds their exponents.
