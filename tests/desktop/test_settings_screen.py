from golf_core import Course


def test_settings_take_effect_at_once_and_are_kept(launch):
    player = launch()
    player.press("Settings")
    player.press("한국어")
    assert "설정" in player.texts()
    player.keys("Down", "Down", "Left", "Left")
    assert player.app.sounds.volume == 0.6
    player.press("게임 화면")
    player.press("켬")
    settings = launch().app.settings
    assert (settings.language, settings.volume, settings.four_colour) == ("ko", 60, True)


def test_settings_open_from_the_table_which_follows_them_at_once(player):
    player.app.begin(Course.of_deal(1))
    player.moves("d")
    table = player.app.screen
    player.press("Settings")
    player.press("Table")
    player.click([w for w in player.app.screen.widgets if w.name == "On"][-1].rect)
    player.keys("Escape")
    player.settle()
    assert player.app.screen is table
    assert table.picture.layout.waste.x < table.picture.layout.stock.x
    player.click(table.picture.layout.stock)
    assert player.state.hole.moves == ("d", "d")


def test_the_nickname_is_kept_on_leaving_and_no_address_is_in_sight(launch, player):
    player.press("Settings")
    player.press("Friends")
    assert not {"Site", "Server"} & {*player.texts()}
    player.press("Goes with what you share")
    player.type(" 버디 ")
    player.keys("Escape")
    assert launch().app.player.profile.nickname == "버디"


def type_address(player, field, text):
    player.press("Settings")
    player.press("Friends")
    player.press("Advanced")
    player.click([w for w in player.app.screen.widgets if hasattr(w, "placeholder")][field].rect)
    player.keys("ctrl+a", "BackSpace")
    player.type(text)
    player.keys("Escape")


def test_the_site_and_the_server_are_kept_on_leaving_and_can_be_cleared(player):
    type_address(player, 0, " https://me.example/golf/ ")
    type_address(player, 1, "localhost:8000")
    settings = player.app.settings
    assert (settings.site, settings.server) == ("https://me.example/golf", "http://localhost:8000")
    assert player.app.broadcast.server == settings.server
    type_address(player, 1, "")
    assert player.app.settings.server == player.app.broadcast.server == ""


def test_what_is_no_address_is_refused_by_name_and_the_old_one_stays(player):
    player.app.change(site="https://me.example")
    type_address(player, 0, "my site")
    assert player.app.notices.texts[0].startswith("Site is unchanged")
    assert player.app.settings.site == "https://me.example"
