"""The evaluator and referee for home poker."""

from wildhand._errors import (
    CardCountError,
    CardError,
    DuplicateCardError,
    FileError,
    GameError,
    IllegalActionError,
    LimitError,
    MoneyError,
    NotationError,
    PositionError,
    WildhandError,
    WildSpecError,
)
from wildhand._native import Wilds, evaluate, evaluate_low, evaluate_omaha, vector_path

__version__ = "0.1.0"

# Only the evaluator loads at import. Every other name loads its module when first used.
_HOMES = {
    "Action": "_table.actions",
    "Advice": "_drivers.advice.choices",
    "Award": "_table.results",
    "Bot": "_drivers.bot",
    "BuyIn": "_drivers.ledger",
    "Card": "_core.card_input",
    "Choice": "_drivers.advice.choices",
    "Count": "_scoring.count",
    "Event": "_table.results",
    "Finding": "_table.results",
    "Game": "_games.game",
    "Hand": "_scoring.hand",
    "Holding": "_table.results",
    "Ledger": "_drivers.ledger",
    "Odds": "_drivers.odds.chances",
    "Pending": "_table.actions",
    "PlayedHand": "_table.results",
    "PlayerOdds": "_drivers.odds.chances",
    "PlayerResult": "_table.results",
    "Ranking": "_scoring.ranking",
    "Showdown": "_drivers.showdown",
    "Start": "_drivers.odds.stats",
    "Stats": "_drivers.odds.stats",
    "Street": "_table.results",
    "Table": "_table.table",
    "Total": "_scoring.count",
    "View": "_table.view",
    "advise": "_drivers.advice.api",
    "advise_at": "_drivers.advice.api",
    "best_hand": "_scoring.hand",
    "buy_ins": "_drivers.buy_ins",
    "count": "_scoring.count",
    "deal": "_drivers.night",
    "define_game": "_games.game",
    "games": "_games.game",
    "get_game": "_games.game",
    "get_ranking": "_scoring.ranking",
    "ledger": "_drivers.ledger",
    "odds": "_drivers.odds.api",
    "odds_at": "_drivers.odds.api",
    "replay": "_drivers.replay",
    "replay_each": "_drivers.sources",
    "showdown": "_drivers.showdown",
    "write_up": "_drivers.writing",
    "stats": "_drivers.odds.stats",
    "evaluate_many": "_core.batch",
    "frequencies": "_scoring.frequencies",
    "from_cactus_kev": "_scoring.cactus_kev",
    "to_cactus_kev": "_scoring.cactus_kev",
    # These are not public, but pickles name them.
    "FrozenMap": "_core.result",
    "OptionHelp": "_games.game",
    "Payment": "_drivers.ledger",
}

TYPE_CHECKING = False  # Type checkers take this as true, and `typing` is slow to import.
if TYPE_CHECKING:
    from wildhand._core.batch import evaluate_many
    from wildhand._core.card_input import Card
    from wildhand._drivers.advice.api import advise, advise_at
    from wildhand._drivers.advice.choices import Advice, Choice
    from wildhand._drivers.bot import Bot
    from wildhand._drivers.buy_ins import buy_ins
    from wildhand._drivers.ledger import BuyIn, Ledger, ledger
    from wildhand._drivers.night import deal
    from wildhand._drivers.odds.api import odds, odds_at
    from wildhand._drivers.odds.chances import Odds, PlayerOdds
    from wildhand._drivers.odds.stats import Start, Stats, stats
    from wildhand._drivers.replay import replay
    from wildhand._drivers.showdown import Showdown, showdown
    from wildhand._drivers.sources import replay_each
    from wildhand._drivers.writing import write_up
    from wildhand._games.game import Game, define_game, games, get_game
    from wildhand._scoring.cactus_kev import from_cactus_kev, to_cactus_kev
    from wildhand._scoring.count import Count, Total, count
    from wildhand._scoring.frequencies import frequencies
    from wildhand._scoring.hand import Hand, best_hand
    from wildhand._scoring.ranking import Ranking, get_ranking
    from wildhand._table.actions import Action, Pending
    from wildhand._table.results import Award, Event, Finding, Holding, PlayedHand, PlayerResult, Street
    from wildhand._table.table import Table
    from wildhand._table.view import View
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wildhand' has no attribute {name!r}")
        value = globals()[name] = getattr(__import__(f"wildhand.{_HOMES[name]}", fromlist=[name]), name)
        return value


del TYPE_CHECKING


def _wilds(names: tuple[str, ...]) -> Wilds:
    """What a pickled `Wilds` names, since an extension's class cannot change its module."""
    return Wilds(names)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


__all__ = [
    "Action",
    "Advice",
    "Award",
    "Bot",
    "BuyIn",
    "Card",
    "CardCountError",
    "CardError",
    "Choice",
    "Count",
    "DuplicateCardError",
    "Event",
    "FileError",
    "Finding",
    "Game",
    "GameError",
    "Hand",
    "Holding",
    "IllegalActionError",
    "Ledger",
    "LimitError",
    "MoneyError",
    "NotationError",
    "Odds",
    "Pending",
    "PlayedHand",
    "PlayerOdds",
    "PlayerResult",
    "PositionError",
    "Ranking",
    "Showdown",
    "Start",
    "Stats",
    "Street",
    "Table",
    "Total",
    "View",
    "WildSpecError",
    "WildhandError",
    "Wilds",
    "advise",
    "advise_at",
    "best_hand",
    "buy_ins",
    "count",
    "deal",
    "define_game",
    "evaluate",
    "evaluate_low",
    "evaluate_many",
    "evaluate_omaha",
    "frequencies",
    "from_cactus_kev",
    "games",
    "get_game",
    "get_ranking",
    "ledger",
    "odds",
    "odds_at",
    "replay",
    "replay_each",
    "showdown",
    "stats",
    "to_cactus_kev",
    "vector_path",
    "write_up",
]
