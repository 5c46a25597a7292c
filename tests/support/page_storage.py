"""All that a browser keeps for the game, in the form of tests/samples/browser-storage-v3.json."""

import json

from support.reference import SAMPLES

# It makes the database as version 3 did, whatever the page has come to do since.
_WITH_STORES = """async (stored) => {
    const done = (request) => new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
    const opening = indexedDB.open("golf", 3);
    opening.onupgradeneeded = ({ target: { result } }) => {
        result.createObjectStore("facts", { keyPath: "place", autoIncrement: true });
        result.createObjectStore("logs", { keyPath: "id" }).createIndex("open", "open");
        result.createObjectStore("damaged", { autoIncrement: true });
    };
    const [database, found] = [await done(opening), {}];
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name, "readwrite").objectStore(name);
        for (const record of stored[name] ?? []) store.put(record);
        found[name] = await done(store.getAll());
    }
    database.close();
    Object.assign(localStorage, stored.localStorage);
    return JSON.stringify({ ...found, localStorage: { ...localStorage } });
}"""


def sample(version):
    stored = json.loads((SAMPLES / f"browser-storage-v{version}.json").read_bytes())
    return stored if version >= 3 else {"localStorage": stored}


def put(page, stored):
    """From a page of the game's origin."""
    return json.loads(page.evaluate(_WITH_STORES, stored))


def stored_by(page):
    return put(page, {})


def facts_in(page, kind=None):
    lines = (line for batch in stored_by(page)["facts"] for line in batch["text"].splitlines())
    return [fact for fact in map(json.loads, lines) if kind in (None, fact["kind"])]
