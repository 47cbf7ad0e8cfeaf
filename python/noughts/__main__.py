"""The `noughts` command."""

import os
import signal
import sys

from . import _native


def main() -> None:
    """Runs the command that `sys.argv` gives, and exits with its status."""
    # Python would hold Ctrl-C back until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A `py:` player then finds the packages that are installed beside this one.
    os.environ.setdefault("NOUGHTS_PYTHON", sys.executable)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
