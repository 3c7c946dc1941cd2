"""Where the token goes, and what is said when a site misbehaves. Each site here is a mock."""

import json
import os
import pty
import ssl
import subprocess
import sys
import traceback
from contextlib import ExitStack

import pytest

import gabarito
import kit
from classroom.replay import TOKEN, serving
from gabarito.core.errors import UserError
from gabarito.platforms.moodle.site.address import read_address
from gabarito.platforms.moodle.site.answers import File
from gabarito.platforms.moodle.site.connection import Connection

PAGE = "/mod/assign/view.php?id=7"
INVALID = {
    "exception": "moodle_exception",
    "errorcode": "invalidtoken",
    "message": "Token inválido",
}


@pytest.fixture
def mock():
    """Starts a site that always gives one answer. Returns its origin and the requests it gets."""
    with ExitStack() as stack:

        def mock(answer, **options):
            requests = []
            body = json.dumps(answer).encode() if isinstance(answer, dict | list) else answer

            def respond(path, fields):
                requests.append((path, fields))
                return body

            return stack.enter_context(serving(respond, **options)), requests

        yield mock


def failure(origin, tmp_path):
    """All that Python could show of the error, with every frame's variables below the test's."""
    moodle = gabarito.open_moodle(origin + PAGE, TOKEN)
    with pytest.raises(UserError) as caught:
        moodle.pull(tmp_path / "pulled")
    shown = traceback.TracebackException.from_exception(caught.value, capture_locals=True)
    assert TOKEN not in "".join(shown.format()) and not (tmp_path / "pulled").exists()
    return str(caught.value)


@pytest.mark.parametrize(
    ("address", "site"),
    [
        (
            f" https://Moodle.example.edu/ead{PAGE}&action=grading#a",
            "https://moodle.example.edu/ead",
        ),
        (f"http://localhost:8000{PAGE}", "http://localhost:8000"),
        (f"http://[::1]{PAGE}", "http://[::1]"),
    ],
)
def test_an_address_is_taken_as_a_browser_shows_it(address, site):
    assert str(read_address(address)) == site + PAGE


@pytest.mark.parametrize(
    ("address", "problem"),
    [
        (f"http://moodle.example.edu{PAGE}&token={TOKEN}", "not encrypted"),
        (f"http://127.0.0.1.example.edu{PAGE}", "not encrypted"),
        (f"http://example.edu\\@127.0.0.1{PAGE}", "not the address"),
        (f"https://me:{TOKEN}@example.edu{PAGE}", "not the address"),
        ("https://example.edu/course/view.php?id=7", "not the address"),
        ("https://example.edu/mod/assign/view.php", "not the address"),
        (TOKEN, "not the address"),
    ],
)
def test_any_other_address_is_refused_and_not_repeated(address, problem):
    with pytest.raises(UserError, match=problem) as caught:
        read_address(address)
    assert TOKEN not in str(caught.value)


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (INVALID, "Token inválido (invalidtoken). Give a current token"),
        ({"errorcode": "odd", "message": f"\x1b[2J Bad {TOKEN}"}, ": [2J Bad ****"),
        (f"<html>Sign in {TOKEN}".encode(), "did not answer as Moodle"),
        ({"cm": {"course": TOKEN}}, "did not answer as Moodle"),
        ((403, {}), "turn on web services"),
        ((503, {}), "error 503"),
        (None, "did not answer"),
    ],
    ids=range(7),
)
def test_an_error_is_explained_without_the_token(mock, tmp_path, answer, problem):
    origin, requests = mock(answer)
    assert problem in failure(origin, tmp_path)
    assert [path for path, _ in requests] == ["/webservice/rest/server.php"]


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(mock, tmp_path, status):
    other, leaked = mock({})
    origin, _ = mock((status, {"Location": f"{other}/login?t={TOKEN}"}))
    assert "redirects to 127.0.0.1" in failure(origin, tmp_path) and not leaked


def test_no_proxy_sees_a_request_to_loopback(mock, tmp_path, monkeypatch):
    (proxy, leaked), (origin, _) = mock({}), mock(INVALID)
    monkeypatch.setenv("http_proxy", proxy)
    monkeypatch.setenv("no_proxy", "none.invalid")
    assert "invalidtoken" in failure(origin, tmp_path) and not leaked


def test_a_file_is_only_ever_asked_of_the_site_itself(mock):
    (other, leaked), (origin, requests) = mock(b"abc"), mock(b"abc")
    connection = Connection(read_address(origin + PAGE), TOKEN)
    for address in ("pluginfile.php/1/a%20b", "pluginfile.php?file=%2F1%2Fa%20b"):
        assert (
            connection.download(File("/", "a b", 3, 0, f"{other}/webservice/{address}")) == b"abc"
        )
    with pytest.raises(UserError, match="is not stored on"):
        connection.download(File("/", "a", 3, 0, f"{other}/a"))
    assert requests == [("/webservice/pluginfile.php", {"token": TOKEN, "file": "/1/a b"})] * 2
    assert not leaked


def test_a_short_download_or_a_refused_upload_is_an_error(mock):
    origin, _ = mock([{"filename": "a", "error": "Too large."}])
    connection = Connection(read_address(origin + PAGE), TOKEN)
    with pytest.raises(UserError, match="did not arrive whole"):
        connection.download(File("/", "a", 999, 0, f"{origin}/webservice/pluginfile.php/1/a"))
    with pytest.raises(UserError, match="Too large"):
        connection.upload({"a": b"abc"})


def test_https_needs_a_trusted_certificate(mock, tmp_path, monkeypatch):
    certificate = tmp_path / "site.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out site.pem"
    command += " -subj /CN=trial -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(command.split(), cwd=tmp_path, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, tmp_path / "key.pem")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    origin, requests = mock(INVALID, tls=context)
    assert "REQUESTS_CA_BUNDLE" in failure(origin, tmp_path) and not requests
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    assert "invalidtoken" in failure(origin, tmp_path)


def test_the_token_is_asked_for_and_not_shown(mock, tmp_path, monkeypatch):
    monkeypatch.delenv("GABARITO_MOODLE_TOKEN", raising=False)
    origin, requests = mock(INVALID)
    arguments = ["moodle", "pull", origin + PAGE, "--out", str(tmp_path / "pulled")]
    said = kit.gabarito(*arguments, check=False, stdin=subprocess.DEVNULL).stderr
    assert "in GABARITO_MOODLE_TOKEN" in said and not requests
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "gabarito", *arguments]
    with subprocess.Popen(command, stdin=theirs, stderr=theirs, start_new_session=True):
        os.close(theirs)
        shown = b""
        while b"not shown): " not in shown:
            shown += os.read(ours, 999)
        os.write(ours, f" {TOKEN}\n".encode())
        while b"invalidtoken" not in shown:
            shown += os.read(ours, 999)
    os.close(ours)
    assert TOKEN.encode() not in shown and requests[0][1]["wstoken"] == TOKEN


def test_students_code_cannot_read_the_token(ols, tmp_path, monkeypatch):
    monkeypatch.setenv("GABARITO_MOODLE_TOKEN", TOKEN)
    cell = """import os
def rss(X, y, beta):
    raise ValueError(f"It is {os.getenv('GABARITO_MOODLE_TOKEN')}.")"""
    path = kit.save(ols.cells({"rss": cell}), tmp_path / "a.ipynb")
    gabarito.open_release(ols.folder).grade(path, tmp_path / "out")
    assert "It is None." in (tmp_path / "out" / "results.jsonl").read_text()
