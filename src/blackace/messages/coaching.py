"""What the coach says, as (English, Chinese)."""

_REASONS = {
    "goes_out": ("It plays your last cards.", "这一手正好出完。"),
    "only_move": ("There is no other move.", "只能这样打。"),
    "solved_win": (
        "With one player out every card is known, and this goes out first against any defence.",
        "已经走了一家，剩下的牌都能算清：这样打，对方怎么应都是你先出完。",
    ),
    "solved_loss": (
        "With one player out every card is known: nothing goes out first unless they slip.",
        "已经走了一家，剩下的牌都能算清：只要对方不出错，怎么打都是对方先出完。",
    ),
    "partner": ("{name} is your partner.", "{name}是你的搭档。"),
    "likely_partner": (
        "{name} is probably your partner ({percent}%).",
        "{name}多半是你的搭档（{percent}%）。",
    ),
    "likely_opponent": (
        "{name} probably holds the black ace ({percent}%).",
        "黑桃 A 多半在{name}手里（{percent}%）。",
    ),
    "short_opponent": (
        "{name} has only {count:number} card{count:plural} left.",
        "{name}只剩{count:number}张牌了。",
    ),
    "short_partner": (
        "{name} has {count:number} card{count:plural} left, and may be able to go out on it.",
        "{name}只剩{count:number}张牌，也许能顺着这手走掉。",
    ),
    "hides_ace": ("It keeps the black ace hidden.", "这样不会暴露黑桃 A。"),
    "keeps_whole": (
        "It keeps your {kind:kind} {ranks:rank} whole.",
        "这样不用拆你的{kind:kind} {ranks:rank}。",
    ),
    "unbeatable": (
        "No play of its kind that is still out can beat it.",
        "外面没有更大的同样牌型了。",
    ),
    "fewer_plays": (
        "What is left can go out in {plays} play{plays:plural}, instead of {instead}.",
        "剩下的牌最少 {plays} 手就能出完，不然要 {instead} 手。",
    ),
    "keeps_high": ("It keeps your {rank:rank} for later.", "把 {rank:rank} 留到后面用。"),
    "sheds_lowest": (
        "It gets rid of your lowest card{count:plural}: {ranks:rank}.",
        "先把手里最小的 {ranks:rank} 出掉{count:plural}。",
    ),
    "simulated": (
        "It did better on average over {deals} possible deal{deals:plural}.",
        "按目前的出牌推演了 {deals} 种可能的牌，这样打平均结果更好。",
    ),
}

_CONTRASTS = {
    "gets_lead": ("You get the next lead", "下一轮由你先出"),
    "partner_leads": ("Your partner gets the next lead", "下一轮由搭档先出"),
    "secret_holds": (
        "You need not show the black ace before your last play",
        "最后一手之前不用亮黑 A ",
    ),
    "stranded": ("You end up stuck with your {rank:rank}", "{rank:rank} 最后砸在手里"),
    "out_first": ("You go out first", "你头一个出完"),
    "not_last": ("You avoid being left last", "你没被挤在最后"),
    "holder_not_first": ("The black ace fails to go out first", "黑 A 没能头一个出完"),
    "holder_last": ("The black ace is left last", "黑 A 被挤在最后"),
}
_REASONS |= {
    code: (
        english + " in {times} of {playouts} simulations, instead of {instead}.",
        "推演 {playouts} 次，" + chinese + "的有 {times} 次；另一种打法是 {instead} 次。",
    )
    for code, (english, chinese) in _CONTRASTS.items()
}

MESSAGES = {
    **{f"reason.{code}": sentences for code, sentences in _REASONS.items()},
    "terminal.review.title": ("Round {round}, as {name} saw it", "第 {round} 局，{name}的视角"),
    "terminal.review.deal": (
        "Result {points}. With three strong bots, this deal is worth {deal} to that seat.",
        "本局 {points} 分。换成三个高手电脑来打，这副牌这个座位平均得 {deal} 分。",
    ),
    "terminal.review.clean": (
        "No decision was clearly worse than the best.",
        "没有哪一手明显比最好的打法差。",
    ),
    "terminal.review.mistake": (
        "Action {action}: {played} cost {cost} points. Better: {best}.",
        "第 {action} 手：{played}，亏了 {cost} 分。更好的是：{best}。",
    ),
    "terminal.review.given_away": (
        "Given away: {points} points a round, give or take {margin}.",
        "平均每局白送 {points} 分，误差 {margin}。",
    ),
    "terminal.review.given_away_once": (
        "Given away in this round: {points} points.",
        "这一局白送了 {points} 分。",
    ),
    "terminal.review.hand": ("Hand: {cards:card}", "手牌：{cards:card}"),
    "terminal.review.standing": ("To beat: {name}'s {cards:card}", "要管的是{name}的 {cards:card}"),
    "terminal.review.working": ("Reviewing", "正在复盘"),
}
