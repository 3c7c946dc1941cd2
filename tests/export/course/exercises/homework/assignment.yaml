title: Homework
body:
  - question: homework-sum
    points: 3
  - computed: {id: two-squared, title: Square, prompt: $2^2$?, solution: 2 ** 2, decimals: 0}
  - question: homework-product
