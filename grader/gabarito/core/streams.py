"""Random streams, one for each purpose, so that drawing one thing never changes another."""

import hashlib
import json

import numpy as np


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def stream(seed: int, *purpose: object) -> np.random.Generator:
    return np.random.default_rng(int(fingerprint(seed, *purpose), 16))
