"""gongzhu bench: its signature, on both of the processor's paths."""

import unittest

from program import ProgramTest


def signatures(result):
    return [result["signature"]] + [match["signature"] for match in result["matches"]]


class Bench(ProgramTest):
    def bench(self):
        (result,) = self.json_lines("bench", "--quick")
        return result

    def test_both_paths_give_the_same_signatures(self):
        self.env.pop("GONGZHU_CPU", None)
        best = self.bench()
        self.env["GONGZHU_CPU"] = "portable"
        portable = self.bench()
        self.assertEqual(portable["cpu"], "portable")
        self.assertEqual(signatures(portable), signatures(best))
        self.assertEqual(len(set(signatures(best))), len(signatures(best)))

    def test_text_has_the_signatures_whatever_the_configuration(self):
        expected = signatures(self.bench())
        self.write(".gongzhurc", 'rules = { preset = "mainland"; };\n')
        text = self.gongzhu("bench", "--quick").stdout
        self.assertEqual(text.splitlines()[-1], f"Signature: {expected[0]}")
        for signature in expected:
            self.assertIn(signature, text)


if __name__ == "__main__":
    unittest.main()
