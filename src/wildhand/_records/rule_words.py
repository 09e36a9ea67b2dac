"""House rules as a host says them, as data. The patterns meet a sentence in lower case, with no hyphens."""

from typing import NamedTuple


class RulePhrase(NamedTuple):
    """`sets` is options as `--set` takes them, with `{0}` for a group and `|` between alternatives.

    With no `sets`, or none that the game takes, the rule cannot be applied.
    """

    words: str
    sets: str = ""
    denied: str = ""  # What it sets after a "no" or "without".
    met_by: str = ""  # A pattern for the name or options of the games that have the rule anyway.
    is_optional: bool = False  # In a game without the option, the words mean something else.
    has_a_condition: bool = False  # An "if" before it is part of the rule, and casts no doubt.
    is_void_if: bool = False  # After an "if" the words tell of the usual game: "if no low, high takes all".
    is_weak: bool = False  # The words alone never settle it.


_RANK = (
    r"(?:(?:two|deuce|three|trey|four|five|seven|eight|nine|ten|jack|queen|king|ace|10|[2-9])'?s?|six"
    r"(?:es)?|ladies)"
)
_NAMED = r"one eyed jacks?|suicide kings?|(?:the )?man with the axe|jokers?"
_CARD = (
    rf"{_RANK} of (?:clubs|diamonds|hearts|spades)|(?!a[sdh] [a-z]{{2}})(?:10|[2-9tjqka])[cdhs♣♦♥♠]|[jqka]'s"
)
ITEM = rf"(?>(?:(?:red|black) {_RANK}|{_NAMED}|{_CARD}|{_RANK})(?![\w']))"
CARDS = rf"(?<![\w$€£./])(?:{ITEM})(?:(?:,? (?:and|&|or|plus)(?: the| all| an?)? |, ?|/| ){ITEM}){{0,12}}"
SUM = (
    r"(?:[$€£]?[0-9]*[.,]?[0-9]+(?: ?(?:cents?|[c¢]|dollars?|bucks?))?|nickel|dime|quarter|dollar"
    r"|buck|\w+ (?:cents|dollars|bucks))"
)
COUNT = r"(?:[0-9]|one|two|three|four|five|six)"
_ARE = (
    r"(?: (?:themselves|are|is|were|was|being|as|all|both|always|also|still|now|a|the|count|play|stay"
    r"|will be|in the deck|itself|counts|plays|stays|remain|becomes?|too|only|here|go))*"
)
_GAP = r"[^.;]{0,50}?"
_PLAIN_GAP = r"(?:(?!\b(?:not|no|nothing|just|only)\b|n't)[^.;]){0,60}?"
_ASIDE = r"(?:,[^,.]{1,40},| \([^()]{1,50}\))?"
_UP = r"(?: (?:that is|that's|that comes|dealt|turned|showing|face up|up|on the board|exposed))*"
_MIDDLE = r"(?:center|middle)"
_HIGH_LOW = r"hi(?:gh)? ?(?:/|and )? ?low?"
_SPLITS = r"hi-lo|split=(?:cards-speak|declare)|targets="
_OWN_WILDS = r"^(?:spit-in|cincinnati-liz|twin-beds|merry-go|good-bad)"
_SAME_RANK = r"(?:rank|like it|its kind|matching|matches|same \w+)"

# Other ways to say what the patterns below know.
RESPELLINGS = (
    (
        r"(?:one|1) eyed? (?:jacks|j'?s)|jacks in profile|(?:hearts? and spades?|spades? and hearts?) jacks"
        r"|jacks of (?:hearts and(?: of)? spades|spades and(?: of)? hearts)",
        "one eyed jacks",
    ),
    (r"\bjacks(?=.*\b(?:one|an) eye\b)", "one eyed jacks"),
    (r"\bj(?= of )", "jack"),
    (r"(?<=[0-9])'s\b", "s"),
    (r"\bducks\b", "deuces"),
    (r"(?<=s) \+ ", " and "),
    (r"\bqs\b(?= (?:are )?wild)|\bqueen (?:her|it)self is", "queens"),
    (r"\b(?:cent(?:er|re|ral)|hub)\b|(?<=card )where the \w+ \w*(?:cross|meet)", "center"),
    (r"(?<=card)'s(?= wild)", " is"),
    (
        r"(?<=s) (?:can be|(?:counts?|plays?) as|as) (?:anything|whatever you)|(?<=s) "
        r"(?:are|(?:count|play) as) jokers",
        " wild",
    ),
    (r" - ([^-]{1,40}) - ", r" (\1) "),
)
WILDS = (
    rf"({CARDS})(?:(?<=[s♣♦♥♠])|(?! wilds| wild card))(?:(?<=s){_ASIDE})?{_ARE}(?: ?=)? \(?wilds?\b",
    rf"({CARDS})(?<=s)(?: themselves)? (?:are|were|run|ran)"
    rf"(?: (?!not?\b|never|the\b|an?\b|and\b)\w+){{0,3}} wild",
    rf"\bwilds?(?: cards?| ranks?)?(?: ?[:=]|(?<=cards),| are| is| were| was| tonight)+(?: the| all)?"
    rf"(?: two| four)? ?({CARDS})(?![ -]high)",
    rf"(?<!the )(?<!your )(?<!\ba )(?<!my )(?<!his )(?<!her )\bwild ({CARDS})(?<=s)",
    rf"\bwild\b{_GAP}\bso (?:is|are|were|was)(?: the)? ({CARDS})",
    rf"\bwilds?(?: cards)?,? (?:but|except(?: for)?|as are|along with|as well as|plus)(?: the)? ({CARDS})"
    rf"(?<=s)(?: themselves)?(?= ?[.,;)]|$)",
)
# "Wild" said of something that the patterns above do not know.
SOMETHING_WILD = (
    r"(?<!got )(?<!went )(?<!gets )(?<!goes )(?<!pretty )(?<!bit )(?<!so )(?<!it was )(?<!game was )"
    r"\b(?:wilds?(?= ?(?:$|[,.;:!)=]|and\b|too\b|for\b|in\b|as well))|wild cards?(?: is| are(?! for)|:))"
)
NOTHING_WILD = (
    r"\b(?:nothing|none|no|not|never|without|\w+n't)\b(?: \w+|'s){0,3} wilds?\b"
    r"|\bwilds?(?: cards?)?\W{1,3}(?:nothing|none|no|n/a)\b"
)
# A sentence that says how this hand is played, rather than only naming a game.
OF_THIS_GAME = (
    r"\b(?:we(?:'re| are| were)? (?:play|deal)|played|(?:game|it|this) (?:is|was)(?! also| called)"
    r"|it's|tonight|calls|(?<!also )(?<!is )called|deals|dealt|rules?)"
)
# Signs of a rule in other words. They count only against a winner or a hand that seems wrong.
A_RULE = r"\b(?:house rules?|twist|wrinkle|our (?:own )?version|special rule|home rule)\b"
A_LOW_HAND = (
    r"\b(?:(?:best|lowest|the) low\b(?! card)|(?:low|lowest|worst) hand|split pot|(?:pot|it) is split)"
)
PLURAL_RANK = rf"(?<![\w$€£./])({_RANK})(?<=s)\b"
DENIED_AFTER = r"(?: rules?)? ?(?:is |was |: ?|= ?)?(?:suspended|ignored|off|no\b(?! \w)|none\b|not\b(?! \w))"
DENIED_BEFORE = (
    r"\bnothing $|\b(?:no|not|never|without|ignor\w+|skip\w*|don't|doesn't|didn't|isn't|nor|rather than"
    r"|instead of)\b(?: [\w']+){0,3} $"
)

PHRASES = (
    RulePhrase(
        r"hi(?:gh)?(?: hand)? only|only (?:the |for )?high(?! card| spade)|straight high\b(?! card)"
        rf"|(?:no|without(?: a| the)?) (?:{_HIGH_LOW}|low(?! card| spade| qual)|split)"
        rf"|(?:skip|drop|ditch|don't (?:play|do|use|bother with))\w* (?:the )?(?:{_HIGH_LOW}|low)|"
        rf"(?:don't|never) split"
        r"|(?:play\w*(?: it)? (?:for|as)|just) high(?! ?(?:/|and|or|low|card))|whole pot goes to the "
        r"(?:best|high)"
        r"|(?:high|(?:high|best)(?:est)?(?: poker)? hand|winner)(?: \w+ly)? (?:takes?|gets|wins) "
        r"(?:(?:it )?all|everything|the (?:whole|entire|lot))",
        "split=high-only",
        met_by=rf"^(?!.*(?:{_SPLITS}))|hi-lo|big-o|chicago|mariah|targets=",
        is_void_if=True,
    ),
    RulePhrase(
        r"cards speak|no declar\w+(?! needed| necessary)|without (?:a |the |any )?declar\w+(?! or)",
        "split=cards-speak",
        met_by=r"^(?!.*split=declare)",
    ),
    RulePhrase(
        rf"{_HIGH_LOW},? (?:split,? )?(?:with (?:a |the )?|w/ ?)?declar\w+",
        "split=declare",
        met_by="split=declare",
    ),
    RulePhrase(
        rf"(?<!declare )(?<!going )(?<!goes )(?<!of ){_HIGH_LOW}(?!,? (?:split,? )?(?:with (?:a "
        r"|the )?|w/ ?)?declar)|(?:eight|8) or better|o8|plo8",
        "split=cards-speak",
        met_by=_SPLITS,
    ),
    RulePhrase(
        r"(?:with|play|playing|played|no|without) (?:the )?rain|rains? ?outs?"
        r"|rain(?= rule| ?[:=)]| is on)|account of rain",
        "rain=on",
        "rain=off",
        is_optional=True,
    ),
    RulePhrase(r"rained out", "rain=on", is_optional=True, is_weak=True),
    RulePhrase(
        rf"({CARDS}){_UP} (?:rains|(?<=spades )calls) (?:it|the \w+) (?:out|off)", "rain=on rain_on={0}"
    ),
    RulePhrase(
        rf"({CARDS}){_UP}{_PLAIN_GAP}match(?:es)? the pot",
        "pot_match=on pot_match_on={0}",
        "pot_match=off",
        is_optional=True,
    ),
    RulePhrase(
        r"pot match(?:ing)?|match(?:es|ing)? the pot or fold",
        "pot_match=on",
        "pot_match=off",
        is_optional=True,
    ),
    RulePhrase(
        rf"match(?:es|ing)?\b{_GAP}(?:up to|capped at|limited to|at most|max(?:imum)?(?: of)?) "
        rf"(?:an? )?({SUM})",
        "max_burn={0}|pot_match={0}",
        is_optional=True,
    ),
    RulePhrase(
        rf"burns?\b{_GAP}(?:up to|capped at|limited to|at most)(?: an?)? ({SUM})",
        "max_burn={0}",
        is_optional=True,
    ),
    RulePhrase(
        rf"(?:max(?:imum)? burn(?: is| of|:)?|burn (?:cap|limit)(?: is| of|:)?)(?: an?)? ({SUM})",
        "max_burn={0}",
        is_optional=True,
    ),
    RulePhrase(
        rf"({CARDS}){_UP} (?:=|gets?|earns?|buys?|brings?|gives?|means?|is worth)(?: you| him"
        r"| its \w+)? (?:an? )?(?:extra|another|bonus|free)(?: \w+)? card",
        "extra_card_on={0}",
        is_optional=True,
    ),
    RulePhrase(
        rf"(?:extra|bonus|free) cards? (?:on|for)(?: an?| any| each)?(?: face)?(?: up)? ({CARDS})",
        "extra_card_on={0}",
        is_optional=True,
    ),
    RulePhrase(r"no (?:extra|bonus|free) cards?", "extra_card_on=none", is_optional=True),
    RulePhrase(
        r"(?:extra|bonus|free|another) cards?,?(?: is| are| comes?| goes| dealt)* (?:face )?down"
        r"|(?:extra|bonus) (?:face )?down card",
        "extra_card=down",
        is_optional=True,
    ),
    RulePhrase(
        rf"({CARDS}){_UP} costs?(?: you)?(?: an?)? ({SUM})",
        "fee_on={0} fee={1}",
        met_by="^woolworth",
        is_optional=True,
    ),
    RulePhrase(
        rf"pays?(?: an?)? ({SUM}) for(?: an?| each| any| every)?(?: face)?(?: up)? ({CARDS})",
        "fee={0} fee_on={1}",
        met_by="^woolworth",
        is_optional=True,
    ),
    RulePhrase(rf"fee(?: is| of|:)(?: an?)? ({SUM})", "fee={0}", is_optional=True),
    RulePhrase(
        r"(?:two|2|both)(?: wild)? jokers|(?:with|plus|and)(?: the)? jokers|jokers (?:are )?(?:in|wild)",
        "jokers=2",
        "jokers=0",
        met_by="^(?:california|draw-with)",
    ),
    RulePhrase(
        r"(?<!as )(?<!like )(?<!is )(?:one|1|a|single|the)(?: wild)? joker|with joker|joker (?:is )?"
        r"(?:in|wild)",
        "jokers=1",
        "jokers=0",
    ),
    RulePhrase(
        rf"queens,? (?:and|plus|along with) (?:the|whatever|any|all)\b{_GAP}(?:are|is)(?: both| all)? wild"
        r"|queens (?:\+|and|plus)(?: the)? follow[\w ]{0,20} wild",
        "queens_wild=on",
        is_optional=True,
    ),
    RulePhrase(r"the bug", "jokers=1 bug=on", "jokers=0"),
    RulePhrase(r"naturals?(?: hands?)? (?:beats?|wins?)", "natural_wins=on"),
    RulePhrase(
        rf"{_MIDDLE}\b{_PLAIN_GAP}(?:{_SAME_RANK}\b{_PLAIN_GAP}wild|wild\b{_PLAIN_GAP}{_SAME_RANK}"
        rf"(?![\w ]{{0,12}}(?:not|n't)))"
        rf"|rank of the {_MIDDLE}{_PLAIN_GAP}wild",
        "center=wild-rank",
        met_by=_OWN_WILDS,
    ),
    RulePhrase(
        rf"{_MIDDLE}\b{_GAP}wild\b{_GAP}in (?:your|a|the|their|a player's) hands?",
        "center=wild-in-hand",
        met_by=_OWN_WILDS,
    ),
    RulePhrase(
        rf"(?:(?<!in the )|(?<=card in the )|(?<=one in the )){_MIDDLE}(?: card| one)?(?: of the cross)?"
        rf"(?:{_ASIDE}|,)"
        rf"{_ARE}(?: ?[=:])? \(?(?:wild|joker)|wild(?: card)?(?::| is)?(?: in)?(?: the)? {_MIDDLE}",
        "center=wild|middle=wild",
        "center=plain",
        met_by=f"center=wild|{_OWN_WILDS}",
    ),
    RulePhrase(
        rf"no queens?\b{_GAP}(?:re ?deal|dealt again|deal again)|re ?deal\w*\b{_GAP}no queen",
        "no_queen=redeal",
        has_a_condition=True,
        is_optional=True,
    ),
    RulePhrase(
        rf"(?:last\b{_GAP}queen|queen\b{_GAP}last)\b{_GAP}(?:nothing is wild|nothing's wild|no wild)",
        "last_queen=none",
        has_a_condition=True,
        is_optional=True,
    ),
    RulePhrase(
        r"(?:don't|do not|no) need (?:for |to have |to hold )?a king"
        r"|no king (?:is )?(?:needed|required)|with or without a king|king or no king"
        r"|kings (?:are|were) wild,? and so (?:is|are) (?:the|your|each player's) low",
        "needs_king=off",
        is_optional=True,
    ),
    RulePhrase(
        r"(?:need|must have|must hold|only if you (?:have|hold)|only with) a king",
        "needs_king=on",
        is_optional=True,
    ),
    RulePhrase(
        r"(?:draw|take|discard)s? (?:up to|as many as|all) (4|5|four|five)(?![^.]*\bace)",
        "max_draw={0}",
        is_optional=True,
    ),
    RulePhrase(
        rf"(?<![$€£.\w])({COUNT}) raises?(?: rule| max\w*| cap| limit| (?:a|per) round)", "max_raises={0}"
    ),
    RulePhrase(
        rf"(?:max(?:imum)?|cap(?:ped)?|limit(?:ed)?|up to|at most)(?: of| at| to)? ({COUNT}) raises",
        "max_raises={0}",
    ),
    RulePhrase(
        r"unlimited raises|no (?:cap|limit) on (?:the )?(?:number of )?rais\w+|uncapped", "max_raises=none"
    ),
    RulePhrase(
        r"low(?:est)?(?: up| door)? card (?:brings|must bring|has to bring|is forced|starts|opens)",
        "opener=low-card",
        is_optional=True,
    ),
    RulePhrase(r"no bring ?in", "opener=high", is_optional=True),
    RulePhrase(
        r"high(?:est)?(?: up)? (?:card|hand|board)(?: showing)? (?:starts|opens|bets first|acts first)",
        "opener=high",
        is_optional=True,
        is_weak=True,
    ),
    RulePhrase(rf"(?:until|till)\b{_GAP}\bbeats?", "turn=until-best", is_optional=True),
    RulePhrase(
        rf"(?:locked|lock)\b{_GAP}(?:only call|call only|can(?:'t|not) (?:bet|raise)|may not (?:bet|raise))",
        "locked=call-only",
        is_optional=True,
    ),
    RulePhrase(rf"(?:locked|lock)\b{_GAP}side pot", "locked=side-pot", is_optional=True),
    RulePhrase(
        rf"(?:both ways|hog|pig|swing)\b{_GAP}(?:win\w* (?:both )?outright|ties? (?:loses?|is a loss))"
        r"|a tie loses",
        "both_tie=loses",
        has_a_condition=True,
        is_optional=True,
    ),
    RulePhrase(
        r"bet(?:s|ting)? (?:starts?|begins?|only) (?:on|with|after|from) (?:the )?third",
        "betting=stud",
        is_optional=True,
    ),
    RulePhrase(
        rf"trumps?\b{_GAP}(?:turned|flipped|cut)|(?:turn|flip|cut)\w*\b{_GAP}for trumps?|turned trump",
        "trump=turned",
        is_optional=True,
    ),
    RulePhrase(
        rf"pass(?!ed)\w*\b{_GAP}(?:in a row|running|consecutive)|(?:consecutive|straight) passes",
        "passes=in-a-row",
        has_a_condition=True,
        is_optional=True,
    ),
    RulePhrase(r"under always (?:beats|wins)|any under beats", "under=always", is_optional=True),
    RulePhrase(
        rf"over (?:[0-9]|five|three|seven|the low)\b{_GAP}(?:can(?:'t|not) win (?:the )?low|(?:must"
        r"|have to) (?:go|play) high)",
        "over_low=plays-high",
        has_a_condition=True,
        is_optional=True,
    ),
    RulePhrase(rf"closest to ([0-9]+)\b{_GAP}closest to ([0-9]+)", "targets={0}/{1}", is_optional=True),
    RulePhrase(
        rf"(?:broke|busted|out of (?:money|chips))\b{_GAP}plays? (?:for )?free",
        "short=plays-free",
        has_a_condition=True,
    ),
    RulePhrase(r"table stakes", "short=side-pot"),
    RulePhrase(rf"smallest chip(?: is|:)(?: an?)? ({SUM})", "chip={0}"),
    RulePhrase(
        r"low ?ball|low(?: hand)? only|for low only|(?:lowest|worst) hand wins|played for low",
        met_by="split=low-only|^(?:bad|razz|archie|three-legged)",
    ),
    RulePhrase(
        r"(?<![$€£\w] )(?<![$€£\w])2 7(?![ ,]*[0-9])|deuce to seven|2 to 7(?! p)|kansas city",
        met_by="^(?:deuce|badeucy)",
    ),
    RulePhrase(r"ace to six", met_by="^london"),
    RulePhrase(r"badugi|badeucy", met_by="^(?:bad|razzdugi)"),
    RulePhrase(
        r"(?:6|six) ?(?:\+|plus)(?! ?[$0-9])|short deck|stripped deck", met_by="^(?:short|manila|mexican)"
    ),
    RulePhrase(r"pineapple|irish poker", met_by="pineapple|^irish"),
    RulePhrase(
        r"courchevel|big o|(?:five|six|5|6) card (?:omaha|plo)|plo ?[56]",
        met_by="card-omaha|^(?:big-o|courch|drawmaha)",
    ),
    RulePhrase(r"double (?:board|flop)|bomb pot", met_by="^double-board"),
    RulePhrase(r"(?:triple|double) draw", met_by="triple-draw|^(?:bad|archie)"),
    RulePhrase(r"anaconda|pass the trash", met_by="pass_bets="),
    RulePhrase(r"(?:run|ran|running) it twice|kill pot"),
    RulePhrase(r"straddle[sd]?(?! the)", "straddle=on"),
    RulePhrase(r"roll your own", met_by="betting=|roll|^(?:mexican|shifting)"),
    RulePhrase(r"no pee?a?k", met_by="turn=|^(?:old-man|no-peek|indian)"),
    RulePhrase(r"high(?:est)? spade|chicago(?= rules| style)", met_by="^(?:high-)?chicago|^black"),
    RulePhrase(r"low(?:est)? spade|(?:low|little) chicago", met_by="^low-chicago"),
    RulePhrase(r"black mariah?", met_by="^black"),
    RulePhrase(
        rf"(?:low(?:est)?|little)(?: \w+){{0,5}} (?:hole|down)(?: cards?)?{_ARE} wild|low hole",
        met_by="needs_king=|^(?:low-hole|roll-your)",
    ),
)
