"""The desktop's way and the browser's way to golf_play, with no window, browser or socket.

`Both` does everything through each, and checks that they answer alike.
"""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec

from golf_core import Game, GolfError, decode_event, encode_event, play_moves, read_code
from golf_play import Player, Profile
from golf_play.inbox import read_delivery
from golf_play.openings import TryFrom, Wish
from golf_play.records_file import read_records_file
from golf_play.session import Session
from golf_storage.stored_games import StoredGames
from golf_text import Language

SITE = "https://golf.example/play"
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)


def plain(value):
    return json.loads(msgspec.json.encode(value))


class Clock:
    def __init__(self):
        self.now = NOON

    def pass_(self, **span):
        self.now += timedelta(**span)


class Desktop:
    def __init__(self, folder, clock, seed, nickname):
        self._folder, self._clock, self._chance = folder, clock, Random(seed)
        self._profile = Profile(Language.ENGLISH, nickname, SITE)
        self._games = None
        self.restart()

    def restart(self):
        self.close()
        self._games, self.game = StoredGames(_raise, self._folder), None
        clocks = {"now": lambda: self._clock.now, "stopwatch": lambda: 0.0}
        self._player = Player(self._games, self._profile, chance=self._chance, **clocks)

    def close(self):
        if self._games:
            self._games.close()

    def open(self, wish):
        wish = msgspec.convert(wish, Wish | TryFrom)
        self.game = (self._player.practise if isinstance(wish, TryFrom) else self._player.open)(
            wish
        )

    def take_up(self, id):
        self.game = self._player.take_up(id)

    def play(self, moves):
        play_moves(self.game, moves)

    def ask(self, type, content="", **fields):
        arguments = {
            "report": lambda: [self.game.state],
            "receive": lambda: [read_delivery(content)],
            "import-records": lambda: [read_records_file(content)],
            "leaderboard": lambda: [read_code(fields.pop("code")).state.course],
        }.get(type, list)()
        return plain(getattr(self._player, type.replace("-", "_"))(*arguments, **fields))


class Browser:
    """It stores what the session tells it to, as the page's scripts do."""

    def __init__(self, clock, seed, nickname):
        self._clock, self._chance, self._nickname = clock, Random(seed), nickname
        self.logs, self.briefs, self.results, self.friends = {}, {}, {}, {}
        self.restart()

    @property
    def game(self):
        return Game(decode_event(json.dumps(event)) for event in self.logs[self._id])

    def restart(self):
        self._session, self._id = Session(site=SITE, chance=self._chance), None

    def open(self, wish):
        answer = self.request(wish, self._shelf())
        if "kept" in answer:
            self.take_up(answer["kept"])
        else:
            self._store(answer)

    def take_up(self, id):
        if id not in self.logs:
            self._store(self.request({"type": "reopen", "result": self.results[id]}))
            return
        log = "\n".join(map(json.dumps, self.logs[id]))
        self.request({"type": "resume", "result": self.results.get(id)}, log)
        self._id = id

    def play(self, moves):
        ahead = self.game
        known = len(ahead.events)
        play_moves(ahead, moves)
        for event in ahead.events[known:]:
            intention = json.loads(encode_event(event))
            intention.pop("deal", None), intention.pop("board", None)
            self._store(self.request(intention))

    def ask(self, type, content="", **fields):
        answer = self.request({"type": type, **fields}, f"{self._shelf()}\n{content}")
        self.change(answer.get("changes", {}))
        return answer["value"]

    def change(self, changes):
        self.results |= {result["outcome"]["id"]: result for result in changes.get("results", [])}
        friends = self.friends | changes.get("friends", {})
        self.friends = {key: friend for key, friend in friends.items() if friend}

    def request(self, ask, upload=""):
        now = self._clock.now
        frame = {"id": 1, "today": str(now.date()), "now": now.isoformat(), "ask": ask}
        replying = self._session.reply(
            json.dumps({**frame, "nickname": self._nickname}), upload.encode()
        )
        reply = json.loads(asyncio.run(replying))
        if "refusal" in reply:
            raise Refused(reply["refusal"]["cause"])
        return reply["answer"]

    def _shelf(self):
        lists = {"games": self.briefs, "results": self.results, "friends": self.friends}
        return json.dumps({name: list(entries.values()) for name, entries in lists.items()})

    def _store(self, update):
        self._id = id = update["brief"]["id"]
        self.logs[id] = self.logs.get(id, []) + update["events"]
        self.briefs[id] = update["brief"]
        self.change({"results": [update["result"]] if "result" in update else []})


class Refused(Exception):
    """With the cause's name, as a page hears it."""


class Both:
    def __init__(self, folder, clock, seed=1, nickname=""):
        self.clock = clock
        self.desktop = Desktop(folder, clock, seed, nickname)
        self.browser = Browser(clock, seed, nickname)

    @property
    def state(self):
        assert self.desktop.game.events == self.browser.game.events
        return self.desktop.game.state

    def open(self, type, **fields):
        return self.grant({"type": type, **plain(fields)})

    def grant(self, wish):
        self._each("open", wish)
        return self.state

    def take_up(self, id):
        self._each("take_up", id)
        return self.state

    def play(self, moves):
        self._each("play", moves)
        return self.state

    def restart(self):
        """Quits the window, and reloads the page."""
        self._each("restart")

    def ask(self, type, content="", **fields):
        desktop, browser = self._each("ask", type, content, **fields)
        assert desktop == browser
        return desktop

    def _each(self, action, *arguments, **fields):
        self.clock.pass_(seconds=1)
        try:
            first = getattr(self.desktop, action)(*arguments, **fields)
        except GolfError as refusal:
            try:
                getattr(self.browser, action)(*arguments, **fields)
            except Refused as refused:
                assert str(refused) == refusal.cause.name.lower()
                raise
            raise AssertionError(f"only the desktop refused: {refusal}") from None
        return first, getattr(self.browser, action)(*arguments, **fields)


def _raise(trouble):
    raise AssertionError(trouble)
