"""The arena, hands files and bots at three seats, five seats and two decks."""

import json
import statistics
import unittest

from program import GONGZHU, SOURCE, ProgramTest

SHAPES = {"seats=3": 3, "seats=5": 5, "decks=2,teams=false": 4}
BOTS = SOURCE / "bots"


def untimed(result):
    return {key: value for key, value in result.items() if key not in ("seconds", "timing")}


class ShapesTest(ProgramTest):
    def match(self, rules, *arguments, players=("MrIf", "MrRandom")):
        (result,) = self.json_lines("match", *players, "--rules", rules, "--seed", 1, *arguments)
        return result

    def test_each_hand_goes_round_the_table_and_the_gap_is_against_the_mean(self):
        for rules, seats in SHAPES.items():
            result = self.match(f"mainland,{rules}", "--deals", 20, "--record", "games")
            games = self.json_lines("replay", "games")
            self.assertEqual((result["rotations"], len(games)), (seats, 20 * seats))
            players = [seat["player"] for seat in result["seats"]]
            self.assertEqual(players, ["MrIf"] + ["MrRandom"] * (seats - 1))
            for rotation in range(seats):
                self.assertEqual(games[rotation]["hands"][rotation], games[0]["hands"][0])
            gaps = [game["scores"][0] - statistics.mean(game["scores"][1:]) for game in games]
            self.assertAlmostEqual(result["gap"]["mean"], statistics.mean(gaps), 3)

    def test_with_teams_each_side_gets_the_lead_with_the_same_hand(self):
        self.match("decks=2,opening=C2", "--deals", 60, "--record", "games")
        games = self.json_lines("replay", "games")
        for one, two in zip(games[::2], games[1::2]):
            self.assertEqual(two["first"], (one["first"] + 1) % 4)
            self.assertEqual(two["hands"][two["first"]], one["hands"][one["first"]])

    def test_json_lists_each_copy_and_its_seat(self):
        self.match("mainland,decks=2", "--deals", 20, "--record", "games")
        games = self.json_lines("replay", "games")
        self.assertTrue(any(len(set(game["exposed"])) < len(game["exposed"]) for game in games))
        for game in games:
            self.assertCountEqual(sum(game["exposed_by"], []), game["exposed"])
            self.assertCountEqual("-".join(game["plays"]).split("-"), sum(game["hands"], []))

    def test_shards_merge_into_the_whole(self):
        for rules in SHAPES:
            for length in ("--deals", 30), ("--matches", 3):
                shards = [self.match(rules, *length, "--shard", f"{i}/2") for i in (1, 2)]
                self.write("shards", json.dumps(shards))
                (merged,) = self.json_lines("merge", "shards")
                self.assertEqual(untimed(merged), untimed(self.match(rules, *length)))
            self.assertAlmostEqual(sum(seat["share"] for seat in merged["seats"]), 1, 4)

    def test_a_hands_file_gives_the_deals_of_its_seed(self):
        for rules in SHAPES:
            hands = self.gongzhu("deal", "--deals", 5, "--seed", 1, "--rules", rules).stdout
            self.write("hands", hands)
            listed, seeded = self.match(rules, "--hands", "hands"), self.match(rules, "--deals", 5)
            self.assertEqual(listed["seats"], seeded["seats"])

    def test_deal_has_the_shape_of_the_configuration(self):
        self.write(".gongzhurc", "rules = { seats = 5; };\n")
        (deal,) = self.json_lines("deal", "--deals", 1)
        self.assertEqual([len(hand) for hand in deal["hands"]], [10] * 5)

    def test_a_rating_has_the_gap_of_the_match(self):
        for rules in SHAPES:
            options = ("--rules", rules, "--seed", 1, "--deals", 30)
            (rated,) = self.json_lines("rate", "MrIf", "MrRandom", *options)
            gap = self.match(rules, "--deals", 30)["gap"]["mean"]
            self.assertEqual(rated["ratings"][0]["gaps"][0]["mean"], gap)

    def test_a_sequential_test_is_decided(self):
        for rules in SHAPES:
            self.assertEqual(self.match(rules, "--sprt", "0,10")["sprt"]["verdict"], "high")

    def test_bots_play_whole_games(self):
        players = (f"exec:python3 {BOTS}/duck.py", f"exec:{GONGZHU} engine MrGreed:samples=1")
        for rules, seats in SHAPES.items():
            for preset in "standard", "mainland":
                options = ("--deals", 1, "--threads", 1)
                result = self.match(f"{preset},{rules}", *options, players=players)
                self.assertEqual(result["games"], seats)

    def test_what_does_not_fit_the_table_is_refused(self):
        for arguments, cause in (
            (("MrIf",) * 4, "one for each of the 3 seats, not 4"),
            (("MrIf", "MrIf", "--rotations", 2), "must be 1 or 3"),
            ((f"exec:python3 {BOTS}/duck.py", "MrIf", "--hands", "four"), "four:1: expected 51"),
        ):
            self.write("four", self.gongzhu("deal", "--deals", 1, "--seed", 1).stdout)
            refused = self.gongzhu("match", *arguments, "--rules", "seats=3", status=None)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn(cause, refused.stderr)


if __name__ == "__main__":
    unittest.main()
