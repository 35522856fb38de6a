#!/usr/bin/env python3
"""A small Gongzhu bot to start from: it takes as few tricks as it can.

    gongzhu match "exec:python3 duck.py" MrRandom
"""

import sys

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def rank(play: str) -> int:
    """Of a card such as S5, or of the higher in a play such as S5-S5."""
    return max(RANKS.index(card[1:]) for card in play.split("-"))


def choose(hand: list[str], played: list[str], rules: str) -> str:
    if not played and "C2" in hand and rules:  # some house rules make C2 the first lead
        return "C2"
    seats = 3 if "seats=3" in rules else 5 if "seats=5" in rules else 4
    trick = played[len(played) // seats * seats :]
    if not trick:
        return min(hand, key=rank)
    suit = trick[0][0]
    following = [play for play in hand if all(card[0] == suit for card in play.split("-"))]
    if not following:
        return max(hand, key=lambda play: (play.count("SQ"), rank(play)))
    best = max(rank(play) for play in trick if play[0] == suit)
    under = [play for play in following if rank(play) < best]
    return max(under, key=rank) if under else min(following, key=rank)


def main() -> None:
    for line in sys.stdin:
        verb, *words = line.split()
        fields = dict(word.split("=", 1) for word in words)
        if verb == "play":
            played = fields["played"].split(",") if fields["played"] else []
            hand = fields.get("legal", fields["hand"]).split(",")  # with two decks, pairs too
            answer = "card " + choose(hand, played, fields.get("rules", ""))
        elif verb == "expose":
            answer = "cards"
        else:
            answer = "error unknown request"
        print(answer, flush=True)


if __name__ == "__main__":
    main()
