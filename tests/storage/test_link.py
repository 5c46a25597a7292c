import codecs

import pytest

from golf_live import token_of
from golf_storage.link import LinkTrouble, keep_count, load_link, renew_link
from support.reference import SAMPLES

SAMPLE = (SAMPLES / "link-v1.json").read_bytes()


def saved(home, content):
    home.mkdir()
    (home / "link.json").write_bytes(content)


def test_a_link_and_its_count_last_until_a_new_one_is_asked_for(home):
    link = load_link(pytest.fail)
    keep_count(link, 3)
    keep_count(link, 2)
    assert (load_link(pytest.fail).secret, load_link(pytest.fail).games) == (link.secret, 3)
    new = renew_link(pytest.fail)
    keep_count(link, 4)  # from a window that is still live on the old link
    assert load_link(pytest.fail) == new and new.games == 0 and new.secret != link.secret


@pytest.mark.posix
def test_only_the_player_can_read_the_secret(home):
    keep_count(link := load_link(pytest.fail), 1)
    assert (home / "link.json").stat().st_mode & 0o777 == 0o600
    assert link.secret not in repr(link)


@pytest.mark.parametrize("content", [SAMPLE, codecs.BOM_UTF8 + SAMPLE.replace(b"\n", b"\r\n")])
def test_the_first_format_still_gives_the_same_link(home, content):
    saved(home, content)
    link = load_link(pytest.fail)
    assert (token_of(link.secret), link.games) == ("630dcd2966c4336691125448bbb25b4f", 7)


@pytest.mark.parametrize("content", [SAMPLE[:40], b"\xff" * 9, b'{"a":' + b"[" * 99_999])
def test_a_damaged_file_is_kept_and_reported(home, content):
    saved(home, content)
    troubles = []
    link = load_link(troubles.append)
    assert [trouble.cause for trouble in troubles] == [LinkTrouble.LINK_DAMAGED]
    assert troubles[0].details["path"].read_bytes() == content
    assert load_link(pytest.fail) == link


def test_with_no_folder_to_keep_it_in_there_is_still_a_link(home):
    home.write_text("a file is in the way")
    troubles = []
    keep_count(link := load_link(troubles.append), 1)
    assert token_of(link.secret) and [t.cause for t in troubles] == [LinkTrouble.LINK_UNAVAILABLE]
