"""Requests to one site. No other module holds the token.

The token goes only in the body of a POST, to one of three fixed paths of that site. No redirect is
followed, and no address in an answer is ever visited.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import msgspec
import requests

from gabarito.core.errors import UserError
from gabarito.intake.spelling import tidy
from gabarito.platforms.moodle.site.address import Address
from gabarito.platforms.moodle.site.answers import File, Uploaded

Answer = TypeVar("Answer")

_FUNCTIONS = "/webservice/rest/server.php"
_DOWNLOADS = "/webservice/pluginfile.php"
_UPLOADS = "/webservice/upload.php"
_SECONDS_TO_CONNECT_AND_TO_READ = (20, 300)
_SETTINGS = {
    "moodlewsrestformat": "json",
    # A comment must come as it is stored, so that it can go back unchanged.
    "moodlewssettingraw": 1,
    "moodlewssettingfileurl": 0,
}
_ASK_FOR_SERVICES = "Ask its administrator to turn on web services for the Moodle app."
_REMEDIES = {
    "invalidtoken": "Give a current token of yours for this site's mobile web service.",
    "accessexception": "The token may have expired, or not be for the mobile web service.",
    "enablewsdescription": _ASK_FOR_SERVICES,
    "sitemaintenance": "Try again later.",
    "sitepolicynotagreed": "Sign in with your browser, and answer the site's policy.",
}
"""For refusals that any other request would meet too."""


class Refusal(UserError):
    """Moodle turned down this one request, and may well take others."""


class Connection:
    def __init__(self, address: Address, token: str) -> None:
        self.address, self._token = address, token.strip()
        if not re.fullmatch(r"[A-Za-z0-9]{16,}", self._token):
            raise UserError("That is not a Moodle token, which has 32 letters and digits.")
        self._session = requests.Session()
        # A proxy would see the token of a request that is not encrypted.
        self._session.trust_env = address.site.startswith("https:")

    def call(self, function: str, answer: type[Answer], **arguments: Any) -> Answer:
        fields = {"wsfunction": function, **_SETTINGS}
        content = self._post(_FUNCTIONS, fields | dict(_flattened(arguments)))
        return self._read(content, answer, function)

    def download(self, file: File) -> bytes:
        _, found, path = file.fileurl.partition(_DOWNLOADS)
        if not found:
            raise Refusal(f"{tidy(file.path)} is not stored on {self.address.site}.")
        path = unquote(path.removeprefix("?file="))
        content = self._post(_DOWNLOADS, {"file": path})
        # An error comes as if it were the file.
        if len(content) != file.filesize:
            self._raise_any_error(content, file.path)
            raise Refusal(f"{tidy(file.path)} did not arrive whole. Try again.")
        return content

    def upload(self, files: Mapping[str, bytes]) -> int:
        """Put files, by their paths, in a new draft area, and return its number."""
        area = 0
        for name, content in files.items():
            path = PurePosixPath("/", name)
            folder = f"{path.parent}/".replace("//", "/")
            fields = {"itemid": area, "filepath": folder}
            answer = self._post(_UPLOADS, fields, {"file": (path.name, content)})
            stored = self._read(answer, list[Uploaded], name)
            if [(one.filename, one.error) for one in stored] != [(path.name, "")]:
                reason = " ".join(one.error for one in stored)
                raise Refusal(tidy(f"Moodle did not take {name}. {reason}"))
            area = stored[0].itemid
        return area

    def _post(self, path: str, fields: dict[str, Any], files: Any = None) -> bytes:
        site = self.address.site
        try:
            response = self._session.post(
                site + path,
                fields | {"wstoken" if path == _FUNCTIONS else "token": self._token},
                files=files,
                allow_redirects=False,
                timeout=_SECONDS_TO_CONNECT_AND_TO_READ,
            )
        except requests.RequestException as error:
            problem = _connection_problem(error)
        else:
            if response.status_code == 200:
                # An answer that repeats the token must not bring it into a message or a file.
                return response.content.replace(self._token.encode(), b"*" * len(self._token))
            problem = _status_problem(response)
        # Raised out here, so that it does not carry the library's error, which holds the request.
        raise UserError(tidy(f"{site} {problem}").replace(self._token, "*"))

    def _read(self, content: bytes, answer: type[Answer], subject: str) -> Answer:
        self._raise_any_error(content, subject)
        try:
            return msgspec.json.decode(content, type=answer, strict=False)
        except msgspec.DecodeError as error:
            problem = f"{subject}: {error}"
        raise UserError(
            tidy(
                f"{self.address.site} did not answer as Moodle 4 or later does ({problem}). "
                "Check the address, and that no sign-in page stands before the site."
            )
        )

    def _raise_any_error(self, content: bytes, subject: str) -> None:
        try:
            error = msgspec.json.decode(content, type=_Error)
        except msgspec.DecodeError:
            return
        if code := error.errorcode:
            said = (
                f"Moodle refused {subject}: {(error.message or error.error).rstrip('.')} ({code})."
            )
            if code in _REMEDIES:
                raise UserError(tidy(f"{said} {_REMEDIES[code]}"))
            raise Refusal(tidy(said))


class _Error(msgspec.Struct):
    errorcode: str = ""
    message: str = ""
    error: str = ""


def _connection_problem(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return (
            "gave no certificate that this computer trusts. If your school has its own authority, "
            "name that authority's file in REQUESTS_CA_BUNDLE."
        )
    return "did not answer. Check the address and your network, and run the same command again."


def _status_problem(response: requests.Response) -> str:
    if response.is_redirect:
        target = urlsplit(response.headers["Location"]).hostname or "another page"
        return (
            f"redirects to {target}, where your token is not sent. Give the address that your "
            "browser shows once the assignment is open."
        )
    remedy = {
        403: _ASK_FOR_SERVICES,
        404: "Check the address.",
        413: "A file is larger than it takes.",
    }.get(response.status_code, "Run the same command again later.")
    return f"answered with error {response.status_code}. {remedy}"


def _flattened(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """As PHP reads a form, such as `grades[0][userid]`."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flattened(inner, f"{name}[{key}]" if name else str(key))
    else:
        yield name, value
