"""The findings of one pass, in which one mistake is reported once."""

from wildhand._aligner.costs import finding
from wildhand._machine import Machine
from wildhand._table.results import Finding


class Notes:
    def __init__(self, machine: Machine) -> None:
        self.findings: list[Finding] = []
        self.line = 0  # Of the fact that is being played.
        self.is_derailed = False
        self._machine = machine
        self._reported: set[tuple[int, str]] = set()

    def report(self, code: str, message: str, line: int | None = None) -> None:
        """What follows from a mistake is left out: all of it if the play was upset, else that round's."""
        found = finding(line or self.line, code, message)
        severity = found.severity
        occasion = self._machine.betting_rounds, severity
        if not self.is_derailed and (severity == "note" or occasion not in self._reported):
            self.findings.append(found)
        self._reported.add(occasion)
        self.is_derailed |= severity == "error" and code != "wrong-amount"
