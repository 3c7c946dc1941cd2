"""What is kept of a code cell's saved outputs."""

import re

import msgspec

from gabarito.core.records.submission import SavedOutputs
from gabarito.core.saved_checks import METADATA_KEY, SavedCheck, SavedRun

_MAX_RUNS = 100
_MAX_RUN_LENGTH = 50_000
_PRINTED_PASS = re.compile(rb"(?:\xe2\x9c\x93|\xe2\x80\xa2|\\u2713|\\u2022) ([\w-]{1,100}): ")
"""A tick or a bullet before an item's id, as JSON spells them."""


class _Metadata(msgspec.Struct):
    run: str = msgspec.field(default="", name=METADATA_KEY)


class _Output(msgspec.Struct):
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)
    ename: str = ""
    text: msgspec.Raw = msgspec.Raw()


_OUTPUTS = msgspec.json.Decoder(list[_Output])
NO_OUTPUTS = SavedOutputs()


def read_outputs(saved: msgspec.Raw) -> SavedOutputs:
    if len(saved) <= len("[]"):
        return NO_OUTPUTS
    try:
        outputs = _OUTPUTS.decode(saved)
    except (ValueError, RecursionError, msgspec.DecodeError):
        # Outputs that cannot be read must not cost the student the notebook.
        return NO_OUTPUTS
    runs = [output.metadata.run for output in outputs if output.metadata.run]
    error = next((output.ename[:100] for output in outputs if output.ename), "")
    kept = [run for run in runs or _printed_passes(outputs) if len(run) <= _MAX_RUN_LENGTH]
    return SavedOutputs(tuple(kept[-_MAX_RUNS:]), error)


def _printed_passes(outputs: list[_Output]) -> list[str]:
    """Earlier handouts, and editors that drop metadata, leave only what the self-check printed."""
    items = {item for output in outputs for item in _PRINTED_PASS.findall(output.text)}
    checks = tuple(SavedCheck(item.decode(), passed=True) for item in sorted(items))
    return [msgspec.json.encode(SavedRun(checks)).decode()] if checks else []
