"""The desk's app, and the server that runs it on loopback."""

import getpass
import secrets
import socket
import threading
import webbrowser

from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from gabarito.api.graded_class import GradedClass
from gabarito.core.errors import GraderFault, UserError
from gabarito.web import answers, class_pages, corrections, groups, history
from gabarito.web.guard import guarded
from gabarito.web.pages import Desk, problem_page

_LOOPBACK = "127.0.0.1"
_MAX_FORM_BYTES = 16 * 2**20


def desk_app(graded: GradedClass, marker: str, token: str) -> Flask:
    app = Flask(__package__)
    app.extensions["desk"] = Desk(graded, marker or getpass.getuser(), graded.current().language)
    # The cookie holds only a marker's name and preferences. It lets nobody in.
    app.config.update(
        SECRET_KEY=token,
        SESSION_COOKIE_NAME="gabarito",
        SESSION_COOKIE_PATH=f"/{token}/",
        SESSION_COOKIE_SAMESITE="Strict",
        MAX_FORM_MEMORY_SIZE=_MAX_FORM_BYTES,
    )
    for module in (answers, class_pages, corrections, groups, history):
        app.register_blueprint(module.pages)
    for kind in (UserError, GraderFault, OSError, HTTPException):
        app.register_error_handler(kind, problem_page)
    return app


class _QuietHandler(WSGIRequestHandler):
    """Every address has the token, so none is logged."""

    def log(self, type: str, message: str, *values: object) -> None:
        pass


class DeskServer:
    def __init__(self, graded: GradedClass, marker: str = "", port: int = 0) -> None:
        """It fails now, and not on the first page, if the class or its release cannot be read."""
        self.title = graded.current().stored.release.title
        token = secrets.token_urlsafe(24)
        app = guarded(desk_app(graded, marker, token), token)
        try:
            listener = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            raise UserError(f"Port {port} cannot be used: {error}. Give another --port.") from None
        with listener:
            self._server = make_server(
                _LOOPBACK, port, app, True, request_handler=_QuietHandler, fd=listener.fileno()
            )
        self.address = f"http://{_LOOPBACK}:{self._server.port}/{token}/"

    def open_in_browser(self) -> None:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(self.address,), daemon=True).start()

    def serve(self) -> None:
        """Until `stop` is called from another thread, or the user presses Ctrl+C."""
        self._server.serve_forever(poll_interval=0.1)

    def stop(self) -> None:
        self._server.shutdown()
