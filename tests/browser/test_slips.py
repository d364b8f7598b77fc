"""A small child's finger slides, stays down and drags, and the family games take that as a tap."""

from tests.browser.bridge import thing
from tests.browser.gestures import Hand, middle
from tests.browser.test_fishy import prepared
from tests.browser.test_gestures import seated, sent
from tests.browser.test_nemo import rolled


class Finger(Hand):
    def slide(self, start, down):
        x, y = start
        self.down(start)
        for share in (0.5, 1):
            spot = {"x": x, "y": y + share * down, "id": 0}
            self.wait(0.03)._dispatch("Touch", type="touchMove", touchPoints=[spot])
        return self.wait(0.15).up(start)  # a finger that has stopped flings nothing


def next_sent(visitor):
    visitor.until("() => sent.length")
    return sent(visitor)


def test_a_dragged_fish_is_picked_and_only_a_touch_that_stays_on_a_square_moves_it(visit):
    visitor = visit("tablet", guarded=True)
    seated(visitor, prepared(roll=3))
    Finger(visitor).slide(middle(thing(visitor, "b2")), -200)
    assert next_sent(visitor) == ["pick b2"]
    assert {"to a2", "to b4"} <= set(visitor.offered())
    Finger(visitor).slide(middle(thing(visitor, "a2")), -200)
    Finger(visitor).slide(middle(thing(visitor, "b4")), -25)
    assert next_sent(visitor) == ["to b4"]


def test_a_dragged_tile_is_picked_and_a_long_press_lays_it_once(visit):
    visitor = visit("tablet", guarded=True)
    seated(visitor, rolled("1", 2))
    Finger(visitor).slide(middle(thing(visitor, "hand 0")), -200)
    assert next_sent(visitor) == ["tile NS"]
    yes = middle(thing(visitor, "yes"))
    Finger(visitor).down(yes).wait(0.5).up(yes)
    assert next_sent(visitor) == ["at c4"]
