"""How the console's files and the module are served."""

import pytest


@pytest.mark.parametrize("path", ["/stillroom.js", "/stillroom.d.ts", "/console", "/console/main.js"])
async def test_a_browser_checks_its_copy_each_time(api, path):
    answer = await api.get(path)
    again = await api.get(path, headers={"If-None-Match": answer.headers["etag"]})

    assert (answer.status_code, answer.headers["cache-control"], again.status_code) == (200, "no-cache", 304)


@pytest.mark.parametrize("name", ["missing.js", "index.html", "..%2Findex.html", "..%2F..%2Fsettings.py"])
async def test_nothing_else_is_served_and_the_page_never_without_its_policy(api, name):
    assert (await api.get(f"/console/{name}")).status_code == 404
