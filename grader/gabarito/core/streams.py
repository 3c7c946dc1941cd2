"""Random streams, one for each purpose, so that drawing one thing never changes another."""

import hashlib
import json

import numpy as np

_SEARCHABLE_BELOW = 10**15


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def stream(seed: int, *purpose: object) -> np.random.Generator:
    return np.random.default_rng(int(fingerprint(seed, *purpose), 16))


def seed_warnings(given: int | None) -> list[str]:
    """What to tell whoever chose this seed. A handout lets anyone test a guess at it."""
    if given is None or abs(given) >= _SEARCHABLE_BELOW:
        return []
    return [
        f"Warning: the seed {given} is small enough to search. A student who has the course can "
        "find it from a handout, and with it every key. For graded work, leave out --seed."
    ]
