"""Tabs that are wiped and used again, since a new one must fetch and compile every script."""

import os
from collections import defaultdict

SCREENSHOTS = os.environ.get("GAMENIGHT_SCREENSHOTS")
# What these do to a page outlasts its document, as does anything done to its context or clock.
_LASTING = ("add_", "close", "expose_", "on", "route", "set_default", "set_extra")
_spare = defaultdict(list)


class Tab:
    """A page in a context of its own. One that a test has altered for good is not used again.

    Unless it is `painted`, the page is laid out and takes input at its full size, but only the
    corner that fits the browser's tiny window is painted. That halves the cost of a load.
    """

    def __init__(self, browser, url, touch, painted):
        self._kind, self._url, self._altered = (browser, url, touch, painted), url, False
        self._is_painted, self._errors, self._scripts = painted, None, []
        window = {"device_scale_factor": 1 if SCREENSHOTS else 0.5} if painted else {}
        self.context = browser.new_context(
            has_touch=touch, base_url=url, no_viewport=not painted, **window
        )
        self.open_devtools = self.context.new_cdp_session  # taken now, since it alters nothing
        self.page = page = self.open_page()
        page.on("framenavigated", self._navigated)
        add_script = page.add_init_script
        for thing, names in ((page, _LASTING), (self.context, ""), (self.context.clock, "")):
            for name, member in vars(type(thing)).items():
                if callable(member) and name.startswith(names) and not name.startswith("_"):
                    setattr(thing, name, self._altering(getattr(thing, name)))
        page.add_init_script = lambda script: self._scripts.append(add_script(script))

    @staticmethod
    def take(*kind):
        return _spare[kind].pop() if _spare[kind] else Tab(*kind)

    def open_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        page.on("console", lambda it: it.type == "error" and self._errors.append(it.text))
        if not self._is_painted:
            send = self.open_devtools(page).send
            metrics = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
            page.set_viewport_size = lambda size: send(
                "Emulation.setDeviceMetricsOverride", size | metrics
            )
        return page

    def prepare(self, cookies, script, reduced_motion, errors):
        self._errors = errors
        self.context.add_cookies(cookies)
        self._scripts = [self.context.add_init_script(script)]
        self.page.emulate_media(
            reduced_motion=reduced_motion, forced_colors="none", color_scheme="light"
        )
        self._altered = False

    def give_back(self):
        page, context = self.page, self.context
        if self._altered or context.pages != [page] or not page.url.startswith(self._url):
            for it in context.pages:
                # The error of a handler that is cut short would be raised in the next test.
                it.unroute_all(behavior="ignoreErrors")
            context.close()
            return
        for script in self._scripts:
            script.close()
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
