"""The entry point. It imports next to nothing before it is ready for Ctrl+C."""

import _thread
import os
import sys


def main() -> None:
    sys.unraisablehook = _keep_interrupt
    # NumPy's linear algebra, which nothing here needs, would set memory aside for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from golf_cli.main import main

        main()
    except (Exception, KeyboardInterrupt) as error:
        if not _began_as_interrupt(error):
            raise
        sys.exit("\nAborted!")  # as click says it


def _began_as_interrupt(error: BaseException | None) -> bool:
    """In the middle of an import, it can come out as an ImportError or a RuntimeError."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def _keep_interrupt(unraisable: "sys.UnraisableHookArgs") -> None:
    """When it lands in a finaliser or a callback, Python would print it and carry on."""
    if unraisable.exc_type is KeyboardInterrupt:
        # From another thread, so that it arrives after this one has left the hook.
        _thread.start_new_thread(_thread.interrupt_main, ())
    else:
        sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    main()
