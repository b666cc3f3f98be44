"""Ways for a test's server to misbehave. Unlike `page.route`, they reach the worker and caches."""


def cut_off(server):
    def drop(_):
        raise ConnectionError

    server.read = drop
