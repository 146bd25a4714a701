"""The checks on the event feed, once the faults have stopped."""

from collections import Counter, defaultdict

from yarl import URL

from rig.chaos.deployment import REVIEWER
from rig.chaos.docket import APPROVE, BLOCK, NEVER, WITHHELD
from rig.chaos.review_promises import version_of

DECIDED = {"image.approved": APPROVE, "image.blocked": BLOCK}
# The others come once at most for a version.
REPEATABLE = {"image.withdrawn", "image.processed", *DECIDED}


async def check_feed(caller, journal, listed):
    events, present = await _read(caller), {body["id"] for body in listed}
    told, by_version = Counter(), defaultdict(list)
    for event in events:
        id, number = event["data"]["image_id"], event["data"]["version"]
        told[event["type"], id, None if event["type"] == "image.deleted" else number] += 1
        by_version[id, number].append(event)
    owed = [("image.processed", image.id, n) for image in journal.images.values() for n in image.lives]
    owed += [("image.deleted", id, None) for id in journal.images.keys() - present]
    owed += [("image.held", body["id"], body["version"]) for body in listed if body["review"] == "held"]
    for event in {*owed, *told}:
        as_owed = told[event] == 1 or (told[event] > 1 and event[0] in REPEATABLE)
        journal.expect(as_owed, "event lost or repeated", f"{event} was told {told[event]} times")
    for (id, number), its_events in by_version.items():
        _check_order(journal, id, number, its_events)
    for image in journal.images.values():
        _check_decisions(journal, image, told)
    for body in listed:
        _check_outcome(journal, body, by_version[body["id"], body["version"]])
    _check_prefixes(journal, events, present)


async def _read(caller):
    events, cursor = [], 0
    while True:
        page = (await caller.ask("GET", "/v1/events", (200,), params={"after": cursor, "limit": 1000})).json
        if not page["items"]:
            return events
        events += page["items"]
        cursor = page["next_cursor"]


def _check_order(journal, id, number, events):
    """A version goes live only while it is cleared, and goes live again only after a block."""
    types, name = [event["type"] for event in events], f"{id} v{number}"
    began_held = "image.held" in types or (
        id in journal.images and journal.images[id].docket.began_held(number)
    )
    cleared, live, decided = not began_held, False, False
    for type, event in zip(types, events, strict=True):
        if type in DECIDED:
            journal.expect(
                event["data"].get("by") == REVIEWER, "event names no reviewer", f"{type} of {name}"
            )
            cleared, decided = DECIDED[type] == APPROVE, True
            live &= cleared
        elif type == "image.held":
            journal.expect(not decided, "events out of order", f"{name}: {types}")
        elif type == "image.processed":
            journal.expect(cleared, "withheld version published", f"{name}: {types}")
            journal.expect(not live, "event lost or repeated", f"{name} went live twice: {types}")
            live = True


def _check_decisions(journal, image, told):
    """A decision that is sent again has a second event only if another came between."""
    for number in image.heads:
        sent = image.docket.reaching(number)
        for type, kind in DECIDED.items():
            least = most = 0
            for each in image.docket.reaching(number, kind):
                rivalled = any(o is not each and o.may_act_in(each.sent_at, each.over_at) for o in sent)
                least += each.version == number and each.acknowledged_at < NEVER
                most += each.attempts if rivalled else 1
            times = told[type, image.id, number]
            detail = f"{type} of {image.id} v{number} was told {times} times, not {least} to {most}"
            journal.expect(least <= times <= most, "event lost or repeated", detail)


def _check_outcome(journal, body, events):
    """A reader of the feed alone must end up knowing whether the head is live."""
    turns = [event["type"] for event in events if event["type"] in ("image.processed", "image.blocked")]
    live = turns[-1:] == ["image.processed"]
    detail = f"{body['id']} v{body['version']} is {body['review']}, after {turns}"
    journal.expect(live == (body["review"] not in WITHHELD), "event lost or repeated", detail)


def _check_prefixes(journal, events, present):
    to_purge = defaultdict(list)
    for event in events:
        to_purge[event["data"]["image_id"]] += event["data"].get("url_prefixes", [])
    for image in journal.images.values():
        prefixes = tuple(URL(prefix).path for prefix in to_purge[image.id])
        for path, listed_at in image.public.items():
            closed = any(listed_at < span.start for span in journal.private)
            _, number = version_of(path)
            served_at = max(listed_at, image.lives.get(number, NEVER))
            blocks = image.docket.on(number, BLOCK)
            blocked = any(served_at < each.sent_at and each.acknowledged_at < NEVER for each in blocks)
            withdrawn = closed or blocked or image.id not in present
            journal.expect(path.startswith(prefixes) or not withdrawn, "withdrawal has no event", path)
