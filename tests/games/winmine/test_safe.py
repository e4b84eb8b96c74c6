"""The `safe` patch: no gesture loses, and without Extras only the face shows a hit."""

import json
import random

from harness import on_builds, run_patcher
from harness import win32 as w

from .case import (BUILDS, FIELD, NO_TIMES, OTHER_EDITIONS, REBASED, START, WINDOWS_BUILDS,
                   MinesTest, begin)
from .player import (BEGINNER, CHORDS, CUSTOM_DIALOG, FIRST_LEVEL, FLAG, LOST, MINE, NEW_GAME,
                     OPENED, PLAYING, QUESTION, SPRITE, WON, WORRIED, Player, around)

A_MINE, OTHER_MINE = (2, 2), (4, 2)
FALSE_FLAGS = ((3, 2), (2, 3))


def losing_moves():
    """Yield (name, right clicks beforehand, gesture, its cells, the safe cells that it opens)."""
    yield "click", (), Player.click, [A_MINE], ()
    yield "click on a question mark", (A_MINE, A_MINE), Player.click, [A_MINE], ()
    yield "drag", (), Player.drag, [(1, 1), OTHER_MINE, (1, 2), A_MINE], ()
    for chord in CHORDS:
        safe = sorted(around(START) - FIELD - set(FALSE_FLAGS))
        yield chord.__name__, (*FALSE_FLAGS, OTHER_MINE, OTHER_MINE), chord, [START], safe
    safe = sorted(around(START) - FIELD - {(4, 4)})
    yield "chord with one true flag", (A_MINE, (4, 4)), Player.chord_middle, [START], safe


def show_face(player, look):
    player.game.set_int("face", look)
    player.window.repainted_pixels()


def info(path):
    return json.loads(run_patcher("info", "--json", path))


def safe_cells_of_chord(board, cell):
    """Return the safe cells that a chord opens, and whether it also hits a mine."""
    near = {each: board[each] for each in around(cell) if each in board}
    unflagged = {each for each, byte in near.items() if byte & SPRITE != FLAG}
    if board[cell] != OPENED | len(near) - len(unflagged):
        return [], False
    safe = sorted(each for each in unflagged if not board[each] & MINE)
    return safe, len(safe) < len(unflagged)


@on_builds("winmine", BUILDS)
class Original(MinesTest):
    def test_each_losing_gesture_loses(self):
        player = self.play()
        for name, marks, gesture, cells, _ in losing_moves():
            with self.subTest(name):
                begin(player)
                player.right_click(*marks)
                gesture(player, *cells)
                self.assertEqual(player["face"], LOST)


@on_builds("winmine", (*BUILDS, *OTHER_EDITIONS, *REBASED), "safe")
@on_builds("winmine", BUILDS, "all")
class Safe(MinesTest):
    def test_each_losing_gesture_equals_opening_only_the_safe_cells(self):
        player, original = self.play_classic(), self.play("")
        for name, marks, gesture, cells, safe in losing_moves():
            with self.subTest(name):
                for each in player, original:
                    begin(each)
                    each.right_click(*marks)
                gesture(player, *cells)
                original.click(*safe)
                show_face(original, WORRIED)
                touched = around(START) if gesture in CHORDS else {cells[-1]}
                refused = touched & FIELD - player.showing(FLAG)
                self.assert_same_game(player, original, refused if player.extras() else ())
                self.assertEqual(player["mine_hits"], 1)

    def test_the_face_is_worried_until_the_next_move(self):
        player, original = self.play_classic(), self.play("")
        for move, cell in ((Player.click, (1, 1)), (Player.right_click, A_MINE),
                           (Player.chord_middle, START)):
            for each in player, original:
                begin(each)
            player.click(A_MINE)
            for each in player, original:
                each.game.tick(3)
            self.assertEqual(player["face"], WORRIED)
            self.assertNotEqual(player.picture(), original.picture())
            for each in player, original:
                move(each, cell)
            self.assert_same_game(player, original, [A_MINE] if player.extras() else ())

    def test_a_game_with_hits_goes_on_to_a_win_but_only_a_clean_one_is_a_record(self):
        player = self.play_classic()
        begin(player)
        player.right_click(OTHER_MINE, OTHER_MINE, (7, 1))
        player.click(A_MINE, OTHER_MINE, A_MINE, (7, 1))  # a flag shields the last
        player.game.tick(2)
        self.assertEqual([player[name] for name in ("mine_hits", "seconds", "mines_left")],
                         [3, 3, 9])
        self.assertEqual((player.showing(QUESTION), player.showing(FLAG)), ({OTHER_MINE}, {(7, 1)}))
        self.assert_win_sets_no_record(player)
        self.assertEqual(player["mine_hits"], 3)
        self.assert_clean_win_enters_best_times(player)
        self.assertEqual(player["mine_hits"], 0)


@on_builds("winmine", BUILDS, "safe")
class SafeInDetail(MinesTest):
    def test_a_win_by_chord_after_a_hit_is_no_record(self):
        player = self.play()
        begin(player)
        player.click(A_MINE)
        player.open_safe_cells(but={(3, 2)})
        player.right_click(A_MINE, OTHER_MINE)
        self.assertEqual(player["face"], PLAYING)
        player.chord_middle(START)
        self.assertEqual((player["face"], player.best_times()), (WON, NO_TIMES))
        self.assertEqual(player.game.get_int("level", size=2), BEGINNER)

    def test_a_mine_under_the_first_click_moves_and_is_no_hit(self):
        player = self.play()
        player.lay(FIELD, level=BEGINNER)
        player.click(A_MINE)
        self.assertEqual(player.mines(), FIELD - {A_MINE} | {(1, 1)})
        player.open_safe_cells()
        self.assertEqual((player["mine_hits"], player.best_times()[BEGINNER]), (0, 1))

    def test_random_play_equals_the_original_spared_the_mines(self):
        player, original = self.play(), self.play("")
        chance = random.Random(1)
        cells = [(x, y) for x in range(1, 10) for y in range(1, 10)]
        mines = set(chance.sample(cells, 25))
        first = min(set(cells) - mines)
        for each in player, original:
            each.lay(mines)
            each.click(first)
        hits = sum(self.move_at_random(player, original, chance) for _ in range(60))
        show_face(original, player["face"])
        self.assert_same_game(player, original)
        self.assertEqual(player["mine_hits"], hits)
        self.assertGreater(hits, 10)

    def move_at_random(self, player, original, chance):
        """Click a covered cell, or flag around a number and chord. Return whether that hit."""
        board = original.board()
        cell = chance.choice(list(board))
        if board[cell] & OPENED:
            covered = sorted(each for each in around(cell) if not board.get(each, OPENED) & OPENED)
            marks = chance.sample(covered, board[cell] & SPRITE)
            for each in player, original:
                each.right_click(*marks)
            safe, hit = safe_cells_of_chord(original.board(), cell)
            chance.choice(CHORDS)(player, cell)
        else:
            hit = bool(board[cell] & MINE) and board[cell] & SPRITE != FLAG
            safe = [] if hit else [cell]
            player.click(cell)
        original.click(*safe)
        return hit

    def test_the_published_globals_hold_the_game(self):
        player = self.play()
        player.lay(FIELD, width=11, height=10)
        player.click(START, A_MINE, OTHER_MINE)
        player.right_click((1, 1), (1, 2), (1, 3))
        player.game.tick(4)
        published = info(self.program.path())["globals"]
        board = player.game.read(int(published.pop("board"), 16), 27 * 32)
        values = {name: player.game.get_int(int(at, 16)) for name, at in published.items()}
        self.assertEqual(values, {"width": 11, "height": 10, "mines": 10, "mines_left": 7,
                                  "opened": 1, "seconds": 5, "mine_hits": 2})
        self.assertEqual({(i % 32, i // 32) for i, byte in enumerate(board) if byte & MINE}, FIELD)


@on_builds("winmine", WINDOWS_BUILDS, "safe")
class SafeInTheRealGames(MinesTest):
    def test_each_way_to_a_new_game_resets_the_hits(self):
        player = self.play()
        for command in NEW_GAME, FIRST_LEVEL, CUSTOM_DIALOG, None:
            begin(player)
            player.click(A_MINE)
            self.assertEqual(player["mine_hits"], 1)
            if command:
                player.window.command(command)
                player.close_dialogs()
            else:
                player.press_face()
            self.assertEqual((player["mine_hits"], player["opened"]), (0, 0))

    def test_a_win_by_right_click_is_a_record_only_without_a_hit(self):
        player = self.play()
        for hits, best in (([(1, 1)], NO_TIMES), ([], [1, 999, 999])):
            player.lay({(5, 5)}, level=BEGINNER)
            player.click((5, 5), *hits)  # the mine moves to (1, 1), and the game misses the win
            self.assertEqual(player["face"], WORRIED if hits else PLAYING)
            player.right_click((1, 1))
            self.assertEqual((player["face"], player.best_times()), (WON, best))


@on_builds("winmine", BUILDS, "safe,xray")
class SafeWithExtras(MinesTest):
    def test_it_shows_the_hits_and_why_a_win_is_no_record(self):
        player = self.play()
        begin(player)
        player.click(A_MINE, OTHER_MINE)
        self.assertEqual((player.status(), player.footer()),
                         ("Classic  0.0 s  no record", ["Mines hit: 2"]))
        player.open_safe_cells()
        self.assert_same_pixels(player.picture(), player.picture(repainted=True))
        self.assertEqual(player.footer(), ["Mines hit: 2"])
        player.game.press(w.VK_F7)
        begin(player)
        player.open_safe_cells()
        self.assertEqual(player.footer(), ["No record: X-Ray was on."])

    def test_the_mark_of_a_refused_mine_goes_when_the_game_ends(self):
        player, original = self.play(), self.play("")
        for each in player, original:
            each.lay(FIELD)
            each.click(START)
        player.click(A_MINE)
        for each in player, original:
            each.open_safe_cells()
        self.assert_same_game(player, original)


@on_builds("winmine", ["xp"], "safe")
class SafeOnXp(MinesTest):
    def test_it_fits_the_games_own_caves(self):
        sections = info(self.program.path())["sections"]
        self.assertEqual([each["name"] for each in sections], [".text", ".data", ".rsrc"])
