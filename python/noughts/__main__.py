"""The `noughts` command."""

import glob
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
    arguments = sys.argv
    if os.name == "nt":  # Its shells leave `*` to the program.
        arguments = [name for word in arguments for name in sorted(glob.glob(word)) or [word]]
    sys.exit(_native.main(arguments))


if __name__ == "__main__":
    main()
