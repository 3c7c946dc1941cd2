"""The titles in Moodle's grading worksheet, which is in the language of whoever downloads it."""

SUBMITTED = (
    *("Last modified (submission)", "Última modificação (envio)", "Última modificação (submissão)"),
    *("Última modificación (entrega)", "Última modificación (envío)", "Zuletzt geändert (Abgabe)"),
    *("Dernière modification (travail remis)", "Ultima modifica (consegna)"),
)
GRADED = (
    *("Last modified (grade)", "Última modificação (nota)", "Última modificação (avaliação)"),
    *("Última modificación (calificación)", "Zuletzt geändert (Bewertung)"),
    *("Dernière modification (note)", "Ultima modifica (valutazione)"),
)
GRADE = ("Grade", "Nota", "Avaliação", "Calificación", "Bewertung", "Note", "Valutazione")
MAXIMUM = (
    *("Maximum grade", "Nota máxima", "Calificación máxima", "Bestwertung", "Note maximale"),
    *("Voto massimo", "Valutazione massima"),
)
COMMENT = (
    *("Feedback comments", "Comentários de feedback", "Comentarios de retroalimentación"),
    *("Feedback als Kommentar", "Feedback par commentaires", "Commenti di feedback"),
)
