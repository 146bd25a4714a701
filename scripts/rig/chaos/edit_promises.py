"""Which rotation and crop a version may have, given the uploads and edits that were sent.

An edit takes effect at some unknown moment between its sending and its answer, so a value is ruled out only if no
order of the overlapping requests leaves it.
"""

import json
from dataclasses import dataclass

from rig.chaos.docket import NEVER

FIELDS = ("rotate", "crop")


@dataclass
class Edit:
    """One PATCH, with all of its attempts."""

    changes: dict
    sent_at: float
    # From when it can no longer take effect. An attempt that timed out may do so at any time.
    over_at: float = NEVER
    # The version that it surely changed, since that was the head from the last attempt to its answer.
    version: int | None = None
    last_sent_at: float = NEVER
    acknowledged_at: float = NEVER


def check_edits(journal, image, history):
    """`history` is the JSON of all of the image's versions, once every request has been answered."""
    uploads = [each for each in journal.uploads if each.effect and each.effect.image_id == image.id]
    makers = {each.effect.version: each for each in uploads if each.effect.status == 202}
    if any(version["version"] not in makers for version in history):
        return  # That is a violation of its own.
    for field in FIELDS:
        for version in history:
            number, value = version["version"], version[field]
            allowed = _allowed(image, makers, number, field, NEVER, NEVER)
            detail = f"{image.id} v{number} has {field} {value}, and not one of {allowed}"
            journal.expect(value in allowed, "edit lost or misplaced", detail)
        for upload in uploads:
            if upload.effect.status == 200 and any(_stated(upload, each) for each in FIELDS):
                allowed = _allowed(image, makers, upload.effect.version, field, upload.prepared_at, NEVER)
                detail = f"{upload.key} states another {field}, and was taken for a duplicate"
                journal.expect(_stated(upload, field) in allowed, "edit lost or misplaced", detail)


def _allowed(image, makers, number, field, start, stop):
    """Return the values that the field may have had at some moment from `start` to `stop`."""
    maker, edits = makers[number], [each for each in image.edits if field in each.changes]
    sure = [each.last_sent_at for each in edits if each.version == number and each.acknowledged_at < start]
    values = [
        each.changes[field]
        for each in edits
        if each.sent_at < stop
        and each.over_at > max(sure, default=maker.prepared_at)
        and not _replaced(image, number, each.sent_at)
    ]
    if sure:
        return values
    if source := maker.options.get("json", {}).get("version"):  # A rollback.
        return values + _allowed(image, makers, source, field, maker.prepared_at, image.heads[number])
    return [*values, _stated(maker, field)]


def _replaced(image, number, moment):
    """Whether edits went to a later version from then on. A head that has failed passes them to an earlier one."""
    head = max((each for each, heard_at in image.heads.items() if heard_at < moment), default=0)
    return head > number and not any(each >= head for each in image.docket.damaged)


def _stated(upload, field):
    return json.loads(upload.options.get("params", {}).get(field, "null"))
