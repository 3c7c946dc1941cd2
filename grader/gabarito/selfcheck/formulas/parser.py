"""The grammar of a formula. `platforms/practice/templates/formula.js` mirrors it.

Some habits of writing mean different things to different people: `1/2x` is x/2 to one, and 1/(2x)
to another. Such a formula has a reading for each. One person may well mean both in one
formula, so each place where it matters is decided apart.
"""

import itertools
import math

from gabarito.selfcheck.formulas.spelling import NotAFormula, Token, plain_spelling, tokens_of
from gabarito.selfcheck.formulas.tree import Tree

MAX_TOKENS = 200
MAX_DEPTH = 20
MAX_READINGS = 64
_END: Token = ("end", "")
_TWO_ARGUMENTS = {"min": "min", "max": "max", "comb": "comb", "pow": "^", "frac": "/"}


def readings(text: str, variables: tuple[str, ...]) -> tuple[Tree, ...]:
    """What the text can mean, with the usual reading first. Raises `NotAFormula`."""
    text = plain_spelling(text)
    trees: list[Tree] = []
    faults: list[NotAFormula] = []
    choices: list[tuple[str, ...]] = [()]
    for habits in itertools.islice(choices, MAX_READINGS):
        parser = _Parser(habits)
        try:
            trees.append(parser.formula(text, variables))
        except NotAFormula as fault:
            faults.append(fault)
        # Earlier places have been tried both ways already.
        later = parser.met.index(habits[-1]) + 1 if habits else 0
        choices += [(*habits, habit) for habit in parser.met[later:]]
    if not trees:
        raise faults[0]
    return tuple(dict.fromkeys(trees))


class _Parser:
    def __init__(self, habits: tuple[str, ...]) -> None:
        self.habits = habits
        self.met: list[str] = []
        """The habits that would make a difference to this text, in the order that they came up."""
        self.tokens: list[Token] = []
        self.position = 0
        self.closers: list[str] = []
        """What will close each bracket or bar that is open."""
        self.depth = 0

    def formula(self, text: str, variables: tuple[str, ...]) -> Tree:
        marks = "." if "," in text and self.has_habit("commas separate") else ".,"
        self.tokens = [*tokens_of(text, variables, marks), _END]
        if len(self.tokens) > MAX_TOKENS:
            raise NotAFormula(self.tokens[MAX_TOKENS - 1][1])
        tree = self.sum()
        if self.next != _END:
            raise NotAFormula(self.next[1])
        return tree

    def has_habit(self, habit: str) -> bool:
        if habit not in self.met:
            self.met.append(habit)
        return habit in self.habits

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def take(self, *signs: str) -> str:
        """The next token if it is one of these signs, which is then passed. Otherwise nothing."""
        kind, text = self.next
        if kind != "sign" or text not in signs:
            return ""
        self.position += 1
        return text

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise NotAFormula(self.next[1])

    def sum(self) -> Tree:
        tree = self.product()
        while sign := self.take("+", "-"):
            tree = (sign, tree, self.product())
        return tree

    def product(self) -> Tree:
        tree = self.signed()
        while (sign := self.take("*", "/")) or self.factor_follows():
            operand = self.signed()
            if sign == "/":
                operand = self.with_adjacent(operand, "1/2x is 1/(2x)")
            tree = (sign or "*", tree, operand)
        return tree

    def factor_follows(self) -> bool:
        """Whether a product is written with no sign. `x2` is none, since it may mean a square."""
        kind, text = self.next
        if kind == "number":
            return self.tokens[self.position - 1] == ("sign", ")")
        if text == "|":
            return self.closers[-1:] != ["|"]
        return kind in ("variable", "root", "constant", "function") or text == "("

    def with_adjacent(self, tree: Tree, habit: str) -> Tree:
        """With this habit, the factors that follow with no sign belong to the operand."""
        is_divisor = habit.startswith("1/")
        while self.factor_follows() and (is_divisor or self.next[0] != "function"):
            if not self.has_habit(f"{habit} at {self.position}"):
                break
            tree = ("*", tree, self.signed())
        return tree

    def signed(self) -> Tree:
        # Every nesting passes through here.
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise NotAFormula(self.next[1])
        sign = self.take("+", "-")
        tree = self.signed() if sign else self.power()
        self.depth -= 1
        return ("negative", tree) if sign == "-" else tree

    def power(self) -> Tree:
        tree = self.atom()
        while sign := self.take("!", "%"):
            tree = ("factorial", tree) if sign == "!" else ("/", tree, 100.0)
        if not self.take("^"):
            return tree
        is_bare = tree == ("e",) and self.next[1] != "("
        exponent = self.signed()
        return ("^", tree, self.with_adjacent(exponent, "e^2x is e^(2x)") if is_bare else exponent)

    def atom(self) -> Tree:
        if self.take("("):
            return self.enclosed(")")[0]
        if self.take("|"):
            return ("abs", self.enclosed("|")[0])
        kind, text = self.next
        if kind in ("sign", "end") or (kind == "number" and not math.isfinite(float(text))):
            raise NotAFormula(text)
        self.position += 1
        if kind == "function":
            return self.call(text)
        if kind == "root":
            return ("sqrt", text)
        return float(text) if kind == "number" else text if kind == "variable" else (text,)

    def enclosed(self, closer: str, most: int = 1) -> list[Tree]:
        self.closers.append(closer)
        trees = [self.sum()]
        while len(trees) < most and self.take(","):
            trees.append(self.sum())
        self.expect(self.closers.pop())
        return trees

    def call(self, name: str) -> Tree:
        if name in _TWO_ARGUMENTS:
            self.expect("(")
            operands = self.enclosed(")", 2)
            if len(operands) == 1:  # LaTeX gives each its own braces.
                self.expect("(")
                operands += self.enclosed(")")
            return (_TWO_ARGUMENTS[name], *operands)
        if self.take("^"):  # As in sin^2 x. Only a number is taken, so that calls nest no deeper.
            kind, exponent = self.next
            if kind != "number":
                raise NotAFormula(exponent)
            power = self.atom()
            return ("^", self.applied(name), power)
        return self.applied(name)

    def applied(self, name: str) -> Tree:
        if self.take("("):
            operand, *base = self.enclosed(")", 2 if name == "log" else 1)
            if base:
                return ("/", ("ln", operand), ("ln", *base))
        else:
            operand = self.with_adjacent(self.signed(), "ln 2x is ln(2x)")
        if name == "log":
            name = "log10" if self.has_habit("log is decimal") else "ln"
        return (name, operand)
