"""What grading tells a student, beyond what the self-check can."""

from gabarito.selfcheck.phrase import Phrase

AT_LINE = Phrase("Célula {cell}, linha {line}", "Cell {cell}, line {line}")
ONLY_THIS_LOST = Phrase("O restante foi executado.", "The rest was run.")
CELL_LOST = Phrase("A célula não foi executada.", "The cell was not run.")
MORE_PROBLEMS = Phrase(
    "Há mais {count} erro(s) no notebook.", "The notebook has {count} more error(s)."
)
CUT_SHORT = Phrase(
    "O notebook passou do tempo total, e parte dele não foi executada.",
    "The notebook ran past its total time, and part of it was not run.",
)
IN_MARKDOWN = Phrase(
    "`{name}` está em uma célula de texto, que não é executada. A monitoria foi avisada.",
    "`{name}` is in a text cell, which is not run. The teaching staff have been told.",
)
RIGHT_GIVEN = Phrase(
    "Correto quando se usa {names} do gabarito. Por isso, nada é descontado aqui.",
    "Correct when run with the reference's {names}, so nothing is taken off here.",
)
JUDGED_GIVEN = Phrase(
    "Esta função foi avaliada com {names} do gabarito.",
    "This function was judged with the reference's {names}.",
)
OUR_FAULT = Phrase(
    "O corretor falhou aqui. A falha não é sua, e a nota está pendente.",
    "The grader failed here. The fault is not yours, and the mark is pending.",
)
MAY_BE_OURS = Phrase(
    "A causa pode estar no computador da correção, e a nota está pendente.",
    "The cause may lie with the grading computer, so the mark is pending.",
)
VOIDED = Phrase("Item anulado: não conta para ninguém.", "Voided: it counts for nobody.")
WRONG_ASSIGNMENT = Phrase(
    "Este arquivo não parece ser de “{title}”, e não foi corrigido.",
    "This file does not seem to be “{title}”, and was not graded.",
)
VARIANT_UNKNOWN = Phrase(
    "Não foi possível confirmar a sua versão da atividade. A nota está pendente.",
    "Your version of the handout could not be confirmed. The mark is pending.",
)
YOU_ANSWERED = Phrase("Sua resposta: `{given}`.", "Your answer: `{given}`.")
THE_KEY_IS = Phrase("Gabarito: `{key}`.", "The key: `{key}`.")
NO_VALUE = Phrase(
    "O código da resposta não deu um valor. Falta um `return` em alguma função?",
    "The answer's code gave no value. Is a `return` missing from some function?",
)
TOO_ROUNDED = Phrase(
    "O valor foi arredondado mais do que o enunciado permite.",
    "The value is rounded more than the question allows.",
)
TO_BE_MARKED = Phrase("Aguarda correção.", "Waiting to be marked.")
ANSWER_CELL_LOST = Phrase(
    "A célula da resposta não foi encontrada. Uma pessoa vai conferir.",
    "The answer's cell was not found. A person will look.",
)
