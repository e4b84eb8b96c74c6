"""Tests of mods that are compiled as a modder would."""
