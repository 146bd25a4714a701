"""An S3 client from the AWS_* variables, for the store and for `import`."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import aioboto3
from aiobotocore.config import AioConfig
from botocore import exceptions as boto

from stillroom.backends.storage.s3_errors import KEYS
from stillroom.rules.errors import BadSetting

BAD_ENDPOINT = "AWS_ENDPOINT_URL must look like https://host or http://host:port."


@asynccontextmanager
async def open_client() -> AsyncIterator[Any]:
    """The client tries each call once. Retries and deadlines are its user's."""
    config = AioConfig(
        # Never reached: a download holds its connection for as long as its reader likes, and would starve puts.
        max_pool_connections=1_000_000,
        connect_timeout=2,
        retries={"total_max_attempts": 1},
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
        parameter_validation=False,
        # botocore would hash each body on the event loop. The checksum header covers it, and is signed.
        s3={"payload_signing_enabled": False},
    )
    async with AsyncExitStack() as stack:
        try:
            client = await stack.enter_async_context(aioboto3.Session().client("s3", config=config))
        except boto.PartialCredentialsError as error:
            raise BadSetting(f"Set both {KEYS}, or neither.") from error
        except boto.BotoCoreError as error:
            raise BadSetting(f"The AWS_* variables cannot be used: {error}") from error
        except ValueError as error:
            raise BadSetting(BAD_ENDPOINT) from error
        if not re.fullmatch(r"https?://(\[.+\]|[^/:]+)(:\d{1,5})?(/.*)?", client.meta.endpoint_url):
            raise BadSetting(BAD_ENDPOINT)
        yield client
