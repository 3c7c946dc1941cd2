title: {pt: O ajuste por máxima verossimilhança, en: Fitting by maximum likelihood}
statement:
  pt: |
    Escreva `fit_logistic(X, y)`, que devolve o $\hat\beta$ de máxima verossimilhança, de forma
    `(p + 1,)`, sem nenhuma penalização. Suponha que as classes se sobrepõem, de modo que o máximo existe.
    Os atributos têm valores de poucas unidades, como os de `X_std`, e não é preciso padronizá-los. Mas a média
    deles nem sempre é zero, e um pode variar bem menos que outro. Os dados da correção têm de 10 a 300
    linhas. Neles, o método de Newton e uma descida de gradiente na entropia cruzada, que é uma média, precisam de
    mais ou menos tantos passos quanto em `X_std`.

    O método é livre: por exemplo, `optimize.minimize` a partir de zeros, ou o método de Newton. Basta chegar a
    um $\beta$ cuja log-verossimilhança $\ell(\beta)$ fique a até 0,01 do máximo. Só use `method="TNC"` se
    passar o gradiente em `jac`: sem ele, esse método às vezes para longe do máximo.
  en: |
    Write `fit_logistic(X, y)`, which returns the maximum-likelihood $\hat\beta$, of shape `(p + 1,)`,
    with no penalty of any kind. Assume that the classes overlap, so that the maximum exists.
    The attributes are at most a few units in size, like those of `X_std`, so there is no need to standardise
    them. But their means need not be zero, and one may vary much less than another. The data that is used in
    grading has 10 to 300 rows. On it, Newton's method and a gradient descent on the cross-entropy, which is a mean,
    need about as many steps as on `X_std`.

    The method is yours to choose: for example, `optimize.minimize` from zeros, or Newton's method. It is enough
    to reach a $\beta$ whose log-likelihood $\ell(\beta)$ is within 0.01 of the maximum. Use `method="TNC"` only
    if you pass the gradient as `jac`: without it, that method sometimes stops far from the maximum.
signature: fit_logistic(X, y)
topics: [logistic-fit]
points: 3
requires: [sigmoid, posterior, cross_entropy]
reference: logistic.fit
check: checks.logistic.shortfall
public_check: checks.public.logistic.shortfall
check_hint:
  pt: >-
    O erro é o quanto ℓ(β) fica abaixo do máximo. Confira o sinal do que você otimiza e o do gradiente. Se você
    mesmo faz a descida e ela para cedo, faltam passos, ou passos maiores: continue até o gradiente ser quase zero.
  en: >-
    The error is how far ℓ(β) is below its maximum. Check the sign of what you optimise, and of its gradient. If you
    make the descent yourself and it stops early, it needs more steps, or longer ones: go on until the gradient is almost zero.
cases:
  generator: cases.classification.overlapping
  public: [{n: 10, p: 1}, {n: 20, p: 2, flat: true}]
  hidden:
    - {n: 20, p: 1}
    - {n: 30, p: 2, flat: true}
    - {n: 60, p: 1, steep: true}
    - {n: 300, p: 1, flat: true}
tolerance: {absolute: 0.01, near: 0.5}
