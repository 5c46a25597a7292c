"""The checks and chores. They run in the environment that `run.py test` sets up."""

import sys
from pathlib import Path

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["lint", "types", "imports", "js-lint", "js-types", "js-tests", "tests"]


def python(session: nox.Session, *arguments: str) -> None:
    session.run(sys.executable, *arguments)


def npx(session: nox.Session, *arguments: str) -> None:
    """A tool from package-lock.json, which is installed again whenever that file changes."""
    lock, installed = Path("package-lock.json"), Path("node_modules/.package-lock.json")
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        session.run("npm", "ci", "--no-audit", "--no-fund")
    session.run("npx", "--no", "--", *arguments)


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


@nox.session(name="js-lint")
def js_lint(session: nox.Session) -> None:
    """Lint the scripts, and check the formatting of the typed ones and of the style sheets."""
    source, tools = Path("apps/web/src"), ("tests/web/scripts", "eslint.config.js")
    typed = [str(js) for js in source.rglob("*.js") if js.read_bytes().startswith(b"// @ts-check")]
    npx(session, "eslint", str(source), *tools)
    npx(session, "prettier", "--check", f"{source.as_posix()}/**/*.{{css,ts}}", *typed, *tools)


@nox.session(name="js-types")
def js_types(session: nox.Session) -> None:
    """Strict tsc on each script whose first line is `// @ts-check`."""
    npx(session, "tsc")


@nox.session(name="js-tests")
def js_tests(session: nox.Session) -> None:
    """Test the scripts' logic in Node."""
    session.run(
        "node",
        "--test",
        "--test-reporter=dot",
        *map(str, Path("tests/web/scripts").glob("*.test.js")),
    )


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
