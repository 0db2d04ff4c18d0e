"""A checker that follows docs/fairness.md step by step, and shares no code with the engine."""

import hashlib


def _sha256(text):
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def deck(secret, label):
    cards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    return [card for _, card in sorted((_sha256(f"{secret}:{label}:{c}"), c) for c in cards)]


def first_dealer(secret, seats):
    cutting, round_number = range(seats), 0
    while len(cutting) > 1:
        round_number += 1
        cards = deck(secret, f"cut:{round_number}")
        ranks = {seat: "A23456789TJQK".index(cards[seat][0]) for seat in cutting}
        cutting = [seat for seat in ranks if ranks[seat] == min(ranks.values())]
    return cutting[0]


def is_fair(record):
    proof, seats, dealer = record["shuffle"], len(record["players"]), record["dealer"]
    secret = proof["secret"]
    if _sha256(secret) != proof["commitment"]:
        return False
    if proof["cut"] and first_dealer(secret, seats) != dealer:
        return False
    for number, deal in enumerate(record["deals"], 1):
        cards = deck(secret, f"deal:{number}")
        hands = [set() for _ in range(seats)]
        for turn in range(seats * (6 if seats == 2 else 5)):
            hands[(dealer + 1 + turn) % seats].add(cards.pop(0))
        blind = cards.pop(0) if seats == 3 else None
        if hands != [set(hand) for hand in deal["dealt"]] or deal.get("blind") != blind:
            return False
        if deal["starter"] not in (None, cards[0]):
            return False
        dealer = (dealer + 1) % seats
    return True
