"""The words of poker talk, as data.

Commas divide phrases. `a/b` is either word, `(a/b)` may be left out, and `call+` is call, calls or called.
Hyphens count as spaces. The longest phrase wins, so an idiom under WORD hides the verb inside it.
"""

from wildhand._records.mentions import Kind, Value

RANKS = (
    "two deuce",
    "three trey",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen lady",
    "king",
    "ace",
)
SUITS = ("clubs", "diamonds", "hearts", "spades")
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL_NUMBERS.split())},
    **dict(
        zip(["thirteen", "fourteen", "fifteen", "sixteen", "eighteen"], (13, 14, 15, 16, 18), strict=True)
    ),
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    **{f"{word} five": 10 * tens + 5 for tens, word in enumerate(_TENS.split(), 2)},
    "hundred": 100,
}
WHOLE_UNITS = "dollar dollars buck bucks euro euros pound pounds quid chip chips usd eur gbp"
CENT_UNITS = "cent cents pence"

PHRASES: dict[Kind, dict[Value, str]] = {
    Kind.VERB: {
        "check": "check+ (back/behind), knock+, tap/taps/tapped, rap/raps/rapped",
        "check-around": "check+ (all) around/round/through/down, check+ it around/through/down, x / x,"
        "no betting/bets/action",
        "bet": "bet/bets/betted, open+, lead/leads/led out, leads/led, fire+, wager+, donk+, c bet/bets,"
        "cbet/cbets, barrel+, stab/stabs/stabbed, pots/potted, overbet/overbets, come/comes/came out",
        "call": "call+, limp+, flat/flats/flatted, overcall+, peel+, defend+, match+ it,"
        "come/comes/came along, tag/tags/tagged along, go/goes/went along, look+ him/her/me/you/it up,"
        "pay/pays/paid (it/him/her/me) off, see/sees/saw it, stay+ (in), stick/sticks/stuck around,"
        "follow+ suit",
        "raise": "raise+, re raise+, reraise+, check raise+, checkraise+, 3bet, bump+, pop/pops/popped,"
        "make/makes/made it, kick+ it, cap/caps/capped, complete+, jack+ it, ups/upped, squeeze+,"
        "repot/repots, come/comes/came over the top, min raise+, minraise+, isolate+",
        "all-in": "all in, allin, shove+, jam/jams/jammed, push+",
        "fold": "fold+, drop/drops/dropped (out), muck+, give/gives/gave up, lay/lays/laid (it) down,"
        "bow+ out, get/gets/got out, let/lets it go, bail+, quit/quits, surrender+,"
        "is/are/was/were/am/'s/'m out, throw/throws/threw it away/in, toss+ it, pack+ it in",
        "pass": "pass+, freeze/freezes/froze",
        "in": "is/are/was/were/am/'s/'m in",
        "post": "post+, straddle+",
        "bring-in": "bring/brings/brought (it) in",
        "put": "put/puts in/up/out, toss+ in, throw/throws/threw in, slide/slides/slid,chip/chips/chipped in",
        "pay": "pay/pays/paid, match+ the pot, buy/buys/bought, burn+, burnt",
        "discard": "discard+, throw/throws/threw (away), toss+, swap/swaps/swapped, trade+, exchange+,"
        "pitch+, ditch+, dump+, replace+",
        "draw": "draw/draws/drew, take/takes/took, hit/hits",
        "stand": "stand/stands/stood/stay/stays/stayed/rap/raps/is pat, stands, pats",
        "get": "get/gets/got, catch/catches/caught, receive+, is/was/are/were/am dealt, pick+ up",
        "show": "show+, reveal+, tables/tabled, turn+ over/up, flip/flips/flipped, roll+ over",
        "declare": "declare+, go/goes/went/going (for) high/low/hi/lo/both/hog/spade/pig, swings/swung",
        "play": "play+, trumps/trumped, ruff+",
    },
    Kind.PRONOUN: {
        "narrator": "i, me, myself, you, hero",
        "one": "he, she, him, villain, opponent, somebody, someone",
        "several": "both, all, everyone, everybody, they, we, (the) others, the rest, the table,"
        "(the) other two/three/four/five, all two/three/four/five/six/seven, the blinds, the field",
        "nobody": "nobody, no one, none",
    },
    Kind.POSITION: {
        "dealer": "dealer, button, btn, bu, deals, dealt, dealing, deal",
        "small-blind": "small blind, sb, little blind, small",
        "big-blind": "big blind, bb, big",
        "other": "utg, under the gun, cutoff, cut off, hijack, lojack, mp, co, hj",
    },
    Kind.STREET: {
        "first": "preflop, pre flop, pre, predraw, pre draw, before the draw/flop",
        "flop": "flop",
        "turn": "turn",
        "river": "river",
        "draw": "the draw, postdraw, post draw, after the draw",
        "showdown": "showdown, show down",
        "board": "board, common/community card/cards",
        2: "second/2nd street/card",
        3: "third/3rd street/card, 3rd",
        4: "fourth/4th street/card, 4th",
        5: "fifth/5th (street/card)",
        6: "sixth/6th (street/card)",
        7: "seventh/7th (street/card)",
    },
    Kind.TERM: {
        "ante": "ante/antes/anted/anteed/anteing/antied",
        "blinds": "blind, blinds, the blinds",
        "bring-in": "bring in, bringin, forced bet",
        "stakes": "stakes, limit, limits, spread",
    },
    Kind.CLAIM: {
        "pot": "pot, pots, kitty, in the middle",
        "win": "win/wins/won, winner/winners, scoop+, collect+, rake/rakes/raked (in), drag/drags/dragged,"
        "take/takes/took it (down/all), take/takes/took down,"
        "take/takes/took (the) pot/high/low/lot/money/half",
        "split": "split/splits, chop/chops/chopped",
    },
    Kind.HAND: {
        "high_card": "high card",
        "pair": "pair",
        "two_pair": "two pair/pairs",
        "three_of_a_kind": "three of a kind, trips, trip, set",
        "straight": "straight, broadway, wheel",
        "flush": "flush",
        "full_house": "full house, boat, full",
        "four_of_a_kind": "four of a kind, quads, quad",
        "straight_flush": "straight flush, royal (flush), steel wheel",
        "five_of_a_kind": "five of a kind",
    },
    Kind.SUM: {
        1: "penny",
        5: "nickel",
        10: "dime",
        25: "quarter",
        50: "half (a) dollar/buck",
        100: "dollar, buck, quid, euro",
    },
    Kind.HEDGE: {
        "if": "if, unless, whether, suppose, imagine, whenever, in case, for example, provided, otherwise",
        "would": "would, could, should, might, 'd, maybe, perhaps, wish+, hope+, hoping, want+, instead of,"
        "rather than, consider+, considering, thought/thinks/thinking about/of, almost, nearly, need+,"
        "pray+, wouldn, couldn, shouldn, plan/plans/planned, expect+",
        "may": "may, can, must, will, 'll, always, ever, anything, whoever, anyone, anybody, allow+",
        "habit": "usually, often, sometimes, normally, typically, rarely, seldom, generally, tend+,"
        "likes/loves/hates, all night/evening",
        "earlier": "last/previous/earlier/another week/time/month/year/hand/game, ago, earlier, once",
        "elsewhere": "next week/time/month/year/hand/game, used to, casino/casinos, traditionally,"
        "elsewhere,"
        "some/other/many/most people/players/games/houses/groups/tables/folks/guys/house/versions,"
        "some play/prefer,"
        "one/another/other/many/some/common/popular variation/variations/variant/variants/varieties,"
        "this variety, can/may/could/might (also/even) play/add/make/try, high school, in college,"
        "as (a) kid/kids",
        "not": "not, never, 't, no, without, nothing, cannot",
    },
    Kind.LINK: {
        "and": "and, &, plus",
        "turn": "but, so, then, while, because, although, though, when, until, after, before, since, which",
        "article": "a, an, the, this, that, any, every, another, first, last, final, forced, good, bad, easy",
        "owner": "my, your, his, her, their, our, its, whose, 's",
        "does": "has/have/had/decide/decides/decided/elects/elected/opts/opted/chooses/chose to,"
        "forced/proceeds/happy to, at once, once more/again",
        "each": "each, apiece, a head/man/piece/player, per player/person/head",
        "seat": "left, right, clockwise, order, seating, seated, sits, sat, sitting",
        "to": "to",
        "by": "by",
        "more": "more, extra",
        "players": "players, handed, of us, people, ways, max",
        "preposition": "of, on, at, with, from, for, against, behind, into, than, about, over, like",
    },
    Kind.WORD: {
        None: "i bet you/that/he/she, you bet your, call+ it a, call+ it quits, so called,"
        "is/was/are/'s called, check+ out, check+ his/her/my/your/the,"
        "raise+ an/his/her/my/your eyebrow/eyebrows/glass/hand/voice,"
        "open+ a/the/another/his/her/my beer/door/window/bottle/bag/mouth, open pair/ended/end, all in all,"
        "pass+ the, small/big bet/bets, pot limit/odds, no limit, of course, at all, after all, so far,"
        "no doubt, make/makes/made it clear/easy/hard/look, turn+ out, the lead, a call, thank you, you know",
    },
}

# Each of these makes a sentence worth reading for the house rules of `rule_words`.
RULE_CUES = """
    wild wilds joker jokers bug high hi low lo lowball hilo declare declares declaration speak split
    better rain rained rainout match matches matching extra bonus another free fee costs cost pay pays
    redeal redealt queen queens king trump burn burns frozen freeze freezes passes under locked lock tie
    ties draw stud deck straddle straddles straddled kill twice bomb pineapple roll peek peak rake raises
    raise spade pass omaha plo o8 plo8 chip plain center centre middle beats turn turns flip flips ante
    limit badugi anaconda natural naturals plus
"""
