"""A friend's link as docs/formats.md describes it, with any claim, true or false."""

import string

DIGITS = string.digits + string.ascii_lowercase
HELP = ["none", "hints", "coach", "unknown"]


def base_36(number):
    return (base_36(number // 36) if number >= 36 else "") + DIGITS[number % 36]


def with_check(query, body):
    check = 0
    for letter in query + body:
        check = (check * 131 + ord(letter)) % 1_679_609
    return body + base_36(check).rjust(4, "0")


def code_of(query, start, line, *, won=True, aid="none", excess=0, seconds=270, length=None):
    digits = [(int(won), 2), (HELP.index(aid), 4), (length or len(line), 1000)]
    digits += [(excess, 10_000), (seconds, 1_000_000)]
    position = start
    for move in line:
        choices = sorted(map(str, position.legal_moves()))
        digits.append((choices.index(str(move)), len(choices)))
        position = position.play(move)
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    return with_check(query, "1" + base_36(number))


def friends_link(query, start, line, **claims):
    return f"?{query}&friend={code_of(query, start, line, **claims)}"
