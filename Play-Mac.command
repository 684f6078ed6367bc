#!/bin/sh
# Double-click to play on macOS or Linux. This only finds a Python; scripts/launch.py does the rest.

case $0 in
    */*) launch=${0%/*}/scripts/launch.py ;;
    *) launch=scripts/launch.py ;;
esac

finish() {
    # Many terminals close as soon as the script ends. 130 is Ctrl-C.
    if [ "$1" -ne 0 ] && [ "$1" -ne 130 ] && [ -t 0 ]; then
        printf '\nPress Enter to close. 按回车键关闭。' >&2
        read -r _
    fi
    exit "$1"
}

if [ ! -f "$launch" ]; then
    printf '%s\n' >&2 \
        "The rest of the game is missing. Unpack the whole ZIP, and open this file in that folder." \
        "找不到游戏的其他文件。请先解压整个 ZIP，再在解压出的文件夹里打开这个文件。"
    finish 1
fi

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    python=$(command -v "$name") || continue
    # Without the developer tools, Apple's python3 only opens a dialog that offers them.
    if [ "$python" = /usr/bin/python3 ] && [ -x /usr/bin/xcode-select ]; then
        /usr/bin/xcode-select -p >/dev/null 2>&1 || continue
    fi
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        "$python" "$launch" "$@"
        finish $?
    fi
done

printf '%s\n' >&2 \
    "The game needs Python 3.11 or newer, and none was found on this computer." \
    "Install it from https://www.python.org/downloads/ and open this file again." \
    "" \
    "游戏需要 Python 3.11 或更新的版本，但这台电脑上没有找到。" \
    "请到 https://www.python.org/downloads/ 下载安装，然后重新打开这个文件。"
finish 1
