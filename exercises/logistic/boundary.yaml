title: {pt: A fronteira de decisão, en: The decision boundary}
statement:
  pt: |
    Com dois atributos, os pontos em que $\eta(x) = c$ formam uma reta $x_2 = a + b\,x_1$. Escreva
    `boundary(beta, cutoff)`, que recebe $(\beta_0, \beta_1, \beta_2)$, com $\beta_2 \ne 0$, e o ponto de
    corte $c$, estritamente entre 0 e 1, e devolve o par `(a, b)`.
  en: |
    With two attributes, the points at which $\eta(x) = c$ form a line $x_2 = a + b\,x_1$. Write
    `boundary(beta, cutoff)`, which takes $(\beta_0, \beta_1, \beta_2)$, with $\beta_2 \ne 0$, and the
    cutoff $c$, strictly between 0 and 1, and returns the pair `(a, b)`.
signature: boundary(beta, cutoff)
topics: [boundary]
points: 2
requires: [logit]
reference: decision.boundary
cases:
  generator: cases.classification.plane
  public:
    - {cutoff: 0.5, signs: [-1, 1, 1]}
    - {cutoff: 0.8, signs: [1, 1, -1]}
    - {cutoff: 0.3, signs: [1, 0, 1]}
  hidden:
    - {cutoff: 0.5, signs: [-1, 1, 1]}
    - {cutoff: 0.1, signs: [1, -1, 1]}
    - {cutoff: 0.35, signs: [1, 0, -1]}
    - {cutoff: 0.9, signs: [-1, -1, -1]}
