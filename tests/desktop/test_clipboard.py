import sys
from types import SimpleNamespace

from golf_desktop.system import clipboard


def test_on_windows_emoji_do_not_cut_the_end_off_a_copied_message(monkeypatch):
    def as_pyglet_does(text):
        copied.append(text.encode("utf-16-le")[: 2 * len(text)].decode("utf-16-le"))

    copied, message = [], "골프 🟩🟨🟥 GOLF1-ABCDEFGH"
    monkeypatch.setattr(sys, "platform", "win32")
    clipboard.write(SimpleNamespace(set_clipboard_text=as_pyglet_does), message)
    assert copied == [message]
