import asyncio
import hashlib
import uuid

import jwt
import pytest

from pictures import BLUE, GREEN, RED, picture
from rig.tus import TUS, creation, piece_at
from stillroom.api.credentials import Credentials
from stillroom.backends.catalog import receipts
from stillroom.rules.access import Caller, Right, Shelf
from stillroom.workflows.library import named_keys
from world import API_KEY, CREDENTIALS, ORIGIN, bearer, both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


TOKEN_RIGHTS = {"upload", "read", "edit", "delete", "metadata"}
MINE = {"owner": "mine", "collection": "default"}
OPEN, ANY = None, set(Right)
# Every route, the rights of which any one will do besides `admin`, and a request about the owner "mine".
ROUTES = {
    ("GET", "/healthz"): (OPEN, {}),
    ("GET", "/readyz"): (OPEN, {}),
    ("GET", "/statusz"): (OPEN, {}),
    ("GET", "/media/{key}"): (OPEN, {}),
    ("GET", "/i/{image_id}/{preset}"): (OPEN, {}),
    ("GET", "/by/{collection}/{preset}"): (OPEN, {"params": {"owner": "mine"}}),
    ("GET", "/by/{collection}/fallback/{file}"): (OPEN, {}),
    ("GET", "/metrics"): ({"metrics"}, {}),
    ("OPTIONS", "/v1/uploads"): (OPEN, {}),
    ("GET", "/v1/me"): (ANY, {}),
    ("GET", "/v1/upload-limits"): ({"upload"}, {"params": MINE}),
    ("POST", "/v1/uploads"): ({"upload"}, {"headers": creation(9, **MINE)}),
    ("HEAD", "/v1/uploads/{upload_id}"): ({"upload"}, {"headers": TUS}),
    ("PATCH", "/v1/uploads/{upload_id}"): ({"upload"}, {"headers": piece_at(len(RED))}),
    ("GET", "/v1/uploads/{upload_id}"): ({"upload"}, {}),
    ("DELETE", "/v1/uploads/{upload_id}"): ({"upload"}, {"headers": TUS}),
    ("GET", "/v1/images"): ({"read"}, {"params": MINE}),
    ("POST", "/v1/images"): ({"upload"}, {"params": MINE, "content": BLUE}),
    ("GET", "/v1/images/{image_id}"): ({"read", "upload"}, {}),
    ("PATCH", "/v1/images/{image_id}"): ({"edit"}, {"json": {"alt": "x"}}),
    ("PUT", "/v1/images/{image_id}/original"): ({"upload"}, {"content": GREEN}),
    ("POST", "/v1/images/{image_id}/retry"): ({"upload"}, {}),
    ("GET", "/v1/images/{image_id}/original"): ({"originals"}, {}),
    ("GET", "/v1/images/{image_id}/versions"): ({"originals"}, {}),
    ("GET", "/v1/images/{image_id}/similar"): ({"read"}, {}),
    ("POST", "/v1/images/{image_id}/review"): ({"review"}, {"json": {"version": 1, "decision": "approve"}}),
    ("POST", "/v1/images/{image_id}/rollback"): (set(), {"json": {"version": 1}}),
    ("POST", "/v1/upload-tokens"): (set(), {"json": MINE}),
    ("GET", "/v1/blocks"): ({"review"}, {}),
    ("POST", "/v1/blocks"): ({"review"}, {"json": {"items": []}}),
    ("GET", "/v1/events"): (set(), {}),
    ("GET", "/v1/stats"): ({"metrics"}, {}),
    ("GET", "/v1/collections"): (ANY, {}),
    ("PUT", "/v1/owners/{owner}/{collection}"): (set(), {"json": {"ids": []}}),
    ("DELETE", "/v1/images/{image_id}"): ({"delete"}, {}),
    ("DELETE", "/v1/owners/{owner}"): (set(), {}),
}
# Requests that need another right than their route's usual one.
SPECIAL = [
    (("PATCH", "/v1/images/{image_id}"), ({"metadata"}, {"json": {"metadata": {}}})),
    (("GET", "/v1/images"), ({"read", "review"}, {"params": {**MINE, "review": "held"}})),
]
NOT_FOR_TOKENS = {"/v1/collections", "/v1/images/{image_id}/similar"}
SPANS_COLLECTIONS = {"/metrics", "/v1/stats", "/v1/events", "/v1/owners/{owner}"}


@both_stacks
async def test_every_route_admits_only_whom_it_should(world, tmp_path):
    described = {
        (method.upper(), path) for path, each in world.app.openapi()["paths"].items() for method in each
    }
    assert described == set(ROUTES), "each route needs a row"
    cases = [*SPECIAL, *ROUTES.items()]
    assert {right for _, (rights, _) in cases if rights not in (OPEN, ANY) for right in rights} == ANY - {
        "admin"
    }

    async def token(can=TOKEN_RIGHTS, **scope):
        return (await world.token(can=sorted(can), **scope))["token"]

    async def key(can, *collections):
        return await world.key(uuid.uuid4().hex, *can, collections=collections)

    async def names():
        """Make an image and a finished upload, since a request that is let in may use them up."""
        upload = await world.tus().start(RED, len(RED), owner="mine", dedupe="false")
        image = (await world.http.get(upload)).json()
        return {"image_id": image["id"], "upload_id": upload.rpartition("/")[2], "preset": "hero", **MINE}

    (fallback := tmp_path / "fallback.png").write_bytes(RED)
    world.configure(
        f'collections.other = {{}}\ncollections.default = {{ public_names = true, fallback = "{fallback}" }}'
    )
    file = (await world.browser.get("/by/default/hero?owner=a")).headers["location"].removeprefix("fallback/")
    served = await world.processed(RED, owner="mine")
    expired, revoked = await token(owner="mine", expires_in=1), await world.key("revoked", "admin")
    await named_keys.revoke(world.runtime, "revoked")
    world.advance(seconds=3)
    own, stranger, draft = await token(owner="mine"), await token(owner="theirs"), await token()
    header, _, signature = stranger.split(".")
    tampered = f"{header}.{own.split('.')[1]}.{signature}"
    unsigned = f"eyJhbGciOiJub25lIn0.{own.split('.')[1]}."
    elsewhere = [await token(owner="mine", collection="other"), await key(["admin"], "other")]
    within, keys = await key(["admin"], "default"), {right: await key([right]) for right in Right}
    untouched = await names()

    for (method, path), (rights, request) in cases:

        async def status(credential, about=untouched, method=method, path=path, request=request):
            headers = {"Idempotency-Key": str(uuid.uuid4()), **(bearer(credential) if credential else {})}
            request = {**request, "headers": headers | request.get("headers", {})}
            return (await world.browser.request(method, path.format(**about), **request)).status_code

        if rights is OPEN:
            about = untouched | {
                "image_id": served["id"],
                "key": key_of(served["variants"]["hero"]),
                "file": file,
            }
            assert await status(None, about) < 400, path
            continue
        for refused in (None, "wrong", expired, tampered, unsigned, revoked):
            assert await status(refused) == 401, (method, path)
        for_tokens = set() if path in NOT_FOR_TOKENS else rights & TOKEN_RIGHTS
        lacking = [keys[right] for right in ANY - rights - {"admin"}]
        lacking += [await key(others) for others in [ANY - rights - {"admin"}] if others]
        lacking += [await token(others, owner="mine") for others in [TOKEN_RIGHTS - for_tokens] if others]
        for credential in [*lacking, *([within] if path in SPANS_COLLECTIONS else [])]:
            assert await status(credential) == 403, (method, path)
        # Any key may ask for blocks, and gets those of its own collections.
        for outsider in () if rights == ANY or path == "/v1/blocks" else (stranger, draft, *elsewhere):
            # Where it has the right, it must not learn that the id exists.
            hidden = "_id}" in path and (for_tokens or outsider == elsewhere[1])
            assert await status(outsider) in (
                (404,) if hidden else (403, 404) if "_id}" in path else (403,)
            ), (method, path)
        admitted = [API_KEY, *(keys[right] for right in {*rights, "admin"})]
        admitted += [await token({right}, owner="mine") for right in for_tokens]
        for credential in [*admitted, *([] if path in SPANS_COLLECTIONS else [within])]:
            assert await status(credential, await names() if "_id}" in path else untouched) < 300, (
                method,
                path,
            )


async def test_no_route_passes_over_a_parameter_that_was_meant_to_narrow_it(world):
    image = await world.processed(RED, owner="mine")
    for (method, path), (rights, request) in ROUTES.items():
        if path.startswith("/v1/") and rights is not OPEN:
            url = path.format(image_id=image["id"], upload_id=image["id"], owner="mine", collection="default")
            narrowed = {**request, "params": {"tenant": 1}, "headers": {"Idempotency-Key": "k", **TUS}}
            answer = await world.http.request(method, url, **narrowed)
            assert answer.status_code == 422, (method, path)
            assert method == "HEAD" or answer.json()["detail"].startswith("tenant:")
    assert await world.listed() == [image]


async def test_a_replacement_that_names_another_owner_s_image_is_refused(world):
    world.configure("[collections.other]")
    image = await world.processed(RED, owner="mine", source_id="s")
    for wrong in ({"owner": "x"}, {"collection": "other"}, {"source_id": "t"}):
        assert (await world.put(image, BLUE, **wrong)).status_code == 404
    assert await world.listed() == [image]
    assert (await world.put(image, BLUE, key="k", owner="mine", collection="default")).status_code == 202
    assert (await world.put(image, BLUE, key="k", owner="x")).status_code == 404


async def test_a_default_token_only_uploads(world):
    image = await world.processed(RED, owner="a", metadata='{"secret": 1}')
    token = (await world.token(owner="a"))["token"]
    path, headers = f"/v1/images/{image['id']}", bearer(token)
    for answer in (
        await world.browser.get(path, headers=headers),
        await world.post(RED, token=token, source_id="s"),
    ):
        assert (answer.json()["id"], answer.json()["metadata"]) == (image["id"], {})
    form = {
        "files": {"file": BLUE},
        "data": {"metadata": "{}"},
        "headers": {**headers, "Idempotency-Key": "k"},
    }
    for refused in (
        await world.browser.get("/v1/images", headers=headers),
        await world.browser.patch(path, json={"metadata": None}, headers=headers),
        await world.browser.patch(path, json={"focal": None}, headers=headers),
        await world.browser.delete(path, headers=headers),
        await world.browser.put(f"{path}/original", **form),
        await world.post(BLUE, token=token, metadata="{}"),
    ):
        assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")
    assert await world.listed() == [image]
    assert (await world.replace(image, BLUE, token=token))["metadata"] == {}
    assert (await world.get(image))["metadata"] == {"secret": 1}


async def test_metadata_needs_its_own_right_even_for_drafts(world):
    minted = await world.token()
    draft = await world.upload(RED, token=minted["token"])
    path, headers = f"/v1/images/{draft['id']}", bearer(minted["token"])
    await world.patch(draft, metadata={"secret": 1})
    for allowed in (
        await world.browser.get("/v1/images", headers=headers),
        await world.browser.patch(path, json={"alt": "x"}, headers=headers),
    ):
        assert allowed.is_success and draft["id"] in allowed.text and "secret" not in allowed.text
    assert (
        await world.browser.patch(path, json={"alt": "y", "metadata": {}}, headers=headers)
    ).status_code == 403

    trusted = bearer((await world.token(draft_scope=minted["draft_scope"], can=["metadata"]))["token"])
    assert (await world.browser.patch(path, json={"metadata": {"b": 2}}, headers=trusted)).json()[
        "metadata"
    ] == {"b": 2}
    assert (await world.browser.delete(path, headers=headers)).status_code == 204


async def test_a_token_has_limits_and_no_right_beyond_a_browser_s(world):
    for can in (["admin"], ["review"], ["originals"], ["metrics"], []):
        assert (await world.http.post("/v1/upload-tokens", json={"can": can})).status_code == 422
    token = (await world.token(owner="a", max_bytes=len(RED)))["token"]
    image, large = await world.upload(RED, token=token), picture("red", (2000, 2000))
    for refused in (await world.post(large, token=token), await world.put(image, large, token=token)):
        assert (refused.json()["code"], refused.json()["limit"]) == ("too_large", len(RED))

    name = CREDENTIALS.read(token, world.runtime.now()).name
    spent = {
        "fingerprint": "",
        "image_id": uuid.UUID(image["id"]),
        "version": 1,
        "created": True,
        "token_id": name,
    }
    async with world.runtime.catalog.transaction() as db:
        for number in range(499):
            await receipts.add(db, digest=str(number), expires_at=world.runtime.after(60), **spent)
    refusal = (await world.post(picture("blue", (50, 50)), token=token)).json()
    assert (refusal["code"], refusal["limit"]) == ("token_used_up", 500)


@both_stacks
async def test_eight_uploads_at_once_on_a_token_for_three_store_three(world):
    token = (await world.token(owner="a", max_files=3))["token"]
    pictures = [picture((30 * n, 0, 0)) for n in range(8)]
    answers = await asyncio.gather(
        *(world.post(data, key=str(n), token=token) for n, data in enumerate(pictures))
    )
    assert sorted(answer.status_code for answer in answers) == [202] * 3 + [403] * 5
    assert {(a.json()["code"], a.json()["limit"]) for a in answers if a.is_error} == {("token_used_up", 3)}
    await world.clean()
    assert len(await world.listed(owner="a")) == len(await world.objects()) == 3

    n = next(n for n, answer in enumerate(answers) if answer.is_success)
    for credential in (token, (await world.token(owner="a", max_files=1))["token"]):
        replay = await world.post(pictures[n], key=str(n), token=credential)
        assert (replay.headers["idempotent-replayed"], replay.json()["id"]) == (
            "true",
            answers[n].json()["id"],
        )
    assert (await world.post(BLUE, token=credential)).status_code == 202


async def test_one_key_means_different_things_to_different_scopes(world):
    credentials = [
        API_KEY,
        *[(await world.token(**scope))["token"] for scope in ({"owner": "a"}, {"owner": "b"}, {}, {})],
    ]
    assert len({(await world.upload(RED, key="k", token=each))["id"] for each in credentials}) == 5


async def test_cors_covers_preflights_and_errors(world):
    asked = {
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization,idempotency-key,content-type",
    }
    assert (await world.browser.options("/v1/images", headers={"Origin": ORIGIN, **asked})).status_code == 200
    refused = await world.browser.get("/v1/images", headers={"Origin": ORIGIN})
    assert (refused.status_code, refused.headers["access-control-allow-origin"]) == (401, ORIGIN)
    assert "Retry-After" in refused.headers["access-control-expose-headers"]
    elsewhere = await world.http.get("/v1/images", headers={"Origin": "https://other.example"})
    assert "access-control-allow-origin" not in elsewhere.headers


async def test_a_token_outlives_the_rotation_of_keys(world):
    scope, expires_at = Shelf("a", None, "default"), world.runtime.after(60)
    token = Credentials(["old"], [], 1).mint(Caller("t", frozenset(), scope, expires_at=expires_at))
    assert Credentials(["new", "old"], [], 1).read(token, world.runtime.now()).scope == scope
    assert (await world.post(RED, token=token)).status_code == 401


async def test_a_token_from_before_there_were_rights_has_the_default_ones(world):
    claims = {"aud": "stillroom:upload", "jti": "t", "exp": int(world.runtime.after(60).timestamp())}
    claims |= {
        "max_files": None,
        "erased_at": None,
        "owner": "a",
        "draft_scope": None,
        "collection": "default",
    }
    key = hashlib.scrypt(API_KEY.encode(), salt=b"stillroom signing key", n=2**14, r=8, p=1, dklen=64)[:32]
    token = jwt.encode(claims, jwt.Key.load(key, "HS256"), "HS256")
    image = await world.upload(RED, token=token)
    assert (await world.browser.delete(f"/v1/images/{image['id']}", headers=bearer(token))).status_code == 403
