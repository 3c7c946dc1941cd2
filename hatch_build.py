"""A build hook that puts the course into the wheel, as `gabarito/bundled`."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Bundle(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        for folder in (
            "course.yaml",
            "exercises",
            "quizzes",
            "solutions",
            "src/reference",
            "study",
        ):
            path = Path(self.root, folder)
            build_data["force_include"][str(path)] = f"gabarito/bundled/{folder}"
