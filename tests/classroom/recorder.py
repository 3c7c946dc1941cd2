"""Runs a test against a real Moodle, and records its answers for `Replay`."""

import json
import lzma
import shlex
import subprocess
from hashlib import sha1
from urllib.parse import unquote

import requests

from classroom.replay import Replay, seconds
from gabarito.platforms.moodle.site.address import read_address
from gabarito.platforms.moodle.site.connection import Connection

_DOWNLOADS = "/webservice/pluginfile.php"
_STORED = """
SELECT json_object_agg(split_part(u.email, '@', 1), json_build_object(
  'grade', nullif(g.grade, -1),
  'gradebook', (SELECT finalgrade FROM mdl_grade_grades b JOIN mdl_grade_items i ON i.id = b.itemid
    WHERE i.itemmodule = 'assign' AND i.iteminstance = g.assignment AND b.userid = u.id),
  'comment', (SELECT commenttext FROM mdl_assignfeedback_comments WHERE grade = g.id),
  'files', (SELECT coalesce(json_object_agg(substr(filepath, 2) || filename, contenthash), '{{}}')
    FROM mdl_files WHERE component = 'assignfeedback_file' AND itemid = g.id AND filename != '.')))
FROM mdl_assign_grades g JOIN mdl_user u ON u.id = g.userid WHERE g.assignment = {assignment}
"""


class Recorder(Replay):
    def __init__(self, name, command, language):
        made = subprocess.run([*shlex.split(command), language], capture_output=True, check=True)
        self._course = json.loads(made.stdout)
        self._site, self._tokens = self._course["site"], self._course["tokens"]
        self._token = self._tokens["teacher"]
        super().__init__(name)

    def _open(self):
        modules = {name: one["module"] for name, one in self._course["assignments"].items()}
        return {"modules": modules, "answers": {}}

    def save(self):
        text = json.dumps(self.recording, indent=0)
        assert not any(secret in text for secret in (*self._tokens.values(), "127.0.0.1", "/tmp"))
        self.path.write_bytes(lzma.compress(text.encode()))

    def sign_in(self, person):
        super().sign_in(person)
        self._token = self._tokens[person]

    def hand_in(self, student, content, time, *, name="lista 1 (ação).ipynb", submit=False):
        super().hand_in(student, content, time)
        site, number = self._as(student), self._ids()["assignment"]
        files = {"files_filemanager": site.upload({name: content})}
        assert not site.call(
            "mod_assign_save_submission", list, assignmentid=number, plugindata=files
        )
        if submit:
            assert not site.call(
                "mod_assign_submit_for_grading",
                list,
                assignmentid=number,
                acceptsubmissionstatement=1,
            )
        self._sql(
            f"UPDATE mdl_assign_submission SET timemodified = {seconds(time)} WHERE"
            " assignment = {assignment} AND timemodified > extract(epoch FROM now()) - 60"
        )

    def colleague_saves(self, student, grade, comment="", files=None):
        super().colleague_saves(student, grade, comment, files)
        site = self._as("colleague")
        plugins = {"assignfeedbackcomments_editor": {"text": comment, "format": 1}}
        if files:
            plugins["files_filemanager"] = site.upload(files)
        site.call(
            "mod_assign_save_grade",
            type(None),
            assignmentid=self._ids()["assignment"],
            userid=self._ids()[student],
            grade=grade,
            attemptnumber=-1,
            addattempt=0,
            workflowstate="",
            applytoall=0,
            plugindata=plugins,
        )

    def run_sql(self, statement):
        super().run_sql(statement)
        self._sql(statement)

    def _as(self, person):
        address = read_address(f"{self._site}/mod/assign/view.php?id=0")
        return Connection(address, self._tokens[person])

    def _ids(self):
        number = self._course["assignments"][self.assignment]["id"]
        return self._course["users"] | {"assignment": number, "course": self._course["course"]}

    def _sql(self, statement):
        command = ["psql", "-AtXc", statement.format(**self._ids())]
        return subprocess.run(command, capture_output=True, check=True).stdout

    def _answer(self, request, forwarded):
        answer = self._forwarded(*forwarded) if forwarded else self._database()
        self.recording["answers"].setdefault(f"{self.changes} {request}", []).append(answer)
        return self._filled(answer)

    def _post(self, address, fields):
        files = {name: value for name, value in fields.items() if isinstance(value, tuple)}
        form = {name: value for name, value in fields.items() if name not in files}
        form["wstoken" if "wsfunction" in fields else "token"] = self._token
        return requests.post(address, form, files=files, timeout=60).content

    def _forwarded(self, path, fields):
        content = self._post(self._site + path, fields)
        if content in self.sent:
            return self.sent.index(content)
        answer = json.loads(content, object_hook=self._with_positions)
        return json.dumps(answer).replace(self._site, "<site>")

    def _with_positions(self, record):
        if "fileurl" in record:
            position = self.sent.index(self._post(record["fileurl"], {}))
            record["filesize"] = f"<size {position}>"
            # Whether a push asks for a file depends on its size, so every file is recorded.
            file = unquote(record["fileurl"].partition(_DOWNLOADS)[2])
            request = json.dumps([_DOWNLOADS, {"file": file}])
            self.recording["answers"].setdefault(f"{self.changes} {request}", [position])
        for key in ("text", "comment"):
            if record.get(key) and record[key] in self.sent:
                record[key] = f"<text {self.sent.index(record[key])}>"
        return record

    def _database(self):
        people = json.loads(self._sql(_STORED).strip() or "{}", object_hook=self._with_positions)
        hashes = [isinstance(one, bytes) and sha1(one).hexdigest() for one in self.sent]
        for person in people.values():
            person["files"] = {name: hashes.index(one) for name, one in person["files"].items()}
        return json.dumps(people)
