"""What a failure of the database means. Clients see these messages, so none names a user or a host."""

import os
import re
import socket
import sqlite3
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg
from sqlalchemy import exc

from stillroom.rules.errors import DiskFull, Misconfigured, Unavailable

UNREACHABLE = "The database (STILLROOM_DATABASE_URL) cannot be reached."
MIGRATE = "The database's schema is older than this release. Run `stillroom migrate`."
WRONG_PASSWORD = "PostgreSQL refuses the user or password in STILLROOM_DATABASE_URL."
NO_DATABASE = "The database that STILLROOM_DATABASE_URL names does not exist."
READ_ONLY_CODE = "25006"
# Poolers and proxies give general codes to their failures, so only their words tell a refusal from an outage.
_POOLER_CODES = ("08P01", "08003", "XX000")
_WRONG_PASSWORD = re.compile(
    r"(password|SASL|\"trust\") authentication failed|no such user|user.* not found|role .* does not exist",
    re.I,
)
_REFUSED = re.compile(r"startup parameter|SSL.* required|insecure|endpoint ID|statement pooling", re.I)


@contextmanager
def named_failures() -> Iterator[None]:
    """Turn what is not a fault of ours into Unavailable."""
    try:
        yield
    except (TimeoutError, exc.TimeoutError) as error:
        raise Unavailable("The database did not answer in time.") from error
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError, exc.InterfaceError) as error:
        raise _not_connected(error) from error
    except (exc.DBAPIError, asyncpg.PostgresError, sqlite3.Error) as error:
        if outage := _outage(getattr(error, "orig", error)):
            raise outage from error
        raise


def first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0].rstrip(".")


def _not_connected(error: BaseException) -> Unavailable:
    while error.__cause__ and not isinstance(error, asyncpg.ClientConfigurationError | OSError):
        error = error.__cause__
    if isinstance(error, ssl.SSLCertVerificationError):
        return Misconfigured(
            f"STILLROOM_DATABASE_URL: the server's certificate is not trusted ({error.verify_message.rstrip('.')}). "
            "Set sslrootcert to its authority's file, and use a host name that it lists. "
            "channel_binding=require also asks for this check."
        )
    if "rejected SSL upgrade" in str(error):
        return Misconfigured("STILLROOM_DATABASE_URL asks for TLS, and the server rejected SSL.")
    if isinstance(error, asyncpg.ClientConfigurationError):
        hint = " Set sslrootcert to a file, or to `system`." * ("root certificate" in str(error))
        return Misconfigured(f"STILLROOM_DATABASE_URL: {first_line(error)}.{hint}")
    if type(error) is ssl.SSLError:  # Its other subclasses are a connection that broke.
        return Misconfigured(
            f"STILLROOM_DATABASE_URL: TLS cannot be set up with its files and options: {error}."
        )
    if isinstance(error, socket.gaierror):
        return Unavailable(f"{UNREACHABLE} Its host name was not found.")
    if isinstance(error, OSError) and error.errno and not isinstance(error, ssl.SSLError):
        return Unavailable(f"{UNREACHABLE} {os.strerror(error.errno)}.")
    return Unavailable(UNREACHABLE)


def _outage(error: Exception) -> Unavailable | None:
    code: str = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", "")
    if refusal := _refusal(code, first_line(error), str(error)):
        return Misconfigured(refusal)
    if code == READ_ONLY_CODE:
        return Unavailable("The database is read-only, as a standby is, or a primary during a failover.")
    if code == "55000" and "accepting connections" in str(error):
        return Unavailable("The database is closed to connections. See its ALLOW_CONNECTIONS.")
    if code == "53300":
        return Unavailable("The database has no connection to spare. See STILLROOM_DATABASE_CONNECTIONS.")
    if code in ("53100", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return DiskFull("The database's disk is full.")
    if code.startswith(("22", "23", "42", "SQLITE_CONSTRAINT", "SQLITE_ERROR")):
        return None
    return Unavailable(f"{UNREACHABLE} It said {code}." if code else UNREACHABLE)


def _refusal(code: str, said: str, in_full: str) -> str | None:
    """Return the cause, if it is one that waiting will not mend."""
    at_the_door = code.startswith("28") or code in _POOLER_CODES
    if code in ("42P01", "42703") or (code == "SQLITE_ERROR" and "no such" in said):
        return MIGRATE
    if at_the_door and "pg_hba.conf" in said:
        hint = " If it takes only TLS, set sslmode=require." * bool(re.search("no encryption|SSL off", said))
        return f"The server's pg_hba.conf keeps out STILLROOM_DATABASE_URL's user, database or address.{hint}"
    if code == "28P01" or (at_the_door and _WRONG_PASSWORD.search(said)):
        return WRONG_PASSWORD
    if code == "3D000" or (at_the_door and re.search("no such database|database .* does not exist", said)):
        return NO_DATABASE
    if code.startswith("28") or (at_the_door and _REFUSED.search(said)):
        return "The server refuses STILLROOM_DATABASE_URL: " + re.sub(' ".*?"', "", said) + "."
    if code == "42601" and "command-line argument" in said:
        return "STILLROOM_DATABASE_URL: the server takes only `-c name=value` in options."
    if code == "42501" and "CONNECT" in in_full:
        return "The user in STILLROOM_DATABASE_URL lacks the CONNECT privilege on its database."
    if code == "42501":
        return f"The user in STILLROOM_DATABASE_URL lacks a privilege: {said}."
    if code in ("26000", "42P05"):
        return "A pooler lost a prepared statement. Add pgbouncer=true to STILLROOM_DATABASE_URL."
    if code in ("SQLITE_CANTOPEN", "SQLITE_NOTADB", "SQLITE_READONLY"):
        return f"The database in STILLROOM_DATA_DIR cannot be used: {said}."
    return None
