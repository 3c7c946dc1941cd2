"""`verify` passes the bundled course."""

import re

import kit
from gabarito import new_course


def test_it_is_sound_and_a_second_run_says_the_same(tmp_path):
    # A new copy remembers nothing of any earlier run.
    root = new_course(tmp_path).root
    printed = kit.gabarito("verify", "--seeds", 3, cwd=root).stdout
    assert re.search(r"ols-mle/sigma2_unbiased +3 right within \S+ \d+ wrong beyond", printed)
    assert kit.gabarito("verify", "--seeds", 3, cwd=root).stdout == printed
