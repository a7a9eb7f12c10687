"""exp and log from the four basic operations, so that every machine gets the same bits."""

from ..jit import kernel

_HALVINGS = 10
_LOG_OF_TWO = 0.6931471805599453


@kernel
def exp(power: float) -> float:
    small = min(max(power, -60.0), 60.0) / (1 << _HALVINGS)
    result = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4 * (1 + small / 5))))
    for _ in range(_HALVINGS):
        result *= result
    return result


@kernel
def log(number: float) -> float:
    """The natural logarithm of a number above 0."""
    twos = 0
    while number < 0.75:
        number, twos = number * 2, twos - 1
    while number > 1.5:
        number, twos = number / 2, twos + 1
    ratio, series = (number - 1) / (number + 1), 0.0
    for odd in range(13, 0, -2):
        series = series * ratio * ratio + 1 / odd
    return twos * _LOG_OF_TWO + 2 * ratio * series


@kernel
def sigmoid(log_odds: float) -> float:
    """The probability that these log-odds stand for."""
    return 1 / (1 + exp(-log_odds))
