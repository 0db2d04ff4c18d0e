import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from playwright.async_api import async_playwright, expect

from tests.bot.browser import CHROMIUM, QUIET

CARD = re.compile(r"^(10|[2-9AJQK])[♣♦♥♠]$")


@pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")
@pytest.mark.skipif(sys.platform == "win32", reason="stops the demo with a POSIX signal")
async def test_playing_the_demo_in_a_browser(tmp_path):
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser"]
    # A test run started in the background ignores Ctrl-C, and would pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, preexec_fn=heed
    ) as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
                page = await browser.new_page(viewport={"width": 390, "height": 844})
                expect.set_options(timeout=30_000)
                await page.goto(url)
                await play_a_card(page)
                await browser.close()
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []


async def play_a_card(page):
    await page.locator("#channel-composer-input").fill("/cribbage")
    await page.get_by_role("option", name="Play cribbage").first.click()
    await page.locator("#send-message").click()
    chat = page.locator("#channel-message-list")
    cards = chat.get_by_role("button", name=CARD)
    await expect(cards).to_have_count(6)
    chosen = []
    for index in (0, 1):
        chosen.append(await cards.nth(index).inner_text())
        await cards.nth(index).click()
        await expect(chat).to_contain_text(re.compile(f"crib: {'.? '.join(chosen)}"))
    await chat.get_by_role("button", name="Throw to").click()
    await expect(cards).to_have_count(4)
    card = await cards.first.inner_text()
    await cards.first.click()
    await expect(chat).to_contain_text(f"plays {card}")
    picture = chat.locator("figure img").last
    await expect(picture).to_have_js_property("naturalWidth", 800)
