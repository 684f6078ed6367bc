"""The game's words, as (English, Chinese)."""

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_JOKERS = {"B": ("small joker", "小王"), "R": ("big joker", "大王")}
_FACES = {rank: rank.replace("T", "10") for rank in "3456789TJQKA2"}

MESSAGES: dict[str, tuple[str, str]] = {
    "rank.T": ("10", "10"),
    **{f"rank.{joker}": names for joker, names in _JOKERS.items()},
    "card.T": ("10", "10"),
    **{f"card.{joker}": names for joker, names in _JOKERS.items()},
    **{
        f"card.{rank}{suit}": (face + symbol, symbol + face)
        for rank, face in _FACES.items()
        for suit, symbol in _SUITS.items()
    },
    "kind.single": ("single", "单张"),
    "kind.pair": ("pair", "对子"),
    "kind.triple": ("triple", "三张"),
    "kind.triple_single": ("three with one", "三带一"),
    "kind.triple_pair": ("three with two", "三带二"),
    "kind.straight": ("straight", "顺子"),
    "kind.sisters": ("sisters", "姊妹对"),
    "kind.plane": ("bare plane", "不带翅膀的飞机"),
    "kind.monoplane": ("monoplane", "单翼飞机"),
    "kind.biplane": ("biplane", "双翼飞机"),
    "kind.bomb": ("bomb", "炸弹"),
    "a_kind.single": ("a single card", "单张"),
    "a_kind.pair": ("a pair", "对子"),
    "a_kind.triple": ("a triple", "三张"),
    "a_kind.triple_single": ("three with one", "三带一"),
    "a_kind.triple_pair": ("three with two", "三带二"),
    "a_kind.straight": ("a straight", "顺子"),
    "a_kind.sisters": ("a run of sisters", "姊妹对"),
    "a_kind.plane": ("a bare plane", "不带翅膀的飞机"),
    "a_kind.monoplane": ("a monoplane", "单翼飞机"),
    "a_kind.biplane": ("a biplane", "双翼飞机"),
    "a_kind.bomb": ("a bomb", "炸弹"),
    "number.1": ("one", "一"),
    "number.2": ("two", "两"),
    "number.3": ("three", "三"),
    "number.4": ("four", "四"),
    "plural.1": ("", ""),
    "plural.*": ("s", ""),
    "cards.1": ("1 card", "1 张"),
    "cards.*": ("{} cards", "{} 张"),
    "house.bare_planes": ("Planes may fly with nothing attached", "飞机可以不带翅膀"),
    "house.sisters_ka2": ("Sisters may hold K, A and 2 together", "姊妹对可以连 KKAA22"),
    "house.split_jokers_resist": (
        "Two payers with one joker each resist together",
        "两家各有一张王也能抗粮",
    ),
    "house.open_sides": ("The black ace is shown after the deal", "发完牌就亮黑桃 A"),
    "switch.True": ("yes", "是"),
    "switch.False": ("no", "否"),
}
