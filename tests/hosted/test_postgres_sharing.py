"""A database whose grants are narrow, or that another application also uses."""

import pytest
from alembic import command

from hosted.postgres_sites import assert_works, last_words, new_user, refusal, started
from stillroom.backends.catalog.revision import NEEDED_REVISION
from stillroom.backends.catalog.schema import alembic_config
from stillroom.settings import Settings
from stillroom.workflows.runtime import open_catalog

THEIR_VERSIONS = "CREATE TABLE alembic_version (version_num varchar(32) PRIMARY KEY);"
THEIR_IMAGES = "CREATE TABLE image (id int, url text); INSERT INTO image VALUES (1, 'theirs');"


@pytest.fixture
def url(postgres):
    yield (url := postgres.create_database())
    postgres.drop_database(url)


async def migrate_to_0001(url):
    catalog = open_catalog(Settings(database_url=url))
    async with catalog.writer.begin() as connection:
        await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "0001"))
    await catalog.close()


async def test_each_grant_that_migrate_lacks_is_named(postgres, url, tmp_path):
    user, theirs = new_user(postgres, url)
    postgres.sql("REVOKE ALL ON SCHEMA public FROM PUBLIC", url)
    assert "USAGE privilege on schema public" in await refusal(theirs, tmp_path)
    postgres.sql(f"GRANT USAGE ON SCHEMA public TO {user}", url)
    assert "CREATE privilege on schema public" in last_words(["migrate"], theirs)
    assert "CREATE privilege on the database" in await refusal(f"{theirs}?schema=own", tmp_path)
    postgres.sql(f"GRANT CREATE ON SCHEMA public TO {user}", url)
    await assert_works(theirs, tmp_path)


async def test_each_grant_that_the_service_lacks_is_named(postgres, url, tmp_path):
    await assert_works(url, tmp_path)
    user, theirs = new_user(postgres, url)
    postgres.sql("REVOKE ALL ON SCHEMA public FROM PUBLIC", url)
    for words, grant in [
        ("USAGE privilege on schema public", "USAGE ON SCHEMA public"),
        ("permission denied for table alembic_version", "SELECT ON ALL TABLES IN SCHEMA public"),
        ("INSERT on table", "INSERT, UPDATE ON ALL TABLES IN SCHEMA public"),
        ("DELETE on table", "DELETE ON ALL TABLES IN SCHEMA public"),
        ("USAGE on sequence", "USAGE ON ALL SEQUENCES IN SCHEMA public"),
    ]:
        assert words in await refusal(theirs, tmp_path, migrating=False)
        postgres.sql(f"GRANT {grant} TO {user}", url)
    await assert_works(theirs, tmp_path)


async def test_an_upgrade_by_a_user_who_does_not_own_the_tables_is_named(postgres, url, tmp_path):
    await migrate_to_0001(url)
    user, theirs = new_user(postgres, url)
    postgres.sql(
        f"GRANT ALL ON SCHEMA public TO {user}; GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}", url
    )
    assert "must be owner of table image" in await refusal(theirs, tmp_path)


@pytest.mark.parametrize(
    "theirs",
    [
        *(
            pytest.param(f"{THEIR_VERSIONS} INSERT INTO alembic_version VALUES ('{id}')", id=id)
            for id in ("ae1027a6acf", "0001", NEEDED_REVISION, "0042")
        ),
        pytest.param(THEIR_VERSIONS, id="no revision"),
        pytest.param(THEIR_IMAGES, id="image"),
        pytest.param(
            f"{THEIR_IMAGES} {THEIR_VERSIONS} INSERT INTO alembic_version VALUES ('0001')", id="both"
        ),
        pytest.param("CREATE TABLE event (id int); CREATE TABLE version (id int)", id="event and version"),
    ],
)
async def test_another_application_s_tables_are_named_and_left_alone_and_the_remedy_works(
    postgres, url, tmp_path, theirs
):
    postgres.sql(theirs, url)
    before = postgres.dump(url)
    for migrating in (True, False):
        said = await refusal(url, tmp_path, migrating=migrating)
        assert "another application's" in said and "schema=stillroom_images" in said
    assert postgres.dump(url) == before

    await assert_works(f"{url}?schema=stillroom_images", tmp_path)
    postgres.sql("DROP SCHEMA stillroom_images CASCADE", url)
    assert postgres.dump(url) == before


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["worker"], ["migrate"]], ids=lambda c: c[0])
def test_no_command_takes_another_application_s_revision_for_its_own(postgres, url, command):
    postgres.sql(f"{THEIR_VERSIONS} INSERT INTO alembic_version VALUES ('ae1027a6acf')", url)
    assert "another application's table(s): alembic_version" in last_words(command, url)


async def test_an_index_or_a_type_with_one_of_our_names_is_named(postgres, url, tmp_path):
    postgres.sql("CREATE TYPE event AS ENUM ('click')", url)
    before = postgres.dump(url)
    said = await refusal(url, tmp_path)
    assert '"event" already exists' in said and "schema=stillroom_images" in said
    assert postgres.dump(url) == before


async def test_a_table_in_the_way_of_an_upgrade_is_named(postgres, url, tmp_path):
    await migrate_to_0001(url)
    postgres.sql("CREATE TABLE collection (id int)", url)
    said = await refusal(url, tmp_path)
    assert '"collection" already exists' in said and "schema=" not in said
    postgres.sql("ALTER TABLE collection RENAME TO albums", url)
    await assert_works(url, tmp_path)


async def test_unrelated_tables_are_no_obstacle_and_the_revision_is_where_earlier_releases_read_it(
    postgres, url, tmp_path
):
    postgres.sql(
        f"CREATE TABLE orders (id int); CREATE SCHEMA shop; SET search_path = shop; {THEIR_VERSIONS}", url
    )
    await assert_works(url, tmp_path)
    assert postgres.sql("SELECT version_num FROM alembic_version", url) == [NEEDED_REVISION]


async def test_a_schema_that_later_comes_first_gets_none_of_our_tables_and_may_not_hide_one(
    postgres, url, tmp_path
):
    await migrate_to_0001(url)
    postgres.sql("CREATE SCHEMA stillroom", url)  # It has the user's name.
    await assert_works(url, tmp_path)
    assert postgres.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'stillroom'", url) == ["0"]

    postgres.sql(THEIR_IMAGES, url)
    assert "table image comes before" in await refusal(url, tmp_path, migrating=False)
    await assert_works(f"{url}?schema=public", tmp_path)


async def test_a_revision_that_another_application_stamped_over_ours_is_named(postgres, url, tmp_path):
    async with started(url, tmp_path) as world:
        await world.sql("UPDATE alembic_version SET version_num = 'ae1027a6acf'")
    for migrating in (True, False):
        assert "changed their alembic_version" in await refusal(url, tmp_path, migrating=migrating)
