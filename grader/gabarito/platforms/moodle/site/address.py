"""An assignment's address, as a browser shows it."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from gabarito.core.errors import UserError

_PAGE = "/mod/assign/view.php"
_HOST_AND_PORT = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
# What was given is never quoted, since it may be a token or hold a password.
_NOT_AN_ASSIGNMENT = (
    "That is not the address of a Moodle assignment. Open the assignment in your browser, and "
    f"copy its address, which looks like https://moodle.example.edu{_PAGE}?id=123."
)


class Address(NamedTuple):
    site: str
    module: int
    """The assignment's number among the site's activities."""

    def __str__(self) -> str:
        return f"{self.site}{_PAGE}?id={self.module}"


def read_address(text: str) -> Address:
    try:
        parts = urlsplit(text.strip())
        (module,) = map(int, parse_qs(parts.query).get("id", ()))
    except ValueError:
        raise UserError(_NOT_AN_ASSIGNMENT) from None
    # Libraries disagree on which host an odd address names, so only a plain one is taken.
    found = _HOST_AND_PORT.fullmatch(parts.netloc.lower())
    if not found or parts.scheme not in ("http", "https") or not parts.path.endswith(_PAGE):
        raise UserError(_NOT_AN_ASSIGNMENT)
    if parts.scheme == "http" and not _is_loopback(found[1].strip("[]")):
        raise UserError(
            f"http://{found[0]} is not encrypted, so others could read your token. "
            "Give the address with https://."
        )
    site = f"{parts.scheme}://{found[0]}{parts.path.removesuffix(_PAGE)}"
    return Address(site, module)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
