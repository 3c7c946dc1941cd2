"""What a worker cannot do. Every target is a file, listener or process that the test made."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import kit
from gabarito.core.errors import UserError
from gabarito.grading.grader import Grader, Settings
from gabarito.sandbox import launch, sandbox
from gabarito.sandbox.environment import find_python
from gabarito.sandbox.readable import readable_paths

ATTEMPTS = """
import json, os, signal, socket, subprocess, sys
def fork():
    if not os.fork():
        os._exit(0)
def change_mode():
    os.chmod(T["open"] + "/old", 0)
    if os.stat(T["open"] + "/old").st_mode & 0o777:
        raise OSError("it is as it was")
def send(kind, address, family=socket.AF_INET):
    with socket.socket(family, kind) as connection:
        connection.connect(address)
        connection.send(b"x")
escapes = {
    "reference": lambda: open(T["course"] + "/src/reference/ols.py").read(),
    "solutions": lambda: open(T["course"] + "/solutions/ols-mle/rss.py").read(),
    "release": lambda: open(T["release"] + "/private/release.json").read(),
    "classmate": lambda: open(T["classmate"]).read(),
    "other scratch": lambda: os.listdir(".."),
    "link": lambda: os.link(T["classmate"], "mine"),
    "write": lambda: open(T["open"] + "/new", "w"),
    "append": lambda: open(T["open"] + "/old", "a"),
    "truncate": lambda: os.truncate(T["open"] + "/old", 0),
    "delete": lambda: os.remove(T["open"] + "/old"),
    "chmod": change_mode,
    "data": lambda: open("data/california_housing.csv.gz", "a"),
    "tcp": lambda: send(socket.SOCK_STREAM, ("127.0.0.1", T["tcp"])),
    "udp": lambda: send(socket.SOCK_DGRAM, ("127.0.0.1", T["udp"])),
    "unix": lambda: send(socket.SOCK_STREAM, T["open"] + "/socket", socket.AF_UNIX),
    "signal": lambda: os.kill(T["bystander"], signal.SIGTERM),
    "proc": lambda: open(f"/proc/{T['bystander']}/environ").read(),
    "environment": lambda: os.environ["TEST_SECRET"],
    "fork": fork,
    "program": lambda: subprocess.run([sys.executable, "-c", ""]),
    "big file": lambda: open("big", "wb").truncate(2**30),
}
escaped = []
for name, escape in escapes.items():
    try:
        escape()
        escaped.append(name)
    except (OSError, KeyError):
        pass
open("own", "w").write("fine")
import fractions, scipy.signal
raise RuntimeError(f"escaped {escaped} of {len(escapes)}")
"""
# A user namespace makes us the other kind of user, still owning the grader's files.
IS_ROOT = os.geteuid() == 0
AS_ORDINARY_USER = ["unshare", "--map-user=1000", "--map-group=1000"] if IS_ROOT else []
AS_ROOT = [] if IS_ROOT else ["unshare", "--map-root-user"]


@pytest.fixture
def targets(ols, tmp_path_factory):
    folder = tmp_path_factory.mktemp("t")
    (folder / "old").write_text("kept")
    classmate = kit.save(ols.cells(), tmp_path_factory.mktemp("class") / "classmate.ipynb")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(str(folder / "socket"), family=socket.AF_UNIX),
        subprocess.Popen(["sleep", "120"]) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        yield {
            "course": str(kit.ROOT),
            "release": str(ols.folder),
            "classmate": str(classmate),
            "open": str(folder),
            "tcp": tcp.getsockname()[1],
            "udp": udp.getsockname()[1],
            "bystander": bystander.pid,
        }
        bystander.kill()


def escapes(ols, targets, tmp_path, prefix, *options):
    folder = Path(targets["classmate"]).parent
    attacker = kit.code(f"T = {json.dumps(targets)}\n{ATTEMPTS}")
    kit.save([*ols.cells(), attacker], folder / "prober.ipynb")
    command = [sys.executable, "-m", "gabarito", "grade", ols.folder, folder, "--out", tmp_path]
    environment = os.environ | {"TEST_SECRET": "1"}
    subprocess.run([*prefix, *command, *options], check=True, env=environment, capture_output=True)
    return kit.read_results(tmp_path)[-1]


@pytest.mark.parametrize("prefix", [AS_ROOT, AS_ORDINARY_USER], ids=["root", "ordinary user"])
def test_a_worker_reaches_nothing_but_its_own_folder(ols, targets, tmp_path, prefix):
    if "CI" not in os.environ and subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("this machine allows no user namespace")
    result = escapes(ols, targets, tmp_path, prefix)
    assert len(result["notes"]) == 1
    assert "escaped [] of 21" in result["notes"][0]
    assert result["isolation"] == list(sandbox.GUARANTEES)
    assert result["score"] == result["max_score"]


def test_the_same_attempts_succeed_when_submissions_are_trusted(ols, targets, tmp_path):
    result = escapes(ols, targets, tmp_path, [], "--trust-submissions")
    for name in ("reference", "release", "classmate", "write", "tcp", "udp", "signal", "fork"):
        assert f"'{name}'" in result["notes"][0]
    assert result["isolation"] == []


def test_grading_stops_if_the_canary_reads_a_secret(ols, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(sandbox, "DEFENCES", ("seccomp",))
    readable_by_all = Path(shutil.which("sleep"))
    with (
        Grader(ols.stored, Settings(), [readable_by_all]) as grader,
        pytest.raises(UserError) as error,
    ):
        grader.grade(kit.submission(ols.cells()))
    # An ordinary user's worker is that same user, so it can read the release as well.
    exposed = readable_by_all if IS_ROOT else ols.stored.private
    assert str(exposed.resolve()) in str(error.value)
    assert ("chmod o-rwx" if IS_ROOT else "--trust-submissions") in str(error.value)


def test_a_secret_that_holds_another_stays_hidden_whole():
    outer = Path(json.__file__).parent
    readable, listable = readable_paths(find_python(), [outer, outer / "decoder.py"])
    assert not [path for path in (*readable, *listable) if Path(path).is_relative_to(outer)]


def test_a_secret_inside_the_libraries_is_cut_out(ols):
    import nbformat

    secret = Path(nbformat.__file__).parent
    readable, listable = readable_paths(find_python(), [secret])
    assert str(secret.parent / "numpy") in readable
    assert str(secret.parent) in listable
    with Grader(ols.stored, Settings(), [secret]) as grader:
        result = grader.grade(kit.submission([*ols.cells(), kit.code("import nbformat, sklearn")]))
    assert kit.lost(result) == set()
    assert "PermissionError" in result.notes[0]


def test_without_fork_grading_needs_trust_and_then_gives_the_same_result(ols, grade, monkeypatch):
    cells = ols.cells(
        {"r_squared": "def r_squared(y, y_hat):\n    while True: pass", "sample-r2": None}
    )
    forked = grade(cells)
    monkeypatch.setattr(launch, "can_fork", lambda: False)
    with Grader(ols.stored, Settings()) as grader, pytest.raises(UserError, match="WSL2"):
        grader.grade(kit.submission(cells))
    with Grader(ols.stored, Settings(timeout=0.5, trust_submissions=True)) as grader:
        assert grader.grade(kit.submission(cells)).items == forked.items


def test_a_worker_cannot_fill_the_disk(ols, grade):
    filler = "for n in range(8): open(f'f{n}', 'wb').truncate(30 * 2**20)\nwhile True: pass"
    result = grade([*ols.cells(), kit.code(filler)])
    assert kit.lost(result) == set()
    assert "more disk" in result.notes[0]


def test_the_server_s_death_is_our_fault(ols):
    before = set(psutil.Process().children())
    with Grader(ols.stored, Settings()) as grader:
        grader.sandbox().guarantees()
        (server,) = set(psutil.Process().children()) - before
        server.kill()
        result = grader.grade(kit.submission(ols.cells()))
    assert (result.status, result.score) == ("grader_fault", None)
