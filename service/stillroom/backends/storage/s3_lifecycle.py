"""Whether a versioned bucket's lifecycle rules remove what the service has deleted."""

from collections.abc import Mapping, Sequence
from typing import Any

from stillroom.rules.claims import MARKER_KEY
from stillroom.rules.keys import ORIGINALS, PIECES, PRIVATE, PUBLIC


def expires_old_versions(rules: Sequence[Mapping[str, Any]], prefix: str) -> bool:
    """Say whether every old version of every object under the store's prefix goes in time."""
    covered = tuple(scope for rule in rules if (scope := _expired_prefix(rule)) is not None)
    return all(
        (prefix + start).startswith(covered) for start in (ORIGINALS, PUBLIC, PRIVATE, PIECES, MARKER_KEY)
    )


def _expired_prefix(rule: Mapping[str, Any]) -> str | None:
    expiry = rule.get("NoncurrentVersionExpiration", {})
    # A rule that spares the newest old versions spares the only one that a deleted picture has.
    if rule.get("Status") != "Enabled" or not expiry or expiry.get("NewerNoncurrentVersions"):
        return None
    conditions = rule.get("Filter", {})
    conditions = conditions.get("And", conditions)
    # A condition on tags or size leaves some objects out.
    if any(value for name, value in conditions.items() if name != "Prefix"):
        return None
    return str(conditions.get("Prefix") or rule.get("Prefix", ""))
