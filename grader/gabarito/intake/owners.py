"""Whose each file of a download is, according to the LMS that it came from."""

from collections.abc import Sequence

from gabarito.intake.dialect import Dialect, Owner
from gabarito.intake.unpack import File, Parts

_LONGEST_NAME = 300


def find_owners(files: list[File], dialects: Sequence[Dialect]) -> dict[Parts, list[Owner]]:
    """The outermost name decides, since students choose the names inside their own uploads."""
    indexed: dict[Parts, list[Owner]] = {}

    def outermost(parts: Parts) -> list[Owner]:
        for end, part in enumerate(parts, 1):
            if parts[:end] in indexed:
                return indexed[parts[:end]]
            for dialect in dialects:
                if owner := dialect.owner_in_name(part[:_LONGEST_NAME]):
                    return [owner]
        return []

    for file in sorted(files, key=lambda file: len(file.parts)):
        for dialect in dialects:
            if file.parts[-1] == dialect.index_file and not outermost(file.parts):
                indexed |= dialect.owners_in_index(file)
    return {file.parts: outermost(file.parts) for file in files}
