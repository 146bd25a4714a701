import os

import pytest

from stillroom.rules.errors import BadSetting
from stillroom.settings import load_config, load_settings


@pytest.fixture(autouse=True)
def empty_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith("STILLROOM_")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://user:hunter2@host/db"),
        ("DATABASE_URL", "postgresql://user:hunter2/x@host/db"),
        ("DATABSE_URL", "postgresql://user:hunter2@host/db"),
        ("REDIS_URL", "localhost:6379"),
        ("STORAGE_URL", "https://bucket"),
        ("PUBLIC_URL", "cdn.example"),
        ("CORS_ORIGINS", "https://shop.example/page"),
        ("API_KEYS", "good, hunter2 with spaces"),
        ("MAX_UPLOADS", "many"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_variable_is_named_in_one_line_without_its_value(monkeypatch, name, value):
    monkeypatch.setenv(f"STILLROOM_{name}", value)
    with pytest.raises(BadSetting, match=f"^STILLROOM_{name}[^\n]*$") as error:
        load_settings()
    assert "hunter2" not in str(error.value)


def test_variables_are_read_as_people_type_them(monkeypatch):
    typed = {
        "API_KEYS": " a , b,",
        "REDIS_URL": "",
        "CORS_ORIGINS": "https://Shop.example/",
        "PORT": "tcp://x:80",
    }
    for name, value in typed.items():
        monkeypatch.setenv(f"STILLROOM_{name}", value)
    settings = load_settings()
    assert (settings.api_keys, settings.redis_url, settings.cors_origins) == (
        ["a", "b"],
        None,
        ["https://shop.example"],
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('presets.a = { width = 9, fit = "fill" }', "presets.a.fit: .*'inside', 'cover' or 'pad'"),
        ("presets.A.width = 9", "presets.A: a name is"),
        ("[preset.a]", "unknown key 'preset'; the keys are presets, collections, webhooks"),
        ("collections.a.privat = true", "collections.a: unknown key 'privat'; the keys are .*private"),
        ('collections.a.presets = ["big"]', "collections.a.presets: .*thumb, card, hero"),
        ('collections.a.types = ["pdf"]', "collections.a.types.0: must be one of jpeg"),
        ('webhooks = [{ url = "https://x.example", secret = "short" }]', "webhooks.0.secret"),
        ('webhooks = [{ url = "https://x.example", secret = [] }]', "webhooks.0.secret"),
        ("presets = {", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_what_is_allowed(tmp_path, text, words):
    (file := tmp_path / "stillroom.toml").write_text(text)
    with pytest.raises(BadSetting, match=words):
        load_config(file)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (file := tmp_path / "stillroom.toml").write_bytes(b"\xef\xbb\xbf[presets.a]\r\nwidth = 9\r\n")
    assert load_config(file).presets["a"].width == 9
    file.write_text("[presets.a]", encoding="utf-16")
    with pytest.raises(BadSetting, match="save it as UTF-8"):
        load_config(file)
