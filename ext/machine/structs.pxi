# A program and a position. A set of seats or of cards is a bit mask, and money is in cents.

cdef enum:
    MOST_SEATS = 26
    MOST_HELD = 56
    MOST_IN_PLAY = 128  # More than a deck, since some houses deal folded cards again.
    # These are repeated in _parts/rules.py, for the reader of game files.
    MOST_OPS = 400
    MOST_SHARES = 8
    MOST_WILD_RULES = 8
    MOST_TRIGGERS = 12
    MOST_LINES = 16
    MOST_LIMITS = 8

    # Cards that a text only half tells: see _core/cards.py.
    RANK_ONLY = 64
    UNKNOWN = 77
    NO_CARD = 78

    NOBODY = -1
    UNLIMITED = -1
    NO_SCORE = -1  # Of cards that do not qualify. Every other score is zero or more, and higher is better.

cdef enum:  # Faces
    UP, DOWN, UNSEEN, OUTWARD, CHOSEN

cdef enum:  # Statuses
    LIVE, FOLDED, BEATEN, MUCKED

cdef enum:  # Outcomes
    PLAYING, SHOWDOWN, UNCONTESTED, CALLED_OFF, UNDECIDED, UNFINISHED

cdef enum:  # Why a hand was called off, if not for the trigger of some number
    NOBODY_IS_IN = -1
    NOBODY_OPENED = -2

cdef enum:  # Asks, in the order of moves.Ask. The first three are of whoever holds the deck.
    ASK_CARD, ASK_TURN, ASK_SHOWDOWN, ASK_BET, ASK_FEE, ASK_FACE, ASK_DRAW, ASK_DISCARD, ASK_GIVE, ASK_REVEAL
    ASK_HIT, ASK_IN_OR_OUT, ASK_TRUMP, ASK_TRICK, ASK_DECLARE
    NOTHING

cdef enum:  # The choices in a bet. Any other choice is its place among the words that the request lists.
    CHECK, CALL, BRING_IN, FOLD, BET, RAISE
    SKIP = -1  # A replay's answer where its text leaves a betting round or a declaration out.
    YES = 0  # Pay, hit, in or show.

cdef enum:  # Limits
    FIXED, SPREAD, POT_LIMIT, NO_LIMIT

cdef enum:  # Sizes
    SMALL, EITHER_ON_A_PAIR, SMALL_EVEN_ON_A_PAIR, BIG

cdef enum:  # Sources
    FROM_HELD, FROM_DOWN, FROM_UP, FROM_BOARD, FROM_FALLEN

cdef enum:  # Picks
    LOWEST, HIGHEST, NTH, AFTER

cdef enum:  # Reaches
    CARD_ALONE, RANK_IN_HANDS, WHOLE_RANK

cdef enum:  # Scorers
    BY_RANKING, BY_CARD, BY_COUNT

cdef enum:  # Effects
    FEE, MATCH_POT, EXTRA_UP, EXTRA_DOWN, CALL_OFF, CALL_OFF_IF_NONE

cdef enum:  # The values of moves.Custom
    SHORT_BLIND_SETS_THE_CALL = 1
    SHORT_BRING_IN_SETS_THE_CALL = 2
    POT_COUNTS_BLINDS_AS_POSTED = 4
    POT_ROUNDS_THE_SMALL_BLIND_UP = 8
    RAISE_ON_TOP_OF_A_SHORT_BET = 16
    BIG_BET_ON_ANY_PAIR = 32

ctypedef uint32_t Seats
ctypedef uint64_t Cards

cdef struct Selector:
    int source, pick, place
    bint ace_is_low
    Cards cards

cdef struct WildRule:
    Selector selector
    int reach
    Cards needs, if_last

cdef struct Trigger:
    int effect
    Cards cards
    int64_t amount

cdef struct Share:
    int scorer
    int own, board, line_count  # How many cards a hand takes of each kind.
    uint64_t lines[MOST_LINES]  # Sets of places on the board.
    unsigned ranking
    uint32_t least
    Selector selector
    int target
    bint under_always_wins, must_stay_under

cdef struct Stakes:
    int limit, max_raises
    bint capped_heads_up, bust_play_free
    int64_t small, big, bring_in

cdef struct Position

cdef struct Ask:
    int kind, seat
    int face, reshuffled  # For a card: how it will lie, and how many of the muck have just become the deck.
    bint extra  # The card is one that another earned; or in a draw, one more may go beside an ace.
    unsigned choices  # For a bet, a set of them.
    int64_t price, least, most  # For a choice of cards, `least` and `most` count them.
    uint64_t places  # Which of the player's cards may be chosen.

cdef struct Answer:
    int choice, seat, card, line
    bint all_in
    int64_t amount
    int count
    uint8_t places[MOST_HELD]

cdef struct Op

# `play` goes on until it has asked for something or moved to another operation.
ctypedef void (*Play)(Position *p, const Op *op) noexcept nogil
ctypedef void (*Take)(Position *p, const Op *op, const Ask *ask, const Answer *answer) noexcept nogil

cdef struct Op:
    Play play
    Take take
    int count, way, size, limit_count
    int64_t amount  # The price of each card drawn, or the least strength that opens a bet.
    uint8_t limits[MOST_LIMITS]

cdef struct Code:
    Op ops[MOST_OPS + 1]
    Share shares[MOST_SHARES]
    WildRule wild_rules[MOST_WILD_RULES]
    Trigger triggers[MOST_TRIGGERS]
    Stakes stakes
    int share_count, wild_rule_count, trigger_count
    Cards deck, always_wild
    Cards setting_off  # The up cards that any trigger waits for.
    unsigned showing  # The ranking by which up cards are compared.
    int up_cards_each, chosen_ups, chosen_downs, board_size
    int last_hit  # Up cards may come until this operation is past.
    bint is_no_peek, hides_own_cards, turns_cards, has_trump, calls_off, natural_wins, both_ways_may_tie
    bint board_plays  # Whether any hand may use it.
    bint board_leads, board_contends  # It is a hand to beat: for those who turn cards, or at the showdown.
    bint needs_sweep, shares_unwon

cdef struct Held:
    uint8_t card, face
    uint8_t fell  # For an up card, its place among the fallen.
    uint8_t mark  # In a hand, its place in a choice that is not yet made known, from 1. In the muck, whose it was.
    uint8_t order  # Its place in the order that its holder has fixed for turning cards up, from 1.

cdef struct Player:
    int64_t stack, bets, round_bet, dead_money, blind
    int64_t locked_at  # The bets up to which a locked player shares the pot, or UNLIMITED.
    int64_t acted_at  # The level when they last acted in this round, or -1.
    int32_t line
    int8_t answer  # To a question that all answer at once.
    int8_t declared  # A share, the number of shares for all of them, or SKIP.
    uint8_t status, mucked_at, count, passes
    uint8_t ups, downs, chosen_ups, chosen_downs  # What the steps have dealt, which extra cards are not.
    Held cards[MOST_HELD]

cdef struct Betting:
    Seats queue
    int first, raises, most_raises
    bint opened  # Whether there is a bet, which a bring-in is not.
    bint has_begun, has_blinds
    int64_t level  # The total that a player must match.
    int64_t full_level  # The level at the last full bet or raise.
    int64_t raised_by, bring_in
    int64_t least_rise, most_rise  # By which a full bet or raise lifts the level; the most under a fixed limit.

# What a player's latest up card has yet to bring about.
cdef struct Sequel:
    int seat, card, next_trigger
    int reserved  # Cards owed to others, which no extra card may use up.
    int owed[2]  # By face.

cdef struct Position:
    const Code *code
    void *log  # The `Machine` that keeps the events, if any does.
    int seats, round, outcome, cause
    Seats live
    Seats left_too_late  # Those who left with no way out to come, and so burn as losers.
    unsigned customs, at_issue
    int64_t carried, least_bet, straddle
    Ask ask

    # How far the present operation has got. All but `pc` start at 0 for each.
    int pc, phase, left, actor
    Seats todo
    int lap, lap_of_last_hit, numbered_streets, leader, betting_rounds
    Betting betting
    Sequel sequel
    bint pot_complete, the_locked_only_call, fixes_orders
    bint skips_bets  # As a playout does, with each round that has not begun.
    bint calls, declares  # Whether the policy does, rather than skip what is asked.
    Seats standing  # Those whose next draw is already in their hands.
    Cards announced_wild

    int undealt, board_count, fallen_count, muck_count, trick_count, taker_count, mucks, trump
    int held_back  # The last cards of the muck, which the player who is drawing has just thrown.
    uint8_t faces_due[MOST_HELD]  # How the cards that replace them will lie, the last first.
    uint8_t board[MOST_HELD]
    uint8_t fallen[MOST_IN_PLAY]  # The players' up cards, in the order in which they fell.
    uint8_t trick[MOST_SEATS]
    uint8_t played_by[MOST_SEATS]
    uint8_t takers[MOST_HELD]
    Held muck[MOST_IN_PLAY]
    Player players[MOST_SEATS]  # Last, so that empty seats take no room.
