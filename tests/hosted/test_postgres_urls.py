"""URLs as providers hand them out, on a server that takes only TLS and passwords."""

from urllib.parse import quote

import pytest
import trustme

from hosted.postgres_sites import assert_works, last_words, new_user, refusal, started
from rig.ports import HOST, claim_port
from rig.servers import Postgres
from stillroom.backends.catalog import claims
from stillroom.backends.catalog.url import parse
from stillroom.rules.errors import Unavailable

PASSWORD = "hunter2@/?+"
HBA = f"""
host all stillroom {HOST}/32 trust
host template1 all {HOST}/32 reject
hostssl all all {HOST}/32 scram-sha-256
"""


@pytest.fixture(scope="module")
def server():
    authority, server = trustme.CA(), Postgres()
    certificate = authority.issue_cert("localhost")
    server.write("ca.pem", authority.cert_pem.bytes().decode())
    server.write("other.pem", trustme.CA().cert_pem.bytes().decode())
    server.write("client.pem", authority.issue_cert("client").private_key_and_cert_chain_pem.bytes().decode())
    server.write("data/server.crt", certificate.cert_chain_pems[0].bytes().decode())
    server.write("data/server.key", certificate.private_key_pem.bytes().decode())
    server.write("data/postgresql.auto.conf", "ssl = on\nssl_ca_file = '../ca.pem'\n")
    server.write("data/pg_hba.conf", HBA)
    with server:
        yield server


@pytest.fixture
def url(server, monkeypatch):
    """The system trusts the server's authority."""
    monkeypatch.setenv("SSL_CERT_FILE", str(server.folder / "ca.pem"))
    user, url = new_user(server, server.create_database(), PASSWORD)
    server.sql(f"ALTER DATABASE {url.rpartition('/')[2]} OWNER TO {user}")
    return url.replace(f"@{HOST}", f":{quote(PASSWORD, safe='')}@localhost")


@pytest.mark.parametrize(
    "query",
    [
        pytest.param("", id="Heroku"),
        pytest.param("sslmode=require&channel_binding=require", id="Neon"),
        pytest.param("sslmode=verify-full&sslrootcert=system", id="PlanetScale"),
        pytest.param("sslmode=verify-full&sslrootcert={folder}/ca.pem", id="RDS"),
        pytest.param("sslmode=require&supa=base-pooler.x&pgbouncer=true", id="Supabase"),
        pytest.param("schema=public&connection_limit=5&pool_timeout=2&connect_timeout=15", id="Prisma"),
        "sslrootcert=system",
        "ssl=require",
        "ssl=true",
        "host=localhost",
        "sslmode=no-verify",
        "target_session_attrs=read-write&keepalives=1&keepalives_idle=30&gssencmode=disable&sslcert=",
    ],
)
async def test_a_provider_s_url_works(server, url, tmp_path, query):
    await assert_works(f"{url}?{query.format(folder=server.folder)}", tmp_path)


async def test_settings_and_a_client_certificate_reach_the_session(server, url, tmp_path):
    options = quote(r"-c statement_timeout=7s --lock-timeout=2s -cmy.note=it's\ here")
    query = f"application_name=shop&work_mem=5MB&options={options}"
    query += f"&sslrootcert=system&sslcert={server.folder}/client.pem"
    names = ("application_name", "work_mem", "statement_timeout", "lock_timeout", "my.note")
    async with started(f"{url}?{query}", tmp_path) as world:
        shown = [(await world.sql(f"SELECT current_setting('{name}')"))[0][0] for name in names]
        assert shown == ["shop", "5MB", "7s", "2s", "it's here"]
        [(client,)] = await world.sql("SELECT client_dn FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
        assert "trustme" in client


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
async def test_an_impostor_is_refused(server, url, tmp_path, monkeypatch, query):
    assert "mismatch" in await refusal(f"{url.replace('localhost', HOST)}?{query}", tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(server.folder / "other.pem"))
    assert "certificate is not trusted" in await refusal(f"{url}?{query}", tmp_path)


async def test_channel_binding_takes_a_private_authority_and_still_checks_the_name(
    server, url, tmp_path, monkeypatch
):
    monkeypatch.delenv("SSL_CERT_FILE")
    url += f"?channel_binding=require&sslrootcert={server.folder}/ca.pem"
    assert "mismatch" in await refusal(url.replace("localhost", HOST), tmp_path)
    await assert_works(url, tmp_path)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("sslmode=verify-full&sslrootcert=/absent.pem", "sslrootcert: /absent.pem: No such file"),
        ("sslmode=verify-full&sslrootcert={folder}", "Is a directory"),
        ("sslmode=verify-full&sslrootcert={folder}/log", "no certificate"),
        ("sslmode=verify-full&sslrootcert={folder}/other.pem", "not trusted"),
        ("sslrootcert={folder}/other.pem", "not trusted"),
        ("sslmode=require&sslcert=/absent.pem", "sslcert: /absent.pem"),
        ("sslmode=require&sslcert={folder}/log", "TLS cannot be set up"),
        ("sslrootcert=system&sslcert={folder}/log", "sslcert"),
        ("sslmode=disable&channel_binding=require", "need TLS"),
        ("sslmode=disable", "set sslmode=require"),
        ("ssl=false", "pg_hba.conf"),
        ("target_session_attrs=standby", "target_session_attrs must be"),
        ("gssencmode=require", "gssencmode must be"),
        ("connect_timeout=soon", "connect_timeout must be"),
        ("port=x", "port must be"),
        ("host=a..b", "not well formed"),
        ("options=endpoint%3Dx", "-c name=value"),
        ("statement_timeout=soon", '"statement_timeout"'),
        ("log_statement=all", '"log_statement"'),
        ("pasword=hunter2", '"pasword"'),
    ],
)
async def test_what_cannot_work_is_named_without_the_password(server, url, tmp_path, query, words):
    said = await refusal(f"{url}?{query.format(folder=server.folder)}", tmp_path)
    assert words in said and "hunter2" not in said


async def test_the_cause_of_a_refused_login_is_named(server, url, tmp_path):
    address, _, database = url.rpartition("/")
    user = url.partition("//")[2].partition(":")[0]
    assert "user or password" in await refusal(url.replace("hunter2", "hunter3"), tmp_path)
    assert "user or password" in await refusal(f"postgresql://{user}@{url.partition('@')[2]}", tmp_path)
    assert "pg_hba.conf" in await refusal(f"{address}/template1", tmp_path)
    server.sql(f"REVOKE CONNECT ON DATABASE {database} FROM PUBLIC, {user}")
    assert "CONNECT privilege" in await refusal(url, tmp_path)
    server.sql(f"ALTER ROLE {user} NOLOGIN")
    said = await refusal(url, tmp_path)
    assert "not permitted to log in" in said and user not in said


async def test_the_query_can_name_everything_and_its_host_is_the_claim_s_address(server, url, tmp_path):
    name = server.create_database().rpartition("/")[2]
    await assert_works(f"postgresql://?host={HOST}&port={server.port}&user=stillroom&dbname={name}", tmp_path)
    async with started(url, tmp_path / "other") as world, world.runtime.catalog.reading() as db:
        urls = (url, f"{url}?sslmode=require&port={server.port}", f"{url}?host=/live", f"{url}?host=/clone")
        plain, with_tls, live, clone = [(await claims.whereabouts(db, each)).address for each in urls]
    assert plain == with_tls and len({plain, live, clone}) == 3


async def test_a_bare_at_sign_in_a_password_is_taken(url, tmp_path):
    await assert_works(url.replace("%40", "@"), tmp_path)


def test_a_password_in_the_query_may_hold_an_at_sign():
    assert parse("postgresql://db.example:6000?user=u&password=a@b").hosts == [("db.example", 6000)]


async def test_a_database_that_is_closed_to_connections_says_so(server, url, tmp_path):
    server.sql(f"ALTER DATABASE {url.rpartition('/')[2]} ALLOW_CONNECTIONS false")
    with pytest.raises(Unavailable, match="ALLOW_CONNECTIONS"):
        await refusal(url, tmp_path)


@pytest.mark.parametrize(
    "form", ["{HOST}:{closed},{HOST}:{open}/{name}", "/{name}?host={HOST},{HOST}&port={closed},{open}"]
)
async def test_a_host_that_is_down_is_passed_over_and_a_refusal_is_not(server, url, tmp_path, form):
    with claim_port() as claimed:
        hosts = form.format(
            HOST=HOST, closed=claimed.getsockname()[1], open=server.port, name=url.rpartition("/")[2]
        )
        url = f"{url.partition('@')[0]}@{hosts}"
        await assert_works(url, tmp_path)
        assert "user or password" in await refusal(url.replace("hunter2", "hunter3"), tmp_path)
        with pytest.raises(Unavailable, match="Connection refused"):
            await refusal(url.replace(str(server.port), str(claimed.getsockname()[1])), tmp_path)


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["worker"], ["migrate"], ["status"]])
def test_each_command_stops_with_one_line(url, command):
    assert "/absent.pem" in last_words(command, f"{url}?sslmode=verify-full&sslrootcert=/absent.pem")


@pytest.mark.parametrize("password", ["1?hunter2", "1/hunter2", "1?hunter2=x", "hunter2#", "[hunter2]"])
def test_a_password_that_breaks_the_url_is_not_quoted(password):
    said = last_words(["migrate"], f"postgresql://localhost:{password}@localhost:1/db")
    assert "percent-encoded" in said and "hunter2" not in said
