"""What each answer, and each write to the bucket, must show of the reviews."""

import re
import time

from yarl import URL

from rig.chaos.deployment import ORDINARY, PRESETS, SMALL
from rig.chaos.docket import APPROVE, BLOCK, WITHHELD

WHOLE = "whole.preview"
_KEY = re.compile(r"(?:images|private)/([^/]+)/v(\d+)/")


def version_of(key):
    """Return the image's id and the version's number in a variant's key, or in a URL that has one."""
    id, number = _KEY.search(key).groups()
    return id, int(number)


def check_review(journal, image, body, sent_at):
    """Hold a version's `review` to the decisions that have been sent."""
    docket, number, review, now = image.docket, body["version"], body["review"], time.monotonic()
    name = f"{image.id} v{number}"
    # A block of the live version holds a later one, which may have had public files until then.
    if review == "held" and not any(each.version < number for each in docket.reaching(number, BLOCK)):
        docket.held.add(number)
    journal.expect(review or not docket.began_held(number), "version was not held", name)
    for kind, shown in ((APPROVE, "approved"), (BLOCK, "blocked")):
        possible = (
            docket.reaching(number, kind)
            if review == shown
            else not docket.stands(number, kind, sent_at, now)
        )
        journal.expect(possible, "review is wrong", f"{name} is {review}")


def check_live(journal, image, body, sent_at):
    if live := body["live_version"]:
        withheld = image.docket.withheld(live, sent_at, time.monotonic())
        journal.expect(not withheld, "withheld version listed", f"{image.id} v{live} is live")
    for variant in body["variants"].values():
        path = URL(variant["url"]).path
        journal.expect(
            f"/{image.id}/v{live}/" in path, "withheld version listed", f"{path}, with v{live} live"
        )


def check_previews(journal, image, body, by_token):
    name, previews = f"{image.id} v{body['version']}", body["previews"]
    for url in (URL(each["url"]) for each in previews.values()):
        signed = url.path.startswith("/media/private/") and "signature" in url.query
        journal.expect(signed, "preview is not private", url.path)
    if by_token:
        journal.expect(
            not (previews and body["review"] == "blocked"), "blocked picture served", f"{name}, to a token"
        )
        if not previews:
            return  # It is blocked, or is held because its file is.
    edited = body["rotate"] or body["crop"]
    # There, `card` shows the whole picture until an edit. The preview stays when that is undone.
    needless = body["collection"] == ORDINARY and WHOLE in previews and not (edited or image.edits)
    journal.expect(not needless, "previews are wrong", f"{name} lists {WHOLE}")
    if body["review"] in WITHHELD and body["status"] == "processed":
        owed = set(PRESETS[body["collection"]])
        done = body["progress"]["done"] == body["progress"]["total"]
        small = previews.get("strip", {}).get("width") == SMALL
        # Edited previews wait for the whole one, and a blocked version keeps no public file that it cannot copy.
        if not done and (edited or (image.edits and body["review"] == "blocked")):
            owed = {WHOLE} if edited and previews else set()
        elif not done and body["review"] == "blocked":
            owed -= {"hero", "strip"}  # The same holds while the operator is changing these.
        if done and (small or edited):
            owed.add(WHOLE)
            journal.coverage["whole previews listed"] += 1
        journal.expect(owed <= set(previews), "previews are wrong", f"{name} lists {sorted(previews)}")


def expect_held(journal, image, number, upload):
    """Note that a new version has to be held, if it follows a withheld one or has blocked bytes."""
    since, now = upload.prepared_at, time.monotonic()
    follows = number > 1 and image.docket.withheld(number - 1, since, now)
    if follows or any(_blocks(other, upload.swatch.sha256, since, now) for other in journal.images.values()):
        journal.coverage["uploads held by an earlier review"] += not image.docket.holds_all
        image.docket.held.add(number)


def _blocks(image, sha256, start, stop):
    """Approving any of an image's versions that has these bytes lifts that image's block on them."""
    same = [each for each in image.docket.decisions if image.checksums[each.version] == sha256]
    approvals = [other for each in same for other in image.docket.reaching(each.version, APPROVE)]
    return any(
        each.acknowledged_at < start and not any(other.may_act_in(each.sent_at, stop) for other in approvals)
        for each in same
        if each.kind == BLOCK
    )


def check_public_writes(journal, writes):
    """`writes` has the moment at which each public key was first sent to the bucket."""
    for key, at in writes.items():
        id, number = version_of(key)
        if (image := journal.images.get(id)) and image.docket.began_held(number):
            journal.expect(not image.docket.never_approved(number, at), "held version written in public", key)
            journal.coverage["public writes of once held versions"] += 1
