"""The browser's short rules page, as (English, Chinese). A line break starts a paragraph."""

MESSAGES = {
    "rules.title": ("How to play", "玩法"),
    "rules.at_this_table": ("House rules at this table", "这一桌的规矩"),
    "rules.differences": ("How it differs from Dou Dizhu", "和斗地主有什么不同"),
    "rules.differs_alone": (
        "No bidding, and 18 cards each. Whoever gets the black ace plays alone, in secret.",
        "不叫地主，每人 18 张。谁摸到黑桃 A，谁就一打二，身份保密。",
    ),
    "rules.differs_jokers": (
        "Both jokers are only the highest pair, not a rocket.",
        "没有王炸，大小王只是最大的对子。",
    ),
    "rules.differs_straight": ("Four cards make a straight.", "四张就能成顺子。"),
    "rules.differs_sisters": (
        "Two pairs in a row are enough, and they run up to 2.",
        "两对相连就能出，叫姊妹对，能连到 2。",
    ),
    "rules.differs_bomb": (
        "2222 is the highest play. There is no four with two.",
        "2222 最大。没有四带二。",
    ),
    "rules.differs_planes": (
        "A plane needs wings. It may join K to A, or A to 2, but not both.",
        "飞机必须带翅膀。A 可以连 K，也可以连 2，但不能两头都连。",
    ),
    "rules.differs_tribute": (
        "A round can be drawn, and losers hand over their best card after the next deal.",
        "有平局；输家下一局要把最大的牌进给赢家。",
    ),
    "rules.plays": ("What you can play", "牌型"),
    "rules.plays_text": (
        "From low to high: 3 4 5 6 7 8 9 10 J Q K A 2, small joker (moon), big joker (sun)."
        " Suits do not count. A straight stops at A.",
        "从小到大：3 4 5 6 7 8 9 10 J Q K A 2、小王、大王。花色不分大小，顺子最多连到 A。",
    ),
    "rules.turns": ("Taking turns", "出牌"),
    "rules.turns_text": (
        "Race to get rid of your cards. In the first round, whoever gets the face-up card leads.\n"
        "Going clockwise, pass, or beat the play with a higher one of the same kind and length, or"
        " with a bomb. When the others pass, you lead again.\n"
        "The black ace is an ordinary ace, but playing it shows who you are.",
        "比谁先把牌出完。第一局由摸到明牌的人先出。\n"
        "按顺时针轮流，可以不要，也可以用牌型、张数相同而更大的牌管上，或者用炸弹。"
        "别人都不要，就由你重新出。\n"
        "黑桃 A 和别的 A 一样大，只是一打出来，身份就亮了。",
    ),
    "rules.winning": ("Winning", "胜负"),
    "rules.winning_text": (
        "The black ace goes out first: it wins 2 points, and the others lose 1 each.\n"
        "It goes out second: a draw.\n"
        "Both others go out: it loses 2 points, and they win 1 each.",
        "黑 A 头一个出完：黑 A 得 2 分，另两家各扣 1 分。\n"
        "黑 A 第二个出完：平局。\n"
        "另两家都先出完：黑 A 扣 2 分，另两家各得 1 分。",
    ),
    "rules.tribute": ("Tribute", "进粮"),
    "rules.tribute_text": (
        "After the next deal, each loser gives each winner their highest card, if it is a joker, a"
        " 2 or an ace other than the black ace. The winner gives back any card but the black ace,"
        " and a payer leads.\n"
        "A loser who is dealt both jokers resists, and then nobody pays. When nothing is paid,"
        " whoever went out first leads.",
        "下一局发完牌，输家把最大的牌进给赢家，只进王、2 和 A，黑桃 A 不进。"
        "赢家任选一张还回去（黑桃 A 除外），由进粮的人先出。\n"
        "输家摸到大小王就抗粮，这一局谁也不用进。没人进粮时，由上一局最先出完的人先出。",
    ),
    "rules.rulings": ("Where tradition is silent", "本程序的裁定"),
    "rules.rulings_text": (
        "These are this program's rulings. The points are its own addition.\n"
        "After a pass you may play again in the same trick. A player's last cards can be beaten;"
        " if they are not, the next player leads.\n"
        "Both jokers may be the pair that goes with a triple or a biplane. No run wraps from 2"
        " to 3.\n"
        "All three see tribute and returns. Of two payers, the one who paid the higher card leads.",
        "以下几条传统玩法没有定论，是本程序定的。计分也是本程序加的。\n"
        "这次不要，再轮到时还能管。最后一手牌照样可以管；没人管，就由下家出。\n"
        "三带二和双翼飞机可以带大小王。2 和 3 不相连。\n"
        "进粮、还粮三家都看得见。两家都进粮时，进的牌大的先出。",
    ),
    "rules.open_sides": ("Playing with open sides", "明着打"),
    "rules.open_sides_text": (
        "A table's rules have a choice that suits beginners: whoever"
        " gets the black ace shows it straight after the deal, and keeps it. Everyone then knows"
        " their partner from the start.",
        "在设置里可以打开“发完牌就亮黑桃 A”：谁摸到就先亮给大家看，牌仍留在手里。"
        "谁和谁一伙从头就清楚，适合新手。",
    ),
    "rules.keys": ("With a keyboard", "键盘操作"),
    "rules.keys_text": (
        "Type ranks to pick cards: T or 10 for a ten, B for the small joker, R for the big one."
        " Enter plays, Space passes, H hints, Backspace puts one card back and Esc all of them."
        " The arrow keys walk along the hand, where Space picks a card.",
        "直接输入点数选牌：T 或 10 是 10，B 是小王，R 是大王。回车出牌，空格不要，H 提示，"
        "退格放回一张，Esc 全部放回。也可以用左右方向键在手牌上移动，这时空格是选牌。",
    ),
}


def _reworded(key: str, english: tuple[str, str], chinese: tuple[str, str]) -> tuple[str, str]:
    """That message, with one part replaced in each language."""
    return MESSAGES[key][0].replace(*english), MESSAGES[key][1].replace(*chinese)


# What is said instead at a table with a house rule.
MESSAGES |= {
    "rules.differs_planes_bare": _reworded(
        "rules.differs_planes",
        ("A plane needs wings.", "At this table a plane may fly without wings."),
        ("飞机必须带翅膀。", "这一桌飞机可以不带翅膀。"),
    ),
    "rules.differs_sisters_no_ka2": _reworded(
        "rules.differs_sisters",
        (", and they run up to 2.", ". At this table they may join K to A, or A to 2, not both."),
        ("，能连到 2。", "。这一桌 A 可以连 K，也可以连 2，但不能两头都连。"),
    ),
    "rules.tribute_text_split": _reworded(
        "rules.tribute_text",
        ("nobody pays.", "nobody pays. At this table, so do two losers with one joker each."),
        ("谁也不用进。", "谁也不用进。这一桌两个输家各有一张王也算抗粮。"),
    ),
    "rules.differs_alone_open": _reworded(
        "rules.differs_alone",
        (", in secret.", ", and at this table shows it."),
        ("身份保密。", "这一桌发完牌就亮身份。"),
    ),
    "rules.turns_text_open": _reworded(
        "rules.turns_text",
        (", but playing it shows who you are.", "."),
        ("，只是一打出来，身份就亮了。", "。"),
    ),
    "rules.open_sides_text_on": _reworded(
        "rules.open_sides_text",
        ("A table's rules have a choice that suits beginners:", "At this table,"),
        ("在设置里可以打开", "这一桌打开了"),
    ),
}
