"""House rules over HTTP."""

import pytest

from tests.serving import eventually


def create(server, game, rules, **options):
    body = {"game": game, "rules": rules, "options": options, "seats": ["random", "random"]}
    return server.http.post("/api/tables", json=body)


@pytest.mark.parametrize("rules", ["\ufeff[Points]\r\nRed = 9\r\n", {"points": {"red": 9}}])
def test_they_are_told_to_all_and_kept_by_the_record_and_the_rematch(server, rules):
    table = create(server, "fishy", rules, max_turns=1).json()
    path = f"/api/tables/{table['id']}"
    told = server.http.get(f"{path}/rules").json()
    assert told["differences"] == [{"key": "points.red", "value": 9, "usual": 5}]
    assert (told["rules"]["points"]["red"], table["warnings"]) == (9, [])
    eventually(lambda: server.http.get(path).json()["outcome"])
    assert server.http.get(f"{path}/record").json()["rules"] == told["rules"]
    rematch = server.http.post(f"{path}/rematch", json={}).json()["id"]
    assert server.http.get(f"/api/tables/{rematch}/rules").json() == told


@pytest.mark.parametrize(
    ("rules", "detail"),
    [
        ("\nhnad = 4", "Line 2: There is no house rule 'hnad'. Did you mean 'hand'?"),
        ({"hand": 7}, "hand is 7. Make it 6 or less."),
        ({"tile_die": ["0"]}, "This game could never end"),
        ("pyproject.toml", "Line 1: 'pyproject.toml' is not valid TOML."),  # text, never a path
    ],
)
def test_a_fault_makes_no_table(server, rules, detail):
    reply = create(server, "nemo", rules)
    assert reply.is_client_error
    assert reply.json()["detail"].startswith(detail)
    assert server.http.get("/api/_page/tables").json() == []


def test_a_doubt_comes_with_the_table(server):
    [warning] = create(server, "nemo", 'tile_die = ["1"]', max_turns=1).json()["warnings"]
    assert warning.startswith("Line 1: No face of tile_die removes a tile.")
