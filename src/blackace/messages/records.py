"""Why a record cannot be read or saved, as (English, Chinese)."""

_FAULTS = {
    # Places
    "place": ("{place}: {cause}", "{place}：{cause}"),
    "in_round": ("round {round}: {cause}", "第 {round} 局：{cause}"),
    "in_action": (
        "round {round}, action {action} ({line}): {cause}",
        "第 {round} 局第 {action} 步（{line}）：{cause}",
    ),
    # The file
    "unreadable": ("cannot be read: {cause}", "无法读取：{cause}"),
    "unsaved": ("cannot be saved: {cause}", "无法保存：{cause}"),
    "too_large": ("too large: a record is at most {size} MB", "文件太大：牌谱最大 {size} MB"),
    "ENOENT": ("No such file or directory", "没有这个文件或文件夹"),
    "EACCES": ("Permission denied", "没有权限"),
    "EISDIR": ("Is a directory", "这是一个文件夹"),
    "ENOSPC": ("No space left on device", "磁盘已满"),
    "not_utf8": (
        "line {line} is not UTF-8 text; save the file again with the encoding UTF-8",
        "第 {line} 行不是 UTF-8 文本，请用 UTF-8 编码重新保存",
    ),
    "changed": (
        "another program changed this file, so it is left as it is; run the command again to go"
        " on from there",
        "别的程序改动了这个文件，所以没有覆盖它；重新运行命令就能接着打",
    ),
    "not_toml": ("not valid TOML: {cause}", "不符合 TOML 格式：{cause}"),
    "not_toml_at": (
        "not valid TOML: {cause}: line {line} is {text}",
        "第 {line} 行不符合 TOML 格式：{text}（{cause}）",
    ),
    "dotted_keys": (
        "line {line}: its keys have too many dotted parts",
        "第 {line} 行：字段名里用点分开的层数太多",
    ),
    "long_extras": ("the names of its extra tables are too long", "附加表的名字太长"),
    "deep_extras": ("its extra fields are nested too deeply", "附加字段嵌套得太深"),
    # Fields
    "no_format": (
        "format: missing; a record begins with the line format = {format}",
        "缺少 format：牌谱的第一行应该是 format = {format}",
    ),
    "bad_format": (
        "format: expected a whole number without quotes, such as {format}",
        "format 应该是不带引号的整数，比如 {format}",
    ),
    "newer_format": (
        "format: this record is in the newer format {found}, and this release of blackace reads"
        " up to format {format}; upgrade blackace to open it",
        "这份牌谱用的是较新的格式 {found}，当前的 blackace 只能读到格式 {format}；请先升级",
    ),
    "players": (
        "players: expected three names, found {count}",
        "players 应该有三个名字，这里有 {count} 个",
    ),
    "rounds": (
        "round: each round begins with the line [[round]]",
        "每一局都要以 [[round]] 这一行开头",
    ),
    "rules": (
        "expected a table that begins with the line [rules]",
        "应该是以 [rules] 这一行开头的表",
    ),
    "unknown_rule": (
        "{name} is not a house rule; they are {rules}",
        "没有 {name} 这条规矩；可选的有 {rules}",
    ),
    "rule_value": (
        "{name} must be true or false, without quotes",
        "{name} 只能写 true 或 false，不加引号",
    ),
    "stray_rule": ("{name} belongs under the line [rules]", "{name} 应该写在 [rules] 这一行下面"),
    "twice": ("{name}: given twice, in different spellings", "{name} 用不同的写法写了两遍"),
    "misspelt": (
        "{name} is not a field; did you mean {meant}?",
        "没有 {name} 这个字段，是不是想写 {meant}？",
    ),
    "missing": ("{name}: missing", "缺少 {name}"),
    "not_texts": (
        '{name}: expected a list of texts in quotes, such as ["…", "…"]',
        '{name} 应该是带引号的文字列表，比如 ["…", "…"]',
    ),
    "face_up": (
        'face_up: expected one card in quotes, such as "7h"',
        'face_up 应该是带引号的一张牌，比如 "7h"',
    ),
    # Actions
    "no_seat": ("an action begins with its seat: 0, 1 or 2", "每一步要以座位号 0、1 或 2 开头"),
    "out_of_turn": (
        "out of turn: it is seat {turn}'s turn, not seat {seat}'s",
        "次序不对：该座位 {turn} 出牌，不是座位 {seat}",
    ),
}

MESSAGES = {f"record.{code}": sentences for code, sentences in _FAULTS.items()}
