"""The tests of the Minesweeper patches."""
