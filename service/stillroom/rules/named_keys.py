"""Named keys. Only a key's hash is stored."""

import hashlib
import re
import secrets

from stillroom.rules.access import SETTINGS_ACTOR, TOKEN_ACTOR
from stillroom.rules.errors import BadSetting

# It tells a key from a token with no look-up, and lets a scanner for leaked secrets find one.
PREFIX = "stillroom_"


def new_key() -> str:
    return PREFIX + secrets.token_hex(24)


def id_of(key: str) -> str:
    """A key is too random to guess, so a quick hash is enough."""
    return hashlib.sha256(key.encode()).hexdigest()


def check_name(name: str) -> None:
    if not re.fullmatch("[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}", name):
        raise BadSetting(
            "A key's name is 1 to 64 of A-Z, a-z, 0-9 and _.@-, and starts with a letter or digit."
        )
    if name in (TOKEN_ACTOR, SETTINGS_ACTOR):
        raise BadSetting(f"Logs and events use {name!r} for other callers. Choose another name.")
