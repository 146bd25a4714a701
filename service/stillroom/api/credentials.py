"""API keys, upload tokens and signed URLs."""

import hashlib
import hmac
from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil
from uuid import UUID

import jwt

from stillroom.rules import named_keys
from stillroom.rules.access import DEFAULT_MAX_FILES, SETTINGS_ACTOR, Caller, Right, Shelf, token_rights
from stillroom.rules.errors import Forbidden, Unauthorized

ALGORITHM, AUDIENCE = "HS256", "stillroom:upload"
API_KEY = Caller(SETTINGS_ACTOR, frozenset([Right.ADMIN]))


class Credentials:
    """The first key signs and any key verifies, so keys can be rotated with no gap."""

    def __init__(self, api_keys: Sequence[str], signing_keys: Sequence[str], url_window: int) -> None:
        self._api_keys = [hashlib.sha256(key.encode()).digest() for key in api_keys]
        # Slow on purpose: a browser holds a signature, and must not be able to guess its way to a weak key.
        derived = [
            hashlib.scrypt(key.encode(), salt=b"stillroom signing key", n=2**14, r=8, p=1, dklen=64)
            for key in signing_keys or api_keys
        ]
        self._token_keys = [jwt.Key.from_secret(key[:32], ALGORITHM) for key in derived]
        self._url_keys = [key[32:] for key in derived]
        self._url_window = url_window

    def mint(self, granted: Caller) -> str:
        assert granted.scope and granted.expires_at
        claims = {
            "aud": AUDIENCE,
            "jti": granted.name,
            "exp": ceil(granted.expires_at.timestamp()),
            "can": sorted(granted.rights),
            "key": granted.key_id,
            "max_files": granted.max_files,
            "max_bytes": granted.max_bytes,
            "erased_at": granted.known_erasure and granted.known_erasure.isoformat(),
            **granted.scope._asdict(),
        }
        return jwt.encode(claims, self._token_keys[0], ALGORITHM)

    def is_named_key(self, text: str) -> bool:
        """Such a key is looked up in the keyring, and not read here."""
        return text.startswith(named_keys.PREFIX) and not self._is_from_settings(text)

    def _is_from_settings(self, text: str) -> bool:
        offered = hashlib.sha256(text.encode()).digest()
        return any(hmac.compare_digest(offered, key) for key in self._api_keys)

    def read(self, text: str, now: datetime) -> Caller:
        """Return the caller that a key from the settings, or an upload token, stands for."""
        if self._is_from_settings(text):
            return API_KEY
        for key in self._token_keys:
            try:
                claims = jwt.decode(text, key, [ALGORITHM], audience=AUDIENCE, options={"verify_exp": False})
            except jwt.InvalidTokenError:
                continue
            expires_at = datetime.fromtimestamp(claims["exp"], UTC)
            if expires_at <= now:
                raise Unauthorized("The time for uploading has expired. Reload the page, and try again.")
            scope = Shelf(*(claims[name] for name in Shelf._fields))
            return Caller(
                name=claims["jti"],
                rights=token_rights(scope, claims.get("can")),
                scope=scope,
                key_id=claims.get("key"),
                max_files=claims["max_files"] or DEFAULT_MAX_FILES,
                max_bytes=claims.get("max_bytes"),
                expires_at=expires_at,
                known_erasure=claims["erased_at"] and datetime.fromisoformat(claims["erased_at"]),
            )
        raise Unauthorized("The credential is neither an API key nor an upload token of this service.")

    def signed_query(self, key: str, now: datetime, *, as_blocked: bool = False) -> str:
        """The same all through a window, so that browsers can cache, and good for one more window after it."""
        expires = str((int(now.timestamp()) // self._url_window + 2) * self._url_window)
        return self.query_until(key, expires, as_blocked=as_blocked)

    def query_until(self, key: str, expires: str, *, as_blocked: bool = False) -> str:
        signature = _signature(self._url_keys[0], key, expires, as_blocked)
        return f"expires={expires}&signature={signature}{'&blocked=1' * as_blocked}"

    def seconds_left(
        self, key: str, expires: str, signature: str, now: datetime, *, as_blocked: bool = False
    ) -> int:
        offered = signature.encode()
        if not any(
            hmac.compare_digest(offered, _signature(each, key, expires, as_blocked).encode())
            for each in self._url_keys
        ):
            raise Forbidden("This image is private, and the URL's signature is missing or wrong.")
        if (left := int(expires) - int(now.timestamp())) <= 0:
            raise Forbidden("This URL has expired. Ask the API for the image again.")
        return left


def link_text(image_id: UUID, preset: str, stamp: str) -> str:
    """What is signed in a key's place for all of a lazy preset's variants, of one picture."""
    return f"i/{image_id}/{preset}/{stamp}"


def _signature(secret: bytes, key: str, expires: str, as_blocked: bool) -> str:
    """A block ends the URLs that were signed before it, so those of its previews are signed otherwise."""
    return hmac.digest(secret, f"{'blocked:' * as_blocked}{key}\n{expires}".encode(), "sha256").hex()[:32]
