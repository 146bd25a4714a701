"""The commands as real processes, on the main stack."""

import json

import httpx
import pytest

from faults.outside import eventually
from pictures import RED
from rig.ports import HOST, claim_port
from rig.processes import Service, Stack, run, serve, worker


@pytest.fixture
def env(postgres, redis_server, s3):
    redis_server.flush()
    with Stack(postgres, redis_server, s3) as stack:
        return stack.env()


def one_line(result):
    assert result.returncode == 2 and result.stderr.count("\n") == 1, result.stderr
    return result.stderr


def test_a_wrong_setting_stops_start_up_with_one_line(env):
    assert "stillroom migrate" in one_line(run(["worker"], env))
    assert "STILLROOM_API_KEYS" in one_line(run(["serve"], {**env, "STILLROOM_API_KEYS": ""}))
    assert "There is no database" in one_line(run(["audit"], {}))
    absent = {**env, "STILLROOM_DATABASE_URL": env["STILLROOM_DATABASE_URL"] + "_absent"}
    assert "STILLROOM_DATABASE_URL" in one_line(run(["migrate"], absent))
    assert run(["migrate"], env).returncode == 0
    assert "bucket" in one_line(run(["serve", "--port", 0], {**env, "STILLROOM_STORAGE_URL": "s3://absent"}))


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("conect_timeout=10", '"conect_timeout"'),
        ("sslmode=yes", "must be one of"),
        ("sslmode=require", "rejected SSL"),
        ("sslmode=verify-full", "root certificate"),
    ],
)
def test_a_wrong_option_in_the_database_url_is_named(env, option, words):
    line = one_line(run(["migrate"], {"STILLROOM_DATABASE_URL": f"{env['STILLROOM_DATABASE_URL']}?{option}"}))
    assert "STILLROOM_DATABASE_URL" in line and words in line


def test_an_operator_s_day(env, s3, tmp_path):
    run(["migrate"], env).check_returncode()
    (config := tmp_path / "stillroom.toml").write_text(
        "presets.hero.width = 50\ncollections.default.private = true"
    )
    changed = {**env, "STILLROOM_CONFIG": config, "STILLROOM_PUBLIC_URL": "https://cdn.example"}
    headers = {
        "Authorization": f"Bearer {env['STILLROOM_API_KEYS']}",
        "Idempotency-Key": "k",
        "X-Request-Id": "r-1",
    }

    with serve(env) as api, worker(env, 1) as working:
        image = httpx.post(f"{api.url}/v1/images?wait=30", content=RED, headers=headers, timeout=40).json()
        status = json.loads(run(["status", "--json"], env).stdout)
        assert (status["images"], [each["job_formats"] for each in status["workers"]]) == (1, [[1]])
        counted = httpx.get(f"{working.url}/metrics").text
        assert 'stillroom_jobs_total{outcome="done"} 1.0' in counted
        assert 'stillroom_audit_findings_total{kind="original_missing"} 0.0' in counted
        assert "stillroom_uploads_total 1.0" in httpx.get(f"{api.url}/metrics", headers=headers).text
        assert '"request_id": "r-1"' in working.log()

        assert "1 image(s) in 'default' become private" in run(["presets", "plan"], changed).stdout
        with serve(changed) as updated:
            applied = run(["presets", "apply", "--wait"], changed)
            assert "stillroom presets plan" in updated.log()
        urls = [
            variant["url"].replace(f"{api.url}/media", "https://cdn.example")
            for variant in image["variants"].values()
        ]
        assert (applied.returncode, sorted(applied.stdout.split())) == (0, sorted(urls))
        assert "Nothing to do" in run(["presets", "plan"], changed).stdout
        defaults = {**env, "STILLROOM_CONFIG": "/dev/null"}
        assert "'default' stays private" in run(["presets", "plan"], defaults).stdout
        (public := tmp_path / "public.toml").write_text("collections.default.private = false")
        publishing = run(["presets", "plan"], {**env, "STILLROOM_CONFIG": public}).stdout
        assert "1 private image(s) in 'default' become public" in publishing
        assert env["STILLROOM_API_KEYS"] not in api.log() + working.log()

    bucket, _, prefix = env["STILLROOM_STORAGE_URL"].removeprefix("s3://").partition("/")
    key = next(key for key in s3.objects(env["STILLROOM_STORAGE_URL"]) if key.startswith("private/"))
    s3.client().delete_object(Bucket=bucket, Key=f"{prefix}/{key}")
    found = run(["audit", "--json"], env)
    assert found.returncode == 1
    assert json.loads(found.stdout)["findings"] == [
        {"kind": "variant_missing", "key": key, "repaired": False}
    ]
    assert run(["audit", "--repair", "--deep"], env).returncode == 0
    assert key in s3.objects(env["STILLROOM_STORAGE_URL"])

    key = next(key for key in s3.objects(env["STILLROOM_STORAGE_URL"]) if key.startswith("originals/"))
    s3.client().put_object(Bucket=bucket, Key=f"{prefix}/{key}", Body=RED[::-1])
    assert "original_damaged" in run(["audit", "--deep"], env).stdout
    with serve(changed) as api:
        original, headers["Idempotency-Key"] = f"{api.url}/v1/images/{image['id']}/original", "again"
        assert httpx.put(original, content=RED, headers=headers).status_code == 202
        assert httpx.get(original, headers=headers).content == RED


def test_metrics_need_a_key_except_on_a_port_of_their_own():
    with claim_port() as claimed:
        port = claimed.getsockname()[1]
        with Service(["serve", "--metrics-port", port], {}, listens=True) as api:
            assert httpx.get(f"{api.url}/metrics").status_code == 401
            assert "stillroom_images 0.0" in httpx.get(f"http://{HOST}:{port}/metrics").text
            assert httpx.get(f"http://{HOST}:{port}/v1/images").status_code == 404


def test_a_restored_database_says_that_it_deletes_nothing_until_it_has_claimed(env, postgres, s3):
    run(["migrate"], env).check_returncode()
    headers = {"Authorization": f"Bearer {env['STILLROOM_API_KEYS']}", "Idempotency-Key": "k"}
    alone = {**env, "STILLROOM_REDIS_URL": ""}
    with serve(alone) as api:
        image = httpx.post(f"{api.url}/v1/images?wait=30", content=RED, headers=headers, timeout=40).json()
    restored = {**alone, "STILLROOM_DATABASE_URL": postgres.create_database()}
    postgres.sql(postgres.dump(env["STILLROOM_DATABASE_URL"]), restored["STILLROOM_DATABASE_URL"])

    with serve(restored) as api:
        httpx.delete(f"{api.url}/v1/images/{image['id']}", headers=headers).raise_for_status()
        eventually(lambda: "clean-up is failing" in api.log())
        status = run(["status", "--json"], restored)
        assert "stillroom storage claim" in api.log() and "stillroom storage claim" in status.stderr
        assert (
            json.loads(status.stdout)["storage_claimed"],
            len(s3.objects(env["STILLROOM_STORAGE_URL"])),
        ) == (False, 4)

        assert "now holds the claim" in run(["storage", "claim"], restored).stdout
        eventually(lambda: not s3.objects(env["STILLROOM_STORAGE_URL"]))


def test_named_keys_come_and_go_while_the_service_runs(env):
    assert "stillroom migrate" in one_line(run(["keys", "list"], env))
    run(["migrate"], env)
    with serve(env) as api:
        made = run(["keys", "create", "ann", "--can", "read, review", "--collection", "default"], env)
        (key,) = made.stdout.splitlines()

        def me():
            return httpx.get(f"{api.url}/v1/me", headers={"Authorization": f"Bearer {key}"})

        about = {"name": "ann", "can": ["read", "review"], "collections": ["default"]}
        assert me().json() == about | {"all_collections": False}
        for words, cause in (
            (["create", "ann", "--can", "read"], "already"),
            (["create", "bob", "--can", "reed"], "--can takes"),
            (["create", "bob", "--can", "read", "--collection", ""], "no collection"),
            (["create", "a\nb", "--can", "read"], "name is"),
            (["revoke", "bob"], "no key"),
        ):
            assert cause in one_line(run(["keys", *words], env))
        (listed,) = json.loads(run(["keys", "list", "--json"], env).stdout)
        assert listed.items() > about.items() and "read,review" in run(["keys", "list"], env).stdout
        assert run(["keys", "revoke", "ann"], env).returncode == 0
        eventually(lambda: me().status_code == 401)
        assert key not in api.log()


def test_only_the_api_and_presets_need_a_watermark_and_only_workers_a_face_model(env, tmp_path):
    run(["migrate"], env).check_returncode()
    (config := tmp_path / "stillroom.toml").write_text(
        'presets.hero = { width = 50, watermark.file = "logo.jpg" }'
    )
    env |= {"STILLROOM_CONFIG": config}
    with_model = env | {"STILLROOM_FACE_MODEL": config}
    for command in (["serve", "--port", 0], ["presets", "plan"]):
        assert "presets.hero.watermark.file" in one_line(run(command, env))
    assert "STILLROOM_FACE_MODEL" in one_line(run(["worker"], with_model))

    headers = {"Authorization": f"Bearer {env['STILLROOM_API_KEYS']}", "Idempotency-Key": "k"}
    (logo := tmp_path / "logo.jpg").write_bytes(RED)
    with serve(with_model) as api:
        logo.unlink()
        with worker(env, 1):
            image = httpx.post(
                f"{api.url}/v1/images?wait=30", content=RED, headers=headers, timeout=40
            ).json()
    assert image["status"] == "processed"
