"""Why a submission was not graded, as its student reads it."""

from gabarito.core.messages import phrase

EMPTY = phrase("The file is empty.")
NO_FILES = phrase("The folder or zip is empty.")
PDF = phrase(
    "The file is a PDF. Hand in the notebook itself (.ipynb).",
)
NOT_A_NOTEBOOK = phrase(
    "The file is not a notebook. Hand in the .ipynb file, alone or in a zip.",
)
DAMAGED = phrase(
    "The file is cut short or damaged. Save it and hand it in again.",
)
TOO_BIG = phrase(
    "The file is too big. Clear the cells' outputs and hand it in again.",
)
TOO_MUCH_SOURCE = phrase(
    "The notebook has too many cells or too much text. Delete what is not part of the answers.",
)
BOMB = phrase(
    "The zip holds too many files, too much data or too many levels of zips. "
    "Hand in the notebook alone.",
)
SEALED = phrase(
    "The zip has a password or uses an unusual compression. Hand in the notebook alone.",
)
LINK = phrase(
    "This is a link, not the file. Hand in the notebook itself.",
)
CANNOT_OPEN = phrase(
    "The file could not be opened on the grading computer. Tell the course staff.",
)
MISSING = phrase("No submission was found.")
