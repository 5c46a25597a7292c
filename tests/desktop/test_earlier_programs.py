"""A program that was written against an earlier release, with the names that it had then."""

from datetime import date

from golf_core import Course
from golf_desktop import Services
from golf_play import NewDeal
from support.games import finish, game_of


def test_services_with_only_their_first_two_parts_and_the_apps_names_still_work(launch, home):
    player = launch(services=Services(lambda state, language: b"my page", None))
    app, heard = player.app, []
    app.worker.ask("me", lambda: "dropped", heard.append)
    app.worker.ask("me", lambda: "kept", heard.append)
    player.wait(lambda: not app.worker.busy)
    assert heard == ["kept"]

    friend = finish(game_of(1)).state
    app.play(app.store.begin(friend.course), friend)
    id = finish(app.game).state.start.id
    player.settle()
    assert app.store.records().rules["standard"].played == 1
    player.press("More")
    player.press("Save as web page")
    page = home / "replays/golf-single-1.html"
    assert player.wait(lambda: page.exists() and page.read_bytes()) == b"my page"

    for show, screen in (
        (lambda: app.take_up(id), "Result"),
        (app.review, "Replay"),
        (lambda: app.offer(friend), "Offer"),
        (lambda: app.watch(friend), "Replay"),
        (lambda: app.show_leaderboard(friend.course), "Leaderboard"),
        (app.show_friends, "Friends"),
        (app.show_records, "Records"),
        (app.show_unfinished, "Unfinished"),
        (lambda: app.play_daily(date.today()), "Table"),
        (lambda: app.open(NewDeal("wrap", 2)), "Table"),
        (lambda: (app.begin(Course.of_round(1)), app.show_scorecard()), "Scorecard"),
    ):
        show()
        player.settle()
        assert player.screen == screen
