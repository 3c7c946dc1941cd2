title: {pt: Os dois tipos de erro, en: The two kinds of error}
statement:
  pt: |
    Escreva `error_counts(y, y_hat)`, que recebe as classes verdadeiras e as previstas, em vetores de
    inteiros 0 e 1, e devolve duas contagens, nesta ordem: os **falsos positivos** (classe 0 prevista como
    1) e os **falsos negativos** (classe 1 prevista como 0). Um dos dois vetores pode ter só zeros ou só uns.
  en: |
    Write `error_counts(y, y_hat)`, which takes the true and the predicted classes, as vectors of the
    integers 0 and 1, and returns two counts, in this order: the **false positives** (class 0 predicted as
    1) and the **false negatives** (class 1 predicted as 0). One of the two vectors may be all 0s or all 1s.
signature: error_counts(y, y_hat)
topics: [cutoff]
reference: decision.error_counts
cases:
  generator: cases.classification.predictions
  public: [{n: 10}, {n: 5, y_hat: 0}, {n: 5, y_hat: 1}, {n: 5, y: 0}]
  hidden: [{n: 14}, {n: 9, y_hat: 0}, {n: 7, y_hat: 1}, {n: 7, y: 0}, {n: 30}]
