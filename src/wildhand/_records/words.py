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
_SMALL_NUMBERS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL_NUMBERS)},
    **{
        f"{word} {_SMALL_NUMBERS[ones] if ones else ''}".strip(): 10 * tens + ones
        for tens, word in enumerate(_TENS.split(), 2)
        for ones in range(10)
    },
    "hundred": 100,
}
WHOLE_UNITS = "dollar dollars buck bucks euro euros pound pounds quid chip chips usd eur gbp"
CENT_UNITS = "cent cents pence"
COINS = {"pennies": 1, "nickels": 5, "dimes": 10, "quarters": 25}

PHRASES: dict[Kind, dict[Value, str]] = {
    Kind.VERB: {
        "check": "check+ (back/behind), checking, knock+, tap/taps/tapped (the table), chk, ck,"
        "rap/raps/rapped (the table)",
        "check-around": "check+ (all) around/round/through/thru/down, check+ all the way around/round,"
        "check+ it (all) around/through/down, x / x, no betting/bets/bet/action, checked (all) the way,"
        "all checks, checks all around/round, check+ all the way",
        "so-did": "so/as did/does/do, followed by, ditto",
        "ditto": "do/does/did the same, do/does/did likewise/too, follow/follows/followed suit, likewise",
        "again": "betting (the) same (as), betting/exactly/just as in/on/before, betting exactly/just as,"
        "same (again/thing/story/result/action/betting/way/deal/pattern/routine/dance), identical (betting),"
        "went alike, all three/four times, on each, each occasion, after each, both occasions,"
        "went (just/exactly) like, exactly like, every opportunity, that betting,"
        "first/next/last/all two/three/four cards/rounds/streets, betting as, twins, identically, repeat+,"
        "carbon copy, rerun, encore, more of the same, so was/were, each/every time/round/street,"
        "every single time/one, every one, every/each one of those/these,"
        " each one, each of, both times/streets/rounds,"
        "rounds running/straight, three/four/five/six/remaining rounds/streets, the rest of the way,"
        "all the way",
        "check-call": "check (/) call+, x / c",
        "check-fold": "check (/) fold+, x / f",
        "check-raise": "check (/) raise+, checkraise+, x / r",
        "bet": "bet/bets/betted, open+, lead/leads/led (out), fire+ (out), wager+, donk+, c bet/bets,"
        "cbet/cbets, barrel+, barrelled, stab/stabs/stabbed, "
        "overbet/overbets, come/comes/came (right) (back) out, continue+,"
        "value bet/bets, bluffs/bluffed, block/blocks/blocked for, venture+,"
        " betting, leading (out), firing, opening",
        "pot": "pot it/again, pots/potted (it), bet/bets (the) pot, raise+ (the) pot, repot/repots/repotted",
        "call": "call+, calling, float+, (open/over) limp+, flat/flats/flatted, snaps,"
        "make/makes/made (it) up,"
        "overcall+, peel+, defend+, match+ it, come/comes/came along, tag/tags/tagged along,"
        "go/goes/went along, look+ him/her/me/you/it up, pay/pays/paid (it/him/her/me) off,"
        "pay/pays/paid up, pay/pays/paid to see, see/sees it/him/her/that, sees,"
        "keep/keeps/kept him/her/me/you honest, cold/snap/smooth/flat/sigh/tank call+, limping, top+ up,"
        "topped up, overcalled, sigh+ and call+, in go/goes/went his/her/my/the chips/money/call,"
        "follow+ along, string/strings/strung along, look+ him/her/me/it up",
        "called": "nobody left/budged, no one left/budged, is/was/are/were/am/get/gets/got called, "
        "get/gets/got/getting/drew/draws/drawing/found (a/one/two/three/four) call/calls/caller/callers,"
        "two/three/four/five/2/3/4/5 callers, called twice/thrice",
        "stay": "stay+ (in), stick/sticks/stuck around, hang/hangs/hung in/around",
        "raise": "raise+, raising, re raise+, reraise+, 3bet, three/four bet/bets, bump+, pop/pops/popped,"
        "kick+ it, cap/caps/capped, jack+ it, ups/upped, squeezes, isolate+,"
        "come/comes/came (right) (back) over the top",
        "raised": "is/was/am/are/were/get/gets/got/getting (again/promptly) (re/check) raised/popped/bumped,"
        "myself/himself/herself (re/check) raised",
        "drive-out": "dislodge+, drive/drives/drove/driving/chase/chases/chased/chasing out/off/away,"
        "scare+ off/away/out, knock+ out, shake/shakes/shook off/loose, see/sees/saw off, dispose+ of,"
        "losing, is/was enough for, too rich/much/steep for",
        "raise-to": "make/makes/made/making it, go/goes/went (up) to, take/takes/took it to",
        "min-raise": "min raise+, minraise+",
        "complete": "complete+",
        "all-in": "(go/goes/went/move/moves/moved/is/was/am/'m) all in, allin, shove+,"
        "jam/jams/jammed, reshove+, re shove+, rejam/rejams, move/moves/moved in for, (open) rip/rips/ripped,"
        "stick/sticks/stuck it all in, stick/sticks/stuck in my/his/her last",
        "fold-around": "cards were/went in/into the muck, fold+ (all) (the) (way) around/round, all folds",
        "fold": "fold+, folding, give/gives/gave (it) up, concede+, flee/flees/fled, depart+, withdrew,"
        "let/lets go, let/lets his/her/my/the hand/pair/cards/"
        "deuces/threes/fours/fives/sixes/sevens/eights/nines/tens/jacks/queens/kings/aces go,"
        "decline+ to call, throw/throws/threw his/her/my/their cards/hand away/in,"
        "bin/bins/binned it, turn+ his/her/my cards down, withdraw/withdraws, exit+,"
        " step/steps/stepped aside, get/gets/got out of the way, abandon+,"
        "give/gives/gave up his/her/my/the (small/big) blind, lay/lays/laid it down, bow+ out, retire+,"
        "pass+ out, get/gets/got out, let/lets it/them/hers/his/mine go, bail+, quit/quits, surrender+,"
        "drop/drops/dropped out, throw/throws/threw it/theirs/his/hers/mine away/in, toss+ it, pack+ it in,"
        "throw/throws/threw/toss/tosses/tossed in/away his/her/my/their/the cards/hand/towel,"
        "throw/throws/threw/toss/tosses/tossed his/her/my/their cards/hand",
        "drop": "drop/drops/dropped",
        "muck": "muck+",
        "leave": "leave/leaves/left the hand",
        "out": "declare+ out, is/are/was/were/am/'s/'m out, sit/sits/sat out",
        "pass": "pass+, freeze/freezes/froze",
        "in": "is/are/was/were/am/'s/'m in, declare+ in",
        "post": "post+, posting, straddle+",
        "bring-in": "bring/brings/brought/bringing (it) in, forced (bet/in), b / i",
        "put": "put/puts/putting (in/up/out), supply/supplies/supplied, toss+ in, throw/throws/threw in,"
        "slide/slides/slid, chip/chips/chipped in, push+ (in/out), count+ out, try/tries/tried",
        "add": "add+",
        "pay": "pay/pays/paid, match+ the pot, buy/buys/bought",
        "burn": "burn+, burnt",
        "discard": "discard+, discarding, throw/throws/threw/thrown/throwing (away/out), toss+,"
        "swap/swaps/swapped, let/lets go of, shed/sheds, trade+, exchange+, pitch+, ditch+, dump+, replace+,"
        "get/gets/got rid of, chuck+",
        "keep": "keep/keeps/kept/keeping, hold/holds/held on to, hold/holds/held onto",
        "draw": "draw/draws/drew/drawn/drawing, take/takes/took, cards taken",
        "hit": "hit/hits",
        "stand": "stand/stands/stood/stay/stays/stayed/rap/raps/rapped/is/was pat, stand/stands/stood,"
        "pats, 's pat",
        "get": "get/gets/got/getting (back), catch/catches/caught/catching, "
        "in/back came/comes, receive+, is/was/am/were rewarded with, is/was/am given/handed,"
        " pick+ up, find/finds/found,"
        "pull+, spike+, pairs/paired, rivers/rivered, land+, brick+, peel+ off/up/back, squeezed",
        "have": "flash+, have/has/had/having, hold/holds/held/holding, "
        "is/was/are/were/am/'m dealt, start+ with,"
        "look+ down at, showing, make/makes/made/making, 've (got), end+ (up) (with), finish+ with,"
        "wind/winds/wound up with, began/begin/begins with, wake/wakes/woke up with, hiding",
        "show": "show+, tables/tabled, turn+ over, turning over, "
        "roll+ over, flip/flips/flipped over, spread/spreads,"
        "lay/lays/laid down/out, put/puts down, produce+, display+",
        "is-shown": "is/was/am/are/were/'m/get/gets/got shown",
        "turn": "turns/turned (up), flip/flips/flipped (up), reveal+, rolls/rolled, expose+",
        "declare": "declare+, declaring, go/goes/went/going (for), say/says/said",
        "play": "play+, trumps/trumped, ruff+, follows/followed",
    },
    Kind.PRONOUN: {
        "narrator": "i, me, myself, you, yourself, hero, im, yours truly, self,"
        "your (humble/faithful) correspondent/author/scribe/narrator/blogger",
        "one": "he, she, him, himself, herself, somebody, someone",
        "several": "both, all, everyone/everybody (else), they, we, (the) others, the rest, the table,"
        "(the) other/remaining two/three/four/five/2/3/4/5, all two/three/four/five/six/seven/3/4/5/6/7, "
        "all two/three/four/five/six/seven of us/them/you,"
        "all 2/3/4/5/6/7 of us/them/you, the whole/entire table, those two/three, the first two/three/four,"
        "the (two/three/four) men/women/ladies/boys/gentlemen/survivors/opponents/others,"
        "both of us/them/you, both opponents/players/blinds/men/women/ladies, the blinds, the field,"
        "(the) two/three/four/five of us/them/you, we/you two/three/four, you all,"
        " each/every man/player/one,"
        "rest, the pair of them/us, (the) rest of us/them/you, all of us/them/you",
        "nobody": "nobody, no one, none, neither",
    },
    Kind.POSITION: {
        "dealer": "dealer, with the deck, button, btn, bu, deals, dealt, dealing, deal",
        "small-blind": "small blind, sb, little blind, small",
        "big-blind": "big blind, bb, big",
        "other": "utg, under the gun, cutoff, cut off, hijack, lojack, mp, co, hj",
    },
    Kind.STREET: {
        "first": "preflop, pf, pre flop, pre, predraw, pre draw, before (the) draw/flop",
        "flop": "flop",
        "turn": "turn",
        "river": "river, riv, rvr",
        "draw": "the draw",
        "after the draw": "postdraw, post draw, after (the) draw",
        "declare": "the declare, declarations",
        "showdown": "showdown, show down",
        "board": "runout, board, common/community/shared card/cards",
        1: "1st (street/card)",
        2: "second/2nd street/card, 2nd",
        3: "third/3rd street/card/cards, 3rd, third",
        4: "fourth/4th (street/card/cards)",
        5: "fifth/5th (street/card/cards)",
        6: "sixth/6th (street/card/cards)",
        7: "seventh/7th (street/card/cards)",
    },
    Kind.TERM: {
        "ante": "ante/antes/anted/anteed/anteing/antied",
        "blinds": "blind, blinds, the blinds",
        "bring-in": "bring in, bringin, forced bet",
        "stakes": "stakes, limit, limits, spread",
    },
    Kind.LIMIT: {
        "none": "no limit, nl, nlh, nlhe",
        "pot": "pot limit, pl, plo, plo8",
        "spread": "spread (limit)",
        "fixed": "limit, limits, fixed (limit), fl, lhe",
    },
    Kind.FACE: {
        "down": "(face) down, facedown, dn, in/from the hole/pocket, underneath, buried, hidden,"
        "hole (card/cards), down card/cards, downcards, downs, hidden cards, under, beneath, concealed,"
        "buried/hidden/tucked under/beneath/underneath",
        "up": "(face) up, faceup, doors, showing, up/door/exposed/open card/cards, "
        "upcard/upcards, in the door, on board, exposed",
    },
    Kind.WAY: {
        "high": "high, hi",
        "low": "low, lo",
        "both": "both ways, high/hi (/) low/lo, high and low, hog, pig, swing/swings/swung",
        "spade": "spade",
    },
    Kind.SUIT: {suit: f"{suit}, {suit[:-1]}" for suit in SUITS},
    Kind.CLAIM: {
        "pot": "pot, pots, kitty, in the middle",
        "win": "win/wins/won, winner/winners, collect+, rake/rakes/raked (in), drag/drags/dragged, pull+ in,"
        "take/takes/took it (down), take/takes/took down, is/are/was/were good, good for, earned, pocketed,"
        "swept/sweeps (up), stacked, rakes/raked, bank+, haul+ in, carry/carries/carried off,"
        "gathers/gathered (in)",
        "scoop": "scoop+, take/takes/took it all",
        "beat": "beat/beats/beating/defeats/defeated, topped/tops, pip/pips/pipped, edge+ (out), bested,"
        "outrank+, nose+ out",
        "split": "split/splits, chop/chops/chopped, divide+, shared",
        "carried": "carried",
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
        5: "nickel, one (more/last/whole/single) nickel",
        10: "dime, one (more/last/whole/single) dime",
        25: "quarter, one more/last/whole/single quarter, two bits",
        50: "half (a) dollar/buck",
        100: "dollar, buck, quid, euro",
        500: "fiver",
        1000: "tenner",
        125: "dollar/buck and a quarter",
        150: "dollar/buck and a half",
    },
    Kind.HEDGE: {
        "if": "if, unless, suppose, imagine, whenever, in case, for example, provided, otherwise",
        "would": "would, whether, could, should, might, 'd, maybe, perhaps, wish+, hope+, hoping, want+,"
        "instead of, rather than, consider+, considering, thinks/thinking about/of,"
        "thought i/he/she/you/of/it/that/we/they/the/his/her/my, almost, nearly, need+,"
        "sure/wonder+/wondering/know/ask+/see/decide+ if/whether, tell me, think/thinks my/his/her,"
        "was/were going to, probably, thinking, expecting, pray+, wouldn, couldn, shouldn,"
        "as though/if, plan/plans/planned, expect+, was/were sure/certain/convinced",
        "may": "may, can, must, will, 'll, always, ever, anything, whoever, anyone, anybody, allow+",
        "habit": "usually, often, sometimes, normally, typically, rarely, seldom, generally, tend+,"
        "likes/loves/hates, all night/evening",
        "earlier": "last/previous/earlier/another week/time/month/year/hand/game, ago, earlier",
        "elsewhere": "next week/time/month/year/hand/game, used to, casino/casinos, traditionally,"
        "elsewhere,"
        "some/other/many/most people/players/games/houses/groups/tables/folks/guys/house/versions,"
        "some play/prefer,"
        "one/another/other/many/some/common/popular variation/variations/variant/variants/varieties,"
        "this variety, can/may/could/might (also/even) play/add/make/try, high school, in college,"
        "as (a) kid/kids",
        "not": "not, never, 't, won/don 't, no, without, nothing, cannot",
    },
    Kind.LINK: {
        "and": "and, &, plus",
        "turn": "but, so, then, while, because, although, though, when, until, after, before, since, which",
        "article": "a, an, the, this, that, any, every, another, first, last, final, forced, good, bad, easy",
        "owner": "my, your, his, her, their, our, its, whose, 's",
        "does": "has/have/had/decide/decides/decided/elects/elected/opts/opted/chooses/chose to,"
        "all i/he/she can/could do is/was, forced/proceeds/happy to, at once, once more/again",
        "each": "each, apiece, a head/man/piece/player, per player/person/head",
        "seat": "left, right, clockwise, order, seating, seated, sits, sat, sitting",
        "to": "to",
        "by": "by",
        "more": "more, extra",
        "players": "players, handed, of us, people, ways, max",
        "preposition": "of, on, at, with, from, for, against, behind, into, than, about, over, like,"
        "next to, to go with",
    },
    Kind.WORD: {
        None: "i bet you/that/he/she, you bet your, call+ it a, call+ it quits, so called, check+ out,"
        "all in one, raise+ an/his/her/my/your eyebrow/eyebrows/glass/hand/voice,"
        "open+ a/the/another/his/her/my/our/their hands/fists/fist/beer/door/window/bottle/bag/mouth,"
        "open pair/ended/end, all in all, small/big bet/bets, pot odds, of course, at all, after all,"
        "so far, take/takes/took/get/gets/got/pull/pulls/pulled back his/her/my/the (last) bet,"
        "call+ it last, his/her/my/the (last/uncalled) bet back,"
        "good/bad/nice/easy fold/call/bet/raise/laydown, one last time, same order, the same order,"
        "that same, good for nothing, stood/stands/standing in, raise+ questions, no doubt,"
        "make/makes/made it clear/easy/hard/look, turn+ out, the lead, extra/bonus/free card,"
        "take/takes/took a look/sip/while/moment, thank you, you know, dime store, all the way round/around,"
        "i swear/promise/confess/admit/recall/believe/suppose/suspect/gather, ask yourself,"
        " go/goes/went one better, win/wins/won the/an argument/debate/point/toss,"
        "card/cards/street/streets/round/rounds ago, let/lets me/us see, do/does/did you no good,"
        "(all) by himself/herself/myself, which/that caps/capped (it), capping it",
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

# Words that may stand in a row, or between a player and a verb, and change nothing.
FILLERS = frozenset(
    """
    it a an the for to of with then and just also only again too now still each both all did does do is was
    are were be out up in another more extra his her my your their its 's who so as well total here back next
    card cards hand hands last final first new other one finally promptly quickly simply merely
    """.split()  # noqa: SIM905
)
# After one of these, "bet" and "call" are nouns.
NOUN_SIGNS = frozenset(
    "a an the that this no any every to of good bad last first big small double one free".split()  # noqa: SIM905
)
# No player is called one of these, however it is capitalised.
NOT_NAMES = FILLERS | frozenset(
    """
    there that this these those what which where why how yes no ok okay oh lol omg well maybe naturally
    notice note result results action betting round rd street pot total seat seats player players table game
    hole order summary answer question subject re from dear hi hey thanks second final not wild trick trump
    stack monday tuesday wednesday thursday friday saturday sunday tonight today yesterday
    stacks poker stud everything nothing anyway later meanwhile instead easy good bad nice great big small
    two three four five six seven eight nine ten dealt bonus man guy people money chips top bottom left right
    center centre middle spit cross mine yours ours hers theirs same topic thread title step edit moral lesson
    rank thats whats hes shes theyre lets
    """.split()  # noqa: SIM905
)
