"""Terms for what a rank can do."""

from rollers.games.bulletproof_blues.terms.listing import listing
from rollers.reference import Term

TERMS = (
    Term(
        "benchmarks",
        "Benchmarks",
        "What each rank from 1 to 14 can break, lift, throw and reach, and how fast it moves.",
        "benchmarks#table",
        spellings=listing("Benchmarks, benchmarks"),
        aliases=listing(
            "benchmark table, rank table, measurements, scale, power level chart, "
            "metric, how strong am I"
        ),
    ),
    Term(
        "breaks",
        "Breaks",
        "The toughest material that a rank can normally break. It is a rough guide: thickness "
        "matters too.",
        "benchmarks#breaking",
        aliases=listing(
            "smash, destroy, break a wall, break a door, hardness, cardboard, plastic, "
            "wood, bone, brick, concrete, stone, ceramic, steel, diamond, nanodiamond, "
            "stanlium, siegelite, kirbium"
        ),
    ),
    Term(
        "lifts",
        "Lifts",
        "The most that your Brawn can raise overhead. Under that load you manage a step or two a "
        "round.",
        "benchmarks#lifting",
        aliases=listing(
            "lifting, how much can I lift, pick up a car, weight, tons, pounds, kg, clean and jerk"
        ),
    ),
    Term(
        "carrying",
        "Carrying",
        "You move normally with as much as the rank below your Brawn can lift.",
        "benchmarks#lifting",
        aliases=listing("carry, carrying capacity, encumbrance, load, haul, drag"),
    ),
    Term(
        "throws",
        "Throws",
        "The table gives the distance for 50 lb. For more, take the rank needed to lift it from "
        "your Brawn, and read that row.",
        "benchmarks#throwing",
        aliases=listing(
            "throwing, how far can I throw, hurl, toss, chuck, throw a car, throw a person"
        ),
    ),
    Term(
        "affects",
        "Affects (radius or range)",
        "How far a power reaches: its range against one target, or its radius around you if it "
        "covers an area.",
        "benchmarks#range",
        aliases=listing(
            "reach, range, radius, area of effect, AoE, blast, distance, Explosive "
            "Damage, Element Mastery"
        ),
    ),
    Term(
        "base-move",
        "Base move",
        "Your ordinary ground movement in a round, set by the rank of an attribute or a power.",
        "benchmarks#movement",
        spellings=listing("base move, Base move"),
        aliases=listing(
            "speed, movement, how fast, how far can I move, fly, flying, Flight, "
            "Teleport, Super-running"
        ),
    ),
    Term(
        "double-move",
        "Double move",
        "Twice your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        spellings=listing("double move, Double move"),
        aliases=listing("dash, hustle, x2"),
    ),
    Term(
        "all-out-move",
        "All-out move",
        "Six times your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        spellings=listing("all-out move, All-out move"),
        aliases=listing("top speed, full speed, max speed, flat out, mph, km/h, x6"),
    ),
    Term(
        "walk",
        "Walk",
        "A base move: ordinary ground movement, set by the rank of an attribute or a power.",
        "benchmarks#movement",
        aliases=listing("walking"),
    ),
    Term(
        "run",
        "Run",
        "A double move: twice your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        aliases=listing("running"),
    ),
    Term(
        "sprint",
        "Sprint",
        "An all-out move: six times your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        aliases=listing("sprinting"),
    ),
    Term(
        "off-the-scale",
        "Off the scale",
        "Anything below rank 1 or above rank 14. The GM judges it, and the players go along.",
        "benchmarks#off-the-scale",
        spellings=listing("off the scale"),
        aliases=listing("rank 0, rank 15, too heavy, Moon, baby, cat, off the chart"),
    ),
)
