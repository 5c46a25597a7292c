import os

import pytest

from golf_core import BadInput, GolfError, share_code
from golf_storage.files import open_source, write_file
from support.games import eight_under


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.golf"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(GolfError, match="No space left"):
        write_file(path, b"new")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.posix
def test_writing_through_a_link_keeps_the_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "game.golf", tmp_path / "latest.golf"
    path.touch(0o600)
    link.symlink_to(path)
    write_file(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_code_too_long_for_a_file_name_is_still_a_source():
    code = share_code(eight_under().state)
    assert open_source(f"{code} {'x' * 300}").state.finished


@pytest.mark.parametrize(
    ("name", "message"), [("gone.golf", "no such file"), ("", "cannot be read")]
)
def test_a_missing_file_or_a_folder_is_named_as_such(tmp_path, name, message):
    with pytest.raises(BadInput, match=message):
        open_source(str(tmp_path / name))


def test_a_files_name_may_be_as_a_file_manager_copies_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    path = tmp_path / "내 게임.txt"
    path.write_text(share_code(eight_under().state))
    for name in (f'"{path}"\n', path.as_uri(), f"~/{path.name}"):
        assert open_source(name).state.finished
