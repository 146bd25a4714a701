"""From a Redis URL to connections, and from Redis's refusals to their causes."""

import asyncio
import re
import ssl
from contextlib import closing, suppress
from typing import Any

from redis.asyncio import ConnectionPool, SSLConnection
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from stillroom.rules.errors import BadSetting

TIMEOUT_SECONDS = 2.0
CLUSTER = "is a cluster, on which arq cannot queue jobs. Use a Redis with cluster mode disabled."
# By a pattern in the error. Redis's own text is quoted only where it cannot hold the password.
CAUSES = {
    "noperm|no permissions|without multi|unknown command": "denies its user a right that jobs need ({error}). "
    "Grant `~arq:* ~stillroom:* &stillroom:* +@all -@dangerous`.",
    "db index is out of range": "has no database with the URL's number.",
    "certificate_verify_failed": "has a certificate that is not trusted for this host. "
    "Add ?ssl_ca_certs=FILE to the URL, or ?ssl_cert_reqs=none if its provider says to.",
    # Last, since a host's or a user's name can hold the word.
    "cluster|crossslot|same slot|^(moved )?[0-9]+ \\S+:[0-9]+$": CLUSTER,
}


def connections(url: str) -> ConnectionPool:
    # redis-py reads the URL, because arq's parser mangles passwords and skips TLS host checks.
    timeouts: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
    try:
        pool = ConnectionPool.from_url(re.sub("^valkey", "redis", url), **timeouts)
        # Making one refuses an unknown option now.
        if isinstance(pool.make_connection(), SSLConnection):  # type: ignore[no-untyped-call]
            options = pool.connection_kwargs
            options.setdefault("ssl_check_hostname", options.get("ssl_cert_reqs") != "none")
            # redis-py reads these files only when it connects, and a failure would then pass for an outage.
            trial = ssl.create_default_context(cafile=options.get("ssl_ca_certs"))
            if "ssl_certfile" in options:
                trial.load_cert_chain(options["ssl_certfile"], options.get("ssl_keyfile"))
    except (ValueError, TypeError, RedisError) as error:
        raise BadSetting(f"STILLROOM_REDIS_URL: {error}") from None
    except OSError as error:
        raise BadSetting(
            f"STILLROOM_REDIS_URL: a certificate file that it names cannot be used: {error}"
        ) from None
    return pool


def wrong_setting(error: Exception) -> str | None:
    """Return the cause in one line, unless waiting could mend it."""
    text = str(error).rpartition("caused error: ")[2]
    if isinstance(error, AuthenticationError) or "AUTH" in text:
        return "Redis (STILLROOM_REDIS_URL) refuses the user or password."
    if isinstance(error, ResponseError) or "CERTIFICATE" in text:
        for pattern, cause in CAUSES.items():
            if re.search(pattern, text, re.IGNORECASE):
                return f"Redis (STILLROOM_REDIS_URL) {cause.format(error=text)}"
    return None


async def wrong_scheme(pool: ConnectionPool) -> str | None:
    """A wrong scheme looks like an outage, so see whether the other one answers. No password is sent."""
    options, uses_tls = pool.connection_kwargs, issubclass(pool.connection_class, SSLConnection)
    if "host" not in options:
        return None
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with suppress(OSError):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reader, writer = await asyncio.open_connection(
                options["host"], options.get("port", 6379), ssl=None if uses_tls else trusting
            )
            with closing(writer):
                if not uses_tls:
                    return (
                        "Redis (STILLROOM_REDIS_URL) speaks TLS on this port. Start the URL with rediss://."
                    )
                writer.write(b"PING\r\n")
                if (await reader.read(64)).startswith((b"+PONG", b"-NOAUTH")):
                    return (
                        "Redis (STILLROOM_REDIS_URL) has no TLS on this port. Use its TLS port, or redis://."
                    )
    return None
