"""Chromium as a phone: its size, its language, and touch. One browser serves all of a file's tests."""

import atexit
import functools
import os
import shutil
import sys
import time
import unittest

from program import PATIENCE

DEBIAN_PYTHON = "/usr/bin/python3"

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
except ImportError:
    # Debian's packages are for its own Python, which may not be the one that runs this.
    if os.path.exists(DEBIAN_PYTHON) and not os.path.samefile(sys.executable, DEBIAN_PYTHON):
        os.execv(DEBIAN_PYTHON, [DEBIAN_PYTHON, "-B", *sys.argv])
    webdriver = None

needs_browser = unittest.skipUnless(
    webdriver and shutil.which("chromium") and shutil.which("chromedriver"),
    "needs chromium, chromedriver and selenium",
)

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage""".split()

# The first element of a selector whose text or label has some words.
FIND = """const find = (selector, words) => [...document.querySelectorAll(selector)].find(
    element => element.checkVisibility() &&
        (element.textContent + element.getAttribute("aria-label")).includes(words));"""

# Tries a script for up to a second.
POLL = """return (async () => {
    for (let i = 0; i < 100; i++) {
        const result = (() => { %s })();
        if (result) return result;
        await new Promise(resolve => setTimeout(resolve, 10));
    }
})();"""

# A point at which a finger would reach it.
AIM = """const element = find(...arguments);
    element?.scrollIntoView({block: "nearest"});
    const box = element?.getBoundingClientRect();
    const point = box && {x: box.left + 12, y: box.top + 12};
    return box && element.contains(document.elementFromPoint(point.x, point.y)) && point;"""


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    atexit.register(driver.quit)
    return driver


class Phone:
    def __init__(self, width=320, height=568, language="en-GB", scheme="light", motion="reduce"):
        self.driver = chromium()
        self.driver.get("about:blank")
        self.errors()
        self.resize(width, height)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.command("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        wishes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        features = [{"name": name, "value": value} for name, value in wishes.items()]
        self.command("Emulation.setEmulatedMedia", features=features)

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def resize(self, width, height, scale=1):
        metrics = dict(width=width, height=height, deviceScaleFactor=scale, mobile=True)
        self.command("Emulation.setDeviceMetricsOverride", **metrics)

    def run(self, script, *arguments):
        return self.driver.execute_script(FIND + script, *arguments)

    def until(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (result := self.run(POLL % script, *arguments)):
            if time.monotonic() > deadline:
                shown = self.run("return document.body.innerText")
                raise AssertionError(f"never {arguments or script}, in:\n{shown}\n{self.errors()}")
        return result

    def see(self, selector, words=""):
        """Waits for it, and returns its text."""
        return self.until("const it = find(...arguments); return it && [it.textContent]", selector, words)[0]

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)", selector)

    def tap(self, selector, words=""):
        point = self.until(AIM, selector, words)
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def press(self, words):
        self.tap("dialog[open] button, body:not(:has(dialog[open])) button", words)

    def type(self, text, enter=True):
        self.see("input")
        self.run("find('input', '').focus(); find('input', '').select()")
        self.command("Input.insertText", text=text)
        if enter:
            self.key(webdriver.Keys.ENTER)

    def key(self, key):
        self.driver.switch_to.active_element.send_keys(key)

    def choose(self, setting, words):
        """From a menu, which on a phone is the system's."""
        script = """const label = find('dialog[open] label, body:not(:has(dialog[open])) label', arguments[0]);
            return [...label?.querySelectorAll('option') || []].find(it => it.text === arguments[1]);"""
        self.until(script, setting, words).click()

    def errors(self):
        """Since the last call: exceptions, and whatever the content policy has blocked."""
        entries = self.driver.get_log("browser")
        return [entry["message"] for entry in entries if entry["source"] != "network"]
