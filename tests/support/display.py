"""A virtual screen, and the real mouse, keyboard and clipboard on it."""

import os
import subprocess


class Display:
    """`with Display() as display:` runs an Xvfb of its own; `display.name` goes in DISPLAY."""

    def __init__(self, size=(1920, 1200)):
        self._size = size
        self._clipboard_owners = []

    def __enter__(self):
        reading, writing = os.pipe()
        screen = "{}x{}x24".format(*self._size)
        self._server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                str(writing),
                "-screen",
                "0",
                screen,
                "-nolisten",
                "tcp",
                "-noreset",
            ],
            pass_fds=[writing],
            stderr=subprocess.DEVNULL,
        )
        os.close(writing)
        with os.fdopen(reading) as pipe:
            self.name = f":{int(pipe.readline())}"
        return self

    def __exit__(self, *_):
        for process in (*self._clipboard_owners, self._server):
            process.terminate()
            process.wait()

    @property
    def environment(self):
        return {**os.environ, "DISPLAY": self.name}

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        environment = {**self.environment, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=check)
        return done.stdout.strip()

    def read_clipboard(self):
        """A process whose output is the text, since the window must be free to answer it."""
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE)

    def write_clipboard(self, text):
        command = ["xclip", "-selection", "clipboard", "-in", "-quiet"]
        owner = subprocess.Popen(
            command, env=self.environment, stdin=subprocess.PIPE, stderr=subprocess.PIPE
        )
        self._clipboard_owners.append(owner)
        owner.stdin.write(text.encode())
        owner.stdin.close()
        owner.stderr.readline()  # It speaks once it owns the clipboard.
