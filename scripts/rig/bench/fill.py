"""Many stored images, quickly: one is uploaded and processed, and SQL copies its rows."""

from pathlib import Path

import aiohttp
import asyncpg
from botocore.auth import S3SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from rig.bench import inputs, looks, texts
from rig.bench.site import each
from stillroom.settings import load_config

BIG_OWNER = "shop:1"
BACKLOG = 50
TABLES = ("auto_focal", "image", "version", "blob", "idempotency_key")
SEARCHED = ("caption", "sketch")

# Ids rise with time, as real ones do. Most owners have about six images, and one has 2% of them all.
SEED = """
CREATE UNLOGGED TABLE seed AS
SELECT n, at,
    (lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7' || left(md5(n::text), 19))::uuid AS id,
    CASE WHEN who < 0.02 THEN '{big_owner}' WHEN who < 0.9 THEN 'listing:' || n / 7 END AS owner,
    CASE WHEN kind < 0.01 THEN 'banner' WHEN kind < 0.3 THEN 'avatar' ELSE 'default' END AS collection,
    CASE WHEN NOT {mixed} THEN 'processed' WHEN n > {last} - {backlog} THEN 'pending'
        WHEN fate < 0.01 THEN 'failed' WHEN fate < 0.03 THEN 'deleted' ELSE 'processed' END AS status,
    CASE WHEN {mixed} AND fate > 0.95 THEN 2 ELSE 1 END AS head,
    CASE WHEN NOT {mixed} OR kind > 0.3 THEN NULL WHEN fate < 0.06 THEN 'held' WHEN fate < 0.08 THEN 'blocked'
        ELSE 'approved' END AS review
FROM (
    SELECT n, now() - ({last} - n) * interval '10 s' AS at, random() AS who, random() AS kind, random() AS fate
    FROM generate_series({first}, {last}) AS n
) AS drawn
"""


class Filler:
    """Adds copies of one small picture to a site. `prepare` leaves the API running, and no worker."""

    def __init__(self, site):
        self._site, self.count = site, 0

    async def prepare(self):
        site = self._site
        await site.start(api={}, worker={})
        original = inputs.warm_up().read_bytes()
        image = await site.process(original)
        site.worker.kill()
        self._id, self.count = image["id"], 1
        self._files = {name: await site.get(variant["url"]) for name, variant in image["variants"].items()}
        self._files[""] = original
        for table in TABLES:
            await site.db.execute(f"CREATE TABLE model_{table} AS TABLE {table}")
        return self

    async def grow_to(self, count, *, mixed=False, stored=False):
        """With `mixed`, some are replaced, failed, deleted, pending or reviewed, and all can be searched for.

        With `stored`, the objects exist. Without them no worker may run, since it would set about repairing them.
        """
        db, tables = self._site.db, (*TABLES, *SEARCHED)
        spread = {"big_owner": BIG_OWNER, "backlog": BACKLOG, "mixed": mixed}
        await db.execute("SELECT setseed(0.5)")
        await db.execute(SEED.format(first=self.count + 1, last=count, **spread))
        # Building an index afterwards is several times quicker than keeping it up.
        constraints = await db.fetch(
            "SELECT conrelid::regclass, conname, pg_get_constraintdef(oid) FROM pg_constraint "
            "WHERE ARRAY[conrelid::regclass::text, confrelid::regclass::text] && $1 AND contype IN ('f', 'p') "
            "ORDER BY contype",
            tables,
        )
        for table, name, _ in constraints:
            await db.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        indexes = await db.fetch(
            "SELECT indexname, indexdef FROM pg_indexes WHERE tablename = ANY($1)", tables
        )
        for name, _ in indexes:
            await db.execute(f"DROP INDEX {name}")
        await self._together([await self._copy(*copy) for copy in self._copies()])
        if mixed:
            await self._add_searched(count)
        await self._together([f"VACUUM (ANALYZE, FREEZE) {table}" for table in reversed(tables)])
        await self._together([definition for _, definition in indexes])
        for table, name, definition in reversed(constraints):
            await db.execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
        if stored:
            await self._store(await db.fetch("SELECT key, name FROM blob JOIN seed ON seed.id = image_id"))
        await db.execute("DROP TABLE seed")
        await db.execute("CHECKPOINT")
        self.count = count

    async def _add_searched(self, count):
        db = self._site.db
        rows = await db.fetch("SELECT id, head, n FROM seed WHERE status <> 'deleted' ORDER BY n")
        await db.copy_records_to_table(
            "caption", records=((id, head, *texts.caption(n, count)) for id, head, n in rows)
        )
        await db.copy_records_to_table(
            "sketch", records=((id, head, *looks.sketch(n)) for id, head, n in rows)
        )

    async def sample(self, count):
        """Return the ids of processed images, drawn from the whole table."""
        query = "SELECT image_id FROM version WHERE status = 'processed' ORDER BY random() LIMIT $1"
        return [str(id) for (id,) in await self._site.db.fetch(query, count)]

    def _copies(self):
        digests = load_config(Path(self._site.env["STILLROOM_CONFIG"])).presets_digests
        digests = {name: digest for (name, private), digest in digests.items() if not private}
        digest = " ".join(f"WHEN '{name}' THEN '{value}'" for name, value in digests.items())
        done, present = "s.status = 'processed'", "s.status <> 'deleted'"
        made = f"({done} OR m.name = '')"
        checksum = "md5(s.n::text) || md5(s.id::text)"
        blob = {
            "key": f"replace(m.key, '{self._id}/v1', '{self._id}/v' || s.head)",
            "image_id": "s.id",
            "version": "s.head",
            "state": f"CASE WHEN {made} THEN m.state ELSE 'wanted' END",
            **{name: f"CASE WHEN {made} THEN m.{name} END" for name in ("sha256", "size", "width", "height")},
        }
        blob["key"] = f"replace({blob['key']}, '{self._id}', s.id::text)"
        version = {
            "image_id": "s.id",
            "number": "s.head",
            "status": "s.status",
            "original_key": f"replace(m.original_key, '{self._id}', s.id::text)",
            "presets_digest": f"CASE s.collection {digest} END",
            "created_at": "s.at",
            "review": "s.review",
            "due_at": "CASE WHEN s.status = 'pending' THEN s.at END",
            "processed_at": f"CASE WHEN {done} THEN s.at END",
            "failed_at": "CASE WHEN s.status = 'failed' THEN s.at END",
        }
        replaced = version | {
            "number": "1",
            "status": "'superseded'",
            "presets_digest": "NULL",
            "superseded_at": "s.at",
            "due_at": "NULL",
        }
        image = {
            "id": "s.id",
            "owner": f"CASE WHEN {present} THEN s.owner END",
            "collection": "s.collection",
            "position": "s.n",
            "head": "s.head",
            "source_id": f"CASE WHEN {present} THEN 'photo:' || s.n END",
            "live": f"CASE WHEN {done} AND coalesce(s.review, 'approved') = 'approved' THEN s.head END",
            "sha256": f"CASE WHEN {present} THEN {checksum} END",
            "created_at": "s.at",
            "deleted_at": f"CASE WHEN NOT {present} THEN s.at END",
        }
        key = {"digest": checksum, "image_id": "s.id", "expires_at": "m.expires_at + s.n * interval '1 ms'"}
        return [
            ("blob", blob, present),
            ("version", version, present),
            ("version", replaced, "s.head = 2"),
            ("auto_focal", {"image_id": "s.id", "version": "s.head"}, done),
            ("image", image, "true"),
            ("idempotency_key", key, "s.n % 10 = 0"),
        ]

    async def _copy(self, table, changes, where):
        (model, *_) = await self._site.db.fetch(f"TABLE model_{table}")
        columns = ", ".join(changes.get(name, f'm."{name}"') for name in dict(model))
        return f"INSERT INTO {table} SELECT {columns} FROM seed s, model_{table} m WHERE {where}"

    async def _together(self, statements):
        async def run(statement):
            settings = {"maintenance_work_mem": "512MB", "jit": "off"}
            db = await asyncpg.connect(self._site.env["STILLROOM_DATABASE_URL"], server_settings=settings)
            try:
                await db.execute(statement)
            finally:
                db.terminate()

        await each(run, statements, at_once=2)

    async def _store(self, rows):
        """Sign by hand, which costs a fraction of what a boto client does."""
        env = self._site.env
        credentials = Credentials(env["AWS_ACCESS_KEY_ID"], env["AWS_SECRET_ACCESS_KEY"])
        signer = S3SigV4Auth(credentials, "s3", env["AWS_DEFAULT_REGION"])
        base = f"{env['AWS_ENDPOINT_URL']}/{env['STILLROOM_STORAGE_URL'].removeprefix('s3://')}"

        async def put(row):
            request = AWSRequest("PUT", f"{base}/{row['key']}", data=self._files[row["name"]])
            signer.add_auth(request)
            async with http.put(request.url, data=request.data, headers=dict(request.headers)) as answer:
                answer.raise_for_status()

        async with aiohttp.ClientSession() as http:
            await each(put, rows, at_once=16)
