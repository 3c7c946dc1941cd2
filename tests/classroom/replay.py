"""A server on loopback that replays what a real Moodle answered. See recordings/README.md.

An answer is found by its request and by how many changes the site has seen. So reads may come in
any order, but every grade must be saved exactly as it was on the real site.

What Moodle only stored and gave back, which is files and comments, is recorded as its position
among the things that were sent. Thus a change to a notebook or a feedback page needs no new
recording.
"""

import email.policy
import json
import lzma
import re
import threading
from collections import defaultdict
from contextlib import contextmanager
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

TOKEN = "0123456789abcdef0123456789abcdef"
RECORDINGS = Path(__file__).parent / "recordings"
COMMENT = "plugindata[assignfeedbackcomments_editor][text]"
SAVE = "mod_assign_save_grade"


def seconds(time):
    """Of a time in São Paulo, where the simulated class is."""
    return int(datetime.fromisoformat(f"{time}-03:00").timestamp())


@contextmanager
def serving(respond, tls=None):
    """`respond(path, fields)` gives a body, or a status with headers. None drops the connection."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            answer = respond(self.path, _fields(self.headers.get("Content-Type", ""), body))
            if answer is None:
                return
            status, headers = answer if isinstance(answer, tuple) else (200, {})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer if isinstance(answer, bytes) else b"")

        do_GET = do_POST

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _fields(content_type, body):
    """An uploaded file is the pair of its name and its bytes."""
    if not content_type.startswith("multipart"):
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    fields = {}
    for part in email.message_from_bytes(head + body, policy=email.policy.HTTP).iter_parts():
        content, file = part.get_payload(decode=True), part.get_filename()
        name = part.get_param("name", header="content-disposition")
        fields[name] = (file, content) if file else content.decode()
    return fields


class Replay:
    """What other people do on the site is only counted here. `Recorder` really does it."""

    def __init__(self, name):
        self.path = RECORDINGS / f"{name}.json.xz"
        self.sent, self.changes, self.saves = [], 0, 0
        self.unrecorded, self.origin = [], ""
        self._hooks, self._asked = {}, defaultdict(int)
        self.recording = self._open()

    def _open(self):
        return json.loads(lzma.decompress(self.path.read_bytes()))

    def address(self, assignment):
        self.assignment = assignment
        return f"{self.origin}/mod/assign/view.php?id={self.recording['modules'][assignment]}"

    def sign_in(self, person):
        """From now on, `TOKEN` is this person's."""
        self.changes += 1

    def hand_in(self, student, content, time, *, name="lista 1 (ação).ipynb", submit=False):
        self.sent.append(content)
        self.changes += 1

    def colleague_saves(self, student, grade, comment="", files=None):
        self.sent += (files or {}).values()
        self.changes += 1

    def run_sql(self, statement):
        """For what has no web service. `{ana}`, `{assignment}` and `{course}` stand for ids."""
        self.changes += 1

    def stored(self):
        """By student, the grade, comment and files in Moodle's database, and the gradebook's."""
        people = json.loads(self._answer("database", None))
        for person in people.values():
            person["files"] = {name: self.sent[at] for name, at in person["files"].items()}
        return people

    def after(self, what, action):
        """Call `action` once, after the next such request. If it gives True, no answer is sent."""
        self._hooks[what] = action

    def respond(self, path, fields):
        assert TOKEN in (fields.pop("wstoken", ""), fields.pop("token", "")) and "?" not in path
        what, shown = fields.get("wsfunction", path), dict(fields)
        if isinstance(fields.get("file"), tuple):
            shown["file"], content = fields["file"]
            self.sent.append(content)
        if COMMENT in fields:
            self.sent.append(shown.pop(COMMENT))
        answer = self._answer(json.dumps([path, shown], sort_keys=True), (path, fields))
        if what == SAVE:
            self.changes, self.saves = self.changes + 1, self.saves + 1
        return None if self._hooks.pop(what, bool)() else answer

    def _answer(self, request, forwarded):
        key = f"{self.changes} {request}"
        if not (answers := self.recording["answers"].get(key)):
            self.unrecorded.append(key)
            return 500, {}
        self._asked[key] += 1
        return self._filled(answers[min(self._asked[key], len(answers)) - 1])

    def _filled(self, answer):
        if isinstance(answer, int):
            return self.sent[answer]

        def value(found):
            sent = self.sent[int(found[2])]
            return json.dumps(len(sent) if found[1] == "size" else sent)

        return (
            re.sub(r'"<(size|text) (\d+)>"', value, answer).replace("<site>", self.origin).encode()
        )
