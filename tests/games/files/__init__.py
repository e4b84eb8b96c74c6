"""Tests of real files that need no running game."""
