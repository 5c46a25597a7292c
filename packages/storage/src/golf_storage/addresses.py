"""A server's address, as people type it in a flag or a setting."""

import re
from urllib.parse import urlsplit

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}


def server_address(typed: str) -> str:
    """An http(s) address with no slash at the end. Raises `ValueError`."""
    text = typed.strip()
    url = urlsplit(text if "://" in text else f"http://{text}")
    if url.scheme not in _SCHEMES or not url.hostname or url.port == 0 or re.search(r"\s", text):
        raise ValueError(f"{typed!r} is not a server's address, such as https://golf.example.org")
    return f"{_SCHEMES[url.scheme]}://{url.netloc}{url.path.rstrip('/')}"
