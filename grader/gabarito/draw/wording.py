"""What a numeric question says about rounding."""

from gabarito.selfcheck.phrase import Phrase

ROUNDING = (
    Phrase("Arredonde para o inteiro mais próximo.", "Round to the nearest whole number."),
    Phrase("Responda com pelo menos 1 casa decimal.", "Give at least 1 decimal place."),
    Phrase(
        "Responda com pelo menos {decimals} casas decimais.",
        "Give at least {decimals} decimal places.",
    ),
)
MARGIN = Phrase("Aceita-se um erro de até {margin}.", "An error of up to {margin} is accepted.")
