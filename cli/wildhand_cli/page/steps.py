"""A hand's steps: for each street and for the result, the table and beside it what happened."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

import wildhand as wh
from wildhand_cli import findings, narration
from wildhand_cli.chances import Replayed
from wildhand_cli.page.chart import street_shares, whole_chart
from wildhand_cli.page.felt import Felt
from wildhand_cli.page.markup import Child, Html, classes, tag
from wildhand_cli.page.text import money, typeset
from wildhand_cli.results import award_title, payments, sentence
from wildhand_cli.wording import agreeing

_A_LINE = re.compile(r"\b(?:on|at|in) line ([0-9]+)")
_OF_THE_WINNER = re.compile(r"; [^;]*\bwinner\b.*")


class Steps:
    def __init__(self, replayed: Replayed, number: int) -> None:
        self._replayed, self._hand, self._number = replayed, replayed.hand, number
        self._players = [player.name for player in self._hand.players]
        # Every last step has one name, so that its tab does not tell how the hand ends.
        self._names = [*(street.name for street in self._hand.streets), "Result"]
        self._findings: list[list[wh.Finding]] = [[] for _ in self._names]
        for finding in self._hand.findings:
            self._findings[findings.step_of(self._hand, finding)].append(finding)

    def __iter__(self) -> Iterator[Html]:
        yield from map(self._street, range(len(self._hand.streets)))
        yield self._result(len(self._hand.streets))

    def _street(self, at: int) -> Html:
        street = self._hand.streets[at]
        story = narration.tell(street)
        opener = [tag("li.aside", agreeing([street.opener], "should open."))] if street.opener else []
        dealing, betting = [*map(self._line, story.dealing)], [*opener, *map(self._line, story.betting)]
        shares = street_shares(self._replayed, at, is_betting=bool(betting))
        beside = [
            tag("ol.action", dealing) if dealing else None,
            shares,
            tag("ol.action", betting) if betting else None,
            None if dealing or shares or betting else tag("p.aside", "No betting."),
        ]
        return self._step(at, self._felt(at).in_play(), beside)

    def _result(self, at: int) -> Html:
        hand = self._hand
        if not hand.players:
            return self._step(at, None, None)
        lines = [
            *(
                tag("li", tag("b", typeset(f"{award_title(a, hand.awards)}: ")), self._text(f"{a.reason}."))
                for a in hand.awards
            ),
            *(tag("li", self._text(sentence(ruling))) for ruling in hand.rulings),
            tag("li.aside", typeset(narration.final_pot(hand))),
        ]
        columns = narration.money_columns(hand)
        rows = [(player.name, [getattr(player, c) for c in columns], player.net) for player in hand.players]
        beside = [
            tag("h4", narration.ending(hand)),
            tag("ol.action", lines),
            _money_table(columns, rows) if hand.pot else None,
        ]
        links = [self._link(step) for step in range(at)]
        chart = whole_chart(self._replayed, links) if self._replayed.has_odds else None
        every = [item for step in range(at + 1) for item in self._told(step, in_the_list=True)]
        listing = tag("ul.findings", every) if every else tag("p.aside", "None.")
        below = [chart, tag("section.panel", tag("h4", "All findings"), listing)]
        return self._step(at, self._felt(at).at_the_end(), beside, below)

    def _step(self, at: int, table: Child, beside: Child, below: Child = None) -> Html:
        own, severities = self._told(at), {finding.severity for finding in self._findings[at]}
        return tag(
            "section.step",
            tag("h3", self._names[at]),
            table,
            tag("div.story", beside, tag("ul.findings", own) if own else None),
            below,
            id=self._address(at),
            data_worst=next((severity for severity in ("error", "warning") if severity in severities), None),
        )

    def _felt(self, at: int) -> Felt:
        faulty = {finding.card for finding in self._findings[at] if finding.severity == "error"}
        return Felt(self._hand, min(at, len(self._hand.streets) - 1), faulty)

    def _told(self, at: int, *, in_the_list: bool = False) -> list[Html]:
        items = []
        for each in findings.merged(self._hand, self._findings[at]):
            finding, text = each.finding, findings.message(each.finding)
            if not in_the_list and at < len(self._hand.streets):
                text = _OF_THE_WINNER.sub("", text)
            label = tag(
                "b", finding.severity.capitalize(), [", ", self._link(at)] if in_the_list else None, ":"
            )
            source = tag("small", f"{finding.code}, {each.place}")
            items.append(tag(f"li.{finding.severity}", label, " ", self._with_links(text), ". ", source))
        return items

    def _with_links(self, text: str) -> Iterator[Child]:
        """The reader has no write-up to count lines in, so a line of one street is cited as that street."""
        done = 0
        for cited in _A_LINE.finditer(text):
            if len(streets := findings.streets_at(self._hand, int(cited[1]))) == 1:
                yield [self._text(text[done : cited.start()]), "at ", self._link(streets[0])]
                done = cited.end()
        yield self._text(text[done:])

    def _line(self, clause: narration.Clause) -> Html:
        return tag("li.remark", clause.text) if clause.is_remark else tag("li", self._text(f"{clause.text}."))

    def _text(self, text: str) -> Child:
        return typeset(text, self._players)

    def _link(self, at: int) -> Html:
        return tag("a", self._names[at], href=f"#{self._address(at)}")

    def _address(self, at: int) -> str:
        return f"hand-{self._number}-{at + 1}"


def ledger_step(ledger: wh.Ledger) -> Html:
    nets = _money_table((), [(name, [], net) for name, net in ledger.nets.items()])
    who_pays = tag("ol.action", [tag("li", typeset(payment, ledger.nets)) for payment in payments(ledger)])
    return tag("section.step", tag("h3", "Who pays whom"), tag("div.panel.ledger", nets, who_pays))


def _money_table(columns: Sequence[str], rows: Iterable[tuple[str, list[Decimal], Decimal]]) -> Html:
    head = tag("tr", [tag("th", column.capitalize(), scope="col") for column in ("player", *columns, "net")])
    body = [
        tag(
            "tr",
            tag("th", name, scope="row"),
            [tag("td", money(amount)) for amount in amounts],
            tag(classes("td", gain=net > 0, loss=net < 0), money(net, signed=True)),
        )
        for name, amounts, net in rows
    ]
    return tag("div.scroll", tag("table.figures", tag("thead", head), tag("tbody", body)))
