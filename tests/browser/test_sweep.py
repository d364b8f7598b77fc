"""The sweep finds each kind of fault, so that its silence elsewhere means something."""

from tests.browser.sweep import out_of_reach, sweep

PAGE = """<!doctype html>
<style>button, p, div { position: absolute; width: 40px; height: 40px; margin: 0 }</style>
<button style="top: 0; border-radius: 50%">round</button>
<button style="top: 50px; height: 30px">low</button>
<button style="top: 100px">under</button><div class="lid" style="top: 100px"></div>
<button style="top: 150px">half</button><div style="top: 175px"></div>
<div class="frame" style="left: 100px; overflow: auto"><button style="top: 60px">deep</button></div>
<p style="left: 200px; overflow: hidden">far too many words to fit</p>
<div style="left: 250px"><p style="height: 60px">tall</p></div>
<button id="last" style="top: 300px">last</button>"""


def test_the_sweep_finds_what_cannot_be_hit_or_read(browser):
    with browser.new_page() as page:
        page.set_content(PAGE)
        assert out_of_reach(page, "button", "a", words=["p"]) == [
            "low is 40 x 30",
            "under is covered by div.lid",
            "half has no free spot of 40 px",
            "deep is clipped by .frame",
            "nothing matches a",
            "far too many words to fit is cut short",
            "tall spills out of its box",
        ]
        assert out_of_reach(page, ".frame button", scrolled=".frame") == []
        assert sweep(page, "#last", sizes=[(320, 553), (553, 320)]) == [
            "553 x 320: last is off the screen"
        ]
