"""What one image's versions must have come to, once it has settled."""

import time

from rig.chaos.deployment import PRESETS
from rig.chaos.docket import APPROVE, WITHHELD
from rig.chaos.edit_promises import check_edits
from rig.chaos.framing import check_placeholder
from rig.chaos.review_promises import WHOLE


async def check_history(caller, journal, body, makers):
    """Return the JSON of each version that is not superseded. `makers` has the versions that keys made."""
    image, head, live = journal.image(body["id"]), body["version"], body["live_version"]
    answer = await caller.ask("GET", f"/v1/images/{image.id}/versions", (200,))
    history = answer.json["items"]
    for version in history:
        journal.saw_version(image, version, answer.sent_at)
        name = f"{image.id} v{version['version']}"
        journal.expect(
            (image.id, version["version"]) in makers, "key had two effects", f"no answer names {name}"
        )
    found = [(version["version"], version["status"], version["retained"]) for version in history]
    as_due = [number for number, *_ in found] == list(range(1, head + 1)) and all(
        _as_due(version, body) for version in history
    )
    # The head is live if it is cleared, and only then.
    as_due &= (live == head) == (body["review"] not in WITHHELD)
    journal.expect(as_due, "history is wrong", f"{image.id} serves v{live} of {found}")
    _check_last_approved(journal, image, live)
    check_edits(journal, image, history)
    kept = [version["version"] for version in history if version["status"] != "superseded"]
    return [await _check_kept(caller, journal, image, body, number) for number in kept]


def _as_due(version, body):
    number, state = version["version"], (version["status"], version["retained"])
    if number in (body["version"], body["live_version"]):
        return state == ("processed", True)
    # One that was to be served under a withheld head stays, though it has since been blocked or has failed.
    if body["review"] in WITHHELD and number > (body["live_version"] or 0) and version["retained"]:
        return version["status"] == "failed" or (version["status"], version["review"]) == (
            "processed",
            "blocked",
        )
    return state == ("superseded", False)


def _check_last_approved(journal, image, live):
    docket, now = image.docket, time.monotonic()
    last = max((each.version for each in docket.decisions if each.kind == APPROVE), default=0)
    # In an ordinary collection, an upload that needs no review can replace it before it is live.
    if docket.holds_all and docket.stands(last, APPROVE, now, now):
        due = journal.swatches[image.checksums[last]].good
        journal.expect(live == last or not due, "approved version not served", f"{image.id} v{last}")


async def _check_kept(caller, journal, image, head, number):
    body = head
    if number != head["version"]:
        answer = await caller.ask("GET", f"/v1/images/{image.id}", (200,), params={"version": number})
        journal.saw(body := answer.json, answer.sent_at, shows_head=False)
    await caller.check_original(image, number)
    is_live = number == body["live_version"]
    previews = set() if is_live or body["status"] == "failed" else PRESETS[body["collection"]]
    detail = f"{image.id} v{number} lists {sorted(body['previews'])}"
    # The journal has checked whether there should be a whole preview.
    journal.expect(set(body["previews"]) - {WHOLE} == previews, "previews are wrong", detail)
    for name in files_of(body):
        await (caller.download if is_live else caller.download_preview)(body, name)
    if is_live:
        check_placeholder(journal, body)
    return body


def files_of(body):
    """Return the version's own files by name. Its `variants` may be those of another, which is live."""
    return body["variants" if body["version"] == body["live_version"] else "previews"]
