"""The ship's hum and the intruders' voices."""

from itertools import pairwise

from tests.browser.bridge import Rigged, take, thing
from tests.browser.test_sound import on_an_ipad
from tests.games.nemesis.story import aboard, scout

# Counts the tones that are started with no end in sight, as only the hum's are.
_COUNT_HUMMING = """() => {
  const { start, stop } = OscillatorNode.prototype;
  window.humming = new Set();
  OscillatorNode.prototype.start = function () { humming.add(this); start.call(this); };
  OscillatorNode.prototype.stop = function () { humming.delete(this); stop.call(this); };
}"""
# Renders the hum, and gives its loudness and how sharp it is, once it has settled.
_HUM = """async (danger) => {
  const { Drone } = await import("/games/nemesis/sounds/hum.js");
  const context = new OfflineAudioContext(1, 9 * 8000, 8000);
  new Drone(context).tighten(danger);
  const wave = (await context.startRendering()).getChannelData(0).slice(2 * 8000);
  const power = (all) => Math.sqrt(all.reduce((sum, it) => sum + it * it, 0) / all.length);
  const slopes = wave.slice(1).map((it, at) => it - wave[at]);
  return { loudness: power(wave), sharpness: power(slopes) / power(wave) };
}"""
_DANGERS = """async ([almanac, views]) => {
  const { Frame } = await import("/games/nemesis/frame.js");
  const { danger } = await import("/games/nemesis/sounds/danger.js");
  const host = { almanac, seats: () => [], shownEvents: () => [] };
  const idle = { actions: [], unavailable: [], aids: {} };
  return views.map((view) => danger(new Frame({ ...idle, view }, host)));
}"""
_VOICES = """async (kinds) => {
  const { voice } = await import("/games/nemesis/sounds/voices.js");
  return kinds.map(([kind, size]) => voice(kind, size, "call").notes);
}"""


def test_the_hum_waits_for_a_tap_and_obeys_the_mute(visit):
    visitor = on_an_ipad(visit, Rigged(aboard(scout()).state, []), speed="fast")
    page = visitor.page
    page.evaluate(_COUNT_HUMMING)
    assert page.evaluate("notes") == {"played": 0, "lost": 0}
    visitor.press(thing(visitor, "fit"))
    page.wait_for_function("() => humming.size")
    assert page.evaluate("notes.lost") == 0
    visitor.press(visitor.button("Mute"))
    page.wait_for_function("() => !humming.size")
    visitor.press(thing(visitor, "zoom-in"))
    assert page.evaluate("humming.size") == 0
    visitor.press(visitor.button("Mute"))
    page.wait_for_function("() => humming.size")


def test_the_hum_tightens_with_the_danger(visit):
    page = visit().page
    page.goto("/")
    explored = {6: "canteen"}
    worse_and_worse = [
        {},
        {"intruders": {"adult-1": 1}},
        {"intruders": {"adult-1": 1}, "noise": ["6-11", "8-11"]},
        {"intruders": {"adult-1": 6}, "noise": ["6-11", "8-11"]},
        {"intruders": {"adult-1": 11}},
        {"intruders": {"adult-1": 11}, "self_destruct": 1},
    ]
    states = [aboard(scout(), explored=explored, **it).state for it in worse_and_worse]
    almanac = states[0].game.narrator().almanac()
    dangers = page.evaluate(_DANGERS, [almanac, [it.view(0) for it in states]])
    assert dangers[0] == 0
    assert all(less < more <= 1 for less, more in pairwise(dangers))
    calm, tense, dire = (page.evaluate(_HUM, it) for it in (0, 0.5, 1))
    assert calm["sharpness"] < tense["sharpness"] < dire["sharpness"]
    assert 0 < calm["loudness"] < tense["loudness"] < dire["loudness"] < 0.05


def test_each_kind_has_its_own_voice_and_the_larger_are_lower(visit):
    page = visit().page
    page.goto("/")
    kinds = aboard(scout()).state.game.narrator().almanac()["kinds"]
    base = [[name, it["size"]] for name, it in kinds.items()]
    voices = page.evaluate(_VOICES, [*base, ["mite", 1], ["leviathan", 99]])
    pitches = [notes[0][2] for notes in voices]
    assert pitches[: len(base)] == sorted(pitches[: len(base)], reverse=True)
    assert len(set(pitches)) == len(voices)
    assert all(20 < it < 3000 for it in pitches)


def test_an_intruder_cries_out_as_it_attacks(visit):
    start = aboard(scout(hand=0), intruders={"queen": 11}).state
    visitor = visit(speed="fast")
    page = visitor.page
    visitor.sit(Rigged(start, ["pass", "attack claw-3"]))
    visitor.settle()
    page.evaluate("""() => {
      const { setValueAtTime } = AudioParam.prototype;
      window.pitches = [];
      AudioParam.prototype.setValueAtTime = function (hz, at) {
        pitches.push(hz);
        return setValueAtTime.call(this, hz, at);
      };
    }""")
    take(visitor, "pass")
    [[[_, _, queen, _], *_]] = page.evaluate(_VOICES, [["queen", 4]])
    page.wait_for_function("(hz) => pitches.includes(hz)", arg=queen)
