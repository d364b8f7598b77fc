"""Tabs that are wiped and used again, since a new one must fetch and compile every script."""

import os
from collections import defaultdict

# What these do to a page outlasts its document, as does anything done to its context or clock.
_LASTING = ("add_", "close", "emulate_", "expose_", "on", "route", "set_default", "set_extra")
_spare = defaultdict(list)


class Tab:
    """A page in a context of its own. One that a test has altered for good is not used again."""

    def __init__(self, browser, url, touch):
        self._kind, self._url, self._altered = (browser, url, touch), url, False
        self._errors = self._script = None
        self.context = browser.new_context(
            has_touch=touch,
            base_url=url,
            # The layout is the same at any scale, and fewer pixels are quicker to paint.
            device_scale_factor=1 if os.environ.get("GAMENIGHT_SCREENSHOTS") else 0.5,
        )
        self.page = page = self.open_page()
        self.open_devtools = self.context.new_cdp_session  # taken now, since it alters nothing
        page.on("framenavigated", self._navigated)
        for thing, names in ((page, _LASTING), (self.context, ""), (self.context.clock, "")):
            for name, member in vars(type(thing)).items():
                if callable(member) and name.startswith(names) and not name.startswith("_"):
                    setattr(thing, name, self._altering(getattr(thing, name)))

    @staticmethod
    def take(*kind):
        return _spare[kind].pop() if _spare[kind] else Tab(*kind)

    def open_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        page.on("console", lambda it: it.type == "error" and self._errors.append(it.text))
        return page

    def prepare(self, viewport, cookies, script, reduced_motion, errors):
        self._errors = errors
        self.page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        self.context.add_cookies(cookies)
        self._script = self.context.add_init_script(script)
        self.page.emulate_media(reduced_motion=reduced_motion)
        self._altered = False

    def give_back(self):
        page, context = self.page, self.context
        if self._altered or context.pages != [page] or not page.url.startswith(self._url):
            context.close()
            return
        self._script.close()
        page.mouse.move(-1, -1)
        with page.expect_navigation(url="about:blank"):
            # Going there by itself, it keeps its process and its origin.
            page.evaluate("void setTimeout(() => location.replace('about:blank'))")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        context.clear_cookies()
        _spare[self._kind].append(self)

    def _navigated(self, frame):
        self._altered |= not frame.url.startswith(self._url)  # another origin has its own storage

    def _altering(self, method):
        def call(*arguments, **keywords):
            self._altered = True
            return method(*arguments, **keywords)

        return call
