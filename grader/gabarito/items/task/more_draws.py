"""Drawing more from a random function that passed a case only narrowly.

Few draws are quick, and miss a small difference. Many would be slow for everybody, so only the
cases in doubt get them.
"""

import dataclasses

from gabarito.core.calls import Attempt
from gabarito.items.task.judge import Assessment, Judge
from gabarito.items.task.standard import calls_of
from gabarito.items.work import Work
from gabarito.runtime.protocol import RunCalls
from gabarito.values.encoding import decode
from gabarito.values.kinds.draws.measuring import Draws

_DOUBTFUL_BEYOND = 0.5
"""In tolerances. About one right answer in twenty is this far off on a case."""
_TIMES_MORE = 10


def judged_on_enough_draws(
    judge: Judge, attempts: tuple[Attempt, ...], stand_ins: tuple[str, ...], work: Work
) -> Assessment:
    """`attempts` are on the hidden cases. A task that is not random is judged on them alone."""
    found, task = judge.judge(attempts, stand_ins), judge.task
    if not task.repeats or not found.credit:
        return found
    doubtful = [
        place
        for place, (tried, case) in enumerate(zip(attempts, judge.hidden, strict=True))
        if not tried.failure
        and _DOUBTFUL_BEYOND < judge.standard.error(decode(tried.value), case) <= 1
    ]
    if not doubtful:
        return found
    calls = calls_of(task, [task.hidden[place] for place in doubtful])
    calls = dataclasses.replace(calls, repeats=_TIMES_MORE * task.repeats)
    run = work.run_calls([RunCalls({task.id: calls}, stand_ins)], work.first_run.endless)
    settled = list(attempts)
    for place, tried in zip(doubtful, run.attempts.get(task.id, ()), strict=False):
        # So many draws of a right function may be too slow or too large. Then its first ones stand.
        if not tried.failure and isinstance(decode(tried.value), Draws):
            settled[place] = tried
    return judge.judge(tuple(settled), stand_ins)
