import asyncio
import uuid

from pictures import BLUE, GREEN, RED, picture
from stillroom.api.credentials import Credentials
from stillroom.rules.access import Shelf
from world import API_KEY, ORIGIN, bearer

OPEN, OWN_IMAGES, OWN_SCOPE, OPERATOR = "open", "own images", "own scope", "operator"
# Every route, whom it serves, and a request that an API key could make.
ROUTES = {
    ("GET", "/healthz"): (OPEN, {}),
    ("GET", "/readyz"): (OPEN, {}),
    ("GET", "/metrics"): (OPEN, {}),
    ("GET", "/media/{key}"): (OPEN, {}),
    ("GET", "/i/{image_id}/{preset}"): (OPEN, {}),
    ("GET", "/v1/images"): (OWN_SCOPE, {"params": {"owner": "mine"}}),
    ("POST", "/v1/images"): (OWN_SCOPE, {"params": {"owner": "mine"}, "content": BLUE}),
    ("GET", "/v1/images/{image_id}"): (OWN_IMAGES, {}),
    ("PATCH", "/v1/images/{image_id}"): (OWN_IMAGES, {"json": {"alt": "x"}}),
    ("PUT", "/v1/images/{image_id}/original"): (OWN_IMAGES, {"content": GREEN}),
    ("POST", "/v1/images/{image_id}/retry"): (OWN_IMAGES, {}),
    ("GET", "/v1/images/{image_id}/original"): (OPERATOR, {}),
    ("GET", "/v1/images/{image_id}/versions"): (OPERATOR, {}),
    ("POST", "/v1/images/{image_id}/rollback"): (OPERATOR, {"json": {"version": 1}}),
    ("POST", "/v1/upload-tokens"): (OPERATOR, {"json": {}}),
    ("GET", "/v1/events"): (OPERATOR, {}),
    ("GET", "/v1/stats"): (OPERATOR, {}),
    ("GET", "/v1/collections"): (OPERATOR, {}),
    ("PUT", "/v1/owners/{owner}/{collection}"): (OPERATOR, {"json": {"ids": []}}),
    ("DELETE", "/v1/images/{image_id}"): (OWN_IMAGES, {}),
    ("DELETE", "/v1/owners/{owner}"): (OPERATOR, {}),
}
FOR_A_STRANGER = {OWN_SCOPE: 403, OWN_IMAGES: 404, OPERATOR: 403}


async def test_every_route_admits_only_whom_it_should(world):
    described = {
        (method.upper(), path) for path, each in world.app.openapi()["paths"].items() for method in each
    }
    assert described == set(ROUTES), "each route needs a row"

    world.configure("[collections.other]")
    image = await world.processed(RED, owner="mine")
    expired = (await world.token(owner="mine", expires_in=1))["token"]
    world.advance(seconds=3)
    own, stranger, draft, elsewhere = [
        (await world.token(**scope))["token"]
        for scope in ({"owner": "mine"}, {"owner": "theirs"}, {}, {"owner": "mine", "collection": "other"})
    ]
    header, _, signature = stranger.split(".")
    tampered = f"{header}.{own.split('.')[1]}.{signature}"
    unsigned = f"eyJhbGciOiJub25lIn0.{own.split('.')[1]}."
    names = {"image_id": image["id"], "owner": "mine", "collection": "default", "preset": "hero"}
    names["key"] = image["variants"]["hero"]["url"].partition("/media/")[2]

    for (method, path), (serves, request) in ROUTES.items():

        async def status(credential, method=method, path=path, request=request):
            headers = {"Idempotency-Key": str(uuid.uuid4()), **(bearer(credential) if credential else {})}
            return (
                await world.browser.request(method, path.format(**names), headers=headers, **request)
            ).status_code

        if serves == OPEN:
            assert await status(None) < 400, path
            continue
        for refused in (None, "wrong", expired, tampered, unsigned):
            assert await status(refused) == 401, (method, path)
        for outsider in (stranger, draft, *([elsewhere] if serves != OWN_SCOPE else [])):
            assert await status(outsider) == FOR_A_STRANGER[serves], (method, path)
        if serves == OPERATOR:
            assert await status(own) == 403, (method, path)
        assert await status(API_KEY if serves == OPERATOR else own) < 300, (method, path)


async def test_no_write_passes_over_a_parameter_that_was_meant_to_narrow_it(world):
    image = await world.processed(RED, owner="mine")
    for (method, path), (_, request) in ROUTES.items():
        if method != "GET":
            url = path.format(image_id=image["id"], owner="mine", collection="default")
            narrowed = {**request, "params": {"version": 1}, "headers": {"Idempotency-Key": "k"}}
            answer = await world.http.request(method, url, **narrowed)
            assert (answer.status_code, answer.json()["detail"][:8]) == (422, "version:"), (method, path)
    assert await world.listed() == [image]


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
    now, later = world.runtime.now(), world.runtime.after(60)
    shelf = Shelf("a", None, "default")
    token = Credentials(["old"], [], 1).mint(shelf, None, later, None)
    assert Credentials(["new", "old"], [], 1).read_token(token, now).shelf == shelf
    assert (await world.post(RED, token=token)).status_code == 401
