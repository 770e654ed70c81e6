"""Every phrase that a player can see has its Chinese, and no translation has outlived its phrase."""

import ast
import os
import re
import subprocess
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
TREE = Path(os.environ["PLAYHOST_TREE"])
GAMES = ("match3", "link", "battle")

# Each call that translates a text, and which of its arguments that is.
MODE_CALLS = (
    "PH_PHRASE ph_text:5 ph_text_in:5 ph_text_width:3 ph_text_height:4 ph_banner ph_print:2 "
    "ph_translate ph_key_hint:4 ph_game_end:3 ph_hud_frame ph_hud_stat:2"
).split()
HOST_CALLS = ["PH_PHRASE", "tr"]

# A percent sign before a space is prose.
CONVERSION = re.compile(r"%[-+#0]*[\d*]*(?:\.[\d*]+)?([hlzjtL]*[a-zA-Z%])")


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.decode()


def entries(po):
    """Each msgid in the text of a PO file, with its msgstr."""
    strings = r'((?:\s*".*")+)'
    pairs = re.findall(rf"^msgid{strings}\s*^msgstr{strings}", po, re.MULTILINE)
    found = {ast.literal_eval(f"({key})"): ast.literal_eval(f"({text})") for key, text in pairs}
    found.pop("", None)
    return found


def marked_phrases(files, calls):
    command = ["xgettext", "--language=C", "--from-code=UTF-8", "--output=-", "--keyword"]
    return set(entries(output_of(*command, *(f"--keyword={call}" for call in calls), *files)))


def text_of(files):
    return "\n".join(file.read_text("utf-8") for file in files)


def plain_words(files):
    """Key caps and choices are translated too, though nothing marks them."""
    strings = re.findall(r'(?=["]([\w +|-]+)["])', text_of(files))
    return {word for string in strings for word in string.split("|")}


def sources_in(folder):
    return sorted(folder.rglob("*.[ch]"))


def sdk_headers_of(files):
    """The SDK's optional headers draw phrases of their own, for the mode to translate."""
    names = set(re.findall(r"#include <(playhost/\w+\.h)>", text_of(files)))
    return [SOURCE / "sdk/include" / name for name in sorted(names)]


def level_phrases(folder):
    text = text_of(folder.glob("assets/levels/*.txt"))
    return set(re.findall(r"^(?:title|tip): *(.*\S)", text, re.MULTILINE))


def declared_phrases(game):
    return set(output_of(TREE / "unit/declared_phrases", game).split("\0"))


def has_words(phrase):
    return re.search("[A-Za-z]{2}", CONVERSION.sub("", phrase))


def conversions(phrase):
    return [kind for kind in CONVERSION.findall(phrase) if kind != "%"]


class Translations(unittest.TestCase):
    maxDiff = None

    def check(self, po, files, wanted):
        # msgattrib refuses bad syntax and a phrase that is there twice.
        translated = entries(output_of("msgattrib", "--translated", "--no-fuzzy", po))
        file_names = {file.stem for file in po.parents[1].rglob("*.txt")}
        in_use = wanted | plain_words(files) | file_names
        faults = {
            "missing": sorted(filter(has_words, wanted - set(translated))),
            "stale": sorted(set(translated) - in_use),
            "with other % conversions": [
                key for key, text in translated.items() if conversions(key) != conversions(text)
            ],
        }
        self.assertGreater(len(wanted), 20)
        self.assertEqual({kind: found for kind, found in faults.items() if found}, {}, po)

    def test_games(self):
        for game in GAMES:
            with self.subTest(game):
                folder = SOURCE / "plugins" / game
                files = sources_in(folder) + sdk_headers_of(sources_in(folder))
                wanted = marked_phrases(files, MODE_CALLS)
                wanted |= declared_phrases(game) | level_phrases(folder)
                self.check(folder / "assets/lang/zh.po", files, wanted)

    def test_host(self):
        files = sources_in(SOURCE / "host")
        self.check(SOURCE / "assets/lang/zh.po", files, marked_phrases(files, HOST_CALLS))


if __name__ == "__main__":
    unittest.main()
