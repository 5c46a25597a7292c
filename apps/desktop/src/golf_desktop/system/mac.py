"""What macOS needs beyond pyglet's own. Cocoa is imported only when one of these is called."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet

_BEAT = 1 / 120  # Twice to a frame, so that a frame that is just late does not wait for another.
_KEY_DOWN = 10
_DOZE = 0.25  # The longest that an errand from another thread waits in a window at rest.


def has_timer_loop() -> bool:
    """On an M1, pyglet does not wait for events, but runs its loop from a repeating timer."""
    return type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"


def run_timer_loop() -> None:
    """Arcade would give no interval, which the timer takes for ten thousand beats a second."""
    pyglet.app.run(_BEAT)


def pace_timer_loop(*, resting: bool) -> None:
    """Puts the timer's next beat off, or brings it forward. Input does not wait for a beat."""
    if timer := getattr(pyglet.app.platform_event_loop, "_timer", None):
        date = _cocoa().ObjCClass("NSDate")
        timer.setFireDate_(date.dateWithTimeIntervalSinceNow_(_DOZE if resting else 0.0))


def key_code() -> int | None:
    """Of the key whose press is being handled."""
    event = _cocoa().ObjCClass("NSApplication").sharedApplication().currentEvent()
    # Cocoa ends the process if any other kind of event is asked.
    return int(event.keyCode()) if event and event.type() == _KEY_DOWN else None


def before_quitting(action: Callable[[], object]) -> object:
    """Cmd+Q, the Dock's Quit and Ctrl+C end the process without returning from the loop.

    The caller keeps what this gives: Cocoa holds neither the observer nor its method.
    """
    cocoa = _cocoa()
    subclass = cocoa.ObjCSubclass("NSObject", "GolfQuitObserver")

    def willQuit_(self: object, notification: object) -> None:
        action()

    subclass.method("v@")(willQuit_)
    observer = cocoa.ObjCClass("GolfQuitObserver").alloc().init()
    cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoa.get_selector("willQuit:"),
        cocoa.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return observer, subclass


def on_opening_files(action: Callable[[list[str]], object]) -> None:
    """Finder starts no second copy for a file. It tells the running one's delegate, which is
    pyglet's, and has no method for that."""
    cocoa = _cocoa()

    def application_openURLs_(self: object, application: object, urls: Any) -> None:
        each = (urls.objectAtIndex_(index) for index in range(urls.count()))
        action([url.fileSystemRepresentation().decode() for url in each])

    _delegate_class().method("v@@")(application_openURLs_)
    # Cocoa would also take the command's arguments for files.
    setting = cocoa.get_NSString("NSTreatUnknownArgumentsAsOpen")
    defaults = cocoa.ObjCClass("NSUserDefaults").standardUserDefaults()
    defaults.setObject_forKey_(cocoa.get_NSString("NO"), setting)
    # It looks for a delegate's methods when it is given one.
    application = cocoa.ObjCClass("NSApplication").sharedApplication()
    delegate = application.delegate()
    application.setDelegate_(None)
    application.setDelegate_(delegate)


def _delegate_class() -> Any:
    return import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate


def _cocoa() -> Any:
    return import_module("pyglet.libs.darwin.cocoapy")
