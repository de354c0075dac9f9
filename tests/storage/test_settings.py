"""Settings last, and a damaged file costs nothing but a notice."""

import json
from dataclasses import asdict

import pytest

from game.storage import files
from game.storage.settings import Settings, SettingsFile, settings_path

CHANGED = Settings(110, True, "fast", 25, True, True, False, False, ("alamo/texans/spiking",), True)
MARKS = '"format": "forlorn-hope-settings", "version": 1'


def store(data):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(data)


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    file = SettingsFile()
    assert (file.settings, file.notice) == (Settings(), "")
    assert not home.exists()


def test_every_setting_lasts():
    assert all(value != getattr(Settings(), name) for name, value in asdict(CHANGED).items())
    SettingsFile().change(**asdict(CHANGED))
    assert SettingsFile().settings == CHANGED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_any_editor_is_read_and_what_it_leaves_out_has_its_default(encoding):
    store(f'{{\r\n\t{MARKS},\r\n\t"volume": 40\r\n}}'.encode(encoding))
    file = SettingsFile()
    assert (file.settings, file.notice) == (Settings(volume=40), "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('{"format": ', "line 1, column 12"),
        ("[]", '"format" is not'),
        ("[" * 100_000, "endless"),
        ('{"format": "forlorn-hope-settings"}', "format version"),
        ('{"format": "forlorn-hope-settings", "version": 2}', "newer Forlorn Hope"),
        (f'{{{MARKS}, "volume": 101}}', "volume should be a whole number from 0 to 100"),
        (f'{{{MARKS}, "volume": true}}', "volume should be"),
        (f'{{{MARKS}, "scale": 0}}', "scale should be a whole number from 80 to 120"),
        (f'{{{MARKS}, "speed": ["fast"]}}', "speed should be slow, ordinary or fast"),
        (f'{{{MARKS}, "hints": 1}}', "hints should be true or false"),
        (f'{{{MARKS}, "hints_seen": [1]}}', "hints_seen should be a list of names"),
        (f'{{{MARKS}, "volum": 3}}', 'no setting called "volum"'),
    ],
    ids=lambda text: text[-24:],
)
def test_damaged_settings_give_the_defaults_and_a_notice_and_are_kept(home, text, cause):
    store(text.encode())
    file = SettingsFile()
    assert file.settings == Settings()
    assert cause in file.notice
    assert "settings.damaged-1.json" in file.notice
    file.change(volume=0)
    assert (home / "settings.damaged-1.json").read_text() == text
    assert SettingsFile().settings == Settings(volume=0)


def test_one_damaged_file_is_not_kept_over_another(home):
    for text in (b"one", b"\xff two"):
        store(text)
        SettingsFile()
    assert [path.read_bytes() for path in sorted(home.iterdir())] == [b"one", b"\xff two"]


def test_a_damaged_file_that_cannot_be_moved_is_never_written_over(monkeypatch):
    def refuse(path, target):
        raise PermissionError(13, "Permission denied")

    store(b"torn")
    monkeypatch.setattr("pathlib.Path.rename", refuse)
    file = SettingsFile()
    file.change(volume=0)
    assert "will not be kept" in file.notice
    assert (file.settings.volume, settings_path().read_bytes()) == (0, b"torn")


def test_a_full_disk_is_reported_once_and_leaves_the_earlier_settings(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file = SettingsFile()
    file.change(volume=25)
    monkeypatch.setattr(files.os, "fsync", full)
    file.change(volume=50)
    assert "no space left" in file.notice
    file.notice = ""
    file.change(volume=100)
    assert (file.notice, file.settings.volume) == ("", 100)
    assert json.loads(settings_path().read_text())["volume"] == 25
