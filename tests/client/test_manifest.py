import asyncio
import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stillroom.cli.transfer.manifest import read_manifest, write_manifest
from stillroom.cli.transfer.rows import Columns
from stillroom.rules.errors import BadSetting

PLAIN = 'path,owner,alt\nphotos/a.jpg,007,"Café; 6"" wide, oak"\n'


def read(folder, data, encoding="utf-8-sig", ignore=False):
    (file := folder / "manifest.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return list(read_manifest(file, encoding, ignore_other_columns=ignore))


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (PLAIN, {}),
        ("\ufeff" + PLAIN.replace("\n", "\r\n"), {}),
        ("\ufeff" + PLAIN, {"encoding": "utf-8"}),
        ("\ufeff" + PLAIN.replace("path", '"path"'), {}),
        (PLAIN + "\ufeffPath,Owner,Alt\n", {}),
        (PLAIN.replace("\n", "\r"), {}),
        (PLAIN.encode("cp1252"), {"encoding": "cp1252"}),
        (
            'path\towner\talt\nphotos/a.jpg\t007\t"Café; 6"" wide, oak"'.encode("utf-16"),
            {"encoding": "utf-16"},
        ),
        ('sep=;\npath;owner;alt\nphotos\\a.jpg;007;"Café; 6"" wide, oak"\n', {}),
        ('Photos,,,\n,,,\n,Alt text, Path ,OWNER,\n,"Café; 6"" wide, oak",./photos/a.jpg , 007,\n,,,\n', {}),
        (PLAIN.replace("alt\n", "alt,price\n"), {}),
        (PLAIN.replace("alt\n", "alt,collections\n"), {"ignore": True}),
    ],
)
def test_a_manifest_reads_the_same_however_it_was_saved(tmp_path, data, options):
    [entry] = read(tmp_path, data, **options)
    assert (entry.path, entry.owner, entry.alt) == ("photos/a.jpg", "007", 'Café; 6" wide, oak')
    assert entry.file == tmp_path / "photos/a.jpg"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (PLAIN.encode("cp1252"), "--encoding cp1252"),
        ("", "no header row"),
        ("path,ownr\na.jpg,7", "'ownr' is not one of"),
        ("path,owner,colection\na.jpg,7,avatar", "'colection' is not one of"),
        ("path,alt,Alt\na.jpg,a,b", "two columns named alt"),
        ("path,alt\na.jpg,Oak, waxed", "line 2 has a cell under no heading"),
        ('path,alt\na.jpg,"Oak\nb.jpg,Elm', "line 2: .*quotation marks"),
        ('path,alt\na.jpg,"Two\nlines"\n,Elm', "line 4: path"),
        ("path,owner\na.jpg,1.23457E+15", "line 2: owner is 1.23457E"),
        ("path,metadata\na.jpg,[1]", "line 2: metadata"),
        ("path,focal\na.jpg,middle", "line 2: focal"),
        ("path\nftp://host/a.jpg", "line 2: path: ftp:// cannot be read"),
        ("path\nhttps:///a.jpg?token=1", "line 2: path: a URL must look like https://host/path.$"),
        ("path\ns3://bucket/photos/", "line 2: path: it must name one object"),
        (PLAIN.encode() + b"a.jpg\n" * 9000 + b"\xe9.jpg", "--encoding cp1252"),
    ],
)
def test_a_doubtful_manifest_is_refused_with_the_cause(tmp_path, data, words):
    with pytest.raises(BadSetting, match=words):
        read(tmp_path, data)


@given(alt=st.none() | st.text("'\"=+-@ \t\r\n,;1Eé"), owner=st.text("'=@ 1E+é", min_size=1))
def test_any_text_comes_back_as_it_was_and_is_never_a_formula(tmp_path_factory, alt, owner):
    file = tmp_path_factory.getbasetemp() / "written.csv"
    asyncio.run(write_manifest(file, [Columns("a.jpg", owner=owner, collection="default", alt=alt)]))

    [entry] = read_manifest(file, "utf-8-sig", ignore_other_columns=False)
    assert (entry.owner, entry.alt) == (owner, alt)
    with file.open(encoding="utf-8", newline="") as opened:
        assert not [cell for row in csv.reader(opened) for cell in row if cell.lstrip()[:1] in tuple("=+-@")]
