"""`scorpion site`: what it writes, and what it leaves alone."""

import re
from unittest.mock import patch
from xml.etree import ElementTree

import pytest

from scorpion._site.folder import RECORD, write_files
from scorpion._site.release import build_site

SITE = build_site()
EARLIER = {"index.html": b"old page", "0123/art/a.svg": b"a", "0123/main.js": b"b"}


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_it_writes_the_release_into_a_folder_named_by_its_hash(scorpion, tmp_path):
    folder = tmp_path / "new/site"
    assert scorpion("site", folder).status == scorpion("site", folder).status == 0
    assert contents(folder) == SITE.files
    scripts = {name for name in SITE.files if name.endswith((".js", ".wasm"))}
    assert {name for name in scripts if not name.startswith(SITE.release)} == {"service-worker.js"}


def test_the_page_carries_a_strict_policy_before_any_script():
    page = SITE.files["index.html"].decode()
    assert page.index(f'content="{SITE.policy}"') < page.index("<script")
    assert SITE.policy.startswith("default-src 'self';")
    assert not re.search(r"'unsafe|https?:|\*", SITE.policy)


def test_a_new_release_removes_only_what_the_last_one_wrote(scorpion, tmp_path):
    write_files(EARLIER, tmp_path)
    theirs = {"CNAME": b"example.org", "0123/notes.txt": b"mine", "0123/main.js": b"edited"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    assert scorpion("site", tmp_path).status == 0
    assert contents(tmp_path) == SITE.files | theirs
    assert not (tmp_path / "0123/art").exists()


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", RECORD])
@pytest.mark.parametrize("earlier", [{}, EARLIER], ids=["theirs", "edited"])
def test_a_file_in_the_way_stops_it_before_anything_is_written(scorpion, tmp_path, name, earlier):
    write_files(earlier, tmp_path)
    (tmp_path / name).write_text("My own work")
    before = contents(tmp_path)
    status, _, error = scorpion("site", tmp_path)
    assert status == 2
    assert f"{name} is in the way" in error
    assert contents(tmp_path) == before
    assert (tmp_path / name).read_text() == "My own work"


def test_a_hosts_own_files_are_kept(scorpion, tmp_path):
    assert scorpion("site", tmp_path, "--url", "https://example.org").status == 0
    assert "Sitemap: https://example.org/sitemap.xml\n" in (tmp_path / "robots.txt").read_text()
    theirs = dict.fromkeys(["robots.txt", "404.html", "_headers"], b"My own work")
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    status, output, _ = scorpion("site", tmp_path)
    assert (status, "Kept your own 404.html." in output) == (0, True)
    assert contents(tmp_path) == SITE.files | theirs


def test_a_record_cannot_reach_outside_its_folder(scorpion, tmp_path):
    write_files({"../neighbour.txt": b"not in the site"}, tmp_path / "site")
    assert scorpion("site", tmp_path / "site").status == 0
    assert (tmp_path / "neighbour.txt").exists()


@pytest.mark.parametrize("name", ["rules", "de/wasp", f"{SITE.release}/art"], ids=range(3))
@pytest.mark.parametrize("kind", ["file", "link", "broken link"])
def test_a_file_or_a_link_where_a_folder_must_go_stops_it(scorpion, tmp_path, name, kind):
    (obstacle := tmp_path / "site" / name).parent.mkdir(parents=True)
    (tmp_path / "link").mkdir()
    if kind == "file":
        obstacle.write_text("My own work")
    else:
        obstacle.symlink_to(tmp_path / kind)
    before = set(tmp_path.rglob("*"))
    status, _, error = scorpion("site", tmp_path / "site")
    assert (status, f"{obstacle} is in the way" in error) == (2, True)
    assert set(tmp_path.rglob("*")) == before


def test_a_run_that_is_cut_short_can_be_run_again(tmp_path):
    write_files(EARLIER, tmp_path)
    with (
        patch("pathlib.Path.write_bytes", side_effect=OSError("The disk is full")),
        pytest.raises(OSError, match="full"),
    ):
        write_files(SITE.files, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == EARLIER["index.html"]
    write_files(SITE.files, tmp_path)
    assert contents(tmp_path) == SITE.files


def test_a_terminal_escape_in_a_path_is_printed_as_text(scorpion, tmp_path):
    folder = tmp_path / "a\x1b[2Jb"
    written = scorpion("site", folder)
    (folder / "index.html").write_text("My own work")
    refused = [scorpion("site", folder / end) for end in ("", "index.html", "index.html/below")]
    for _, output, error in [written, *refused]:
        assert r"a\x1b[2Jb" in output + error
        assert "\x1b" not in output + error


def test_the_icon_has_an_address_that_lasts():
    assert b'<link rel="icon" href="../favicon.svg">' in SITE.files["rules/index.html"]
    assert SITE.files["favicon.svg"].startswith(b"<svg")


@pytest.mark.parametrize("end", ["", "/", "/index.html"])
def test_an_address_gives_a_canonical_link_and_a_sitemap(scorpion, tmp_path, end):
    assert scorpion("site", tmp_path, "--url", f"https://example.org/a&b{end}").status == 0
    link = '<link rel="canonical" href="https://example.org/a&amp;b/">'
    assert link in (tmp_path / "index.html").read_text("utf-8")
    listed = ElementTree.parse(tmp_path / "sitemap.xml").findall("{*}url/{*}loc")
    assert listed[0].text == "https://example.org/a&b/"


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org",
        "ftp://a.org/",
        "https://",
        "https://a.org/?x",
        "https://[a/",
        "http://a:99999",
        "https://a.org/\x1b[2J",
        "https://a.org/\x9b",
        "https://a.org/\uffff",
    ],
)
def test_a_bad_address_is_refused(scorpion, tmp_path, url):
    status, _, error = scorpion("site", tmp_path, "--url", url)
    assert (status, "is not the address" in error, contents(tmp_path)) == (2, True, {})
    assert error.strip().isprintable()
