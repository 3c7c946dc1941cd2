"""Whether a seed that someone chose keeps the keys secret."""

_SEARCHABLE_BELOW = 10**15


def seed_warnings(given: int | None) -> list[str]:
    """What to tell whoever chose this seed. A handout lets anyone test a guess at it."""
    if given is None or abs(given) >= _SEARCHABLE_BELOW:
        return []
    return [
        f"Warning: the seed {given} is small enough to search. A student who has the course can "
        "find it from a handout, and with it every key. For graded work, leave out --seed."
    ]
