"""The page of strategy, as (English, Chinese). `benchmarks.secret` measures what it says."""

MESSAGES = {
    "strategy.title": ("How to win", "取胜窍门"),
    "strategy.note": ("Seven tips from the bots' games", "从电脑对局里总结的七条"),
    "strategy.secret": ("With the black ace, keep it quiet", "拿到黑 A，先藏住"),
    "strategy.secret_text": (
        "While the other two do not know who is alone, they waste high cards on each other. That"
        " is worth almost as much to you as another 2. Play your other aces first. Playing the"
        " black one first gives up over a third of that.",
        "另外两家不知道谁是黑 A，就会互相压牌，白白耗掉大牌，这差不多等于你多了一张 2。"
        "有别的 A 就先出别的，急着出黑 A，这点便宜就少了四成。",
    ),
    "strategy.blend_in": ("Play like the other two", "别让人看出来"),
    "strategy.blend_in_text": (
        "A good holder follows low cards about as often as anyone else. Do the same, and your"
        " play gives less away.",
        "会打的黑 A，跟小牌和别人一样勤，不多也不少。打得和大家一样，才不容易露馅。",
    ),
    "strategy.unknown": ("Until you know the sides, save your high cards", "敌我不明，留着大牌"),
    "strategy.unknown_text": (
        "Get rid of your low cards when you can. Let most aces, 2s and jokers go by, because that"
        " player may be your partner.",
        "能顺的小牌就顺掉。别人出 A、2 或者王，多半让过去，说不定他正是你的搭档。",
    ),
    "strategy.known": ("Once you know, squeeze the holder", "认出黑 A，就使劲挤"),
    "strategy.known_text": (
        "Beat the holder nearly every time that you can. You may slip a small card over your"
        " partner's low one, but leave their high cards alone.",
        "黑 A 出的牌，管得上就尽量管。搭档出小牌，可以顺一张；搭档出大牌，就别压了。",
    ),
    "strategy.draw": ("Play for the draw", "赢不了就保平"),
    "strategy.draw_text": (
        "Among good players, the holder wins only about one round in four. Going out second still"
        " saves two points and the tribute, so do not give up when another player goes out.",
        "高手过招，黑 A 四局里也就赢一局。第二个出完，照样能保住两分，下一局也不用进粮，"
        "所以有人先走了也别泄气。",
    ),
    "strategy.cards": ("Know what your cards are worth", "掂量一下手里的牌"),
    "strategy.cards_text": (
        "The big joker is worth two small jokers, or three 2s. A bomb is worth more than the"
        " small joker. The first lead is worth about a 2, and good players mostly spend it on low"
        " cards.",
        "一张大王顶两张小王，或者三张 2。一个炸弹比小王还值钱。先出牌大约值一张 2，"
        "高手多半用它先走小牌。",
    ),
    "strategy.tribute": ("A win pays twice", "赢一局，得两回好处"),
    "strategy.tribute_text": (
        "The tribute that a winning holder takes is worth more than half a point in the next"
        " round. When you return a card, give a low one that fits nothing in your hand.",
        "黑 A 赢了，下一局吃进的粮还值半分多。还粮的时候，挑一张凑不成牌的小牌还回去。",
    ),
}
