"""What students read in an exported quiz."""

from gabarito.core.messages import phrase

TRUE = phrase("True")
FALSE = phrase("False")
CORRECT = phrase("Correct")
INCORRECT = phrase("Incorrect")
NOT_SURE = phrase("Not sure")
ANSWER = phrase("Answer")
SOLUTION = phrase("Solution")
MODEL_ANSWER = phrase("Model answer")
RUBRIC = phrase("Rubric")
ACCEPTED = phrase("{low} to {high} is accepted")
IF_YOU_GOT = phrase("If you got {value}:")

INSTRUCTIONS = {
    "true-false": phrase("Judge each statement."),
    "single": phrase("Choose one option."),
    "multiple": phrase("Choose all the correct options."),
    "text": phrase("Answer in a word or a short phrase."),
    "numbers": phrase("Fill in the table."),
    "formula": phrase("Write a formula in terms of {variables}."),
    "matching": phrase("Give each numbered item the letter of its match."),
}

EQUAL_SHARES = phrase(
    "Judge each item. Each right answer earns an equal share of the question.",
)
