#!/usr/bin/env python3
"""Seats a bot class that was written to the Gongzhu Society's interface.

The class is built as Bot(room, place, name). At each of its turns, it is first taken through what
has happened since its last: shuffle(), update() and trickend(), those of them that it has. Then
pick_a_card() is called. gameend() never is, because a bot is told nothing after its last card.
What it prints goes to standard error, and the Society's log() writes beside the bot's file (for a
module, in the current folder). Before each call these are set:

  initial_cards, cards_list  the hand as dealt and as it is, from S2 up to CA
  state                      trick_before_play, play_a_card or trick_after_play
  history, cards_on_table    [leader, card, ...] for each finished trick, and for the one in play
  scores                     the scoring cards taken, by seat

scores_num and players_information are not. The class knows no house rules, so the adapter exposes
nothing for it, makes a forced first lead for it, and replaces a choice that is barred as exposed.

example:
  gongzhu match "exec:python3 society.py MrIf.py:MrIf" MrGreed
"""

import argparse
import importlib
import importlib.util
import os
import sys
from pathlib import Path
from typing import Callable, Protocol, TextIO, Union

DECK = [suit + rank for suit in "SHDC" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
SCORING = {"SQ", "DJ", "C10"} | {card for card in DECK if card[0] == "H"}
PRESETS_THAT_OPEN_WITH_C2 = ("mainland", "taiwan")

Trick = list[Union[int, str]]  # the leader's seat, then the cards


class SocietyBot(Protocol):
    state: str
    initial_cards: list[str]
    cards_list: list[str]
    history: list[Trick]
    cards_on_table: Trick
    scores: list[list[str]]

    def pick_a_card(self) -> str: ...


BotClass = Callable[[int, int, str], SocietyBot]


def load_class(where: str, name: str) -> BotClass:
    """Finds a class in a file or a module, which is treated as the script that is running: its
    neighbours can be imported, and the Society's log(), which goes by sys.argv, writes there."""
    if where.endswith(".py"):
        path = Path(where).resolve()
        sys.path[0], sys.argv = str(path.parent), [str(path)]
        spec = importlib.util.spec_from_file_location(path.stem, path)
        if spec is None or spec.loader is None or not path.is_file():
            sys.exit(f"society.py: there is no file {where}")
        module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        sys.path[0], sys.argv = os.getcwd(), [f"{where}.py"]
        module = importlib.import_module(where)
    if not hasattr(module, name):
        sys.exit(f"society.py: {where} has no class {name}")
    found: BotClass = getattr(module, name)
    return found


def split_cards(text: str) -> list[str]:
    return text.split(",") if text else []


def must_open_with_c2(rules: str) -> bool:
    preset, *options = rules.lower().split(",")
    openings = [option for option in (preset, *options) if option.startswith("opening=")]
    return openings[-1] == "opening=c2" if openings else preset in PRESETS_THAT_OPEN_WITH_C2


def replay(leader: int, played: list[str]) -> tuple[int, list[Trick], list[list[str]]]:
    """The leader of the trick in play, the finished tricks, and each seat's scoring cards."""
    history: list[Trick] = []
    scores: list[list[str]] = [[], [], [], []]
    for start in range(0, len(played) - 3, 4):
        cards = played[start : start + 4]
        history.append([leader, *cards])
        best = max((card for card in cards if card[0] == cards[0][0]), key=DECK.index)
        leader = (leader + cards.index(best)) % 4
        scores[leader] += [card for card in cards if card in SCORING]
    return leader, history, scores


class Seat:
    """One bot, and how much of which game it has been told."""

    def __init__(self, bot: SocietyBot, place: int) -> None:
        self.bot = bot
        self.place = place
        self.first = 0
        self.dealt: list[str] = []
        self.told: list[str] = []

    def show(self, played: list[str], state: str, trick_is_open: bool = True) -> None:
        """Sets the attributes. An open trick is still on the table, even with four cards."""
        gathered = played[:-1] if trick_is_open and state != "play_a_card" else played
        leader, history, scores = replay(self.first, gathered)
        self.bot.state = state
        self.bot.initial_cards = list(self.dealt)
        self.bot.cards_list = [card for card in self.dealt if card not in played]
        self.bot.history = history
        self.bot.cards_on_table = [leader, *played[4 * len(history) :]] if trick_is_open else []
        self.bot.scores = scores

    def call(self, hook: str) -> None:
        getattr(self.bot, hook, lambda: None)()

    def tell_card(self, played: list[str]) -> None:
        trick = played[(len(played) - 1) // 4 * 4 :]
        has_played = any(card in self.dealt for card in trick)
        self.show(played, "trick_after_play" if has_played else "trick_before_play")
        self.call("update")
        if len(trick) == 4:
            self.show(played, "trick_before_play", trick_is_open=False)
            self.call("trickend")

    def pick(self, first: int, hand: list[str], played: list[str]) -> str:
        history = replay(first, played)[1]
        own = [str(trick[1 + (self.place - int(trick[0])) % 4]) for trick in history]
        dealt = sorted(hand + own, key=DECK.index)
        goes_on = len(played) > len(self.told) and played[: len(self.told)] == self.told
        if (first, dealt) != (self.first, self.dealt) or not goes_on:
            self.first, self.dealt, self.told = first, dealt, []
            self.show([], "trick_before_play", trick_is_open=False)
            self.call("shuffle")
        for count in range(len(self.told), len(played)):
            self.tell_card(played[: count + 1])
        self.told = played
        self.show(played, "play_a_card")
        return self.bot.pick_a_card()


class Adapter:
    def __init__(self, bot_class: BotClass, name: str) -> None:
        self.bot_class = bot_class
        self.name = name
        self.seats: dict[int, Seat] = {}

    def play(self, fields: dict[str, str]) -> str:
        played = split_cards(fields.get("played", ""))
        legal = split_cards(fields.get("legal", ""))
        # The Society's game neither forces nor bars a card, so its bots know of no such rule.
        if not played and len(legal) == 1:
            return legal[0]
        if not played and not legal and must_open_with_c2(fields.get("rules", "")):
            return "C2"
        first = int(fields["first"])
        place = (replay(first, played)[0] + len(played)) % 4
        if place not in self.seats:
            self.seats[place] = Seat(self.bot_class(0, place, self.name), place)
        card = self.seats[place].pick(first, split_cards(fields["hand"]), played)
        is_barred = legal and card not in legal and f"{place}:{card}" in fields.get("exposed", "")
        return legal[0] if is_barred else card

    def answer(self, line: str) -> str:
        verb, *words = line.split() or [""]
        if "seats=" in line or "decks=" in line:
            return "error the Society's bots play only at four seats with one deck"
        if verb == "play":
            return f"card {self.play(dict(word.partition('=')[::2] for word in words))}"
        return "cards" if verb == "expose" else f'error unknown request "{verb}"'


def claim_stdout() -> TextIO:
    """Keeps standard output for answers, and sends all other output to standard error."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "bot",
        metavar="FILE.py[:CLASS]",
        help="or MODULE[:CLASS]; by default the class is named as the file is",
    )
    where, _, name = parser.parse_args().bot.partition(":")
    name = name or where.removesuffix(".py").replace("/", ".").rpartition(".")[2]
    answers = claim_stdout()
    adapter = Adapter(load_class(where, name), name)
    for line in sys.stdin:
        print(adapter.answer(line), file=answers, flush=True)


if __name__ == "__main__":
    main()
