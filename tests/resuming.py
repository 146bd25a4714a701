"""tus, one request at a time."""

import asyncio

from rig.tus import PIECE, TUS, creation, path_of, piece_at


class Tus:
    def __init__(self, http, token):
        self.http, self.headers = http, {"Authorization": f"Bearer {token}", **TUS}

    async def post(self, length, body=None, key=None, **fields):
        headers = {**self.headers, **creation(length, **fields)}
        headers |= ({"Idempotency-Key": key} if key else {}) | ({} if body is None else PIECE)
        return await self.http.post("/v1/uploads", headers=headers, content=body)

    async def start(self, data, sent=0, **fields):
        """Return the path of an upload of `data`, of which `sent` bytes have been acknowledged."""
        created = (await self.post(len(data), **fields)).raise_for_status()
        path = path_of(created.headers["location"])
        if sent:
            (await self.patch(path, 0, data[:sent])).raise_for_status()
        return path

    async def patch(self, path, offset, body):
        headers = {**self.headers, **piece_at(offset)}
        return await self.http.patch(path, headers=headers, content=body)

    async def head(self, path):
        return await self.http.head(path, headers=self.headers)

    async def offset(self, path):
        return int((await self.head(path)).raise_for_status().headers["upload-offset"])

    async def get(self, path):
        return await self.http.get(path, headers=self.headers)

    async def delete(self, path):
        return await self.http.delete(path, headers=self.headers)

    async def finish(self, path, data):
        offset = await self.offset(path)
        (await self.patch(path, offset, data[offset:])).raise_for_status()
        return (await self.get(path)).raise_for_status().json()


class Stalled:
    """A body that goes quiet after `first`, as on a link that has died, until `resume` is set."""

    def __init__(self, first, rest=b""):
        self.first, self.rest, self.quiet, self.resume = first, rest, asyncio.Event(), asyncio.Event()

    async def __aiter__(self):
        yield self.first
        self.quiet.set()
        await self.resume.wait()
        yield self.rest
