"""What ``--help`` says."""

from tricktaking import Phrase

USAGE = Phrase("usage: {program} {rest}", "uso: {program} {rest}")
COMMAND_AND_OPTIONS = Phrase("COMMAND [options]", "ORDEN [opciones]")
GAME_AND_OPTIONS = Phrase("[GAME] [options]", "[JUEGO] [opciones]")
FILE_AND_OPTIONS = Phrase("FILE [options]", "ARCHIVO [opciones]")

COMMANDS = Phrase("commands", "órdenes")
OPTIONS = Phrase("options", "opciones")
GAME_AND_RULES = Phrase("the game and its house rules", "el juego y sus reglas de la casa")

COMMAND = Phrase("COMMAND", "ORDEN")
FILE = Phrase("FILE", "ARCHIVO")
GAME = Phrase("GAME", "JUEGO")
SECONDS = Phrase("SECONDS", "SEGUNDOS")
SEED = Phrase("SEED", "SEMILLA")
WORD = Phrase("WORD", "PALABRA")
VALUES = {None: Phrase("none", "ninguno"), True: Phrase("yes", "sí"), False: Phrase("no", "no")}

ABOUT = Phrase(
    "play, watch and study Tootatoo, Tute and more", "juega, mira y estudia Tootatoo, Tute y más"
)
DEMO = Phrase("watch bots play a match", "mira una partida entre bots")
PLAY = Phrase("play a match against bots", "juega una partida contra bots")
REPLAY = Phrase(
    "narrate a record, a JSON file or a save", "narra un acta, un JSON o una partida guardada"
)
SIMULATE = Phrase("compare bots over duplicate deals", "compara bots con manos duplicadas")

HELP = Phrase("show this help", "muestra esta ayuda")
VERSION = Phrase("show the version", "muestra la versión")
LANG = Phrase("the language (default: en)", "el idioma (por omisión: en)")
GAMES = Phrase("{games:or} (default: the first)", "{games:or} (por omisión, el primero)")
HOUSE_RULE = Phrase(
    "{game}: {about} (default: {default})", "{game}: {about} (por omisión: {default})"
)
ABOUT_SEED = Phrase(
    "any text; the same one gives the same deals", "cualquier texto; el mismo da las mismas manos"
)
TARGET = Phrase("the total that ends a match", "el total que acaba la partida")
HIDE_TRUMP = Phrase(
    "leave it to you to keep track of the trump", "te deja a ti llevar la cuenta del triunfo"
)
BUDGET = Phrase(
    "the work that search may spend on a move", "el trabajo que search dedica a cada jugada"
)
STRENGTH = Phrase("their strength (default: greedy)", "su nivel (por omisión: greedy)")
SEAT = Phrase("yours; 0, the default, leads first", "tu asiento; el 0, por omisión, sale primero")
RESUME = Phrase("go on from a save", "sigue una partida guardada")
SAVE = Phrase(
    "where to save, also once the match is over", "dónde guardar, también al acabar la partida"
)
DELAY = Phrase(
    "the least time that a bot takes (default: 0.5 in a terminal, else 0)",
    "lo mínimo que tarda un bot (por omisión: 0.5 en un terminal, y si no 0)",
)
TO_REPLAY = Phrase("the file to narrate", "el archivo que se narra")
ANALYSE = Phrase("mark the ending's costly moves", "señala las jugadas del final que salen caras")
MAX_NODES = Phrase(
    "the work that --analyse may spend on a deal (default: %(default)s)",
    "el trabajo que --analyse dedica a cada mano (por omisión: %(default)s)",
)
RIVALS = Phrase(
    "{bots:or}, one for each side (default: greedy, then random)",
    "{bots:or}, uno por bando (por omisión: greedy, y después random)",
)
DEALS = Phrase("how many (default: %(default)s)", "cuántas manos (por omisión: %(default)s)")
JOBS = Phrase("processes (default: %(default)s)", "procesos (por omisión: %(default)s)")
