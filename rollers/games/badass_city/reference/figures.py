"""The pictures on the game's pages."""

from rollers.reference import Flow, Stage


def precedence() -> Flow:
    return Flow(
        "Who goes first among the Moves that succeed, {{BC-7: and how a tie is broken}}",
        [
            Stage("A block", ["It stops or avoids another effect"], "If there is none"),
            Stage("The top face", ["On any of your four dice"], "If those are level"),
            Stage("The next face", ["And so on down"], "If all four tie, roll off"),
        ],
    )
