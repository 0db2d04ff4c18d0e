from tests.bot.club import said


async def test_grandmaster_hints_analysis_and_review(club):
    """One test, because each new bot must start its thinking processes."""
    club.env.settle_timeout = 30
    six = {"cards": "4C 5H 6D KS 9C 2S", "crib": True}
    await club.slash(club.ann, "cribbage", level="grandmaster", to=61)
    assert "throw to make" in said(await club.slash(club.ann, "crib analyze", **six))
    assert "six cards" in said(await club.slash(club.bob, "crib analyze", cards="5H", crib=False))
    analysis = await club.slash(club.bob, "crib analyze", **six)
    assert said(analysis).count("\n") == 18 and analysis.response.attachments
    await club.tap(club.bob, analysis.response, "Share")
    assert club.public()[-1].content == analysis.response.content

    asked = await club.tap(club.ann, club.hand(club.ann), "Hint")
    assert not (await club.stored()).hinted
    await club.tap(club.ann, (asked.followups or [asked.response])[0], "Show the hint")
    assert "Hint: throw" in club.hand(club.ann).content
    assert "with hints" in club.table().content
    assert "Total" in said(await club.slash(club.ann, "crib analyze", **six))
    await club.skip_until()
    assert await club.core.db.read.value("SELECT count(*) FROM standings") == 0

    await club.challenge()
    await club.skip_until(levels=("master", "casual"))
    review = await club.tap(club.bob, club.with_button("Review"), "Review")
    text = said(review)
    assert "Bob's costliest choices" in text and "Better: " in text and "The cards moved" in text
    assert review.response.attachments[0].filename == "review.png"
    other = await club.tap(club.bob, review.response, "Review Ann")
    assert "Ann began with" in said(other)
    assert "Review of game 2" in said(await club.slash(club.ann, "crib review"))
    assert "1 reviewed game" in (await club.slash(club.bob, "crib stats")).response.content
