"""An upload in pieces, each to either API process, over a link that breaks."""

import asyncio
from contextlib import ExitStack, suppress

from rig.tus import TUS, creation, path_of, piece_at

METHOD = "tus"
REFUSALS = (401, 404, 410, 412)


async def send(caller, journal, rng, upload):
    """Return the answer that a plain upload would have had."""
    data, token, fields = upload.swatch.data, upload.options.get("token"), upload.options.get("params", {})
    headers = creation(len(data), **fields)
    answer = await caller.ask(
        "POST", "/v1/uploads", (201, *REFUSALS), token=token, key=upload.key, headers=headers
    )
    if not answer.ok:
        return answer
    path, told = path_of(answer.headers["Location"]), 0
    was_complete = int(answer.headers["Upload-Offset"]) == len(data)
    with ExitStack() as dead_links:
        while answer.ok:
            offset = int(answer.headers["Upload-Offset"])
            journal.expect(offset >= told, "acknowledged bytes lost", f"{path} was at {told}, then {offset}")
            told = offset
            if offset == len(data):
                answer = await caller.ask("GET", path, (200, *REFUSALS), token=token)
                journal.coverage["uploads resumed to the end"] += answer.ok and not was_complete
                replayed = {"Idempotent-Replayed": "true"} if was_complete else {}
                return answer._replace(status=202, headers=replayed) if answer.ok else answer
            piece = data[offset : offset + rng.randint(len(data) // 4, len(data))]
            if broken := len(piece) > 1 and rng.random() < 0.3:
                with suppress(OSError):
                    connection = await caller.break_off(path, piece[:-1], token, piece_at(offset))
                    dead_links.callback(connection.close)
                    await asyncio.sleep(0.1)
                    if rng.random() < 0.5:  # Otherwise the service never hears that the link is dead.
                        connection.close()
            else:
                answer = await caller.ask(
                    "PATCH", path, (204, 409, *REFUSALS), token=token, headers=piece_at(offset), data=piece
                )
            if broken or answer.status == 409:
                answer = await caller.ask("HEAD", path, (200, *REFUSALS), token=token, headers=TUS)
                journal.coverage["broken pieces kept"] += (
                    broken and answer.ok and int(answer.headers["Upload-Offset"]) > offset
                )
    await caller.ask("DELETE", path, (204, 404), headers=TUS)
    return answer


async def abandon(caller, swatch, owner):
    """Send half of a file, and terminate its upload. No image of it may appear, and no piece may stay."""
    headers = creation(len(swatch.data), owner=owner)
    created = await caller.ask("POST", "/v1/uploads", (201, 410), headers=headers)
    if created.ok:
        path, half = path_of(created.headers["Location"]), swatch.data[: len(swatch.data) // 2]
        await caller.ask("PATCH", path, (204, 404, 409), headers=piece_at(0), data=half)
        await caller.ask("DELETE", path, (204, 404), headers=TUS)
