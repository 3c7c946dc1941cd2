"""The real command's server, and who may talk to it."""

import http.client
import re
import subprocess
import sys
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

import kit
from desk.simulated import ANA


def send(address, path="", form=None, headers=None):
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.netloc)
    headers = {"Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
    connection.request(
        "POST" if form else "GET", parts.path + path, form and urlencode(form), headers
    )
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def mark_ana(graded, address, headers=None):
    path = f"answer?item=why&who={graded.current().aliases[ANA]}"
    return send(address, path, {"tick": "1", "seen": graded.answer(ANA, "why").seen}, headers)[0]


def test_the_command_listens_on_loopback_and_a_mark_survives_kill_9(graded):
    command = [sys.executable, "-m", "gabarito", "mark", graded.folder, "--as", "Simulated TA"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
        try:
            (address,) = re.findall(r"http://\S+", desk.stdout.readline())
            sockets = psutil.Process(desk.pid).net_connections()
            assert [one.laddr.ip for one in sockets] == ["127.0.0.1"]
            port = ("--port", urlsplit(address).port)
            assert (
                "another --port" in kit.gabarito("mark", graded.folder, *port, check=False).stderr
            )
            assert mark_ana(graded, address) == 200
        finally:
            desk.kill()
    assert kit.items(graded.result(ANA))["why"].score == 2
    assert graded.history()[0].author == "Simulated TA"


def test_nothing_is_served_without_the_token(graded, server):
    root, token, _ = server.address.rsplit("/", 2)
    for wrong in ("/", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/"):
        for path in ("", "students", "static/desk.js", "results/grades.csv"):
            assert send(f"{root}{wrong}", path)[0] == 403
        assert mark_ana(graded, f"{root}{wrong}") == 403
    assert not graded.history()


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Host": "127.0.0.1.example.test"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_another_origin_is_refused_even_with_the_token(graded, server, headers):
    assert send(server.address, "students", headers=headers)[0] == 403
    assert mark_ana(graded, server.address, headers) == 403
    assert not graded.history()


def test_only_what_a_run_writes_is_served(server):
    assert send(server.address, "results/grades.csv")[0] == 200
    for name in ("class.sqlite", "marks.csv", "feedback/../class.sqlite", "../worksheet.csv"):
        assert send(server.address, f"results/{name}")[0] == 404
    assert send(server.address, "original?file=../worksheet.csv")[0] == 422
