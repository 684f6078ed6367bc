"""The system's Chromium, which reaches the server under a name that is not `localhost`."""

import shutil

from playwright.sync_api import Browser, Playwright

HOST = "cards.test"
PROGRAM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=PROGRAM,
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run",
        ],
    )
