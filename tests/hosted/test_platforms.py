import re
import sys
from types import SimpleNamespace

import pytest

import bootstrap
from faults.outside import eventually
from rig.daemon import answers
from rig.processes import Service, run


def service_links(name):
    """What Kubernetes gives every pod for one Service."""
    address = "tcp://127.0.0.1:80"
    links = {"SERVICE_HOST": "127.0.0.1", "SERVICE_PORT": 80, "SERVICE_PORT_HTTP": 80, "PORT": address}
    links |= {
        "PORT_80_TCP": address,
        "PORT_80_TCP_PROTO": "tcp",
        "PORT_80_TCP_PORT": 80,
        "PORT_80_TCP_ADDR": "127.0.0.1",
    }
    return {f"{name}_{suffix}": value for suffix, value in links.items()}


def test_a_worker_starts_on_the_images_port_whatever_kubernetes_services_are_named(tmp_path):
    env = {"STILLROOM_DATA_DIR": tmp_path}
    for name in ("", "_WORKER", "_WORKERS", "_API", "_REDIS", "_DATABASE"):
        env |= service_links(f"STILLROOM{name}")
    assert run(["migrate"], env).returncode == 0
    worker = Service(["worker"], env)
    port = env[re.search(r"(STILLROOM_\w+_PORT)=8000", (bootstrap.ROOT / "Dockerfile").read_text())[1]] = (
        worker.claim_port()
    )
    with worker:
        eventually(lambda: not worker.running or answers(port, "/readyz"))
        assert worker.running, worker.log()


@pytest.mark.parametrize("version", [(3, 10, 9), (3, 15, 0)])
def test_the_scripts_name_the_pythons_that_install(version, monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "BIN", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "sys", SimpleNamespace(**vars(sys) | {"version_info": version}))
    with pytest.raises(SystemExit, match=rf"Python 3\.11 to 3\.14, and this is 3\.{version[1]}\."):
        bootstrap.install("runtime")
    for fitting in ((3, 11, 0), (3, 14, 9)):
        bootstrap.require_python(fitting)
