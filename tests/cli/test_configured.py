"""One start with no configuration file must not publish what the file kept small or marked."""

import httpx
import pytest

from faults.outside import API_KEY, Client, eventually, probe
from faults.sites import main_site
from pictures import RED
from rig.processes import run, serve
from rig.servers import Postgres

SMALL = "presets.small.width = 60"


@pytest.fixture
def config(tmp_path):
    (file := tmp_path / "stillroom.toml").write_text(SMALL)
    return file


def test_a_database_that_has_had_a_file_needs_one_and_an_empty_one_means_the_defaults(config, tmp_path):
    env = {"STILLROOM_DATA_DIR": tmp_path / "data", "STILLROOM_API_KEYS": API_KEY}
    for start in (env, env, {**env, "STILLROOM_CONFIG": config}):
        with serve(start) as process:
            eventually(lambda process=process: probe(process, "/readyz").is_success)

    for command in (["serve", "--port", 0], ["presets", "plan"], ["presets", "apply"]):
        refused = run(command, env)
        assert refused.returncode == 2 and refused.stderr.count("\n") == 1, refused.stderr
        assert "STILLROOM_CONFIG=/dev/null" in refused.stderr
    assert run(["status"], env).returncode == 0
    with serve({**env, "STILLROOM_CONFIG": "/dev/null"}) as process, Client(process) as api:
        assert set(api.settled(api.upload(RED))["variants"]) == {"thumb", "card", "hero"}


def test_a_process_with_no_file_uses_no_preset_until_the_database_has_answered(config, redis_server, s3):
    with Postgres() as postgres, main_site(postgres, redis_server, s3) as site:
        first = site.serve(STILLROOM_CONFIG=config)
        site.worker()
        image = site.client(first).settled(site.client(first).upload(RED))
        postgres.stop()
        without = site.serve()
        postgres.start()

        def has_stopped():
            try:
                assert probe(without, f"/i/{image['id']}/web").status_code == 503
            except httpx.TransportError:
                return not without.running

        eventually(has_stopped)
        assert "STILLROOM_CONFIG is not set" in without.log()
        assert postgres.sql("SELECT key FROM blob WHERE lazy", site.env["STILLROOM_DATABASE_URL"]) == []
