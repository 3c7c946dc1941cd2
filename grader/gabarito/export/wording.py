"""What students read in an exported quiz."""

from gabarito.selfcheck.phrase import Phrase

TRUE = Phrase("Verdadeira", "True")
FALSE = Phrase("Falsa", "False")
CORRECT = Phrase("Correta", "Correct")
INCORRECT = Phrase("Incorreta", "Incorrect")
NOT_SURE = Phrase("Não sei", "Not sure")
ANSWER = Phrase("Resposta", "Answer")
SOLUTION = Phrase("Resolução", "Solution")
MODEL_ANSWER = Phrase("Resposta-modelo", "Model answer")
RUBRIC = Phrase("Critérios", "Rubric")
ACCEPTED = Phrase("aceita-se de {low} a {high}", "{low} to {high} is accepted")
IF_YOU_GOT = Phrase("Se você chegou a {value}:", "If you got {value}:")

INSTRUCTIONS = {
    "true-false": Phrase("Julgue cada afirmação.", "Judge each statement."),
    "single": Phrase("Marque uma opção.", "Choose one option."),
    "multiple": Phrase("Marque todas as opções corretas.", "Choose all the correct options."),
}

# Moodle and Canvas
EQUAL_SHARES = Phrase(
    "Julgue cada item. Cada acerto vale uma parte igual da questão.",
    "Judge each item. Each right answer earns an equal share of the question.",
)
WRONG_COSTS = Phrase(
    "Cada erro desconta {percent}% de uma parte, e a nota da questão pode ficar negativa.",
    "Each wrong one takes away {percent}% of a share, and the question's score can be negative.",
)
NOT_SURE_EARNS = Phrase(
    "“Não sei” vale {percent}% de uma parte.", "“Not sure” earns {percent}% of a share."
)
WRONG_CHOICE_VOIDS = Phrase(
    "Cada uma vale uma parte igual da questão, mas marcar uma incorreta zera a questão.",
    "Each earns an equal share of the question, but choosing an incorrect one scores zero.",
)
WRONG_CHOICE_CANCELS = Phrase(
    "Cada uma vale uma parte igual da questão, e cada incorreta marcada anula uma correta.",
    "Each earns an equal share of the question, and each incorrect one chosen cancels one.",
)
SCALED = Phrase(
    "**Depois, multiplique o resultado por $10^{{{power}}}$ e digite o produto:** "
    "para {example}, digite {typed}.",
    "**Then multiply the result by $10^{{{power}}}$ and type the product:** "
    "for {example}, type {typed}.",
)

# Paper
PAPER = {
    "name": Phrase("Nome", "Name"),
    "id": Phrase("Matrícula", "Student ID"),
    "version": Phrase("Versão", "Version"),
    "page": Phrase("Página", "Page"),
    "of": Phrase("de", "of"),
    "question": Phrase("Questão", "Question"),
    "grid": Phrase("Quadro de respostas", "Answer grid"),
    "grid_help": Phrase(
        "Passe suas respostas para cá, a caneta. Só o quadro é corrigido, além das dissertativas.",
        "Copy your answers here, in ink. Only the grid is marked, besides any written answers.",
    ),
    "written": Phrase("Responda nas linhas da questão.", "Answer on the question's lines."),
    "scratch": Phrase("Espaço para rascunho", "Space for rough work"),
    "true": Phrase("V", "T"),
    "false": Phrase("F", "F"),
    "key": Phrase("Gabarito", "Answer key"),
    "answer": ANSWER,
    "rubric": RUBRIC,
}

# The practice page
PRACTICE = Phrase("Para praticar", "Practice")
PREVIEW = Phrase("Prévia com gabarito", "Preview with keys")
NEW_VARIANT = Phrase("Nova variante", "New variant")
CHECK = Phrase("Conferir", "Check")
SHOW_ANSWER = Phrase("Ver resposta", "Show answer")
YOUR_ANSWER = Phrase("Sua resposta", "Your answer")
LEAVE_BLANK = Phrase("Em branco", "Blank")
NEEDS_SCRIPT = Phrase("Ative o JavaScript para praticar.", "Turn JavaScript on to practise.")
SCRIPT = {
    "right": Phrase("Certo!", "Right!"),
    "partly": Phrase("Parcialmente certo.", "Partly right."),
    "wrong": Phrase("Errado.", "Wrong."),
    "hit": Phrase("Você acertou.", "You were right."),
    "miss": Phrase("Você errou.", "You were wrong."),
    "omitted": Phrase("Faltou marcar esta.", "You left this one out."),
    "compare": Phrase(
        "Compare a sua resposta com a resposta-modelo.", "Compare your answer with the model."
    ),
    "blank": Phrase("Responda antes de conferir.", "Answer before checking."),
    "unreadable": Phrase(
        "Escreva um só número, sem separador de milhar, como 12,34.",
        "Write one number, with no thousands separator, such as 12.34.",
    ),
    "score": Phrase("Pontos: {score} de {points}", "Points: {score} of {points}"),
    "variant": Phrase("Variante {number} de {count}", "Variant {number} of {count}"),
}
