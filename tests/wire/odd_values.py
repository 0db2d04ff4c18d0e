"""What people put in a command's options, sensibly or not."""

_STRING, _INTEGER, _BOOLEAN, _USER, _CHANNEL, _ROLE, _NUMBER = 3, 4, 5, 6, 7, 8, 10
_SUBCOMMANDS = (1, 2)
_LARGEST = 2**53 - 1
_TYPED = (
    *("5H", "5h 10d", "J", "10-J", "ten of hearts", "5H 5C 5S JD 5D", "4C 5H 6D KS 9C 2S"),
    *("KQJ55", "5H 5H", "A", "0", "-1", "1.5", "1e9", "#3", "Game 2: won", "9" * 30, "٣", "²"),
    *("tomorrow 7pm", "in 2 minutes", "31 February", "yesterday", "Europe/London", "25:61"),
    *("@everyone", "<@1>", "**", "`", "||", "[a](http://127.0.0.1)", "'; --", "%s {0}", "\\"),
    *("🃏", "\u202e", "\u200b", "山田", "x" * 6000, "5H " * 500),
)
NAMES = ("Ann", "Ann", "Bob", "山田太郎", "**@everyone**", "Nova", "x" * 32, "\u202eSam ツ", "_")


def commands(registered, above=""):
    """Each slash command that can be run, with its options."""
    for command in registered:
        name, options = f"{above}{command['name']}", command.get("options") or []
        if any(option["type"] in _SUBCOMMANDS for option in options):
            yield from commands(options, f"{name} ")
        elif above or command["type"] == 1:
            yield name, options


def odd_value(rng, option, users, channels, games):
    """Anything that Discord's client would let through for this option."""
    if option.get("choices"):
        return rng.choice(option["choices"])["value"]
    kind = option["type"]
    if kind == _STRING:
        if option["name"] == "game" and rng.random() < 0.7:
            return str(rng.randint(1, games + 1))
        typed = rng.choice(_TYPED)[: option.get("max_length")]
        return typed.ljust(option.get("min_length") or 0, "x")
    if kind in (_INTEGER, _NUMBER):
        least, most = option.get("min_value", -_LARGEST), option.get("max_value", _LARGEST)
        return rng.choice([least, most, min(max(rng.randint(0, 12), least), most)])
    roles = ["@everyone", "Club"]
    return rng.choice(
        {_BOOLEAN: [True, False], _USER: users, _CHANNEL: channels, _ROLE: roles}[kind]
    )
