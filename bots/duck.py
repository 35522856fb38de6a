#!/usr/bin/env python3
"""A small Gongzhu bot to start from: it takes as few tricks as it can.

    gongzhu match "exec:python3 duck.py" MrRandom
"""

import sys

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def rank(card: str) -> int:
    return RANKS.index(card[1:])


def choose(hand: list[str], played: list[str], rules: str) -> str:
    if not played and "C2" in hand and rules:  # some house rules make C2 the first lead
        return "C2"
    trick = played[len(played) // 4 * 4 :]
    if not trick:
        return min(hand, key=rank)
    suit = trick[0][0]
    following = [card for card in hand if card[0] == suit]
    if not following:
        return "SQ" if "SQ" in hand else max(hand, key=rank)
    best = max(rank(card) for card in trick if card[0] == suit)
    under = [card for card in following if rank(card) < best]
    return max(under, key=rank) if under else min(following, key=rank)


def main() -> None:
    for line in sys.stdin:
        verb, *words = line.split()
        fields = dict(word.split("=", 1) for word in words)
        if verb == "play":
            played = fields["played"].split(",") if fields["played"] else []
            hand = fields.get("legal", fields["hand"]).split(",")  # given under some house rules
            answer = "card " + choose(hand, played, fields.get("rules", ""))
        elif verb == "expose":
            answer = "cards"
        else:
            answer = "error unknown request"
        print(answer, flush=True)


if __name__ == "__main__":
    main()
