"""The kernel that otter starts, although we leave it nothing to run."""

import sys

from jupyter_client import KernelManager
from nbclient import NotebookClient
from nbconvert.preprocessors import ExecutePreprocessor


def keep_next_kernel_off_tcp() -> None:
    """Jupyter picks ports a second before the kernel binds them, and a parallel run may take one.

    Sockets in otter's own temporary folder cannot clash. otter has no setting for them.
    """

    def create_kernel_manager(self: NotebookClient) -> KernelManager:
        del ExecutePreprocessor.create_kernel_manager
        manager = self.create_kernel_manager()
        manager.transport = "ipc"
        return manager

    if sys.platform != "win32":
        ExecutePreprocessor.create_kernel_manager = create_kernel_manager  # type: ignore[method-assign]
