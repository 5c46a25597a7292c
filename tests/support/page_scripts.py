"""The game page's modules in Node, with the figures that its document carries."""

import json
import subprocess
from pathlib import Path

import msgspec

import golf_web
from golf_web.documents.recipes import recipes

_PAGES = Path(golf_web.__file__).parent / "pages"
_PROGRAM = """
import {{ readFileSync }} from "node:fs";
const [figures, cases] = JSON.parse(readFileSync(0));
globalThis.document = {{ getElementById: () => ({{ textContent: JSON.stringify(figures) }}) }};
const module = await import("{module}");
console.log(JSON.stringify(cases.map((given) => ({function})(module, given) ?? null)));
"""


def in_node(module, function, cases):
    """What a JavaScript `function` of the module's exports and a case gives for each case."""
    program = _PROGRAM.format(module=(_PAGES / module).as_uri(), function=function)
    node = ["node", "--input-type=module", "--eval", program]
    return json.loads(subprocess.check_output(node, input=msgspec.json.encode([recipes(), cases])))


def as_json(value):
    return json.loads(msgspec.json.encode(value))
