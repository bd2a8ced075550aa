"""The whole glossary, and every other rule that a player may search for."""

from rollers.games.bulletproof_blues.reference.terms import (
    benchmarks,
    characters,
    missing,
    rolling,
    world,
)

TERMS = (*rolling.TERMS, *benchmarks.TERMS, *characters.TERMS, *world.TERMS, *missing.TERMS)
