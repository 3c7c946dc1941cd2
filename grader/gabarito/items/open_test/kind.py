"""otter shows marks at once under `show_all_public`, if no case at all is hidden."""

from gabarito.items.notebook_test.kind import NotebookTestKind


class OpenTestKind(NotebookTestKind):
    mark_is_safe = True


KIND = OpenTestKind()
