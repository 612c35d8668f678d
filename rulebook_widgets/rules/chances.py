"""How a chance or an average is written, in every game."""

from fractions import Fraction


def decimal(amount: Fraction, places: int = 1) -> str:
    """An amount to so many places, such as `2.50` or `-0.25`. A half is rounded away from zero."""
    size = int(abs(amount) * 10**places + Fraction(1, 2))
    units, rest = divmod(size, 10**places)
    sign = "-" if amount < 0 and size else ""
    return f"{sign}{units}.{rest:0{places}}" if places else f"{sign}{units}"


def hundredths(amount: Fraction) -> str:
    """An average to two places, such as `2.50` or `−0.25`."""
    return decimal(amount, 2).replace("-", "−")


def percent(chance: Fraction) -> str:
    """A chance to a tenth of a per cent. Only what is sure reads 100%, and what cannot be, 0%."""
    rounded = decimal(chance * 100).removesuffix(".0")
    if 0 < chance < 1 and rounded in ("0", "100"):
        return "<0.1%" if rounded == "0" else ">99.9%"
    return f"{rounded}%"


def odds(chance: Fraction) -> str:
    """`3/8 (37.5%)`."""
    return percent(chance) if chance.denominator == 1 else f"{chance} ({percent(chance)})"
