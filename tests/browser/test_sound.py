"""Speech and sound under iOS's rules, which are WebKit's: each must first start inside a tap."""

from playwright.sync_api import expect

import gamenight
from gamenight import Match

# As in WebKit's SpeechSynthesis::speak and AudioContext::willBeginPlayback.
_AS_ON_IOS = """
delete Navigator.prototype.userActivation;
const isInATap = () => event?.isTrusted && ["click", "keydown"].includes(event.type);
heard = [];
let maySpeak = false;
speechSynthesis.speak = ({ text }) => (maySpeak ||= isInATap()) && text && heard.push(text);
speechSynthesis.cancel = () => maySpeak && heard.push("cut");

notes = { played: 0, lost: 0 };
AudioContext = class extends AudioContext {
  isAllowed = false;
  isInterrupted = false;
  get state() {
    return this.isInterrupted ? "interrupted" : super.state;
  }
  resume() {
    window.audio = this;
    if (isInATap()) Object.assign(this, { isAllowed: true, isInterrupted: false });
    return this.isAllowed ? Promise.resolve() : new Promise(() => {});
  }
};
OscillatorNode.prototype.start = function () {
  notes[this.context.isAllowed && !this.context.isInterrupted ? "played" : "lost"] += 1;
};
OscillatorNode.prototype.stop = () => {};
"""


def on_an_ipad(visit, match, **settings):
    visitor = visit("tablet", **settings)
    visitor.page.add_init_script(_AS_ON_IOS)
    visitor.sit(match)
    visitor.settle()
    return visitor


def test_a_prompt_from_before_the_first_tap_is_spoken_in_it_and_the_rest_follow(visit):
    visitor = on_an_ipad(visit, Match(gamenight.load("nemo")), speak=True)
    page = visitor.page
    first, second = (f"Player {n}, choose where to start." for n in (1, 2))
    assert page.evaluate("heard") == []
    visitor.take("start a1")
    expect(page.locator(".prompt-text")).to_have_text(second)
    assert page.evaluate("heard") == [first, second]

    page.reload()
    visitor.press(visitor.button("Say it aloud"))
    page.wait_for_function("() => heard.length")
    assert page.evaluate("heard") == [second]


def test_sounds_that_come_after_a_tap_are_played_even_after_an_interruption(visit):
    visitor = on_an_ipad(visit, Match(gamenight.load("nemo"), seed=1), speed="fast")
    page = visitor.page
    for step in ("start a1", "start c1"):
        visitor.take(step)
        page.wait_for_function("() => notes.played + notes.lost")
        assert page.evaluate("notes.lost") == 0
        page.evaluate("notes.played = 0, audio.isInterrupted = true")


def test_mute_and_the_sounds_box_agree(visit):
    visitor = visit()
    visitor.sit(Match(gamenight.load("nemo")))
    mute, box = visitor.button("Mute"), visitor.page.get_by_label("Sounds")
    visitor.button("Settings").click()
    mute.click()
    expect(box).not_to_be_checked()
    box.check()
    expect(mute).to_have_attribute("aria-pressed", "false")
