"""The High Scores dialog and the stored scores, as the tests read them."""

from harness import win32 as w

from . import stored
from .solitaire import KEY, SolitaireTest, item

LIST_CHOICE, TALLY, RESET, NAME_BOX, PLACES, STREAKS, HELPED = range(100, 107)
FIRST_FIGURE = 110
FIRST_CELL = 200
DRAW_THREE, VEGAS_THREE = 1, 3  # numbers of lists


def shown(game, number, helped=False):
    """Return the rows of a list, less their places, and its tally, as the dialog shows them."""
    game.extra("High Scores...")
    dialog, rows = game.dialog(), []
    item(dialog, LIST_CHOICE).select(number)
    if helped != item(dialog, HELPED).checked:
        item(dialog, HELPED).click()
    while len(rows) < 10 and item(dialog, FIRST_CELL + 10 * len(rows) + 1).text:
        rows.append([item(dialog, FIRST_CELL + 10 * len(rows) + i).text for i in range(1, 7)])
    tally = item(dialog, TALLY).text
    dialog.command(w.IDCANCEL)
    return rows, " ".join(tally.split())


class ScoresTest(SolitaireTest):
    def store(self, lists=None):
        self.registry.set(KEY, "Scores", stored.encode_scores(lists or {}))
        self.registry.delete(KEY, "HelpedScores")

    def saved(self, name="Scores"):
        return stored.decode_scores(self.registry.get(KEY, name))

    def counts(self, rules):
        """Return the games played and won."""
        return self.saved().tallies[rules][:2]
