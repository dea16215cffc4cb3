"""A server behind a real nginx at /games/, set up with the very lines of docs/hosting.md."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.serving import answers, free_port, serving, wait_for

HOSTING = Path(__file__).parent.parent / "docs" / "hosting.md"
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log nginx.log;
events {}
http {
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:PORT; LOCATION }
}
"""


@contextmanager
def behind_nginx(folder, *, strip_prefix=False, **settings):
    port = free_port()
    url = f"http://127.0.0.1:{port}/games"
    location = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
    nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    with serving(folder, public_url=url, **settings) as server:
        location = location.replace("http://127.0.0.1:8050", server.url + "/" * strip_prefix)
        prefix = folder / "nginx"
        prefix.mkdir()
        text = CONFIGURATION.replace("PORT", str(port)).replace("LOCATION", location)
        (prefix / "nginx.conf").write_text(text)
        with subprocess.Popen([nginx, "-p", prefix, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                wait_for(lambda: process.poll() is not None or answers(f"{url}/healthz"))
                assert process.poll() is None
                server.url = url
                yield server
            finally:
                process.terminate()
