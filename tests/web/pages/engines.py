"""Firefox and WebKit, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.serving import wait_for

TOOLS = Path(__file__).parents[3] / ".tools" / "geckodriver" / "bin"
_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
NO_BACKGROUND_TRAFFIC = {
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.dns.forceResolve": "127.0.0.1",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "extensions.getAddons.cache.enabled": False,
}


def program(name):
    path = shutil.which(name) or shutil.which(name, path=TOOLS)
    assert path, f"{name} is missing; `scripts/test --all` installs it"
    return path


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("-headless")
    for name, value in NO_BACKGROUND_TRAFFIC.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    """The driver starts the MiniBrowser that came with it, which needs a screen."""
    with ExitStack() as stack:
        command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = WebKitService(program("WebKitWebDriver"), env=environment)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


def resize(browser, width, height):
    """Sizes the page, and waits until it has answered. Neither window gets as narrow as a phone."""

    def fits():
        browser.execute_async_script(_TWO_FRAMES)
        now = browser.execute_script("return [innerWidth, innerHeight]")
        if now != [width, height]:
            window = browser.get_window_size()
            browser.set_window_size(
                window["width"] + width - now[0], window["height"] + height - now[1]
            )
        return now == [width, height]

    wait_for(fits)
