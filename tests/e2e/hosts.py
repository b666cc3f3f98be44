"""Ways for a test's server to misbehave. Unlike `page.route`, they reach the worker and caches."""

FILTER_PAGE = b"\n<!doctype html><html><h1>Blocked by your school</h1></html>"


def cut_off(server):
    def drop(_):
        raise ConnectionError

    server.read = drop


def intercept(server, answer):
    """`answer` sees each request first, and returns true if it has dealt with it."""

    class Handler(server.RequestHandlerClass):
        def do_GET(self):  # noqa: N802
            if not answer(self):
                super().do_GET()

    server.RequestHandlerClass = Handler


def is_from_worker(request):
    return request.headers.get("Referer", "").endswith("/sw.js")


class Filter:
    """A school's filter. What it `blocks` gets status 200 and a page that is cached for a year."""

    def __init__(self, server):
        self.blocks = None
        intercept(server, self._answer)

    def _answer(self, request):
        if not (self.blocks and self.blocks(request)):
            return False
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.send_header("Cache-Control", "max-age=31536000")
        request.send_header("Content-Length", str(len(FILTER_PAGE)))
        request.end_headers()
        request.wfile.write(FILTER_PAGE)
        return True


def wait_until_cached(game):
    game.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=90_000)
