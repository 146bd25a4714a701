"""A PostgreSQL URL as psql or a provider writes it, turned into what asyncpg takes."""

import os
import re
import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from stillroom.rules.errors import BadSetting

CONNECT_SECONDS = 3.0
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_FROM_ENVIRONMENT = (*_FILES, "sslmode", "channel_binding")
# asyncpg reads these as libpq does.
_FOR_ASYNCPG = (
    *(*_FILES, "sslmode", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("user", "password", "passfile", "dbname", "database", "service", "krbsrvname", "gsslib"),
)
_IGNORED = (
    # Every use of a connection has a deadline, which finds a dead peer sooner.
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "socket_timeout"),
    # Pools, statement caches, the encoding and the choice of host are the service's own business.
    *("connection_limit", "pool_timeout", "statement_cache_size", "prepared_statement_cache_size"),
    *("client_encoding", "load_balance_hosts", "sslcompression", "sslsni", "fallback_application_name"),
    # Labels for a provider, or for another driver.
    *("supa", "workaround", "pool_mode", "uselibpqcompat"),
)
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}


class Host(NamedTuple):
    name: str | None
    port: int | None


@dataclass(frozen=True, repr=False)
class Target:
    hosts: list[Host]
    dsn: str  # It has the password, and no host.
    tls: ssl.SSLContext | None  # None leaves TLS to the DSN.
    seconds: float
    startup: dict[str, str]  # Only what a pooler takes, or a provider's proxy needs to find the database.
    settings: dict[str, str]  # Set once connected.
    schema: str | None
    pooled: bool


def parse(url: str) -> Target:
    """Raise BadSetting for what cannot work. No message quotes the URL, since any part may be a password."""
    parts = urlsplit(url)
    credentials, _, addresses = parts.netloc.rpartition("@")
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    names = "".join(name for name, _ in pairs)
    # A bare /, ? or # in a password ends the address early, and the user then passes for a host.
    rest = parts.path or "".join(value for name, value in pairs if name not in _FOR_ASYNCPG)
    cut_short = addresses and not credentials and "@" in rest + parts.fragment
    if cut_short or not re.fullmatch(r"[\w.]*", names):
        raise _bad("odd characters in a password must be percent-encoded")
    given = {name: os.environ.get(f"PG{name.upper().replace('_', '')}", "") for name in _FROM_ENVIRONMENT}
    if mode := dict(pairs).get("ssl"):
        given["sslmode"] = mode
    given = {name: value for name, value in (given | dict(pairs)).items() if value and name not in _IGNORED}

    if dict(pairs).get("sslrootcert"):
        given.setdefault("sslmode", "verify-ca")  # The default mode would not look at the file.

    ports = given.pop("port", "")
    if listed := ",".join(value for name, value in pairs if name == "host"):
        # As in psql, the query's hosts take the address's ports.
        ports = ports or ",".join(str(host.port or "") for host in _hosts(addresses, ""))
    hosts = _hosts(listed or addresses, ports)
    _choice(given, "target_session_attrs", "any", "read-write", "primary")
    _choice(given, "gssencmode", "disable", "prefer")
    tls, seconds = _tls(given), _seconds(given.pop("connect_timeout", "0"))
    pooled = _choice(given, "pgbouncer", "false", "true") == "true"
    query = urlencode({name: given.pop(name) for name in _FOR_ASYNCPG if name in given})

    settings, for_proxy = _options(given.pop("options", ""))
    name = given.pop("application_name", None) or settings.pop("application_name", "stillroom")
    startup = {"application_name": name} | ({"options": for_proxy} if for_proxy else {})
    schema = given.pop("schema", given.pop("currentSchema", None))
    # Whatever is left is a setting of the server's, which refuses one that it does not know.
    settings |= {name: value for name, value in given.items() if name not in ("host", "ssl")}
    if schema:
        settings["search_path"] = '"' + schema.replace('"', '""') + '"'
    dsn = f"postgresql://{quote(credentials, safe='%:')}@{parts.path}?{query}"
    return Target(hosts, dsn, tls, seconds, startup, settings, schema, pooled)


def _bad(reason: str) -> BadSetting:
    return BadSetting(f"STILLROOM_DATABASE_URL: {reason}.")


def _choice(given: dict[str, str], name: str, *allowed: str) -> str:
    """Take a parameter out. The first that is allowed is its default."""
    if (value := given.pop(name, allowed[0])) not in allowed:
        raise _bad(f"{name} must be one of: {', '.join(allowed)}")
    return value


def _seconds(text: str) -> float:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise _bad("connect_timeout must be a whole number of seconds")
    return int(text) or CONNECT_SECONDS


def _hosts(listed: str, listed_ports: str) -> list[Host]:
    addresses, ports, hosts = listed.split(","), listed_ports.split(","), []
    if len(ports) not in (1, len(addresses)):
        raise _bad("port must list one port, or one for each host")
    for address, port in zip(addresses, ports * len(addresses), strict=False):
        if match := re.fullmatch(r"(\[.+\]|[^:]*):([^:]*)", address):
            address, port = match[1], port or match[2]
        if port and not (re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 2**16):
            raise _bad("a port must be a number from 1 to 65535")
        name = unquote(address).strip("[]")
        if not name.startswith("/") and not re.fullmatch(r"([^.\s]{1,63}(\.|$))*", name):
            raise _bad("a host's name is not well formed")
        hosts.append(Host(name or None, int(port) if port else None))
    return hosts


def _options(text: str) -> tuple[dict[str, str], str]:
    """Part `-c name=value` and `--name=value` from words for a proxy, such as Neon's `endpoint=…`."""
    word = r"(?:\\.|\S)"
    setting = re.compile(rf"(?<!\S)(?:-c\s*|--)([\w.-]+)=({word}*)")
    settings = {name.replace("-", "_"): re.sub(r"\\(.)", r"\1", v) for name, v in setting.findall(text)}
    return settings, setting.sub("", text).strip()


def _tls(given: dict[str, str]) -> ssl.SSLContext | None:
    """Settle `sslmode` in place. Return a context if the system's authorities are to vouch for the server."""
    mode = given.get("sslmode", "")
    if mode in _SSL_MODES:
        mode = given["sslmode"] = _SSL_MODES[mode]
    # asyncpg cannot bind a password to the channel. A verified certificate keeps out the same impostor.
    binding = _choice(given, "channel_binding", "prefer", "disable", "require") == "require"
    system = given.get("sslrootcert", "system" if binding else "") == "system"
    if binding or system:
        if mode not in ("", "allow", "prefer", "require", "verify-ca", "verify-full"):
            raise _bad("channel_binding=require and sslrootcert=system need TLS, so set sslmode=verify-full")
        given["sslmode"] = "verify-full"
    if system:
        given.pop("sslrootcert", None)
    for name in _FILES:
        if name in given and mode != "disable":
            try:
                Path(given[name]).open().close()
            except OSError as error:
                raise _bad(f"{name}: {given[name]}: {error.strerror}") from None
    try:
        return _system_context(given) if system else None
    except (ssl.SSLError, KeyError):
        raise _bad("sslcert, sslkey, sslpassword, sslcrl or a TLS version cannot be used") from None


def _system_context(given: dict[str, str]) -> ssl.SSLContext:
    """asyncpg applies none of the URL's TLS parameters to a context that it is given."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])  # sslnegotiation=direct needs it.
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword", ""))
    if "sslcrl" in given:
        context.load_verify_locations(given["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if oldest := given.get("ssl_min_protocol_version"):
        context.minimum_version = ssl.TLSVersion[oldest.replace(".", "_")]
    if newest := given.get("ssl_max_protocol_version"):
        context.maximum_version = ssl.TLSVersion[newest.replace(".", "_")]
    return context
