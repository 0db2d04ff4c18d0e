"""A hand is refused at run time by every shared message, should the types be got round."""

import pytest

from bot.messaging.composer import WouldShowHand
from bot.messaging.screen import PrivateScreen, Screen
from bot.messaging.sent import OwnDM, PrivateMessage, SentMessage

HAND = PrivateScreen("Your cards: 5♣ 5♦")


async def test_a_shared_message_refuses_a_hand(club):
    core, channel_id = club.core, club.channel.id
    table = await club.inside(core.messenger.send(channel_id, lambda: Screen("The table"), "1"))
    with pytest.raises(WouldShowHand):
        await core.messenger.send(channel_id, lambda: HAND, "2")
    with pytest.raises(WouldShowHand):
        await core.messenger.edit(table, lambda: HAND)
    slot = (await core.outbox.slots("test", 1)).private("hand")
    with pytest.raises(WouldShowHand):
        await slot.post_in_dm(channel_id, lambda: HAND)
    with pytest.raises(WouldShowHand):
        await slot.move_to(SentMessage(channel_id, table.message_id))
    assert [message.content for message in club.channel.history()] == ["The table"]


def test_only_an_ephemeral_message_or_the_bots_own_dm_is_private():
    assert PrivateMessage(1, 2, ephemeral=True) and PrivateMessage(OwnDM(1), 2, ephemeral=False)
    with pytest.raises(ValueError, match="Others can see"):
        PrivateMessage(1, 2, ephemeral=False)
