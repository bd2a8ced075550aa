"""Terms for what a rank can do."""

from rollers.reference import term

TERMS = (
    term(
        "benchmarks",
        "Benchmarks",
        "What each rank from 1 to 14 can break, lift, throw and reach, and how fast a power of "
        "that rank moves you.",
        "benchmarks#table",
        "benchmark table, rank table, measurements, scale, power level chart, "
        "metric, how strong am I",
        spellings="Benchmarks, benchmarks",
    ),
    term(
        "breaks",
        "Breaks",
        "The toughest material that a rank can normally break. It is a rough guide: thickness "
        "matters too.",
        "benchmarks#breaking",
        "smash, destroy, break a wall, break a door, hardness, cardboard, plastic, "
        "wood, bone, brick, concrete, stone, ceramic, steel, diamond, nanodiamond, "
        "stanlium, siegelite, kirbium",
    ),
    term(
        "lifts",
        "Lifts",
        "The most that your Brawn can raise overhead. Under that load you manage a step or two a "
        "round.",
        "benchmarks#lifting",
        "lifting, how much can I lift, pick up a car, weight, tons, pounds, kg, clean and jerk",
    ),
    term(
        "carrying",
        "Carrying",
        "You move normally with as much as the rank below your Brawn can lift.",
        "benchmarks#lifting",
        "carry, carrying capacity, encumbrance, load, haul, drag",
    ),
    term(
        "throws",
        "Throws",
        "The table gives the distance for 50 lb. For anything heavier, subtract the rank that "
        "lifts it from your Brawn, and read the row for the rank that is left.",
        "benchmarks#throwing",
        "throwing, how far can I throw, hurl, toss, chuck, throw a car, throw a person",
    ),
    term(
        "affects",
        "Affects (radius or range)",
        "How far a power reaches: its range against one target, or its radius around you if it "
        "covers an area.",
        "benchmarks#range",
        "reach, range, radius, area of effect, AoE, blast, distance, Explosive "
        "Damage, Element Mastery",
    ),
    term(
        "base-move",
        "Base move",
        "Your ordinary movement in a round. The table’s moves are for powers, such as Flight. "
        "Without one, it depends on Agility and Brawn.",
        "benchmarks#movement",
        "speed, movement, how fast, how far can I move, fly, flying, Flight, "
        "Teleport, Super-running",
        spellings="base move, Base move",
    ),
    term(
        "double-move",
        "Double move",
        "Twice your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        "dash, hustle, x2",
        spellings="double move, Double move",
    ),
    term(
        "all-out-move",
        "All-out move",
        "Six times your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        "top speed, full speed, max speed, flat out, mph, km/h, x6",
        spellings="all-out move, All-out move",
    ),
    term(
        "walk",
        "Walk",
        "A base move: ordinary ground movement, set by the rank of an attribute or a power.",
        "benchmarks#movement",
        "walking",
    ),
    term(
        "run",
        "Run",
        "A double move: twice your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        "running",
    ),
    term(
        "sprint",
        "Sprint",
        "An all-out move: six times your base move, at a penalty to attacks and other task rolls.",
        "benchmarks#movement",
        "sprinting",
    ),
    term(
        "off-the-scale",
        "Off the scale",
        "Anything below rank 1 or above rank 14. The GM judges it, and the players go along.",
        "benchmarks#off-the-scale",
        "rank 0, rank 15, too heavy, Moon, baby, cat, off the chart",
        spellings="off the scale",
    ),
)
