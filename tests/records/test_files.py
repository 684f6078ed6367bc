import errno
import os
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blackace import Match, Record, RecordError, format_record, load_record, save_record
from harness.builders import random_match

RECORD = Record(("North", "东家", "West"), random_match(1))
TEXT = format_record(RECORD)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.toml"


def test_a_saved_record_loads_and_leaves_no_other_file(path):
    save_record(replace(RECORD, match=Match()), path)
    save_record(RECORD, str(path))
    assert load_record(path) == RECORD
    assert "东家".encode() in path.read_bytes()
    assert list(path.parent.iterdir()) == [path]


def test_a_file_saved_on_windows_reads_like_a_clean_one(path):
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_record(path) == RECORD


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (TEXT.encode("gbk"), 4),
        (TEXT.encode("utf-16"), 1),
        (b"\xef\xbb\xbfformat = 1\n\xff", 2),
    ],
    ids=["gbk", "utf-16", "after a byte order mark"],
)
def test_another_encoding_is_refused_with_its_line(path, data, line):
    path.write_bytes(data)
    with pytest.raises(RecordError, match=f"match.toml: line {line} is not UTF-8"):
        load_record(path)


def test_a_fault_names_the_file(path):
    path.write_text("format = 1")
    with pytest.raises(RecordError, match=r"match\.toml: players: missing"):
        load_record(path)


@pytest.mark.parametrize("name", ["missing.toml", ".", "a\0b"])
def test_a_path_that_cannot_be_read_is_a_record_error(tmp_path, name):
    with pytest.raises(RecordError, match="cannot be read"):
        load_record(tmp_path / name)


@pytest.mark.parametrize("name", ["folder", "file/match.toml", "a\0b"])
def test_a_path_that_cannot_be_written_is_a_record_error(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(RecordError, match="cannot be saved"):
        save_record(RECORD, tmp_path / name)


def test_extras_that_cannot_be_written_are_a_record_error(path):
    path.write_bytes(f"huge = 0x{'f' * 5000}\n{TEXT}".encode())
    record = load_record(path)
    with pytest.raises(RecordError, match="cannot be saved"):
        save_record(record, path)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(names=st.tuples(st.text(), st.text(), st.text()))
@example(names=('"""\\', "a\r\nb\n[[round]]", "\x1b[2J\x00\x7f\x9b"))
@example(names=("", " Ａ\ufeff ", "🂡\u202e"))
def test_any_names_survive_the_round_trip(tmp_path_factory, names):
    path = tmp_path_factory.getbasetemp() / "names.toml"
    save_record(Record(names, Match()), path)
    assert load_record(path).players == names


def test_a_failed_save_keeps_the_old_record(path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    save_record(RECORD, path)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(RecordError, match="cannot be saved: No space left"):
        save_record(replace(RECORD, match=Match()), path)
    assert load_record(path) == RECORD
    assert list(path.parent.iterdir()) == [path]


def test_a_file_may_be_5_mb_and_no_more(path):
    path.write_bytes(TEXT.encode().ljust(5_000_000, b"#"))
    assert load_record(path) == RECORD
    path.write_bytes(TEXT.encode().ljust(5_000_001, b"#"))
    with pytest.raises(RecordError, match="at most 5 MB"):
        load_record(path)


def test_a_record_too_large_to_load_is_not_saved(path):
    with pytest.raises(RecordError, match=r"cannot be saved: .*at most 5 MB"):
        save_record(replace(RECORD, extras={"note": "x" * 5_000_000}), path)
    assert not path.exists()


def test_a_round_that_others_played_keeps_their_names(path):
    record = replace(RECORD, round_players={2: ("North", "小丽", "West")})
    save_record(record, path)
    loaded = load_record(path)
    assert loaded == record
    assert [loaded.players_in(number)[1] for number in (1, 2)] == ["东家", "小丽"]
