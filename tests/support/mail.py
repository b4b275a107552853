"""Mail servers on loopback, and pointing the site at one."""

import socket
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from hearts_site.settings.accounts import mail_settings

LOGIN = "ann:p%40ss"


class Mailbox:
    def __init__(self):
        self.messages, self.refuses = [], False

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if not session.authenticated:
            return "530 Log in first"
        if self.refuses:
            return f"554 No mail for {envelope.rcpt_tos[0]}"
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def _check_login(server, session, envelope, mechanism, sent):
    return AuthResult(success=tuple(sent) == (b"ann", b"p@ss"), handled=False)


def use_mail_server(settings, url):
    for name, value in {"SENDS_MAIL": True, **mail_settings(url)}.items():
        setattr(settings, name, value)


@contextmanager
def mail_server(settings, monkeypatch, scheme="smtp+tls", login=LOGIN, trusted=True):
    """One that wants TLS and a login. It gives its `Mailbox`."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    security = {"tls_context": tls, "require_starttls": True}
    if scheme == "smtp+ssl":
        security = {"ssl_context": tls, "auth_require_tls": False}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    names = {"server_hostname": "localhost", "ready_timeout": 30}
    server = Controller(
        mailbox := Mailbox(), "127.0.0.1", port, authenticator=_check_login, **names, **security
    )
    with (authority if trusted else trustme.CA()).cert_pem.tempfile() as certificate:
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
        use_mail_server(settings, f"{scheme}://{login}@127.0.0.1:{port}")
        server.start()
        try:
            yield mailbox
        finally:
            server.stop()


@contextmanager
def silent_mail_server(settings):
    """It takes connections, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        use_mail_server(settings, f"smtp://127.0.0.1:{listener.getsockname()[1]}")
        settings.EMAIL_TIMEOUT = 0.05
        yield
