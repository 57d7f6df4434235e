"""The `tilewright` command, also run as `python -m tilewright`."""

import signal
import sys

from . import _core


def _main() -> int:
    # Undo Python's own handling of Ctrl-C, which the command does not expect.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.run_command(["tilewright", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(_main())
