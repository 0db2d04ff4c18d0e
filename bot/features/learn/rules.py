"""The rules, for someone who has never played."""

from bot.features.play.api import buttons
from bot.messaging.screen import Screen, rows

PAGES = {
    "basics": (
        "How to play",
        """Race your peg to **121**. Each deal has four steps, and the bot does the adding up.
**1. Throw.** You get six cards. Keep four, and throw two to the **crib**, a spare hand that \
belongs to the dealer. The other player is the **pone**.
**2. The starter.** One card is turned up, and later counts in every hand. A jack gives the \
dealer 2, for "his heels".
**3. Pegging.** Pone leads, and you take turns to play a card, adding up the **count**. An ace is \
1 and a court card 10. The count may not pass 31: if you cannot play you say **go**, and the \
other player goes on while they can. Then it restarts from 0.
**4. The show.** Pone's four cards are scored with the starter, then the dealer's, then the crib.
The deal alternates, and the game ends the moment someone reaches 121. A loser on 90 or fewer is \
**skunked**, and on 60 or fewer **double skunked**.
Type `/cribbage` to try it against Nova.""",
    ),
    "scoring": (
        "Scoring",
        """**In pegging**, your card scores for:
> Making the count 15 or 31: **2**
> A pair with the card before: **2**. Three in a row: **6**. Four: **12**
> Completing a run of three or more, in any order: **1 a card**
> The last card of a count short of 31: **1**
**In the show**, your four cards and the starter score for:
> Every set of cards that adds to 15: **2**
> Every pair: **2**, so three of a kind is 6 and four is 12
> Every longest run of three or more: **1 a card**
> Four of a suit in your hand: **4**, or **5** with the starter. A crib needs all five
> The jack of the starter's suit, "his nobs": **1**
An ace is always low. Try any hand with `/crib count`.""",
    ),
    "tips": (
        "Tips",
        """**Throwing**
> Fives are gold, because 16 cards in the deck count ten. Keep them, or put them in your own crib.
> Give your own crib pairs, fifteens and neighbours such as 2-3.
> Give theirs cards that are far apart, such as a king and a nine.
**Pegging**
> Lead a four or lower, and nobody can make fifteen on it. Do not lead a five.
> Avoid leaving the count on 5 or 21.
> Lead from a pair: if they pair it for 2, you take 6.
**Near the end**
> Pone's hand is counted first, so a close finish favours pone.
**Review** after a game shows your costliest choices, and `/crib analyze` ranks any throw.""",
    ),
    "nova": (
        "Nova's levels",
        """Nova sees only what you would see in her seat.
**Casual** ranks her keeps by their own fifteens, pairs and runs, picks one of the best five, and \
pegs at random.
**Smart** keeps the best average hand over every starter, with half an eye on whose crib it is. \
She pegs whatever scores most now, or else her lowest card.
**Master** gives the crib full weight. She pegs for points now less your best possible reply; \
between equals she looks at your average reply, then plays high.
**Grandmaster** learns how you peg, works out what you are likely to hold, searches the whole \
pegging, and plays for the win, not for points. She plays two-player games only, as do hints and \
reviews.
`/crib level` changes her from the next deal. The game counts against the easiest level used.""",
    ),
    "games": (
        "Other games",
        """All are options of `/cribbage`.
**To 61** (`to`). Once round. 30 or fewer is a skunk, and there is no double skunk.
**Three players** (`players`). Five cards each and one dealt blind to the crib; throw one. Play \
and the show go to the left, and the dealer counts last. No skunks.
**Partners** (`players`). Two against two, with one score a side. Five cards each; throw one. You \
never see your partner's cards.
**Counting by hand** (`counting`). Pone cuts, and you claim each hand yourself. Too much is \
corrected, too little stands, and the true count is then shown.
**Muggins** (`counting`). As by hand, but what you overclaim goes to your opponent. After any \
other claim they may call missed points and take them, up to what you missed. If you missed \
none, their call goes to you. With partners, the player on your left calls.
**Matches** (`games`). Best of 3, 5 or 7. With `skunks`, a skunk is two games, a double three.""",
    ),
    "standings": (
        "Clocks, resigning and standings",
        """**The clock** gives each person a day a move, unless `clock` says otherwise. You are \
warned before it runs out; after that the other side may claim the win. Time that the bot is \
offline is not counted. After a week without a move, whoever kept the game waiting loses it.
**Resigning** or running out of time loses by your deficit, and by 10 at least. It is a skunk if \
you trail by 31 (double by 61), or if the winner has passed 90 and you have not.
**With three or four**, the leaver takes that loss, and Master Nova plays their cards so that the \
rest can finish. A partner who stays can still win.
**The leaderboard** gives 2 points for a win and 3 for a skunk, then looks at wins, then spread. \
Only two-player games to 121 count. Each level of Nova has its own board and moves no rating.
**The Daily Match** (`/crib daily`) deals everyone the same cards against Master, once a day.""",
    ),
}


def rules_screen(page: str) -> Screen:
    title, text = PAGES[page]
    others = tuple((name, key) for key, (name, _) in PAGES.items())
    return Screen(f"### {title}\n{text}", rows([buttons.RULES.menu("Read on…", others)]))
