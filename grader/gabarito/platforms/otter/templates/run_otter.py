"""Grades this container's submission with the engine that the zip carries."""

import sys
from pathlib import Path

if __name__ == "__main__":
    source = Path(__file__).resolve().parent
    sys.path.insert(0, str(source / "files" / "@OUR_FOLDER@" / "engine"))

    from gabarito.platforms.otter.container import main

    main(source.parent)
