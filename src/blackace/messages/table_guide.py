"""The guided first round's words, as (English, Chinese). A tip has a title and a text."""

import re

_BETWEEN_RANKS = re.compile(r"(?<=[\dJQK]) (?=[\dJQK])")

_TIPS = {
    "straight": (
        ("Four cards make a straight", "四张就是顺子"),
        (
            "Race to empty your hand. You lead: tap the marked 3 4 5 6, then Play.",
            "比谁先把牌出完。你先出：点一下标出的 3 4 5 6，再点“出牌”。",
        ),
    ),
    "follow": (
        ("Beat it with the same, but higher", "同样的牌型，大的管小的"),
        (
            "Same kind, same number of cards, or else pass. Your 10 J Q K beats their straight.",
            "牌型、张数都要一样，不想管可以不要。用 10 J Q K 管上。",
        ),
    ),
    "sisters": (
        ("Two pairs in a row are sisters", "两对相连，叫姊妹对"),
        (
            "Both passed, so you lead again. Two pairs are enough: play 77 88.",
            "两家都不要，又该你出。连对不用三对，两对就行：出 77 88。",
        ),
    ),
    "secret": (
        ("Who is on your side?", "谁跟你是一伙的？"),
        (
            "Whoever holds the black ace, ♠A, plays alone and in secret. Lead 44, and watch.",
            "谁摸到黑桃 A，谁就一打二，而且不用说。出一对 4，试探一下。",
        ),
    ),
    "jokers": (
        ("The black ace! {right} is your partner", "黑 A 亮了！{right}是你的搭档"),
        (
            "{left} is alone. Beat those aces with both jokers: here they are just the top pair.",
            "{left}一打二。用大小王管上这对 A：在这里，它们只是最大的对子。",
        ),
    ),
    "bombed": (
        ("Jokers are no rocket", "没有王炸"),
        (
            "Four alike are a bomb, which beats any other kind, even both jokers. Tap Pass.",
            "四张一样的是炸弹，什么牌型都能炸，大小王也不例外。点“不要”。",
        ),
    ),
    "go_out": (
        ("A 2 beats an ace", "2 比 A 大"),
        (
            "Ranks run from 3 up to K, A, 2, then the jokers. Play your last cards, 22.",
            "从 3 往上，K、A、2，再到小王、大王。把最后一对 2 出掉。",
        ),
    ),
    "out": (
        ("You are out, but it is not over", "你出完了，但还没结束"),
        (
            "You win only if your partner also goes out before the black ace.",
            "搭档也赶在黑 A 前面出完，你们才算赢。",
        ),
    ),
    "own_straight": (
        ("Four cards make a straight", "四张就是顺子"),
        (
            "Play as you like. The marked cards are one, if you want to try it.",
            "想怎么打都行。标出的四张就是顺子，可以试试。",
        ),
    ),
    "own_sisters": (
        ("Two pairs in a row are sisters", "两对相连，叫姊妹对"),
        (
            "Play as you like. The marked cards are sisters, if you want to try them.",
            "想怎么打都行。标出的四张就是姊妹对，可以试试。",
        ),
    ),
    "own_jokers": (
        ("Jokers are no rocket", "没有王炸"),
        (
            "Together they are just the top pair, and a bomb beats them. Play as you like.",
            "大小王一起出只是最大的对子，炸弹能管。想怎么打都行。",
        ),
    ),
    "own_way": (
        ("Play it your way", "照你的想法打"),
        (
            "Whoever holds ♠A is secretly alone: go out before them. Hint finds a play.",
            "摸到黑桃 A 的人暗中一打二，要赶在他前面出完。拿不准就点“提示”。",
        ),
    ),
    "own_pass": (
        ("Nothing of yours beats it", "这手管不上"),
        (
            "It takes the same kind but higher, or a bomb of four alike. Tap Pass.",
            "要有同样牌型里更大的，或者四张一样的炸弹才行。点“不要”。",
        ),
    ),
    "return": (
        ("Tribute, and the return", "进粮和还粮"),
        (
            "The loser paid you a top card. Give back any card but ♠A, such as this 3.",
            "输家把大牌进给了你。任选一张还回去（黑桃 A 除外），比如这张 3。",
        ),
    ),
    "done": (
        ("That is the whole game", "你已经学会了"),
        (
            "A new deal makes new sides: now the black ace is yours. Play on, or tap Finish.",
            "重新发牌就重新分边，这回你是黑 A。可以接着打，也可以点“完成”。",
        ),
    ),
    "done_paid": (
        ("Tribute, and the return", "进粮和还粮"),
        (
            "Losers pay their best card, and get any card back. That is all: play on, or Finish.",
            "输家进最大的牌，赢家任选一张还回来。规则就这些：接着打，或点“完成”。",
        ),
    ),
    "done_drawn": (
        ("No tribute after a draw", "平局不用进粮"),
        (
            "Otherwise losers pay their best card, and get any card back. Play on, or Finish.",
            "分出胜负时，输家进最大的牌，赢家任选一张还回去。接着打，或点“完成”。",
        ),
    ),
}


def _unbroken(sentences: tuple[str, str]) -> tuple[str, str]:
    """A play's ranks stay on one line."""
    english, chinese = (_BETWEEN_RANKS.sub("\N{NO-BREAK SPACE}", each) for each in sentences)
    return english, chinese


MESSAGES = {
    **{f"guide_title.{code}": title for code, (title, _) in _TIPS.items()},
    **{f"guide.{code}": _unbroken(text) for code, (_, text) in _TIPS.items()},
    "guided.offer": ("New here? Learn in 3 minutes", "第一次玩？三分钟学会"),
    "guided.title": ("Your first round", "新手教学"),
    "lesson.tribute": (
        "That round was a draw, so nobody pays. Had you won, the loser would give you their best"
        " card before the next round:",
        "刚才是平局，谁都不用进粮。要是你赢了，下一局开打前，输家得把最大的一张牌给你：",
    ),
    "lesson.return": (
        "Then you give any card back. Try it: tap one.",
        "然后你任选一张还回去。试一试，点一张。",
    ),
    "lesson.done": (
        "You give back the {cards:card}, and whoever paid leads. A low, lone card is usual.",
        "你还了 {cards:card}，接着由进粮的人先出。一般都还最小的单张。",
    ),
    "lesson.close": ("Got it", "明白了"),
    "guided.skip": ("Skip", "跳过"),
    "guided.finish": ("Finish", "完成"),
    "guided.endings": ("A round ends in one of three ways", "一局有三种结果"),
    "guided.next": ("Next: tribute", "下一步：进粮"),
    "ending.win": ("Black ace out first: it wins", "黑 A 头一个出完：黑 A 赢"),
    "ending.draw": ("Black ace out second: a draw", "黑 A 第二个出完：平局"),
    "ending.loss": ("Black ace left last: the two win", "黑 A 被挤在最后：另两家赢"),
    "ending.this": ("This time", "本局"),
}
