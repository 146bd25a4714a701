"""PostgreSQL, PgBouncer, Redis and an S3 store, each on a free loopback port with its data in a temporary folder."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

import boto3
import redis
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from rig.daemon import PATIENCE, Daemon, answers, clean_environment
from rig.ports import GRPC_OFFSET, HOST
from rig.programs import find_program

MARKER = "stillroom.json"


class Unprivileged(Daemon):
    """PostgreSQL and PgBouncer refuse to run as root."""

    def __init__(self):
        super().__init__()
        self._account = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            shutil.chown(self.folder, nobody.pw_uid, nobody.pw_gid)

    def options(self):
        return {"env": clean_environment(), **self._account}

    def write(self, name, text):
        """Put a file in its folder that it alone can read."""
        (path := self.folder / name).write_text(text)
        path.chmod(0o600)
        os.chown(path, self.folder.stat().st_uid, self.folder.stat().st_gid)


class Postgres(Unprivileged):
    # SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, standby_of=None, **settings):
        super().__init__()
        self._settings = settings
        self.port = self.claim_port()
        self._programs = _program("initdb").resolve().parent
        if standby_of:
            self._run("pg_basebackup", "-D", "data", "-d", standby_of._url("postgres"), "-RN", "-c", "fast")
        else:
            self._run(
                "initdb", "-D", "data", "-U", "stillroom", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
            )

    def command(self):
        settings = {
            "listen_addresses": HOST,
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            # The default leaves files in /dev/shm after a kill.
            "dynamic_shared_memory_type": "mmap",
            **self._settings,
        }
        return [self._programs / "postgres", "-D", "data", *(f"--{k}={v}" for k, v in settings.items())]

    def ready(self):
        return self._run("pg_isready", "-d", self._url("postgres"), check=False).returncode == 0

    def close(self):
        if self.running:
            # As quick as a kill, and it gives back its shared memory.
            self.stop_signal = signal.SIGQUIT
            self.stop()
        super().close()

    def create_database(self, copy_of=None):
        """Return the URL of a new database. It is empty, unless given the URL of one that nobody is using."""
        name = f"db_{secrets.token_hex(6)}"
        self.sql(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2] if copy_of else 'template1'}")
        return self._url(name)

    def drop_database(self, url):
        self.sql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def begin_read_only(self, url):
        """End the database's connections, and make new ones read-only for as long as they last."""
        name = url.rpartition("/")[2]
        self.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        self.sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")

    def end_read_only(self, url):
        self.sql(f"ALTER DATABASE {url.rpartition('/')[2]} RESET default_transaction_read_only")

    def sql(self, statement, url=None):
        """Run a statement, and return its rows as lines with `|` between the columns."""
        # A dump can be longer than an argument may be.
        options = ("-XAtq", "--set=ON_ERROR_STOP=1", url or self._url("postgres"))
        return self._run("psql", *options, input=statement).stdout.splitlines()

    def dump(self, url):
        """Return the database as SQL that `sql` can run."""
        lines = self._run("pg_dump", "--no-owner", "--column-inserts", url).stdout.splitlines()
        return "\n".join(line for line in lines if line and not line.startswith(("--", "\\")))

    def _url(self, database):
        return f"postgresql://stillroom@{HOST}:{self.port}/{database}"

    def _run(self, program, *args, check=True, input=None):
        result = subprocess.run(
            [self._programs / program, *args],
            input=input,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **self.options(),
        )
        if check and result.returncode:
            raise RuntimeError(f"{program} failed: {result.stderr}")
        return result


class PgBouncer(Unprivileged):
    """In transaction mode, with nothing set for the service's sake."""

    def __init__(self, postgres, users=None, **settings):
        super().__init__()
        self.port, self._behind = self.claim_port(), postgres.port
        users = {"stillroom": "", **(users or {})}
        self.write("users", "".join(f'"{name}" "{password}"\n' for name, password in users.items()))
        settings = {
            "listen_addr": HOST,
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "trust",
            "auth_file": "users",
            "pool_mode": "transaction",
            **settings,
        }
        lines = ["[databases]", f"* = host={HOST} port={postgres.port}", "[pgbouncer]"]
        self.write("pgbouncer.ini", "\n".join([*lines, *(f"{k} = {v}" for k, v in settings.items()), ""]))

    def command(self):
        return [_program("pgbouncer"), "pgbouncer.ini"]

    def ready(self):
        with suppress(OSError), socket.create_connection((HOST, self.port)):
            return True
        return False

    def in_front_of(self, url):
        return url.replace(f":{self._behind}/", f":{self.port}/")


class Redis(Daemon):
    def __init__(self):
        super().__init__()
        self.port = self.claim_port()
        self.url = f"redis://{HOST}:{self.port}"

    def command(self):
        address = ["--bind", HOST, "--port", str(self.port)]
        return [_program("redis-server"), *address, "--save", "", "--appendonly", "yes"]

    def ready(self):
        with suppress(redis.RedisError), self.client() as client:
            return client.ping()
        return False

    def client(self):
        return redis.Redis.from_url(self.url, socket_timeout=5)

    def flush(self):
        with self.client() as client:
            client.flushall()


class S3(Daemon):
    """SeaweedFS, which checks signatures and survives a kill."""

    BUCKET = "stillroom"

    def __init__(self):
        super().__init__()
        self._ports = {part: self.claim_port() for part in ("s3", "master", "volume", "filer", "admin")}
        self.port = self._ports["s3"]
        for part, port in self._ports.items():
            # No option moves these, and a kill leaves them behind.
            self.own(Path(f"/tmp/seaweedfs-{part}-grpc-{port + GRPC_OFFSET}.sock"))
        self.env = {
            "AWS_ACCESS_KEY_ID": "rig" + secrets.token_hex(8),
            "AWS_SECRET_ACCESS_KEY": secrets.token_hex(20),
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ENDPOINT_URL": f"http://{HOST}:{self.port}",
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def command(self):
        return [
            _program("weed"),
            "mini",
            f"-dir={self.folder}",
            f"-ip={HOST}",
            f"-ip.bind={HOST}",
            *(f"-{part}.port={port}" for part, port in self._ports.items()),
            f"-bucket={self.BUCKET}",
            "-master.telemetry=false",
            "-webdav=false",
            "-admin.ui=false",
            "-s3.port.iceberg=0",
            "-s3.port.lance=0",
            # As on AWS, a write to a missing bucket fails.
            "-s3.autoCreateBucket=false",
            # Each bucket takes volumes, and by default their number follows the free disk space.
            "-volume.max=1000",
            "-volume.preStopSeconds=0",
            f"-s3.localSocket={self.folder}/s3.sock",
            f"-filer.localSocket={self.folder}/filer.sock",
        ]

    def options(self):
        return {"env": {**clean_environment(), **self.env, "HOME": str(self.folder)}}

    def ready(self):
        # It listens before it can store anything, so only a write that is read back will do.
        if not answers(self.port, "/healthz"):
            return False
        with suppress(BotoCoreError, ClientError):
            self._admin.put_object(Bucket=self.BUCKET, Key="ready", Body=b"ready")
            with closing(self._admin.get_object(Bucket=self.BUCKET, Key="ready")["Body"]) as body:
                return body.read() == b"ready"
        return False

    def client(self):
        """Return a boto3 client that goes straight to this server."""
        return boto3.Session().client(
            "s3",
            endpoint_url=self.env["AWS_ENDPOINT_URL"],
            aws_access_key_id=self.env["AWS_ACCESS_KEY_ID"],
            aws_secret_access_key=self.env["AWS_SECRET_ACCESS_KEY"],
            region_name=self.env["AWS_DEFAULT_REGION"],
            config=Config(retries={"total_max_attempts": 1}, read_timeout=15),
        )

    def fresh_url(self):
        """Return the URL of an empty store. It is only a prefix, so there can be any number of them."""
        return f"s3://{self.BUCKET}/{secrets.token_hex(8)}"

    def create_bucket(self):
        """Return the name of a new bucket. Prefer `fresh_url`, which costs nothing."""
        name = f"bucket-{secrets.token_hex(6)}"
        self._admin.create_bucket(Bucket=name)
        return name

    def objects(self, url):
        """Return `{key: size}` for a store's URL, read without any of the service's code. Its marker is left out."""
        bucket, _, prefix = url.removeprefix("s3://").partition("/")
        prefix = prefix and prefix + "/"
        pages = self._admin.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix)
        sizes = {o["Key"].removeprefix(prefix): o["Size"] for page in pages for o in page.get("Contents", ())}
        return {key: size for key, size in sizes.items() if not key.startswith(MARKER)}

    @cached_property
    def _admin(self):
        return self.client()


def _program(name):
    path = find_program(name, Path(sys.executable).parent, "/usr/sbin")
    if path is None:
        raise RuntimeError(f"{name} is not installed. scripts/test installs it, or says how to.")
    return path
