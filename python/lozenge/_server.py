"""A server's address, and requests to it over HTTP."""

import http.client
import ipaddress
import json
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

# The server begins every answer within 40 seconds.
_TIMEOUT = 45.0
# The kinds of answer that are not one JSON value.
_FILES = ("application/pdf", "application/x-ndjson", "text/csv", "text/plain")


class ServerError(Exception):
    """The server has refused something. `code` is stable, and the message is for people."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem)
        self.status: int = problem["status"]
        self.code: str = problem["code"]
        self.retry_after: int | None = problem.get("retry_after")

    def __str__(self) -> str:
        return str(self.args[0]["detail"])


class Server:
    """One server, and the token that it is shown."""

    def __init__(self, address: str, token: str | None) -> None:
        self.url = _base_url(address)
        self.token = token
        self.is_local = _is_local(urllib.parse.urlsplit(self.url).hostname or "")
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self.is_local else None)
        )

    def request(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        """The answer's JSON, or a file's bytes. Raises `ServerError` or `ConnectionError`."""
        data = None if body is None else json.dumps(body).encode()
        url = f"{self.url}/api/v1{urllib.parse.quote(path, safe='/?&=%:,+')}"
        request = urllib.request.Request(url, data, method=method.upper())
        request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            try:
                with self._opener.open(request, timeout=_TIMEOUT) as answer:
                    is_file = answer.status != 204 and answer.headers.get_content_type() in _FILES
                    return answer.read() if is_file else json.loads(answer.read() or "null")
            except urllib.error.HTTPError as refusal:
                with refusal:
                    if refusal.headers.get_content_type() == "application/problem+json":
                        raise ServerError(json.load(refusal)) from None
                raise
        except (OSError, http.client.HTTPException, json.JSONDecodeError) as error:
            raise ConnectionError(f"no Lozenge server answers at {self.url}: {error}") from None


def _base_url(address: str) -> str:
    """Reads `host:port` or a URL. A domain name alone means HTTPS, and any other host port 8080."""
    if not isinstance(address, str):
        raise TypeError(f"a server is given as text, such as '127.0.0.1:8080', not {address!r}")
    address = address.strip()
    url = urllib.parse.urlsplit(address if "://" in address else f"//{address}")
    if not url.hostname or url.scheme not in ("", "http", "https") or url.username:
        raise ValueError(f"a server is given as host:port or as an http or https URL: {address!r}")
    scheme, place = url.scheme, url.netloc
    if not scheme and url.port is not None:
        scheme = "https" if url.port == 443 else "http"
    elif not scheme and "." in url.hostname and _ip(url.hostname) is None:
        scheme = "https"
    elif not scheme:
        scheme, place = "http", f"{place}:8080"
    return f"{scheme}://{place}{url.path.rstrip('/')}"


def _is_local(host: str) -> bool:
    ip = _ip(host)
    return host.split(".")[-1] == "localhost" if ip is None else ip.is_loopback or ip.is_unspecified


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
