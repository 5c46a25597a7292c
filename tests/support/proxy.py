"""A real nginx with TLS in front of a test's server, set up with the manual's own lines."""

import re
import shutil
import ssl
import subprocess
from pathlib import Path

from support.servers import Process, free_port, is_listening
from support.waiting import until

MANUAL = Path(__file__).parents[2] / "docs" / "server.md"
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate certificate.pem; ssl_certificate_key key.pem;
    {location}
  }}
}}
"""


class Nginx(Process):
    def __init__(self, server):
        self.port, self._upstream = free_port(), server.port
        self.url = f"https://127.0.0.1:{self.port}"

    @property
    def certificate(self):
        return self.folder / "certificate.pem"

    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.certificate)

    def start(self):
        if not self.certificate.exists():
            self._configure()
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        self._run([nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        until(lambda: is_listening(self.port))

    def _configure(self):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj "
            "/CN=golf -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)
        location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
        location = location.replace(":8765", f":{self._upstream}")
        text = CONFIGURATION.format(port=self.port, location=location)
        (self.folder / "nginx.conf").write_text(text)
