"""The handout's own words."""

from gabarito.selfcheck.phrase import Phrase

INSTRUCTIONS = Phrase(
    "Preencha seu nome e sua matrícula, e execute as células em ordem. Em cada pergunta, escreva a "
    "resposta dentro de `answer(...)` e execute a célula. No fim, salve e entregue este arquivo "
    "`.ipynb`.",
    "Fill in your name and id, and run the cells in order. For each question, write your answer "
    "inside `answer(...)` and run the cell. At the end, save this `.ipynb` file and hand it in.",
)
TASK_INSTRUCTIONS = Phrase(
    'Em cada tarefa, complete a função sem mudar o nome dela. `check("nome")` a testa na hora, em '
    "casos públicos; a correção usa outras entradas. Uma função pode usar as anteriores, e um erro "
    "em uma delas é descontado uma só vez.",
    'For each task, complete the function and keep its name. `check("name")` tests it at once, on '
    "public cases; grading uses other inputs. A function may use earlier ones, and an error in one "
    "of them costs points only once.",
)
SUMMARY = Phrase("Total: {points}. Versão `{variant}`.", "Total: {points}. Version `{variant}`.")
NAME = Phrase("seu nome completo", "your full name")
STUDENT_ID = Phrase("sua matrícula", "your student id")
UNPACK = Phrase(
    "Execute esta célula: ela prepara os arquivos da atividade",
    "Run this cell: it unpacks the files that this notebook needs",
)
TASK = Phrase("Tarefa", "Task")
QUESTION = Phrase("Pergunta", "Question")
YOUR_CODE = Phrase("troque esta linha pelo seu código", "replace this line with your code")
COMPUTE = Phrase(
    "Calcule aqui e troque None pelo resultado.", "Compute here, and replace None with the result."
)
ANSWER = Phrase("Resposta", "Answer")
WRITE_HERE = Phrase(
    "_Dê um clique duplo nesta célula e escreva aqui._",
    "_Double-click this cell and write here._",
)
CLOSING = Phrase(
    "## Antes de entregar\n\nReinicie o kernel e execute tudo. A célula abaixo lista o que ainda "
    "está em branco ou falhando.",
    "## Before you hand in\n\nRestart the kernel and run everything. The cell below lists what is "
    "still blank or failing.",
)
KEY_CORRECTED = Phrase("O gabarito foi corrigido: {reason}", "The key was corrected: {reason}")
WHY_VOIDED = Phrase("Motivo da anulação: {reason}", "Why it was voided: {reason}")
