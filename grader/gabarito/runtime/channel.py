"""A worker's end of the channel to the grader."""

import json
import socket
from typing import Any

from gabarito.runtime.protocol import TAG

_as_json = json.JSONEncoder(default=vars, ensure_ascii=False, check_circular=False).encode


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._lines = connection.makefile("rb")

    def receive(self) -> tuple[str, dict[str, Any]]:
        """The name of a message's class, and its fields."""
        name, _, fields = self._lines.readline().partition(b" ")
        return name.decode(), json.loads(fields.decode())

    def send(self, message: object) -> None:
        line = f"{type(message).__name__} {_as_json(message)}"
        # The first newline ends any line that the student's code left unfinished on the channel.
        self._connection.sendall(b"\n" + TAG + line.encode(errors="replace") + b"\n")
