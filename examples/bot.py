"""A bot on `Table`: it bets three of a kind or better, calls with a pair, and otherwise gives up."""

import wildhand as wh

PAIR = wh.best_hand("2c 2d")
THREE_OF_A_KIND = wh.best_hand("2c 2d 2h")


def choose(view: wh.View) -> wh.Action:
    assert view.pending is not None
    hand = wh.best_hand(view.cards + view.board, view.wild)
    if hand >= THREE_OF_A_KIND:
        wishes = ["raise", "bet", "call"]
    else:
        wishes = ["check", "call" if hand >= PAIR else "fold"]
    actions = view.pending.actions
    return next((action for wish in wishes for action in actions if action.kind == wish), actions[0])


table: wh.Table | None = wh.Table("baseball-with-rain", ["Al", "Bo", "Cy", "Di"], seed=3)
while table:
    while table.pending:
        table.apply(choose(table.view(table.pending.player)))
    assert table.result is not None
    print(table.result.outcome, {player.name: str(player.net) for player in table.result.players})
    table = table.next_deal()
