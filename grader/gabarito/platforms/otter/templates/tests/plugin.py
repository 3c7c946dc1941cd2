"""otter needs a test. Gabarito's plugin removes this one, so it is seen only if that never ran."""

from otter.test_files import test_case

OK_FORMAT = False
name = "NOT GRADED"


@test_case(points=1)
def plugin_ran() -> None:
    raise RuntimeError("Gabarito's plugin did not run. Restore it in otter_config.json.")
