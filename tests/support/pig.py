"""A game for the coach's tests. In its second trick seat 0 can duck the pig with S3 or S7."""

HEAD = """gongzhu record 1
rules: standard
seed: 1
seat 0: human
seat 1: MrIf
seat 2: MrIf
seat 3: MrIf

game 1
hand 0: S3 S7 SK H4 H9 HA D6 DJ DQ DK DA C5 CA
hand 1: S5 S8 S10 SA H8 HQ HK D2 D5 D9 CJ CQ CK
hand 2: S2 S4 S6 S9 SJ H2 H3 H6 D3 D7 C2 C3 C6
hand 3: SQ H5 H7 H10 HJ D4 D8 D10 C4 C7 C8 C9 C10
first: 0
"""

# Seat 0 takes the pig, the sheep and the transformer.
TRICKS = """0: C5 CK C3 C4
1: S5 S9 SQ SK
0: DA D2 D3 D4
0: DJ D5 D7 D8
0: S3 SA S2 C8
1: CQ C6 C10 CA
0: H4 HQ H6 HJ
1: CJ C2 C7 HA
1: S10 SJ H10 S7
2: H2 H5 H9 HK
1: S8 S6 H7 D6
1: H8 H3 C9 DQ
1: D9 S4 D10 DK
"""

WHOLE = HEAD + TRICKS
BEFORE_THE_PIG = WHOLE[: WHOLE.index("SQ SK\n") + 2] + "\n"
AFTER_THE_PIG = WHOLE[: WHOLE.index("0: DA")]
BEFORE_THE_LAST_CARD = WHOLE[: -len(" DK\n")] + "\n"
