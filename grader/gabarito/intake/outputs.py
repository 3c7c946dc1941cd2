"""What is kept of a code cell's saved outputs."""

import re
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from gabarito.core.records.submission import Cell, SavedOutputs
from gabarito.core.saved_checks import METADATA_KEY, SavedCheck, SavedRun

_MAX_RUNS = 100
_MAX_SHOWN_TEXT = 3_000
_PICTURES = ("image/png", "image/jpeg")
_MAX_RUN_LENGTH = 50_000
_PRINTED_PASS = re.compile(rb"(?:\xe2\x9c\x93|\xe2\x80\xa2|\\u2713|\\u2022) ([\w-]{1,100}): ")
"""A tick or a bullet before an item's id, as JSON spells them."""
_OTTER_PASS = re.compile(rb"All (?:test cases|tests) passed!")
_MAX_CHECK_OUTPUT = 20_000
"""In bytes. A longer output is no check's, and is not searched."""


class _Metadata(msgspec.Struct):
    run: str = msgspec.field(default="", name=METADATA_KEY)


class _Output(msgspec.Struct):
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)
    ename: str = ""
    text: msgspec.Raw = msgspec.Raw()


_OUTPUTS = msgspec.json.Decoder(list[_Output])
_SOURCE = msgspec.json.Decoder(str | list[str] | None)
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
    passed_otter = len(saved) <= _MAX_CHECK_OUTPUT and bool(_OTTER_PASS.search(saved))
    return SavedOutputs(tuple(kept[-_MAX_RUNS:]), error, passed_otter=passed_otter)


def _printed_passes(outputs: list[_Output]) -> list[str]:
    """Earlier handouts, and editors that drop metadata, leave only what the self-check printed."""
    items = {item for output in outputs for item in _PRINTED_PASS.findall(output.text)}
    checks = tuple(SavedCheck(item.decode(), passed=True) for item in sorted(items))
    return [msgspec.json.encode(SavedRun(checks)).decode()] if checks else []


class _NotebookMetadata(msgspec.Struct):
    language_info: dict[str, msgspec.Raw] = {}
    colab: msgspec.Raw = msgspec.Raw()


def may_have_been_run(metadata: msgspec.Raw) -> bool:
    """A handout gives only its language's name, and a kernel adds to that.

    Colab notes its own name instead, and some tools that clear outputs take out the language too.
    """
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        found = msgspec.json.decode(metadata, type=_NotebookMetadata)
        return found.language_info.keys() != {"name"} or bool(found.colab)
    return True


def with_lost_outputs_noted(cells: Sequence[Cell]) -> list[Cell]:
    """For the cells of a file that is taken to have been run."""
    if not cells or any(cell.execution_count or cell.outputs != NO_OUTPUTS for cell in cells):
        return list(cells)
    return [replace(cells[0], outputs=SavedOutputs(are_lost=True)), *cells[1:]]


class _Shown(msgspec.Struct):
    text: str | list[str] = ""
    data: dict[str, msgspec.Raw] = {}


def shown_outputs(saved: msgspec.Raw) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The start of a cell's text, and its pictures as `Cell.attachments` has them."""
    texts: list[str] = []
    pictures = []
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        for output in msgspec.json.decode(saved, type=list[_Shown]):
            if kind := next((kind for kind in _PICTURES if kind in output.data), None):
                content = "".join(joined(output.data[kind]).split())
                pictures.append(("", f"data:{kind};base64,{content}"))
            elif "text/plain" in output.data:
                texts.append(joined(output.data["text/plain"]) + "\n")
            else:
                texts += output.text
    return "".join(texts)[:_MAX_SHOWN_TEXT], tuple(pictures)


def joined(saved: msgspec.Raw) -> str:
    """A notebook may save any text as a list of its lines."""
    text = _SOURCE.decode(saved) or ""
    return text if isinstance(text, str) else "".join(text)
