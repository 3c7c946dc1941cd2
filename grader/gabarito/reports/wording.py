"""The words of a student's feedback."""

from gabarito.selfcheck.phrase import Phrase

OUTCOMES = {
    "right": Phrase("Correto", "Right"),
    "right_given_prerequisites": Phrase("Correto, dado o anterior", "Right, given earlier steps"),
    "known_mistake": Phrase("Erro conhecido", "Known mistake"),
    "partly_right": Phrase("Parcialmente correto", "Partly right"),
    "wrong": Phrase("Incorreto", "Wrong"),
    "not_attempted": Phrase("Em branco", "Not attempted"),
    "unreadable": Phrase("Ilegível", "Unreadable"),
    "error": Phrase("Falhou", "Error"),
    "out_of_time": Phrase("Tempo esgotado", "Out of time"),
    "out_of_memory": Phrase("Memória esgotada", "Out of memory"),
    "grader_fault": Phrase("Falha do corretor", "Grader fault"),
    "pending": Phrase("Pendente", "Pending"),
    "marked": Phrase("Corrigido à mão", "Marked by hand"),
    "voided": Phrase("Anulado", "Voided"),
    "withheld": Phrase("Nota após o prazo", "Mark after the deadline"),
}
LABELS = {
    "total": Phrase("Nota", "Score"),
    "tasks_total": Phrase("Nota das tarefas de código", "Score on the coding tasks"),
    "not_graded": Phrase("Não corrigido", "Not graded"),
    "withheld": Phrase(
        "As notas e explicações das perguntas saem depois do prazo de entrega.",
        "Marks and explanations for the questions come after the deadline.",
    ),
    "pending": Phrase(
        "Há itens pendentes, e a nota ainda pode subir.",
        "Some items are pending, so the score may still rise.",
    ),
    "notes": Phrase("Sobre a sua entrega", "About your submission"),
    "statement": Phrase("Enunciado", "Statement"),
    "case": Phrase("Um caso em que falha", "A case that fails"),
    "solution": Phrase("Uma solução", "One solution"),
    "model_answer": Phrase("Uma boa resposta", "A good answer"),
    "your_text": Phrase("Sua resposta", "Your answer"),
    "rubric": Phrase("Critérios", "Rubric"),
    "true": Phrase("Verdadeira.", "True."),
    "false": Phrase("Falsa.", "False."),
    "correct_option": Phrase("Correta.", "Right."),
    "wrong_option": Phrase("Incorreta.", "Wrong."),
}
