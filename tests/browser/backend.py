"""What a site's backend sees of the service, to set a scene and to check what a page did."""

import asyncio
import uuid

import httpx

from rig.processes import run

API_KEY = "a+key/for-the-browser="


class Api(httpx.AsyncClient):
    def __init__(self, url):
        headers = {"Authorization": f"Bearer {API_KEY}"}
        super().__init__(base_url=url, headers=headers, timeout=60, trust_env=False)

    async def upload(self, data, wait=30, **params):
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        answer = await self.post("/v1/images", content=data, params={"wait": wait, **params}, headers=headers)
        return answer.raise_for_status().json()

    async def replace(self, image, data, **params):
        path, headers = f"/v1/images/{image['id']}/original", {"Idempotency-Key": str(uuid.uuid4())}
        answer = await self.put(path, content=data, params={"wait": 30, **params}, headers=headers)
        return answer.raise_for_status().json()

    async def decide(self, image, decision):
        path, json = f"/v1/images/{image['id']}/review", {"version": image["version"], "decision": decision}
        return (await self.post(path, json=json, params={"wait": 30})).raise_for_status().json()

    async def image(self, image, **params):
        return (await self.get(f"/v1/images/{image['id']}", params=params)).raise_for_status().json()

    async def listed(self, owner):
        return (await self.get("/v1/images", params={"owner": owner})).raise_for_status().json()["items"]

    async def token(self, **scope):
        return (await self.post("/v1/upload-tokens", json=scope)).raise_for_status().json()["token"]


class Keys:
    """Named keys, made as an operator makes them. Each takes a process, so tests share those that they can."""

    def __init__(self, service):
        self._env = {**service.env, "STILLROOM_DATA_DIR": service.folder / "stillroom-data"}
        self._made = {}

    async def get(self, name, can, *collections):
        if name not in self._made:
            options = [f"--collection={collection}" for collection in collections]
            self._made[name] = await self._run("create", name, "--can", can, *options)
        return self._made[name]

    async def revoke(self, name):
        del self._made[name]
        await self._run("revoke", name)

    async def _run(self, *args):
        done = await asyncio.to_thread(run, ["keys", *args], self._env)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


def unique(photo):
    """A block holds every later upload of the same bytes, so what a test blocks must be its own."""
    return photo + uuid.uuid4().bytes
