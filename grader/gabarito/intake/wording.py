"""Why a submission was not graded, as its student reads it."""

from gabarito.selfcheck.phrase import Phrase

EMPTY = Phrase("O arquivo está vazio.", "The file is empty.")
NO_FILES = Phrase("A pasta ou o zip está vazio.", "The folder or zip is empty.")
PDF = Phrase(
    "O arquivo é um PDF. Envie o próprio notebook (.ipynb).",
    "The file is a PDF. Hand in the notebook itself (.ipynb).",
)
NOT_A_NOTEBOOK = Phrase(
    "O arquivo não é um notebook. Envie o arquivo .ipynb, sozinho ou em um zip.",
    "The file is not a notebook. Hand in the .ipynb file, alone or in a zip.",
)
DAMAGED = Phrase(
    "O arquivo está incompleto ou corrompido. Salve-o e envie-o de novo.",
    "The file is cut short or damaged. Save it and hand it in again.",
)
TOO_BIG = Phrase(
    "O arquivo é grande demais. Apague as saídas das células e envie-o de novo.",
    "The file is too big. Clear the cells' outputs and hand it in again.",
)
TOO_MUCH_SOURCE = Phrase(
    "O notebook tem células ou texto demais. Apague o que não faz parte das respostas.",
    "The notebook has too many cells or too much text. Delete what is not part of the answers.",
)
BOMB = Phrase(
    "O zip tem arquivos, dados ou níveis de zip demais. Envie só o notebook.",
    "The zip holds too many files, too much data or too many levels of zips. "
    "Hand in the notebook alone.",
)
SEALED = Phrase(
    "O zip tem senha ou usa uma compressão incomum. Envie só o notebook.",
    "The zip has a password or uses an unusual compression. Hand in the notebook alone.",
)
LINK = Phrase(
    "Foi enviado um atalho, e não o arquivo. Envie o próprio notebook.",
    "This is a link, not the file. Hand in the notebook itself.",
)
CANNOT_OPEN = Phrase(
    "O arquivo não pôde ser aberto no computador da correção. Avise a equipe da disciplina.",
    "The file could not be opened on the grading computer. Tell the course staff.",
)
MISSING = Phrase("Nenhuma entrega foi encontrada.", "No submission was found.")
SUPERSEDED = Phrase(
    "Outro arquivo foi corrigido no lugar deste: {source}",
    "Another file was graded in place of this one: {source}",
)
UNKNOWN_VERSION = Phrase(
    "A versão da prova (“{version}”) está em branco ou não existe.",
    "The exam's version (“{version}”) is blank or does not exist.",
)
ANSWER_COUNT = Phrase(
    "Foram digitadas {given} respostas, mas a prova tem {expected} questões.",
    "{given} answers were typed in, but the exam has {expected} questions.",
)
