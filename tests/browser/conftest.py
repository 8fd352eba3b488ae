"""The rendered book, served on loopback, and a Chromium that notes whatever goes wrong."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

HTML = Path(__file__).parents[2] / "_build" / "html"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_GET(self):
        if self.path == "/favicon.ico":  # the browser's own request, which no page makes
            self.send_response(204)
            self.end_headers()
        else:
            super().do_GET()


def pytest_generate_tests(metafunc):
    if "page_name" in metafunc.fixturenames:
        pages = [page.relative_to(HTML).as_posix() for page in sorted(HTML.rglob("*.html"))]
        metafunc.parametrize("page_name", [page for page in pages if not page.startswith("_")])


@pytest.fixture(scope="session")
def html():
    if not (HTML / "index.html").is_file():
        pytest.fail("The book is not rendered. Run `make book` or `make html` first.")
    return HTML


@pytest.fixture(scope="session")
def site(html):
    """The book's address. It is in a subfolder, as on GitHub Pages."""
    handler = partial(QuietHandler, directory=html.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{html.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    program = shutil.which(os.getenv("CHROMIUM", "chromium"))
    if program is None:
        pytest.fail("Install chromium, or set CHROMIUM to the path of Chromium or Chrome.")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=FLAGS, chromium_sandbox=not is_root
        )


@pytest.fixture
def faults():
    """What went wrong in the browser. A test fails if any are left at its end."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, site, html, faults):
    """A tab that stops, and notes, any request that is not for the book's own files."""

    def stop(route):
        faults.append(f"request outside the book: {route.request.url}")
        route.abort()

    context = browser.new_context(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    context.route(lambda url: not url.startswith((site, html.as_uri())), stop)
    tab = context.new_page()
    tab.on("console", lambda note: note.type == "error" and faults.append(f"console: {note.text}"))
    tab.on("pageerror", lambda error: faults.append(f"script: {error}"))
    tab.on("response", lambda r: r.status >= 400 and faults.append(f"{r.status}: {r.url}"))
    yield tab
    context.close()
