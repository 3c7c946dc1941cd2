title: {pt: Modelos lineares e verossimilhança, en: Linear models and likelihood}
intro:
  pt: Leia o resumo de um tópico e resolva as questões dele, com papel e calculadora à mão. Quando tiver passado por todos, faça um simulado.
  en: Read a topic's notes and work through its questions, with paper and a calculator at hand. Once you have been through them all, sit a mock exam.
order: [least-squares, geometry, likelihood, noise, generalization, logistic, formulas, terms]
graded: [exam]
mock_exam: {questions: 12, minutes: 90}
