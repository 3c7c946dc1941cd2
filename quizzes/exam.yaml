title: {pt: 'Prova: modelos lineares e verossimilhança', en: 'Exam: linear models and likelihood'}
intro:
  pt: É permitido usar calculadora científica. São $N$ observações e $p$ atributos, RSS é a soma dos quadrados dos resíduos, e os logaritmos são naturais. Arredonde só no fim de cada conta.
  en: You may use a scientific calculator. There are $N$ observations and $p$ attributes, RSS is the residual sum of squares, and logarithms are natural. Round only at the end of each calculation.
paper:  # Add your `institution` and the `date`, or they are printed as lines to fill in.
  course: {pt: Aprendizado de máquina, en: Machine learning}
  duration: {pt: 2 horas, en: 2 hours}
lectures_only: true
same_questions: true  # Every version of a sitting has the same Perguntas, which leaves the others for a resit.
items:  # Each of these topics is one position's pool, and only reserved Perguntas have it.
  - {draw: 1, topics: exam-line, reserved: true, points: 0.6}
  - {draw: 1, topics: exam-matrices, reserved: true, points: 1.2}
  - {draw: 1, topics: exam-geometry, reserved: true, points: 0.6}
  - {draw: 1, topics: exam-derivation, reserved: true, points: 2}
  - {draw: 1, topics: exam-variance, reserved: true, points: 0.6}
  - {draw: 1, topics: exam-likelihood, reserved: true, points: 0.6}
  - {draw: 1, topics: exam-diagnosis, reserved: true, points: 0.4}
  - {draw: 1, topics: exam-framing, reserved: true, points: 1.2}
  - {draw: 1, topics: exam-test-error, reserved: true, points: 1.2}
  - {draw: 1, topics: exam-nested, reserved: true, points: 0.4}
  - {draw: 1, topics: exam-logistic, reserved: true, points: 1.2}
