"""Plays at tables of three and of five, and with two decks, in tmux."""

import re
import unittest

from terminal import QUICK, TerminalTest

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def suit(letter):
    return [letter + rank for rank in RANKS]


def deal_two_decks():
    """Seat 0 has two pairs of spades and odd hearts; seat 1 has only pairs, and most hearts."""
    first = "S3 S3 SQ SQ H2 H5 H9".split() + suit("D") + suit("D")[:6]
    second = 2 * "SK SA H3 H4 H6 H7 H8 H10 HJ HQ HK HA C2".split()
    rest = 2 * [card for letter in "SHDC" for card in suit(letter)]
    for card in first + second:
        rest.remove(card)
    rest.sort(key=lambda card: (card[0], RANKS.index(card[1:])))
    return first + second + rest[0::2] + rest[1::2]


class WholeMatchTest(TerminalTest):
    def play_through(self, rules, seats, plays):
        self.write(".gongzhurc", QUICK + 'rules = { preset = "mainland"; };')
        terminal = self.start("play", "--rules", rules, "--deals", 1, size=(60, 20))
        screen = terminal.enter_until("The match is over")
        (game,) = self.games()
        shown = [int(word) for word in re.search(r"Total([-+\d ]+)", screen)[1].split()]
        self.assertEqual(shown, game["scores"])
        self.assertEqual(len(shown), seats)
        self.assertEqual(sum(len(play.split("-")) for play in game["plays"]), plays)

    def test_enter_alone_plays_three(self):
        self.play_through("seats=3", 3, 51)

    def test_enter_alone_plays_five(self):
        self.play_through("seats=5", 5, 50)

    def test_enter_alone_plays_two_decks(self):
        self.play_through("decks=2", 4, 104)


class PairTest(TerminalTest):
    def play(self, *arguments, rules="decks=2"):
        self.write("two.hands", f"No.0000: {deal_two_decks()}\n")
        return self.start("play", "--hands", "two.hands", "--rules", rules, *arguments)

    def first_play(self, terminal):
        terminal.wait_for(r"trick 2\b")
        return self.games()[0]["plays"][0]

    def after_a_lead_of(self, lead):
        """Two people share the keyboard, and it is the turn of the one with only pairs."""
        terminal = self.play("--seat", "1=human")
        terminal.enter_until("Your lead")
        terminal.type(f"/{lead}\r")
        terminal.enter_until("first card")
        return terminal

    def second_play(self, terminal):
        terminal.wait_for(r"trick 2\b")
        return self.games()[0]["plays"][1]

    def test_one_key_leads_a_pair(self):
        terminal = self.play()
        terminal.wait_for("2 pair")
        terminal.press("Home", "Down", "2")
        terminal.wait_for("You have only one 9♥")
        terminal.press("Home", "2")
        self.assertEqual(self.first_play(terminal), "SQ-SQ")

    def test_a_pair_can_be_typed(self):
        terminal = self.play()
        terminal.wait_for("Your lead")
        terminal.type("/h2-h5\r")
        terminal.wait_for("Lead one card, or the two copies")
        terminal.type("/对黑桃3\r")
        self.assertEqual(self.first_play(terminal), "S3-S3")

    def test_two_clicks_lead_a_pair(self):
        terminal = self.play()
        terminal.click_on("pig")
        terminal.wait_for("Click its twin")
        terminal.click_on("░")
        terminal.wait_for("Your lead")
        terminal.click_on("-100")
        terminal.wait_for("Click its twin")
        terminal.click_on("pig")
        self.assertEqual(self.first_play(terminal), "SQ-SQ")

    def test_the_first_of_two_cards_can_be_taken_back(self):
        terminal = self.after_a_lead_of("s3-s3")
        for key in "u", "Escape":
            terminal.press("Enter")
            terminal.wait_for("K♠ is chosen")
            terminal.press(key)
            terminal.wait_for("Follow with a pair of spades")
        terminal.press("Home", "Enter")
        terminal.wait_for("A♠ is chosen")
        terminal.type("/sk\r")
        terminal.wait_for("you must follow with a pair")
        self.assertEqual(self.games()[0]["plays"], ["S3-S3"])
        terminal.press("Enter")
        self.assertEqual(self.second_play(terminal), "SA-SA")

    def test_either_number_of_copies_is_exposed(self):
        terminal = self.play(rules="decks=2,exposing=true")
        terminal.wait_for("Your pair of Q♠ is hidden")
        terminal.press("x")
        self.assertEqual(terminal.wait_for("One Q♠ will be exposed").count("***"), 1)
        terminal.press("x")
        self.assertEqual(terminal.wait_for("Both copies of Q♠").count("***"), 2)
        terminal.press("Enter")
        terminal.wait_for("Your lead")
        self.assertEqual(self.games()[0]["exposed"].count("SQ"), 2)


class FormTest(TerminalTest):
    def test_the_seats_and_the_target_follow_the_shape(self):
        terminal = self.start(size=(80, 36))
        terminal.wait_for("› New match")
        terminal.press("Enter", *["Down"] * 7, "Right")
        terminal.wait_for(r"(?s)Northeast.*Northwest.*› Players +‹ +5.*Teams +‹ +no")
        terminal.press("Left", "Down", "Right")
        terminal.wait_for(r"(?s)North, your partner.*› Decks +‹ +2.*Teams +‹ +yes.*3000")
        terminal.press("Up", "Left")
        terminal.wait_for(r"(?s)› Players +‹ +3.*Decks +‹ +1.*1000", absent="North")
        terminal.press("p")
        terminal.wait_for("You 0  East 0  West 0")


if __name__ == "__main__":
    unittest.main()
