"""Placeholder."""

from typing import Any


def drawn() -> Any:
    return None


def forget_figures() -> None:
    pass
