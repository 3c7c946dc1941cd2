"""What one submission may use. The constants named `..._TIMEOUTS` are multiples of `--timeout`."""

from gabarito.values.sizes import MAX_BYTES

DEFAULT_TIMEOUT = 10.0
"""Seconds of CPU for one statement or one call."""
EXISTING_TIMEOUT = 30.0
"""The same for an otter or nbgrader assignment, where nobody has proved that less is enough."""
IDLE_TIMEOUTS = 2
"""Time spent asleep or blocked. Waiting for a busy machine's CPU counts towards no limit."""
REPEAT_TIMEOUTS = 5
"""For a call that is repeated to test a rule, which is traced and disturbed and so is slower, and
for all the further calls of a random function on one case."""
MANY_STAND_IN_CALLS = 100
"""A step that has made more gets as long, since sending a table can take longer than using it."""
CELLS_TIMEOUTS = 8
"""Past this, only a notebook's definitions and answers are run."""
RUN_TIMEOUTS = 20
SUSPECT_TIMEOUTS = 0.1
"""For a task that may never end: in a statement, until it is tested, or on its second try."""
CALLER_TIMEOUTS = 0.02
"""For whatever is waiting on such a task."""
STARTUP_SECONDS = 300.0
RESTARTS = 40
TRIES = 3
"""How often a run is started, if the machine fails it."""
SECONDS_BETWEEN_TRIES = 0.5

MEMORY_BYTES = 1 << 30
"""Beyond what the libraries take. Calls get half as much again, whatever the cells have kept."""
ORDINARY_WORKER_BYTES = 64 << 20
"""A worker that has touched no more than this is never stopped to save a container's memory."""
CONTAINER_BYTES_PER_WORKER = 256 << 20
FILE_BYTES = 32 << 20
SCRATCH_BYTES = 128 << 20
SCRATCH_FILES = 2_000
OPEN_FILES = 64
THREADS = 64
REPLY_BYTES = MAX_BYTES + (1 << 20)
STAND_IN_CALLS = 50_000
STAND_IN_CALLS_PER_DRAW = 200
"""Beyond those, for each of the many calls of a random function."""
