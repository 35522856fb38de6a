"""A deal for the tests of selling, and bots that sell what they are told to."""

import shlex
import sys

from program import SOURCE

# Each seat has one of the four cards that can be sold, and seat 3 has the three of spades.
HANDS = [
    "S2 SK SQ H2 H3 H4 D2 D3 D4 C2 C3 C4 CA",
    "S4 S5 S6 S7 H5 H6 H7 DJ D5 D6 C5 C6 C7",
    "S8 S9 S10 H8 H9 H10 HJ D7 D8 D9 C8 C9 C10",
    "SJ S3 SA HQ HK HA D10 DQ DK DA CJ CQ CK",
]
HANDS_FILE = f"No.0000: {' '.join(HANDS).split()}\n"

SELLER = f"""
import sys
sys.path.insert(0, {str(SOURCE / "bots")!r})
import duck
for line in sys.stdin:
    fields = dict(word.split("=", 1) for word in line.split()[1:])
    if line.startswith("expose"):
        print("cards", *sys.argv[1:], flush=True)
    else:
        hand = fields.get("legal", fields["hand"]).split(",")
        played = fields["played"].split(",") if fields["played"] else []
        print("card", duck.choose(hand, played, ""), flush=True)
"""


def seat_sellers(test, *sales):
    """The arguments of `play` for that deal, at which seats 1 to 3 make these sales."""
    test.write("seller.py", SELLER)
    test.write("one.hands", HANDS_FILE)
    python = shlex.quote(sys.executable)
    seats = [f"--seat={seat}=exec:{python} -B seller.py {sale}" for seat, sale in enumerate(sales, 1)]
    return ["play", "--hands", "one.hands", *seats]
