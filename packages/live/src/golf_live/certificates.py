"""Whom to trust for `wss://`."""

import ssl


def client_context() -> ssl.SSLContext:
    """The system's authorities, or Mozilla's where Python finds none, as python.org's on macOS."""
    context = ssl.create_default_context()
    if not context.cert_store_stats()["x509"]:
        import certifi

        context.load_verify_locations(certifi.where())
    return context
