"""Scenes that say what the table is told, and who hears it (rule 14).

> room-action, item rifle          steps, as for `Story.do`
loads seat=0 ammo=3                then every event that follows, with some of its data
drew card=rest to=0                `to` is the audience; without it, all are told
"""

ROUTINE = ("declares", "pays")  # left out, unless the scene lists one


def _word(value):
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()


def _line(event, wanted):
    keys = [it.partition("=")[0] for it in wanted.split() if "=" in it and it[:3] != "to="]
    data = [f"{key}={_word(event.data.get(key, '?'))}" for key in keys]
    audience = [] if event.reaches(None) else [f"to={_word(event.audience)}"]
    return " ".join([event.kind, *data, *audience])


def minutes(game, scene):
    for passage in scene.split(">")[1:]:
        steps, *wanted = [line.strip() for line in passage.strip().splitlines()]
        start = len(game.events)
        game.do(*steps.split(", "))
        told = [it for it in game.events[start:] if it.kind not in ROUTINE or it.kind in scene]
        lines = list(map(_line, told, wanted + [""] * len(told)))
        assert lines == wanted, "\n".join([f"After {steps}:", *lines])
    return game
