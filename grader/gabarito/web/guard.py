"""Who may talk to the desk, and what its pages may do in a browser.

The token is the first part of every path. A cookie would not do, since a browser sends it to every
port of this computer, and so to any other server here.
"""

import hmac
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug import Request, Response

# Any port will do, since a colleague's SSH tunnel may end at another one.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_HEADERS = {
    # Authors' maths needs inline styles. Students' text has none left once it is cleaned.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REFUSAL = "Open the whole address that `gabarito mark` printed. It changes each time.\n"


def guarded(app: Flask, token: str) -> WSGIApplication:
    @app.after_request
    def restricted(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        has_token = hmac.compare_digest(given.encode(), token.encode())
        if not has_token or not _is_from_the_desk(Request(environ)):
            return Response(_REFUSAL, 403, _HEADERS)(environ, start_response)
        environ.update(SCRIPT_NAME=f"/{token}", PATH_INFO=slash + rest)
        return app(environ, start_response)

    return guard


def _is_from_the_desk(request: Request) -> bool:
    """Following a link to the desk is all that another site may do, even if it has the token."""
    host = request.headers.get("Host", "")
    # Another name means that a site has pointed its own name at this computer.
    if not _OWN_HOST.fullmatch(host) or request.origin not in (None, f"http://{host}"):
        return False
    if request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin"):
        return True
    return request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
