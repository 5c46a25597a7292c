"""The settings file. People edit it, so each line is read, and may fail, on its own."""

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from golf_core import Cause, GolfError, Rule, decode_text
from golf_core.errors import excerpt
from golf_storage.addresses import server_address
from golf_storage.files import read_file, write_file
from golf_storage.folder import data_folder

_VERSION = 1
_KEY = re.compile(r"""\s*["']?([\w-]+)["']?\s*=""")
_COMMENT = re.compile(r"""(?<=\S)\s+#[^"']*$""")

_Address = Annotated[str, AfterValidator(lambda typed: typed and server_address(typed))]
_Pixels = Annotated[int, Field(ge=100, le=20_000)]
_AnyCase = BeforeValidator(lambda value: str(value).strip().lower())


class SettingTrouble(Cause):
    BAD_SETTING = "in settings.toml, {name} cannot be {value}, so its default is used"
    UNKNOWN_SETTING = "in settings.toml, '{text}' is not a setting"
    SETTINGS_TOO_NEW = "settings.toml is from a newer version of the game; some may be ignored"
    SETTINGS_UNAVAILABLE = "{path} is out of reach, so changes last only until the game closes"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    language: Annotated[Literal["system", "ko", "en"], _AnyCase] = "system"
    rule: Annotated[Rule, _AnyCase] = Rule.STANDARD
    sound: bool = True
    volume: int = Field(70, ge=0, le=100)
    four_colour: bool = False
    reduced_motion: bool = False
    nickname: str = Field("", max_length=24)
    server: _Address = ""  # a `golf serve` elsewhere, to go live on and for share links
    public_url: _Address = ""  # where friends reach the game's own server, through a tunnel
    site: _Address = ""  # a published `golf site`, for share links that need no server
    glow: bool = True
    left_handed: bool = False
    rank_strip: bool = False
    taught: bool = False  # the first hole's prompts have been seen or skipped
    window_size: tuple[_Pixels, _Pixels] | None = None  # width and height
    full_screen: bool = False


def load_settings(notify: Callable[[GolfError], object], folder: Path | None = None) -> Settings:
    """Never raises: what is wrong goes to `notify`, and only that value falls back."""
    path, values = _path(folder), {}
    try:
        lines = _lines(path)
    except (GolfError, OSError):
        notify(GolfError(SettingTrouble.SETTINGS_UNAVAILABLE, path=path))
        lines = []
    for number, line in enumerate(lines, start=1):
        try:
            values.update(_read_line(line))
        except GolfError as trouble:
            notify(trouble.at(line=number))
    return Settings.model_validate(values)


def save_settings(
    settings: Settings,
    notify: Callable[[GolfError], object],
    folder: Path | None = None,
    **changes: object,
) -> Settings:
    """`settings` with `changes`. Only their lines are rewritten, so comments and another
    window's changes stay. A bad value goes to `notify`, and changes nothing.
    """
    path = _path(folder)
    try:
        checked = {name: _checked(name, value) for name, value in changes.items()}
    except GolfError as trouble:
        notify(trouble)
        return settings
    try:
        lines = _lines(path) or [f"version = {_VERSION}"]
        for name, value in checked.items():
            lines = _with_setting(lines, name, value)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, "".join(f"{line}\n" for line in lines).encode(errors="replace"))
    except (GolfError, OSError):
        notify(GolfError(SettingTrouble.SETTINGS_UNAVAILABLE, path=path))
    return settings.model_copy(update=checked)


def _path(folder: Path | None) -> Path:
    return (folder or data_folder()) / "settings.toml"


def _lines(path: Path) -> list[str]:
    text = decode_text(read_file(path)).rstrip() if path.exists() else ""
    return text.split("\n") if text else []


def _read_line(line: str) -> dict[str, object]:
    if not line.strip() or line.lstrip().startswith(("#", "[")):
        return {}
    name, value = _name(line), _value(line.partition("=")[2])
    if name == "version":
        if isinstance(value, int) and value > _VERSION:
            raise GolfError(SettingTrouble.SETTINGS_TOO_NEW)
        return {}
    if name not in Settings.model_fields:
        raise GolfError(SettingTrouble.UNKNOWN_SETTING, text=excerpt(name or line.strip()))
    return {name: _checked(name, value)}


def _name(line: str) -> str:
    setting = _KEY.match(line)
    return setting[1].lower().replace("-", "_") if setting else ""


def _value(typed: str) -> object:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {typed}")["value"]
    # Not TOML, but the meaning is plain: no quotes, curly ones, or a capital in True.
    return _COMMENT.sub("", typed).strip().strip("\"'“”‘’")


def _checked(name: str, value: object) -> object:
    try:
        return getattr(Settings.model_validate({name: value}), name)
    except ValidationError:
        raise GolfError(SettingTrouble.BAD_SETTING, name=name, value=excerpt(str(value))) from None


def _with_setting(lines: list[str], name: str, value: object) -> list[str]:
    # JSON spells strings, whole numbers and booleans as TOML does.
    setting = f"{name} = {json.dumps(value, ensure_ascii=False)}"
    if name not in map(_name, lines):
        return [*lines, setting]
    return [setting + _comment(line) if _name(line) == name else line for line in lines]


def _comment(line: str) -> str:
    comment = _COMMENT.search(line)
    return comment[0] if comment else ""
