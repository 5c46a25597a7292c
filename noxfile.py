"""The checks and chores. They run in the environment that `run.py test` sets up."""

import sys

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["lint", "types", "imports", "tests"]


def python(session: nox.Session, *arguments: str) -> None:
    session.run(sys.executable, *arguments)


@nox.session
def lint(session: nox.Session) -> None:
    """Lint and check the formatting of everything."""
    python(session, "-m", "ruff", "check", ".")
    python(session, "-m", "ruff", "format", "--check", ".")


@nox.session
def types(session: nox.Session) -> None:
    """Strict mypy on the source."""
    python(session, "-m", "mypy")


@nox.session
def imports(session: nox.Session) -> None:
    """Hold each package to what it may import."""
    python(session, "-c", "from importlinter.cli import lint_imports_command as lint; lint()")


@nox.session
def tests(session: nox.Session) -> None:
    """Run pytest; arguments after -- go to it."""
    python(session, "-m", "pytest", *session.posargs)


@nox.session
def benchmark(session: nox.Session) -> None:
    """Run one benchmark, named after --, with its options."""
    name, *options = session.posargs or ["core"]
    python(session, f"benchmarks/{name}.py", *options)


@nox.session
def screenshots(session: nox.Session) -> None:
    """Redraw the README's screenshots."""
    python(session, "scripts/screenshots.py")


@nox.session(venv_backend="virtualenv", reuse_venv=True)
def fuzz(session: nox.Session) -> None:
    """Fuzz every parser with atheris; arguments after -- go to scripts/fuzz.py."""
    session.install("-c", "constraints.txt", "-e", ".", "atheris")
    session.run("python", "scripts/fuzz.py", *session.posargs)
