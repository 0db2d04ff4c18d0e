"""Retake the screenshots in docs/images: the real bot in SimCord's preview, 390 px wide.

uv run --all-extras python -m scripts.screenshots [FOLDER]
"""

import asyncio
import sys
import tempfile
from io import BytesIO
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import simcord
from PIL import Image
from playwright.async_api import Browser, async_playwright

from bot.games import table
from engine import Phase
from tests.bot.browser import CHROMIUM, QUIET
from tests.bot.club import Club, build_bot, cards_on

PHONE = {"width": 390, "height": 1100}


class Studio:
    def __init__(self, club: Club, browser: Browser, folder: Path) -> None:
        self.club, self.browser, self.folder = club, browser, folder

    async def shoot(self, name: str, message: Any, viewer: Any = None) -> None:
        club = self.club
        async with club.env.preview(club.channel, viewers=[viewer or club.ann]) as preview:
            await preview.show(message)
            page = await self.browser.new_page(viewport=PHONE, device_scale_factor=2)
            await page.goto(preview.url)
            await page.locator("#preview-app[aria-busy=false]").wait_for()
            # Discord wraps a long word in a footer, and the preview does not.
            await page.evaluate("document.body.style.overflowWrap = 'anywhere'")
            await page.wait_for_timeout(1500)
            shot = await page.locator("#focused-content").screenshot()
            await page.close()
        Image.open(BytesIO(shot)).convert("RGB").save(self.folder / f"{name}.webp", quality=88)
        print(name, flush=True)

    async def two_players(self) -> None:
        club = self.club
        await club.challenge()
        await club.skip_until(lambda v: v.deal == 4 and len(v.pile) >= 3 and v.waiting == (0,))
        await self.shoot("hand", club.hand(club.ann))
        await club.skip_until(lambda v: v.deal == 6)
        await self.shoot("table", club.table())
        await club.tap(club.ann, club.hand(club.ann), cards_on(club.hand(club.ann))[0])
        await self.shoot("throw", club.hand(club.ann))
        await club.skip_until(levels=("master", "casual"))
        await self.shoot("result", club.with_button("Rematch"))
        review = await club.tap(club.bob, club.with_button("Rematch"), "Review")
        await self.shoot("review", review.response, club.bob)

    async def standings(self) -> None:
        club = self.club
        people = [club.ann, club.bob, club.cat, club.dan, club.member("Zoë")]
        for _ in range(16):
            await club.challenge(*club.rng.sample(people, 2))
            await club.skip_until()
        await self.shoot("leaderboard", (await club.slash(club.ann, "crib leaderboard")).response)
        await self.shoot("stats", (await club.slash(club.ann, "crib stats")).response)

    async def groups(self) -> None:
        club = self.club
        for name, seats in (("three", 3), ("partners", 4)):
            await club.slash(club.ann, "cribbage", players=seats)
            lobby = club.with_button("Start")
            for who in (club.bob, club.cat):
                await club.tap(who, lobby, lobby.components[-2].children[0].label)
            if seats == 4:
                await club.tap(club.ann, lobby, lobby.components[0].children[1].label)
                await self.shoot("lobby", club.with_button("Start"))
            await club.tap(club.ann, club.with_button("Start"), "Start")
            await club.skip_until(lambda v: v.deal == 4 and len(v.pile) >= 3 and v.waiting == (0,))
            await self.shoot(name, club.hand(club.ann))
            await club.skip_until()
        await club.slash(club.ann, "cribbage", counting="muggins")
        await club.skip_until(lambda v: v.deal == 2 and v.phase is Phase.CLAIM and 0 in v.waiting)
        await self.shoot("claim", club.hand(club.ann))


async def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(7)
    table.secrets = SimpleNamespace(token_hex=lambda size: f"{next(numbers) ** 90:x}"[-2 * size :])
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "screenshots.db"
        async with (
            async_playwright() as playwright,
            simcord.run(build_bot(database), shard_count=1, settle_timeout=20) as env,
        ):
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            studio = Studio(Club(env, database), browser, folder)
            await studio.two_players()
            await studio.standings()
            await studio.groups()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")))
