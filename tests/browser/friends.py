"""Tables with a seat on another device, which plays through the API."""

import httpx

from tests.serving import DEVICE

HOSTILE = '<img src=x onerror="alert(1)"><script>alert(2)</script> &amp; ' + "W" * 80
# Records the first note of each sound that the page makes.
LISTEN = """notes = []
  const set = AudioParam.prototype.setValueAtTime
  AudioParam.prototype.setValueAtTime = function (hz, at) {
    if (hz > 1) notes.push(hz)
    return set.call(this, hz, at)
  }"""
TURN_CHIME = 587
# What a stopped server makes it log.
WHILE_DOWN = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket connection to")
# Keeps the page's sockets in `lines`. One that is `dead` hears nothing, but does not close.
TAP_THE_LINES = """lines = []
  WebSocket = class extends WebSocket {
    dead = false; unanswered = true; sent = 0
    constructor(url) {
      super(url)
      lines.push(this)
      this.addEventListener("message", (event) => {
        if (this.dead) event.stopImmediatePropagation()
        else this.unanswered = false
      })
    }
    send(text) {
      this.unanswered = true
      this.sent++
      super.send(text)
    }
  }"""


class Friend:
    """Holds one seat of a prepared match, and no socket. The other people are DEVICE's."""

    def __init__(self, server, match, seat, name="Wren"):
        self.server, self.seat = server, seat
        self.table, invitation = server.tables.open(match, DEVICE, unclaimed=[seat])
        self.path = f"/api/tables/{self.table.id}"
        claim = {"invitation": invitation, "name": name}
        claimed = httpx.post(f"{server.url}{self.path}/claims", json=claim, trust_env=False).json()
        self.url, self.token = claimed["url"], claimed["token"]

    def post(self, route, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = self.server.http.post(f"{self.path}/{route}", json=body, headers=headers)
        return reply.raise_for_status().json()

    def act(self, action):
        """Not over HTTP, which would show the friend to be there."""
        self.table.act(self.seat, self.table.payload(self.seat, 0)["version"], action)

    def meet(self, visitor):
        """Brings a visitor to the table, by the link that names no seat."""
        visitor.open(self.table)
        return visitor.page
