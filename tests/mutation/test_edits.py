from tests.mutation.edits import edits

SOURCE = """\
def hurt(s: State, seat: int) -> None:
    if (s.wounds[0] >= 3  # é
            and seat):
        s.confide(seat, "hurt")
""".encode()


def test_each_edit_breaks_one_thing_and_keeps_the_lines():
    found = list(edits("rules.py", SOURCE))
    assert {"".join(it.new.split()) for it in found} == {
        *("(True)", "(False)", "(seat)", "(s.wounds[0]>=3)", "(s.wounds[0]>3)", "(2)"),
        *("pass", "(s.tell('hurt',seat=seat))"),
    }
    for edit in found:
        broken = edit.applied_to(SOURCE)
        compile(broken, "rules.py", "exec")
        assert broken.count(b"\n") == SOURCE.count(b"\n")


def test_wording_and_advice_are_left_alone():
    source = b'A = Card(cost=2, asks=("a", "b"))\ndef suggestion(s):\n    return 1\n'
    assert {it.new for it in edits("cards.py", source)} == {"(Card(asks=('a', 'b')))", "(1)"}


def test_in_components_only_numbers_are_edited():
    source = b'# 5 fish\nbite-4 = 2\ndie = ["1/X", 3]\n'
    assert [str(it) for it in edits("box.toml", source)] == [
        "box.toml:2: 2  ->  3",
        "box.toml:3: 3  ->  4",
    ]
