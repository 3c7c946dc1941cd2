"""IPython's own shell, less whatever would start a process, wait for a person or waste time.

It starts when `get_ipython()` is first called, so most notebooks never pay for it.
"""

import errno
import os
import re
import shlex
import sys
from ast import parse
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.profiledir import ProfileDir
from IPython.utils.capture import capture_output
from traitlets.config import Config

from gabarito.runtime.file_commands import is_in_scratch, run_file_commands
from gabarito.runtime.older_habits import rewritten

IDLE = frozenset(
    {
        *("pip", "pip3", "conda", "mamba", "micromamba", "uv", "load_ext", "reload_ext"),
        *("matplotlib", "pylab", "gui", "config", "autoreload", "aimport"),
        *("debug", "pdb", "edit", "load", "pinfo", "pinfo2", "reset", "reset_selective", "tb"),
    }
)
"""Line magics that install, set up a screen, wait for a person or would erase the set-up."""
_SHELL_SCRIPTS = frozenset({"bash", "sh", "cmd"})
_SCRIPTS = frozenset({"script", "perl", "ruby", "pypy", "python", "python2", "python3"})
"""With those, the cell magics that start a process."""
_SHELL_IMPORT = re.compile(r"import .*(get_ipython|magic)|IPython\.get_ipython")
_REPETITIONS = re.compile(r"(?<!\S)-[nr] ?\d+\s")
_KEEPS_TIMING = re.compile(r"(-\w+\s+(\d+\s+)?)*-[a-z]*o")


def needs_shell_at_once(source: str) -> bool:
    """Whether the code reaches the shell through IPython's own functions, which start none."""
    return "display_id" in source or ("IPython" in source and bool(_SHELL_IMPORT.search(source)))


def display(*shown: object, **options: object) -> None:
    """It stands in for IPython's until the shell starts, and formats nothing."""
    print(end=" ")


class _Profile(ProfileDir):
    """IPython's own makes folders and changes their modes, which a worker may not."""

    location = ".ipython"


class _UnknownOutput:
    """What `x = !ls` gives. Only the code that goes on to use it fails, and that is pending."""

    def __init__(self, command: str) -> None:
        self._command = command

    def _refuse(self, *_: object) -> NoReturn:
        raise PermissionError(errno.EPERM, "shell commands are not run", self._command)

    __getattr__ = __getitem__ = __iter__ = __len__ = __contains__ = __add__ = __eq__ = _refuse
    __str__ = _refuse


class Shell(InteractiveShell):
    """A worker has one at most, which shares the notebook's variables."""

    lacks_extension = False

    @classmethod
    def start(cls) -> "Shell":
        if cls.initialized():
            return cls.instance()
        main = sys.modules["__main__"]
        variables = dict(vars(main))
        config = Config(HistoryManager={"enabled": False, "hist_file": ":memory:"})
        shell = cls.instance(
            user_module=main, config=config, ipython_dir=".ipython", profile_dir=_Profile()
        )
        # Starting resets `_` and its like, and the notebook may be halfway through.
        vars(main).update(variables)
        # Nobody sees what is displayed, so no time goes into formatting it.
        shell.display_formatter.active_types = []  # type: ignore[union-attr]
        return shell

    def init_user_ns(self) -> None:
        """`history.py` provides `In` and `Out`, also to notebooks that need no shell."""
        self.user_ns["_dh"] = [Path.cwd()]

    def enable_gui(self, gui: object = None) -> None:
        """Matplotlib calls this when it finds a shell."""

    def showtraceback(self, *arguments: Any, **options: Any) -> None:
        """Some magics print an error and go on, but the grader must hear of it."""
        if error := sys.exc_info()[1]:
            raise error

    def system(self, cmd: str) -> None:
        self.run_without_process(self.var_expand(cmd, depth=1))

    def run_without_process(self, command: str) -> None:
        run_file_commands(command)
        _notice_new_files()

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        self.system(cmd)
        return _UnknownOutput(cmd)

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        self.lacks_extension |= magic_name.endswith("load_ext")
        if magic_name == "run":
            return self._run_script(shlex.split(self.var_expand(line, 1), comments=True))
        if magic_name == "timeit":
            if not _KEEPS_TIMING.match(line):
                return None
            line = f"-n1 -r1 {_REPETITIONS.sub('', line)}"
        if magic_name in IDLE or not self._has_magic("line", magic_name):
            return None
        folder = Path.cwd()
        try:
            return super().run_line_magic(magic_name, line, _stack_depth + 1)
        finally:
            # A folder of the student's own computer has no counterpart here.
            if not is_in_scratch(Path.cwd()):
                os.chdir(folder)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in _SHELL_SCRIPTS:
            return self.system(cell.replace("\n", "&&"))
        if magic_name in _SCRIPTS:
            return None
        if self.lacks_extension and not self._has_magic("cell", magic_name):
            raise ModuleNotFoundError(f"No extension gives %%{magic_name}", name=magic_name)
        try:
            return super().run_cell_magic(magic_name, line, cell)
        finally:
            _notice_new_files()

    def _has_magic(self, kind: str, name: str) -> bool:
        return bool(self.find_magic(name, kind)) or name in self.magics_manager.lazy_magics

    def start_capture(self) -> Any:
        """The statements of a `%%capture` cell run one by one, between this and `end_capture`."""
        self._capture = capture_output()
        return self._capture.__enter__()

    def end_capture(self) -> None:
        self._capture.__exit__(None, None, None)

    def _run_script(self, words: list[str]) -> None:
        """IPython's `%run` hides why a file is missing, and could not allow older habits."""
        name = next(word for word in words if not word.startswith("-"))
        path = Path(name if Path(name).suffix else f"{name}.py")
        code = compile(rewritten(parse(path.read_bytes(), name)), name, "exec")
        if "-i" in words:
            exec(code, self.user_ns)
            return
        scope = self.user_ns | {"__file__": str(path)}
        try:
            exec(code, scope)
        finally:
            self.user_ns.update({n: v for n, v in scope.items() if not n.startswith("__")})


def _notice_new_files() -> None:
    # Otherwise `import` could miss a new file, having already listed this folder.
    sys.path_importer_cache.pop(str(Path.cwd()), None)
