"""What the self-check and the grader say about an answer."""

from .phrase import Phrase

FINDINGS = {
    "right": Phrase("Correto.", "Correct."),
    "starter": Phrase(
        "A função ainda chega ao `raise NotImplementedError`. Troque essa linha pelo seu código.",
        "The function still reaches `raise NotImplementedError`. Replace that line with your code.",
    ),
    "none": Phrase(
        "A função devolve `None`. Falta um `return`?",
        "The function returns `None`. Is a `return` missing?",
    ),
    "printed": Phrase(
        "A função imprime, mas não devolve nada. Use `return` no lugar de `print`.",
        "The function prints, but returns nothing. Use `return` in place of `print`.",
    ),
    "column": Phrase(
        "Os valores estão certos, mas vêm em uma matriz de uma coluna (ou linha), e não em um "
        "vetor de uma dimensão. Subtraída de um vetor, ela vira uma matriz inteira sem aviso.",
        "The values are right, but come as a matrix of one column (or row), not as a vector with "
        "one axis. Subtracted from a vector, it silently becomes a whole matrix.",
    ),
    "type": Phrase(
        "O resultado traz {got} onde se espera {want}.",
        "The result has {got} where {want} is expected.",
    ),
    "shape": Phrase(
        "A forma não confere: o resultado traz {got} onde se espera {want}.",
        "The shape is off: the result has {got} where {want} is expected.",
    ),
    "not_finite": Phrase(
        "O resultado contém NaN ou infinito. Procure uma divisão por zero, um estouro, ou o log "
        "ou a raiz de um número que não é positivo.",
        "The result holds NaN or infinity. Look for a division by zero, an overflow, or the log "
        "or root of a number that is not positive.",
    ),
    "constant": Phrase(
        "A função devolve sempre o mesmo valor, quaisquer que sejam os argumentos.",
        "The function returns the same value whatever its arguments are.",
    ),
    "sign": Phrase("O resultado tem o sinal trocado.", "The result has the opposite sign."),
    "times_n": Phrase(
        "O resultado é o valor certo multiplicado pelo número de observações.",
        "The result is the right value multiplied by the number of observations.",
    ),
    "over_n": Phrase(
        "O resultado é o valor certo dividido pelo número de observações.",
        "The result is the right value divided by the number of observations.",
    ),
    "root": Phrase(
        "O resultado é a raiz quadrada do valor certo.",
        "The result is the square root of the right value.",
    ),
    "square": Phrase(
        "O resultado é o quadrado do valor certo.", "The result is the square of the right value."
    ),
    "exponential": Phrase(
        "O resultado é a exponencial do valor certo.",
        "The result is the exponential of the right value.",
    ),
    "logarithm": Phrase(
        "O resultado é o logaritmo do valor certo.",
        "The result is the logarithm of the right value.",
    ),
    "reciprocal": Phrase(
        "O resultado é o inverso do valor certo.",
        "The result is the reciprocal of the right value.",
    ),
    "complement": Phrase(
        "O resultado é 1 menos o valor certo.", "The result is 1 minus the right value."
    ),
    "magnitude": Phrase(
        "O resultado é o módulo do valor certo, que pode ser negativo.",
        "The result is the absolute value of the right one, which can be negative.",
    ),
    "clipped": Phrase(
        "O resultado é zero onde o valor certo é negativo.",
        "The result is zero where the right value is negative.",
    ),
    "reversed": Phrase(
        "Os valores estão certos, mas em ordem inversa.",
        "The values are right, but in reverse order.",
    ),
    "rounded": Phrase(
        "O resultado foi arredondado ou truncado. Devolva-o com toda a precisão.",
        "The result was rounded or truncated. Return it at full precision.",
    ),
    "factor": Phrase(
        "O resultado é sempre `{number}` vezes o valor certo.",
        "The result is always `{number}` times the right value.",
    ),
    "offset": Phrase(
        "O resultado sempre difere do valor certo em `{number}`.",
        "The result always differs from the right value by `{number}`.",
    ),
    "offset_each": Phrase(
        "O resultado difere do valor certo em `{number}` por observação.",
        "The result differs from the right value by `{number}` for each observation.",
    ),
    "fraction": Phrase(
        "O resultado é o valor certo vezes uma fração que muda com o tamanho da entrada "
        "(`{number}` em um dos casos). Reveja por quanto você divide.",
        "The result is the right value times a fraction that changes with the size of the input "
        "(`{number}` in one case). Look again at what you divide by.",
    ),
    "far": Phrase(
        "O resultado erra por várias ordens de grandeza. Se há uma busca ou iteração, veja se ela "
        "caminha no sentido certo.",
        "The result is off by several orders of magnitude. If there is a search or an iteration, "
        "see whether it moves in the right direction.",
    ),
    "near": Phrase(
        "O resultado fica a menos de 5% do valor certo, mas fora da tolerância. Procure uma "
        "aproximação, um termo a mais ou uma busca que para cedo.",
        "The result is within 5% of the right value, but outside the tolerance. Look for an "
        "approximation, an extra term, or a search that stops early.",
    ),
    "part": Phrase(
        "Só o {number}º valor devolvido está errado; o restante confere.",
        "Only returned value number {number} is wrong; the rest is right.",
    ),
    "sometimes": Phrase(
        "O resultado está certo para algumas entradas e errado para outras. Veja se o código "
        "supõe um tamanho, um número de colunas ou um caso particular.",
        "The result is right for some inputs and wrong for others. See whether the code assumes "
        "a size, a number of columns or a special case.",
    ),
    "values": Phrase("Os valores não são os esperados.", "The values are not the expected ones."),
    "property": Phrase(
        "O resultado não tem a propriedade que o enunciado pede.",
        "The result lacks the property that the statement asks for.",
    ),
}

DISCREET = {
    "failure": Phrase(
        "A função falha em um dos casos ocultos.", "The function fails on one of the hidden cases."
    ),
    "type": Phrase(
        "O resultado tem o tipo errado em um dos casos ocultos.",
        "The result has the wrong type on one of the hidden cases.",
    ),
    "shape": Phrase(
        "O resultado tem a forma errada em um dos casos ocultos.",
        "The result has the wrong shape on one of the hidden cases.",
    ),
}

FAILURES = {
    "out-of-time": Phrase(
        "O código passou do limite de tempo. Procure um laço que não termina.",
        "The code ran past the time limit. Look for a loop that never ends.",
    ),
    "out-of-total-time": Phrase(
        "O notebook esgotou o tempo total antes de chegar aqui.",
        "The notebook used up its total time before reaching this.",
    ),
    "crash": Phrase("O código derrubou o Python.", "The code brought Python down."),
    "bad-reply": Phrase(
        "O resultado é grande demais, ou o código interferiu na correção.",
        "The result is too large, or the code interfered with grading.",
    ),
    "MemoryError": Phrase(
        "O código pediu mais memória, ou mais disco, do que o limite.",
        "The code asked for more memory, or more disk, than the limit.",
    ),
    "RecursionError": Phrase(
        "O código chama a si mesmo sem parar (`RecursionError`).",
        "The code calls itself without end (`RecursionError`).",
    ),
    "SystemExit": Phrase(
        "O código tenta encerrar o Python com `exit()`.",
        "The code tries to end Python with `exit()`.",
    ),
    "EOFError": Phrase(
        "O código espera por `input()`, e não há ninguém para digitar.",
        "The code waits for `input()`, and nobody is there to type.",
    ),
}

RAISED = Phrase("O código falha com `{error}`.", "The code fails with `{error}`.")
CALLS_UNWRITTEN = Phrase(
    "O código usa `{name}`, que ainda não foi escrita.",
    "The code uses `{name}`, which is not written yet.",
)
READS_OUTSIDE = Phrase(
    "A função lê {names} do notebook, em vez de usar só os seus argumentos.",
    "The function reads {names} from the notebook, rather than using only its arguments.",
)
CHANGES_ARGUMENTS = Phrase(
    "Atenção: a função altera os próprios argumentos. Trabalhe em uma cópia.",
    "Note: the function changes its arguments. Work on a copy.",
)
UNDEFINED = Phrase("Não há uma função chamada `{name}`.", "There is no function named `{name}`.")

AN_ARRAY = Phrase("um array de forma `{shape}`", "an array of shape `{shape}`")
A_TUPLE = Phrase("uma sequência de {count} valores", "a sequence of {count} values")
A_NUMBER = Phrase("um número", "a number")
AN_OBJECT = Phrase("um objeto `{name}`", "a `{name}` object")
EXPECTED = Phrase("esperado", "expected")
ONE_RIGHT_ANSWER = Phrase("uma resposta certa", "one right answer")
RETURNED = Phrase("devolvido", "returned")

BLANK = Phrase("Em branco.", "Blank.")
NOT_RUN = Phrase(
    "Nenhuma resposta registrada: a célula falhou ou ainda não foi executada.",
    "No answer is recorded: its cell failed, or has not been run.",
)
UNREADABLE = Phrase(
    "Não foi possível ler `{given}`. {format}", "Could not read `{given}`. {format}"
)
FORMATS = {
    "true-false": Phrase(
        "Escreva {count} letras entre aspas, V ou F, na ordem das afirmações; `-` deixa uma em "
        "branco.",
        "Write {count} letters in quotes, T or F, in the order of the statements; `-` leaves one "
        "blank.",
    ),
    "single": Phrase(
        "Escreva uma letra de (a) a ({last}), entre aspas.",
        "Write one letter from (a) to ({last}), in quotes.",
    ),
    "multiple": Phrase(
        "Escreva, entre aspas, as letras de todas as opções corretas, de (a) a ({last}).",
        "Write the letters of all the right options, from (a) to ({last}), in quotes.",
    ),
    "numeric": Phrase(
        'Escreva um só número, sem separador de milhar, como `12.34` ou `"12,34"`.',
        "Write one number, with no thousands separator, such as `12.34`.",
    ),
}

PASSES_PUBLIC = Phrase(
    "Passou nos casos públicos. A correção usa outras entradas.",
    "Passes the public cases. Grading uses other inputs.",
)
FORM_ONLY = Phrase(
    "O tipo e a forma conferem. Os valores só são avaliados na correção.",
    "The type and shape are right. The values are judged only in grading.",
)
MEND_FIRST = Phrase(
    "Resolva `{name}` primeiro: esta função usa o resultado dela.",
    "Mend `{name}` first: this function uses its result.",
)
RECORDED = Phrase(
    "Resposta registrada: {given}. Só o formato foi conferido.",
    "Answer recorded: {given}. Only its format was checked.",
)
UNKNOWN_ITEM = Phrase(
    "Não há um item com esse nome. Os itens são: {names}.",
    "There is no item of that name. The items are: {names}.",
)
ALL_DONE = Phrase(
    "Nada em branco, e nenhum caso público falha.", "Nothing is blank, and no public case fails."
)
WRITTEN_REMINDER = Phrase(
    "As perguntas dissertativas não são conferidas aqui: {names}.",
    "Written questions are not checked here: {names}.",
)
