"""Reading an SVG picture back, and the deals that the tests draw."""

import re
from xml.etree import ElementTree

import tricktaking as tt
from tests.catalogue import EXAMPLE_HANDS, example
from tricktaking import display

SVG = "{http://www.w3.org/2000/svg}"
START = tt.setup(tt.Tootatoo(), EXAMPLE_HANDS, dealer=3)
HOSTILE = ["</text><script>alert(1)</script>", '" onload="x', "]]>&amp;\x00\x1b[2J\ud800", "{who}"]
LETTERS = list("AYBZ")
ONE_DEAL = tt.Match(tt.Tootatoo(), first_dealer=3, deals=[example()])


def drawn(x, **options):
    return ElementTree.fromstring(display.svg(x, **options))


def cards_in(element):
    return [title.text for title in element.findall(f".//{SVG}g/{SVG}title")]


def group(root, kind):
    return root.find(f".//{SVG}g[@class='{kind}']")


def corner(element):
    return tuple(map(float, re.findall(r"[-\d.]+", element[0].get("transform"))[:2]))


def groups(root, kind):
    return root.findall(f".//{SVG}g[@class='{kind}']")


def texts(element):
    return [text.text for text in element.iter(f"{SVG}text")]
