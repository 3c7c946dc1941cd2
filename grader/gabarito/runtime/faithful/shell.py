"""The shell of a faithful worker, which libraries take for a notebook's kernel."""

from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell

from gabarito.runtime.shell import Shell
from gabarito.selfcheck.figures import watch_figures


class _NoDisplay(DisplayPublisher):
    """The usual one writes to the streams that tests read, which a kernel's never does."""

    def publish(self, *arguments: Any, **options: Any) -> None:
        pass

    def clear_output(self, wait: bool = False) -> None:
        pass


class KernelShell(Shell):
    kernel = None
    runs_commands = False

    def init_display_pub(self) -> None:
        self.display_pub = _NoDisplay(parent=self, shell=self)

    def draw_inline(self) -> None:
        watch_figures(headless=True)

    def system(self, cmd: str) -> None:
        if self.runs_commands:
            self.system_piped(self.var_expand(cmd, depth=1))
        else:
            self.run_without_process(self.var_expand(cmd, depth=1))

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        shell = InteractiveShell if self.runs_commands else Shell
        return shell.getoutput(self, self.var_expand(cmd, depth=1), split)
