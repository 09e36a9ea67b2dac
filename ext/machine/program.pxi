# Compiles a game's rules. A word's place in these tuples is its number in structs.pxi, or in its operation.

cdef tuple LIMITS = ("fixed", "spread", "pot", "none")
cdef tuple SIZES = tuple(steps.Size)
cdef tuple SOURCES = ("held", "down", "up", "board", "fallen")
cdef tuple PICKS = ("lowest", "highest", "nth", "after")
cdef tuple REACHES = ("card", "rank-in-hands", "rank")
cdef tuple EFFECTS = ("fee", "match-pot", "extra-up", "extra-down", "call-off", "call-off-if-none")


cdef tuple bind(Op *op, str code):
    """Gives an operation its functions, and returns the ways in which it can be played."""
    if code == "street":
        op.play = play_street
        return "", "numbered"
    if code == "deal":
        op.play, op.take = play_deal, take_deal
        return FACE_WORDS
    if code == "board":
        op.play, op.take = play_board, take_board
        return ("",)
    if code == "bet":
        op.play, op.take = play_bet, take_bet
        return "showing", "left", "turner"
    if code == "draw":
        op.play, op.take = play_draw, take_draw
        return "", "ace", "keeping-faces"
    if code == "discard":
        op.play, op.take = play_discard, take_discard
        return "", "down"
    if code == "give":
        op.play, op.take = play_give, take_marks
        return "left", "right"
    if code == "reveal":
        op.play, op.take = play_reveal, take_marks
        return ("",)
    if code == "order":
        op.play, op.take = play_order, take_order
        return ("",)
    if code == "kill":
        op.play = play_kill
        return "", "fold"
    if code == "declare":
        op.play, op.take = play_declare, take_answer
        return "free", "call-only", "side-pot"
    if code == "in-or-out":
        op.play, op.take = play_in_or_out, take_answer
        return ("",)
    if code == "trump":
        op.play, op.take = play_trump, take_trump
        return "", "turned"
    if code == "trick":
        op.play, op.take = play_trick, take_trick
        return ("",)
    if code == "while":
        op.play = play_while
        return "unseen", "rivals", "unfrozen"
    if code == "again":
        op.play = play_again
        return ("",)
    if code == "turn":
        op.play, op.take = play_turn, take_turn
        return ("",)
    if code == "challenge":
        op.play, op.take = play_challenge, take_turn
        return "", "stay"
    if code == "hit":
        op.play, op.take = play_hit, take_hit
        return "", "in-a-row"
    raise ValueError(f"the machine has no operation {code!r}")


cdef int room_for(items, int most) except -1:
    if len(items) > most:
        raise ValueError(f"a program has room for {most}, not {len(items)}")
    return len(items)


cdef int compile_selector(Selector *to, selector) except -1:
    to.source, to.pick = SOURCES.index(selector.source), PICKS.index(selector.pick)
    to.place, to.cards, to.ace_is_low = max(0, selector.place), selector.cards, selector.ace_is_low


cdef Cards set_of(cards) except? 0:
    cdef Cards members = 0
    for card in cards:
        members |= as_set(checked_card(card))
    return members


cdef unsigned ranking_named(str name) except? 0:
    return [tables.rankings[number].name.decode() for number in range(WH_RANKINGS)].index(name)


@cython.final
cdef class Program:
    """Program(rules)\n--\n\nA game's rules, ready to play."""

    cdef Code code
    cdef readonly object rules
    cdef readonly tuple ops

    def __cinit__(self, rules):
        cdef Code *code = &self.code
        self.rules, self.ops = rules, tuple([op for step in rules.steps for op in step.ops()])
        code.deck = sum([bit(card) for card in rules.deck])
        code.showing = ranking_named(rules.showing)
        code.up_cards_each, code.board_size, code.is_no_peek = rules.up_cards_each, rules.board_size, rules.is_no_peek
        code.hides_own_cards = rules.is_no_peek or steps.Face.OUTWARD in rules.faces
        code.chosen_downs = rules.chosen_down
        code.chosen_ups = rules.faces.count(steps.Face.CHOSEN) - rules.chosen_down
        code.natural_wins, code.both_ways_may_tie = rules.natural_wins, rules.both_ways_may_tie
        code.board_plays, code.board_contends = rules.board_plays, rules.board_contends
        code.board_leads = rules.board_is_a_hand
        code.needs_sweep, code.shares_unwon = rules.ending.needs_sweep, rules.ending.shares_unwon
        self.compile_ops()
        self.compile_wilds()
        self.compile_triggers()
        code.share_count = room_for(rules.shares, MOST_SHARES)
        for number, share in enumerate(rules.shares):
            self.compile_share(&code.shares[<int>number], share.scorer, share.uses)
        stakes = rules.stakes
        code.stakes = Stakes(
            LIMITS.index(stakes.limit), UNLIMITED if stakes.max_raises is None else stakes.max_raises,
            stakes.capped_heads_up, stakes.bust_play_free, stakes.small, stakes.big, stakes.bring_in,
        )

    def total(self, int share, cards):
        return nearest_total(self.share(share), set_of(cards))

    def score(self, int share, cards, Cards wild):
        return score_of(&self.code, self.share(share), set_of(cards), wild)

    cdef const Share *share(self, int number) except NULL:
        if not 0 <= number < self.code.share_count:
            raise IndexError(number)
        return &self.code.shares[number]

    cdef int compile_ops(self) except -1:
        cdef Code *code = &self.code
        cdef Op *op = code.ops
        cdef int place
        room_for(self.ops, MOST_OPS)
        code.last_hit = -1
        for source in self.ops:
            op.way = bind(op, source.code).index(source.way)
            op.count, op.size, op.amount = source.number, SIZES.index(source.size), source.amount
            op.limit_count = room_for(source.limits, MOST_LIMITS)
            for place in range(op.limit_count):
                op.limits[place] = source.limits[place]
            code.turns_cards |= op.take == take_turn
            code.has_trump |= op.play == play_trump
            if op.play == play_again and (op - op.count).way == WHILE_UNFROZEN:
                code.last_hit = op - code.ops
            if op.play == play_draw and op.way == KEEPING_FACES:
                code.last_hit = op - code.ops
            op += 1
        op.play, op.take = play_showdown, take_showdown

    cdef int compile_wilds(self) except -1:
        cdef Code *code = &self.code
        cdef WildRule *compiled
        room_for(self.rules.wilds, MOST_WILD_RULES)
        code.always_wild = WH_BUG if self.rules.bug else 0
        for rule in self.rules.wilds:
            always, selector, reach, needs, if_last = rule.wildness()
            code.always_wild |= always
            if selector:
                compiled = &code.wild_rules[code.wild_rule_count]
                compile_selector(&compiled.selector, selector)
                compiled.reach, compiled.needs, compiled.if_last = REACHES.index(reach), needs, if_last
                code.wild_rule_count += 1

    cdef int compile_triggers(self) except -1:
        cdef Code *code = &self.code
        cdef Trigger *trigger
        cdef int number
        code.trigger_count = room_for(self.rules.triggers, MOST_TRIGGERS)
        for number in range(code.trigger_count):
            effect, cards, amount = self.rules.triggers[number].effect()
            trigger = &code.triggers[number]
            trigger[0] = Trigger(EFFECTS.index(effect), cards, UNLIMITED if amount is None else amount)
            if trigger.effect >= CALL_OFF:
                code.calls_off = True
            else:
                code.setting_off |= trigger.cards

    cdef int compile_share(self, Share *share, scorer, uses) except -1:
        share.own = MOST_HELD if uses.own is None else uses.own
        share.board = MOST_HELD if uses.board is None else uses.board
        share.line_count, share.lines[0] = room_for(uses.lines, MOST_LINES) or 1, ~<uint64_t>0
        for number, line in enumerate(uses.lines):
            share.lines[<int>number] = sum({bit(place) for place in line if 0 <= place < MOST_HELD})
        if isinstance(scorer, shares.Ranked):
            share.scorer, share.ranking, share.least = BY_RANKING, ranking_named(scorer.ranking), scorer.least
        elif isinstance(scorer, shares.SuitCard):
            share.scorer = BY_CARD
            compile_selector(&share.selector, scorer.selector)
        else:
            share.scorer, share.target = BY_COUNT, scorer.target
            share.under_always_wins, share.must_stay_under = scorer.under_always_wins, scorer.must_stay_under
