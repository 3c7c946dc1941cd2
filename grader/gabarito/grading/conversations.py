"""The reference's replies, kept for later workers that ask the same things in the same order.

Students who call the same optimiser on the same stand-in make the very same hundreds of calls. A
reply is reused only after the same questions from the start, so this holds even for a reference
that keeps something between calls.
"""

import hashlib
from typing import NamedTuple

import msgspec

from gabarito.runtime.protocol import Ask, Reply

_KEPT_BYTES = 8 << 20
_BYTES_OF_AN_ENTRY = 300
"""What Python needs to hold one, besides its reply's own text."""


class _Known(NamedTuple):
    reply: bytes
    seconds: float
    """How long the reference took over the conversation up to here."""


class KnownReplies:
    """Shared by a class's workers. When it is full, it takes no more."""

    def __init__(self) -> None:
        self.by_digest: dict[bytes, _Known] = {}
        self.room = _KEPT_BYTES


class Conversation:
    """One worker's, from its first question."""

    def __init__(self, known: KnownReplies, topic: str, seconds: float) -> None:
        """Only a start that takes the reference at most these `seconds` is remembered."""
        self._known, self._most_seconds = known, seconds
        self._hash = hashlib.sha256(topic.encode())
        self._seconds = 0.0
        self.unheard: list[Ask | Reply] = []
        """What was answered from memory. The reference must hear it before anything new."""

    def recall(self, message: Ask | Reply) -> Reply | None:
        asked = self._hash.copy()
        asked.update(msgspec.json.encode(message))
        if not (known := self._known.by_digest.get(asked.digest())):
            return None
        self._hash, self._seconds = asked, known.seconds
        self.unheard.append(message)
        return msgspec.json.decode(known.reply, type=Reply)

    def note(self, message: Ask | Reply, response: Ask | Reply, seconds: float) -> None:
        self._seconds += seconds
        if not isinstance(response, Reply) or response.raised or self._known.room < 0:
            self._most_seconds = 0
        if self._seconds < self._most_seconds:
            self._hash.update(msgspec.json.encode(message))
            reply = msgspec.json.encode(response)
            self._known.by_digest[self._hash.digest()] = _Known(reply, self._seconds)
            self._known.room -= len(reply) + _BYTES_OF_AN_ENTRY
