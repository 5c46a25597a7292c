import ssl

from golf_live.certificates import client_context


def test_a_python_that_finds_no_certificates_still_checks_servers_against_some(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    assert ssl.create_default_context().get_ca_certs() == []
    context = client_context()
    assert len(context.get_ca_certs()) > 50
    assert context.check_hostname and context.verify_mode is ssl.CERT_REQUIRED
