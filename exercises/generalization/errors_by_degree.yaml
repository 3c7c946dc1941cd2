title: {pt: O erro em função do grau, en: Error against degree}
statement:
  pt: |
    Escreva `errors_by_degree(x_train, y_train, x_val, y_val, max_degree)`. Para cada grau de 1 a
    `max_degree`, inclusive, ajuste o polinômio aos dados de treino e meça o RMSE desse mesmo polinômio no
    treino e na validação. Devolva o par `(train, validation)`: dois vetores de forma `(max_degree,)`, em
    que a posição 0 é a do grau 1. Os dados são vetores, e os dois conjuntos podem ter tamanhos diferentes.
  en: |
    Write `errors_by_degree(x_train, y_train, x_val, y_val, max_degree)`. For each degree from 1 to
    `max_degree` inclusive, fit the polynomial to the training data, and measure the RMSE of that same
    polynomial on the training and the validation data. Return the pair `(train, validation)`: two vectors
    of shape `(max_degree,)`, in which position 0 is for degree 1. The data are vectors, and the two sets
    may differ in size.
signature: errors_by_degree(x_train, y_train, x_val, y_val, max_degree)
topics: [polynomial-degree, train-test-error]
points: 2
requires: [fit_linear, predict, rmse, fit_polynomial]
reference: polynomials.errors_by_degree
cases:
  generator: cases.generalization.split
  public:
    - {n: 7, held_out: 6, max_degree: 3}
    - {n: 4, held_out: 4, max_degree: 1}
  hidden:
    - {n: 5, held_out: 5, max_degree: 1}
    - {n: 9, held_out: 12, max_degree: 3}
    - {n: 14, held_out: 8, max_degree: 4}
