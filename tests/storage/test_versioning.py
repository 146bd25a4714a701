"""A versioned bucket keeps what is deleted, and the operator is told."""

import json

import pytest

from faults.outside import eventually
from rig.processes import Stack, run, serve, worker
from stillroom.backends.storage import OldVersions, open_storage
from stillroom.backends.storage.s3_lifecycle import expires_old_versions

RULE = {"Status": "Enabled", "Filter": {"Prefix": ""}, "NoncurrentVersionExpiration": {"NoncurrentDays": 1}}
PARTS = ("originals/", "images/", "private/", "uploads/", "stillroom.json")
EACH_PART = [{"Filter": {"Prefix": f"shop/{part}"}} for part in PARTS]
REMEDY = "lifecycle rule that expires all noncurrent versions"


@pytest.fixture
def bucket(aws):
    return aws.create_bucket()


def set_versioning(aws, bucket, status):
    aws.client().put_bucket_versioning(Bucket=bucket, VersioningConfiguration={"Status": status})


def allow_only_the_least(aws, bucket):
    actions = ["s3:GetBucketVersioning", "s3:GetLifecycleConfiguration"]
    denial = {"Effect": "Deny", "Principal": "*", "Action": actions, "Resource": f"arn:aws:s3:::{bucket}"}
    policy = {"Version": "2012-10-17", "Statement": [denial]}
    aws.client().put_bucket_policy(Bucket=bucket, Policy=json.dumps(policy))


@pytest.fixture
def old_versions(bucket, put, tmp_path):
    async def old_versions():
        async with open_storage(f"s3://{bucket}/shop", tmp_path) as storage:
            await put(storage, "sample")
            return await storage.old_versions("sample")

    return old_versions


async def test_versioning_and_its_remedy_are_seen(aws, bucket, old_versions):
    assert await old_versions() is OldVersions.NOT_KEPT
    for status in ("Enabled", "Suspended"):
        set_versioning(aws, bucket, status)
        assert await old_versions() is OldVersions.KEPT

    for prefix, expected in (("other/", OldVersions.KEPT), ("shop/", OldVersions.EXPIRE)):
        rules = [{**RULE, "ID": "old", "Filter": {"Prefix": prefix}}]
        aws.client().put_bucket_lifecycle_configuration(
            Bucket=bucket, LifecycleConfiguration={"Rules": rules}
        )
        assert await old_versions() is expected


async def test_under_the_least_permissions_an_object_gives_it_away(aws, bucket, old_versions):
    allow_only_the_least(aws, bucket)
    assert await old_versions() is OldVersions.NOT_KEPT

    set_versioning(aws, bucket, "Enabled")
    assert await old_versions() is OldVersions.KEPT_UNLESS_A_HIDDEN_RULE_EXPIRES_THEM


@pytest.mark.parametrize(
    "changes, enough",
    [
        ([{}], True),
        ([{"Filter": {}}], True),
        ([{"Filter": {"And": {"Prefix": "sh"}}}], True),
        (EACH_PART, True),
        *(([rule for rule in EACH_PART if rule is not omitted], False) for omitted in EACH_PART),
        ([], False),
        ([{"Status": "Disabled"}], False),
        ([{"Filter": {"Prefix": "shop/images/"}}], False),
        ([{"Filter": {}, "Prefix": "logs/"}], False),
        ([{"Filter": {"Tag": {"Key": "a", "Value": "b"}}}], False),
        ([{"Filter": {"And": {"Prefix": "shop/", "ObjectSizeGreaterThan": 1000}}}], False),
        ([{"NoncurrentVersionExpiration": {}, "Expiration": {"ExpiredObjectDeleteMarker": True}}], False),
        ([{"NoncurrentVersionExpiration": {"NoncurrentDays": 1, "NewerNoncurrentVersions": 2}}], False),
    ],
)
def test_only_rules_that_reach_every_object_count(changes, enough):
    assert expires_old_versions([RULE | change for change in changes], "shop/") is enough


def test_start_up_and_the_audit_say_so_and_carry_on(aws, bucket, postgres, redis_server):
    env = {**Stack(postgres, redis_server, aws).env(), "STILLROOM_STORAGE_URL": f"s3://{bucket}"}
    set_versioning(aws, bucket, "Enabled")
    allow_only_the_least(aws, bucket)
    run(["migrate"], env).check_returncode()

    for start in (serve, worker):
        with start(env) as process:
            eventually(lambda process=process: REMEDY in process.log())
            assert process.terminate() == 0
    audit = run(["audit", "--json"], env)

    assert (audit.returncode, json.loads(audit.stdout)["findings"]) == (0, [])
    assert REMEDY in audit.stderr and "s3:GetLifecycleConfiguration" in audit.stderr
