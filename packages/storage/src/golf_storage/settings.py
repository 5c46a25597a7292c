"""The settings file. People edit it, so each line is read, and may fail, on its own."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from golf_core import MAX_NAME, Cause, GolfError, Rule, clean_name, decode_text
from golf_core.errors import excerpt
from golf_core.formats.typed import as_typed
from golf_storage.addresses import server_address
from golf_storage.files import read_file, write_file
from golf_storage.folder import data_folder
from golf_storage.settings_text import Entry, entries, new_entry

_VERSION = 1
_MAX_CHARACTERS = 100_000


def _not_a_switch(value: object) -> object:
    """To Python, true is 1."""
    if isinstance(value, bool):
        raise ValueError
    return value


def _two_sides(value: object) -> object:
    return re.split("[x×,]", value.lower()) if isinstance(value, str) else value


_Address = Annotated[str, AfterValidator(lambda typed: typed and server_address(typed))]
_Number = Annotated[int, BeforeValidator(_not_a_switch)]
_Pixels = Annotated[_Number, Field(ge=100, le=20_000)]
_Size = Annotated[tuple[_Pixels, _Pixels], BeforeValidator(_two_sides)]
_AnyCase = BeforeValidator(lambda value: as_typed(str(value)))


class SettingTrouble(Cause):
    BAD_SETTING = "in settings.toml, {name} cannot be {value}, so its default is used"
    UNKNOWN_SETTING = "in settings.toml, '{text}' is not a setting"
    SETTINGS_TOO_NEW = "settings.toml is from a newer version of the game; some may be ignored"
    SETTINGS_TOO_LONG = "settings.toml is over {limit:,} characters long, so it is not used"
    SETTINGS_UNAVAILABLE = "{path} is out of reach, so changes last only until the game closes"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    language: Annotated[Literal["system", "ko", "en"], _AnyCase] = "system"
    rule: Annotated[Rule, _AnyCase] = Rule.STANDARD
    sound: bool = True
    volume: _Number = Field(70, ge=0, le=100)
    four_colour: bool = False
    reduced_motion: bool = False
    nickname: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(clean_name)] = ""
    nickname_asked: bool = False  # the first share asks for one
    server: _Address = ""  # a `golf serve` elsewhere, to go live on and for share links
    public_url: _Address = ""  # where friends reach the game's own server, through a tunnel
    site: _Address = ""  # a published `golf site`, for share links that need no server
    glow: bool = True
    left_handed: bool = False
    rank_strip: bool = False
    warn_first_go: bool = True
    show_rival: bool = True  # the score to beat, on a deal that friends sent
    taught: bool = False  # the first hole's prompts have been seen or skipped
    window_size: _Size | None = None  # width and height
    full_screen: bool = False


def load_settings(notify: Callable[[GolfError], object], folder: Path | None = None) -> Settings:
    """Never raises: what is wrong goes to `notify`, and only that value falls back."""
    path, values = _path(folder), {}
    try:
        kept = _entries(path)
    except (GolfError, OSError) as error:
        notify(_unavailable(error, path))
        kept = []
    for entry in kept:
        try:
            values.update(_read_entry(entry))
        except GolfError as trouble:
            notify(trouble.at(line=entry.line))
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
        lines = list(_changed(_entries(path), checked))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, "".join(f"{line}\n" for line in lines).encode(errors="replace"))
    except (GolfError, OSError) as error:
        notify(_unavailable(error, path))
    return settings.model_copy(update=checked)


def _path(folder: Path | None) -> Path:
    return (folder or data_folder()) / "settings.toml"


def _entries(path: Path) -> list[Entry]:
    text = decode_text(read_file(path)) if path.exists() else ""
    if len(text) > _MAX_CHARACTERS:
        raise GolfError(SettingTrouble.SETTINGS_TOO_LONG, limit=_MAX_CHARACTERS)
    return list(entries(text))


def _unavailable(error: Exception, path: Path) -> GolfError:
    if isinstance(error, GolfError) and isinstance(error.cause, SettingTrouble):
        return error
    return GolfError(SettingTrouble.SETTINGS_UNAVAILABLE, path=path)


def _read_entry(entry: Entry) -> dict[str, object]:
    name = entry.name
    if entry.is_remark:
        return {}
    if name == "version":
        if isinstance(version := entry.value(), int) and version > _VERSION:
            raise GolfError(SettingTrouble.SETTINGS_TOO_NEW)
        return {}
    if name not in Settings.model_fields:
        raise GolfError(SettingTrouble.UNKNOWN_SETTING, text=excerpt(name or entry.text.strip()))
    is_text = Settings.model_fields[name].annotation is str
    return {name: _checked(name, entry.value(as_text=is_text))}


def _checked(name: str, value: object) -> object:
    try:
        return getattr(Settings.model_validate({name: value}), name)
    except ValidationError:
        shown = str(value).lower() if isinstance(value, bool) else excerpt(str(value))
        raise GolfError(SettingTrouble.BAD_SETTING, name=name, value=shown) from None


def _changed(kept: list[Entry], changes: dict[str, object]) -> Iterator[str]:
    """TOML has no None, so such a setting is left out."""
    if not kept:
        yield new_entry("version", _VERSION)
    for entry in kept:
        if entry.name not in changes:
            yield entry.text
        elif changes[entry.name] is not None:
            yield entry.rewritten(changes[entry.name])
    names = {entry.name for entry in kept}
    for name, value in changes.items():
        if name not in names and value is not None:
            yield new_entry(name, value)
