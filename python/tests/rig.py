"""The real server, on its private Postgres, and the people who play on it."""

import json
import os
import re
import subprocess
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug"


class Server:
    """The stock server, with the tests' games from outside."""

    def __init__(self):
        self.address = "127.0.0.1:0"

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory()
        # Under root, Postgres runs as another user.
        os.chmod(self.folder.name, 0o711)
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()
        self.folder.cleanup()

    def start(self):
        flags = ["--listen", self.address, "--data-dir", f"{self.folder.name}/data"]
        flags += ["--bot-pace-ms", "0", "--rate-limits", "off"]
        unset = ("DATABASE_URL", "NATS_URL", "LOZENGE_")
        self.process = subprocess.Popen(
            [os.environ.get("LOZENGE_SERVER_BIN", BUILT / "examples/test-games"), *flags],
            env={name: value for name, value in os.environ.items() if not name.startswith(unset)},
            stdout=subprocess.PIPE,
            text=True,
        )
        found = filter(None, (re.search(r"http://([\d.:]+)", line) for line in self.process.stdout))
        self.address = next(found)[1]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Person:
    """A guest who uses the HTTP API, with none of the package's code."""

    def __init__(self, server):
        self.server, self.token = server, None
        self.token = self.call("POST", "/guests", name="Ada")["token"]

    def call(self, method, path, **body):
        url = f"http://{self.server.address}/api/v1{path}"
        data = json.dumps(body).encode() if body else None
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(url, data, headers, method=method)) as answer:
            return json.loads(answer.read() or "null")

    def challenge(self, player, game="combat", **terms):
        if game == "combat":
            terms.setdefault("options", {"max_turns": 10})
        return self.call("POST", "/matches", game=game, invite=[player], **terms)

    def play(self, match, until=lambda match: False):
        """Makes the first legal move each time, until the end or until `until` holds."""
        path = f"/matches/{match['id']}"
        match = self.call("GET", path)
        while match["status"] in ("waiting", "playing") and not until(match):
            if match["legal"]:
                move = {"move": match["legal"][0], "ply": match["ply"]}
                match = self.call("POST", f"{path}/moves", **move)
            else:
                match = self.call("GET", f"{path}?after={match['seq']}")
        return match
