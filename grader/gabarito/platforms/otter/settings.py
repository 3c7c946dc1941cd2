"""How a zip grades: kept in its `otter_config.json`, and overridden by environment variables."""

import os
from typing import Annotated, Any

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

CONFIG = "otter_config.json"
PLUGIN = "gabarito.autograder.plugin.GabaritoPlugin"
_LOADER = "otter.plugins.gabarito_loader.Loader"
"""It imports the plugin safely. Its source is `grader/otter_loader.py`."""
OUR_FOLDER = "gabarito-autograder"
"""Our folder in the zip's `files/`. With a hyphen, it is never imported by accident."""


class AutograderSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    timeout: Annotated[float, msgspec.Meta(gt=0)] = DEFAULT_TIMEOUT
    feedback: FeedbackLevel = "safe"
    """The level that students see at once. The full one always follows publication."""
    trust_submissions: bool = False


def otter_config(settings: AutograderSettings) -> bytes:
    # otter's own summary would print the marks on questions.
    config = {
        "plugins": [_LOADER, {PLUGIN: settings}],
        "print_score": False,
        "print_summary": False,
    }
    return msgspec.json.format(msgspec.json.encode(config))


def saved_settings(config: bytes) -> AutograderSettings:
    try:
        plugins = msgspec.json.decode(config.decode("utf-8-sig"))["plugins"]
        (values,) = (plugin[PLUGIN] for plugin in plugins if plugin != _LOADER and PLUGIN in plugin)
    except (ValueError, LookupError, TypeError, msgspec.DecodeError) as error:
        raise UserError(
            f"The autograder's {CONFIG} does not give the settings of {PLUGIN} ({error}). "
            "Undo the edit, or delete autograder.zip and make it again."
        ) from None
    return _checked(values, f"The autograder's {CONFIG}")


def with_environment(settings: AutograderSettings) -> AutograderSettings:
    for name in settings.__struct_fields__:
        variable = f"GABARITO_{name.upper()}"
        if value := os.environ.get(variable, "").strip().lower():
            settings = _checked(msgspec.structs.asdict(settings) | {name: value}, variable)
    return settings


def _checked(values: Any, place: str) -> AutograderSettings:
    try:
        return msgspec.convert(values, AutograderSettings, strict=False)
    except msgspec.ValidationError as error:
        raise UserError(
            f"{place}: {error}. `timeout` is in seconds, such as 2.5; `feedback` is safe or full; "
            "`trust_submissions` is true or false."
        ) from None
