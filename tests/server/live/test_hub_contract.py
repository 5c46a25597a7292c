"""Every test here runs against the embedded hub and against a real Redis."""

import asyncio
from functools import wraps

import pytest

from golf_live import new_secret
from golf_server.hub import Post, Stretch, Summary, hub_for
from golf_server.hub.embedded import EmbeddedHub
from golf_server.settings import ServerSettings
from golf_server.waiting import stop
from support.games import game_of

LOG = game_of(1, "ddd").events
OTHER_LOG = game_of(2, "d").events


@pytest.fixture(params=["embedded", "broker"])
def broker_url(request):
    return request.getfixturevalue("shared_redis").url if request.param == "broker" else None


def with_hub(heartbeat=60):
    def decorate(test):
        async def run(broker_url):
            hub = hub_for(ServerSettings(broker=broker_url, heartbeat_seconds=heartbeat))
            upkeep = asyncio.create_task(hub.run())
            try:
                await asyncio.wait_for(test(hub, new_secret()[:32]), 60)
            finally:
                await stop(upkeep)

        runner = wraps(test)(lambda broker_url: asyncio.run(run(broker_url)))
        del runner.__wrapped__  # so that pytest sees the runner's own arguments
        return runner

    return decorate


def post(owner, events=(), game=1, present=True):
    return Post(owner, '민지 "<b>/', present, Stretch(game, tuple(events)) if events else None, 0)


async def eventually(summary, condition):
    while not condition(await summary()):
        await asyncio.sleep(0.02)


@with_hub()
async def test_an_unknown_link_has_nothing(hub, token):
    assert await hub.healthy()
    assert await hub.read(token) is None
    assert await hub.attend(token, 0) == Summary()


@with_hub()
async def test_a_log_written_in_stretches_is_read_whole(hub, token):
    owner = await hub.claim(token)
    await hub.write(token, post(owner, LOG[:2]), 60)
    await hub.write(token, post(owner), 60)
    summary = await hub.write(token, post(owner, LOG[2:]), 60)
    assert summary == Summary(owner, post(owner).nickname, present=True, game=1, end=4)
    assert await hub.read(token) == Stretch(1, LOG)


@with_hub()
async def test_a_long_log_is_read_whole_an_event_to_a_post(hub, token):
    owner, log = await hub.claim(token), game_of(1, "du" * 60).events
    for event in log:
        await hub.write(token, post(owner, [event]), 60)
    assert await hub.read(token) == Stretch(1, log)


@with_hub()
async def test_a_game_kept_for_no_time_is_gone_at_once_unless_it_has_a_later_owner(hub, token):
    older, newer = await hub.claim(token), await hub.claim(token)
    await hub.write(token, post(newer, LOG), 60)
    await hub.write(token, post(older, present=False), 0)
    assert await hub.read(token) == Stretch(1, LOG)
    await hub.write(token, post(newer, present=False), 0)
    assert await hub.read(token) is None


@with_hub()
async def test_a_new_game_replaces_the_last(hub, token):
    owner = await hub.claim(token)
    await hub.write(token, post(owner, LOG), 60)
    await hub.write(token, post(owner, OTHER_LOG, game=10**12), 60)
    assert await hub.read(token) == Stretch(10**12, OTHER_LOG)
    assert (await hub.attend(token, 0)).game == 10**12


@with_hub()
async def test_a_repeat_a_gap_or_another_games_stretch_is_left_out(hub, token):
    owner = await hub.claim(token)
    await hub.write(token, post(owner, LOG[:2]), 60)
    for stray in (post(owner, LOG[1:]), post(owner, LOG[3:]), post(owner, LOG[2:], game=2)):
        assert (await hub.write(token, stray, 60)).end == 2
    assert await hub.read(token) == Stretch(1, LOG[:2])


@with_hub()
async def test_only_the_newest_claim_writes(hub, token):
    older, newer = await hub.claim(token), await hub.claim(token)
    await hub.write(token, post(newer, LOG), 60)
    summary = await hub.write(token, post(older, OTHER_LOG, game=2, present=False), 60)
    assert older < newer == summary.owner and summary.present
    assert await hub.read(token) == Stretch(1, LOG)


@with_hub()
async def test_a_listener_hears_events_and_goodbyes_but_no_heartbeats(hub, token):
    heard, owner = asyncio.Queue(), await hub.claim(token)
    await hub.listen(token, heard.put_nowait)
    posts = [post(owner, LOG[:1]), post(owner), post(owner, LOG[1:]), post(owner, present=False)]
    for each in posts:
        await hub.write(token, each, 60)
    assert [await heard.get() for _ in range(3)] == [posts[0], posts[2], posts[3]]
    await hub.listen(token, None)
    await hub.write(token, post(owner, OTHER_LOG, game=2), 60)
    assert heard.empty()


@with_hub()
async def test_the_publisher_learns_how_many_are_watching(hub, token):
    owner = await hub.claim(token)
    for spectators in (3, 5, 0):
        assert (await hub.attend(token, spectators)).watching == spectators
        assert (await hub.write(token, post(owner), 60)).watching == spectators


@with_hub(heartbeat=0.05)
async def test_a_silent_player_is_away_but_the_game_is_kept(hub, token):
    await hub.write(token, post(await hub.claim(token), LOG), 60)
    await eventually(lambda: hub.attend(token, 0), lambda summary: not summary.present)
    assert await hub.read(token) == Stretch(1, LOG)


@with_hub()
async def test_a_game_is_forgotten_once_its_time_is_up(hub, token):
    owner = await hub.claim(token)
    await hub.write(token, post(owner, LOG, present=False), 0.1)
    await eventually(lambda: hub.attend(token, 0), lambda summary: summary == Summary())
    assert await hub.read(token) is None
    assert await hub.claim(token) > owner


def test_a_full_embedded_hub_forgets_the_oldest_game_without_a_player():
    async def kept():
        hub = EmbeddedHub(lease=60, capacity=3)
        for token, present in (("live", True), ("old", False), ("recent", False), ("new", True)):
            await hub.write(token, post(await hub.claim(token), LOG, present=present), 60)
        return [token for token in ("live", "old", "recent", "new") if await hub.read(token)]

    assert asyncio.run(kept()) == ["live", "recent", "new"]
