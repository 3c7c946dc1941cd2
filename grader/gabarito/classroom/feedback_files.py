"""The feedback pages: one for each student, and the zips in which an LMS takes them."""

import os
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.files import file_names
from gabarito.core.messages import Message, long_listing, phrase
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.gradebook import files
from gabarito.platforms.registry import lmses
from gabarito.release.stored import StoredRelease
from gabarito.reports.feedback import FeedbackPages


def write_feedback(
    folder: Path,
    stored: StoredRelease,
    submissions: Sequence[Submission],
    results: Sequence[Result],
    level: FeedbackLevel,
) -> list[Message]:
    """Returns what to tell the TA of groups that have no page in the zip."""
    pages, names = FeedbackPages(stored, level), file_names(result.student for result in results)
    groups = {one.lms_prefix: one.group for one in submissions if one.group and one.lms_prefix}
    members, unsent = defaultdict(list), []
    with ExitStack() as stack:

        @cache
        def archive(name: str) -> zipfile.ZipFile:
            return stack.enter_context(
                zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
            )

        def send(result: Result, page: bytes) -> bool:
            entries = {lms.feedback_zip: e for lms in lmses() if (e := lms.feedback_entry(result))}
            for name, entry in entries.items():
                archive(name).writestr(entry, page)
            return bool(entries)

        for result in results:
            page = pages.page(result).encode()
            # Its name is in UTF-8 even where the system's locale knows only ASCII.
            name = os.fsdecode(f"{names[result.student]}.html".encode())
            (folder / files.FEEDBACK / name).write_bytes(page)
            if group := groups.get(result.lms_prefix):
                as_group = replace(result, student=group, name=group, student_id="")
                members[result.lms_prefix].append(as_group)
            else:
                send(result, page)
        for prefix, group_results in members.items():
            # The LMS shows a group's file to all of it, so it may hold nothing of one member's.
            page, *others = {pages.page(result).encode() for result in group_results}
            if others or not send(group_results[0], page):
                unsent.append(groups[prefix])
    return [_about_unsent(unsent)] if unsent else []


def _about_unsent(groups: list[str]) -> Message:
    return phrase(
        "These groups have no page in the feedback zip, since their members' results differ or "
        "the group has no number: {groups}. Send each member their page from feedback/.",
        groups=long_listing(groups),
    )
