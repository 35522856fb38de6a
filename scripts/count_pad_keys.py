"""The keys that the score pad's screen takes for a game, which figures.py counts.

tests/pad/test_screen.py presses the same keys, to show that they do enter the game.
"""

from typing import Any

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
KEYS = {"SQ": "p", "DJ": "y", "C10": "x"} | {"H" + rank: rank[-1].lower() for rank in RANKS}
ENTER = "\r"


def piles_of(game: Any) -> list[str]:
    """The keys of each seat's scoring cards, for a game of `replay --json`."""
    piles, leader = [""] * 4, game["first"]
    for start in range(0, 52, 4):
        trick = game["plays"][start : start + 4]
        followers = [card for card in trick if card[0] == trick[0][0]]
        leader = (leader + trick.index(max(followers, key=lambda c: RANKS.index(c[1:])))) % 4
        piles[leader] += "".join(KEYS.get(card, "") for card in trick)
    return piles


def keys_for(game: Any, exposing: bool, with_star: bool = True) -> str:
    """From the pad back to the pad. With the star, the largest pile is the one not typed."""
    keys = ENTER
    if exposing:
        sold = [KEYS[card.rstrip("+")] + "+" * card.endswith("+") for card in game["exposed"]]
        keys += "*" if len("".join(sold)) == len(sold) == 4 else "".join(sold) + ENTER
    piles = piles_of(game)
    rest = max([3, 0, 1, 2], key=lambda seat: len(piles[seat]) + (seat == 3)) if with_star else 3
    typed = 0
    for seat, pile in enumerate(piles[: 3 if rest == 3 else 4]):
        if typed < len(KEYS):
            keys += "*" if seat == rest else pile + ENTER
            typed += 0 if seat == rest else len(pile)
    return keys
