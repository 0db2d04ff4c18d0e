"""Messages as a 390 px phone shows them, in SimCord's page.

@needs_chromium
async def test_it_fits(club):
    async with open_phone(club.env) as phone:
        assert await phone.height(message, club.ann) <= SCREEN
        await phone.shoot(message, club.ann, "message.png", light=True)
"""

from contextlib import AsyncExitStack, asynccontextmanager
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import async_playwright

from bot.cli._preview import emoji_assets
from tests.bot.browser import CHROMIUM, QUIET

SCREEN = 620
TALL_SCREEN = 680

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")

# SimCord has only a dark theme. These colours approximate Discord's light one.
_LIGHT = """
.preview-app, .message-surface {
  --discord-bg: #fbfbfb; --discord-text: #28282d; --discord-muted: #5f606a;
  --discord-subtle: #5f606a; --component-surface: #f2f2f3; --button-secondary-surface: #e6e6e9;
  --code-surface: #ececf4; --code-border: #d5d5e0; --code-text: #28282d; --link-accent: #006ce7;
  --discord-control: #ececee; --input-surface: #ececee;
  background: #fbfbfb !important; color: #28282d;
}
.message-content, .button-style-2, .button-style-5 { color: #28282d !important; }
.mention, .command-mention { color: #3c45a5 !important; }
.select-trigger { background: #ececee !important; color: #28282d !important; }
"""
_STYLE = """css => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}"""
_FOCUS = """id => {
  document.getElementById("message-exact-id").value = id;
  document.getElementById("message-exact-form").requestSubmit();
}"""
_SETTLED = """([id, since]) => {
  const page = window.simcordPreview;
  return page?.ready && !page.pendingAction && page.targetId === id
    && page.contextGeneration > since
    && [...document.querySelectorAll("#focused-content img")].every(i => i.naturalWidth);
}"""


@asynccontextmanager
async def open_phone(env, scale=1):
    """Screenshots have `scale` pixels to each of the phone's."""
    async with async_playwright() as playwright, AsyncExitStack() as previews:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(
            viewport={"width": 390, "height": 1300}, device_scale_factor=scale
        )
        yield Phone(env, page, previews)


class Phone:
    """One page, which is loaded again only for another viewer or channel."""

    def __init__(self, env, page, previews):
        self.env, self.page = env, page
        self._previews, self._watching = previews, None

    async def height(self, message, viewer, channel=None):
        """In CSS pixels, with its header. `channel` is by default the server's first."""
        await self._show(message, viewer, channel)
        return (await self.page.locator("#focused-content").bounding_box())["height"]

    async def shoot(self, message, viewer, path, light=False, channel=None):
        """Save a screenshot, in the format that `path` names."""
        await self._show(message, viewer, channel)
        await self.page.evaluate(_STYLE, _LIGHT if light else "")
        shot = await self.page.locator("#focused-content").screenshot()
        Image.open(BytesIO(shot)).convert("RGB").save(path, quality=88)

    async def _show(self, message, viewer, channel):
        page, target = self.page, str(getattr(message, "message", message).id)
        channel = channel or next(iter(viewer.guild.channels.values()))
        if self._watching == (viewer.id, channel.id):
            since = await page.evaluate("window.simcordPreview.contextGeneration")
            await page.evaluate(_FOCUS, target)
        else:
            await page.goto("about:blank")
            await self._previews.aclose()
            preview = await self._previews.enter_async_context(
                self.env.preview(channel, viewers=[viewer], assets=emoji_assets(self.env))
            )
            await preview.show(message)
            await page.goto(preview.url)
            self._watching, since = (viewer.id, channel.id), -1
        await page.wait_for_function(_SETTLED, arg=[target, since], polling=20, timeout=90_000)
