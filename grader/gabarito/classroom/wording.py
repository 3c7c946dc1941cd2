"""What a student is told about marks that people gave, and about lateness."""

from gabarito.selfcheck.phrase import Phrase

LATE = Phrase(
    "A entrega teve {days} dia(s) de atraso, o que desconta {percent}% da nota.",
    "This was {days} day(s) late, which takes {percent}% off the score.",
)
MARKED = Phrase("Nota dada pela equipe da disciplina.", "Marked by the teaching staff.")
MARKED_BECAUSE = Phrase(
    "Comentário da equipe da disciplina: {reason}", "From the teaching staff: {reason}"
)
