"""Writes the scripts' types from the structs that reach a page. With --check, it only compares."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_type_hints

import msgspec

from golf_core import Event, Game
from golf_play import commands, views
from golf_play.games.playing import Intention
from golf_play.player import HANDLERS
from golf_play.wire.session import Kept, Update

ROOT = Path(__file__).parents[1]
TYPES = ROOT / "apps/web/src/golf_web/pages/transport/types.d.ts"
BANNER = "// Made from golf_play's structs by `python3 run.py test -s page-types`. Do not edit it."
UNIONS = {
    "Intention": Intention,
    "Command": commands.Command,
    "Opening": commands.Opening,
    "Effect": views.Effect,
    "Does": views.Does,
    "Block": views.Block,
    "Event": Event,
}
# Where `Session` sends something other than what the handler gives.
AS_SENT = {commands.ReviewPage: str, commands.Keep: None}


def answer_to(command: type) -> Any:
    answer = AS_SENT.get(command, get_type_hints(HANDLERS[command])["return"])
    return Update if answer is Game else answer


def sent_whole(base: type[msgspec.Struct]) -> Iterator[tuple[str, ...]]:
    """The name and fields of each struct that is sent with its defaults, so none is optional."""
    for struct in base.__subclasses__():
        if not struct.__struct_config__.omit_defaults:
            yield struct.__name__, *struct.__struct_encode_fields__
        yield from sent_whole(struct)


def schema() -> dict[str, Any]:
    asked = get_args(commands.Command)
    wanted = [*UNIONS.values(), *map(answer_to, asked), Kept]
    schemas, structs = msgspec.json.schema_components(wanted, ref_template="#/$defs/{name}")
    whole = set(sent_whole(msgspec.Struct))
    for struct in structs.values():
        fields = list(struct.get("properties", ()))
        if (struct["title"], *fields) in whole:
            struct["required"] = fields
    unions = dict(zip(UNIONS, schemas, strict=False))
    tags = [command.__struct_config__.tag for command in asked]
    answers = dict(zip(tags, schemas[len(UNIONS) :], strict=False))
    names = {name: {"title": name, **union} for name, union in unions.items()}
    top = {"title": "Answers", "type": "object", "properties": answers, "required": tags}
    return tidied({**top, "$defs": structs | names}, unions)


def tidied(node: Any, unions: dict[str, Any]) -> Any:
    """Gives a union its name, and a tuple the older form that the generator knows."""
    if isinstance(node, list):
        return [tidied(each, unions) for each in node]
    if not isinstance(node, dict):
        return node
    if name := next((name for name, union in unions.items() if union == node), None):
        return {"$ref": f"#/$defs/{name}"}
    if "prefixItems" in node:
        node = {"type": "array", "items": node["prefixItems"], "minItems": node["minItems"]}
    return {key: tidied(value, unions) for key, value in node.items() if key != "default"}


def declarations() -> str:
    command = [shutil.which("npx") or "npx", "--no", "--", "json2ts", "--unreachableDefinitions"]
    options = ["--no-additionalProperties", "--maxItems=-1", "--style.printWidth=100"]
    text = subprocess.run(
        [*command, *options, "--style.bracketSpacing", f"--bannerComment={BANNER}"],
        input=json.dumps(schema()),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        check=True,
    ).stdout
    # Without the docstrings, rewording one makes nothing stale.
    return re.sub(r" */\*\*.*?\*/\n", "", text, flags=re.DOTALL)


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TYPES.write_text(declarations(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{TYPES.name} is stale. Run: python3 run.py test -s page-types")
