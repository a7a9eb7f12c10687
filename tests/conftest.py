import signal

from hypothesis import settings

pytest_plugins = [
    "support.servers",
    "support.processes",
    "support.sites",
    "support.browsers",
    "support.commands",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Run in the background, pytest inherits a Ctrl+C that is ignored, and would hand that on.
signal.signal(signal.SIGINT, signal.default_int_handler)
