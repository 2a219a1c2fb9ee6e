"""Polynomials with whole coefficients, lowest power first. A step is a multiplication or addition.

Nothing here divides modulo a number, so any modulus will do, prime or not.
"""

from math import factorial, log2
from operator import mul, sub

from knightrook.keypad.cost import Phase, Steps, addition_seconds, multiplication_seconds

Polynomial = list[int]


def characteristic(traces: list[int]) -> Polynomial:
    """The characteristic polynomial of an n by n matrix, from the traces of its powers 1 to n.

    These are Newton's identities. Each division is exact, as the coefficients are whole.
    """
    highest_first = [1]
    for k in range(1, len(traces) + 1):
        highest_first.append(-sum(map(mul, reversed(highest_first), traces)) // k)
    return highest_first[::-1]


def product(left: Polynomial, right: Polynomial) -> Polynomial:
    return [_product_term(left, right, power) for power in range(len(left) + len(right) - 1)]


def _product_term(left: Polynomial, right: Polynomial, power: int) -> int:
    return sum(map(mul, left[max(0, power + 1 - len(right)) :], right[power::-1]))


def square_directly(terms: Polynomial) -> Steps[Polynomial]:
    """Multiply every coefficient by every other: best while they are small."""
    square = []
    for power in range(2 * len(terms) - 1):
        square.append(_product_term(terms, terms, power))
        yield 2 * (len(terms) - abs(power + 1 - len(terms)))
    return square


def plan_square_directly(size: int, bits: float) -> Phase:
    each = multiplication_seconds(bits, bits) + addition_seconds(2 * bits)
    return Phase(2 * size**2, size**2 * each)


def square_by_interpolation(terms: Polynomial) -> Steps[Polynomial]:
    """Square the values at 2n - 1 points, and find the polynomial through the results.

    That takes 2n - 1 long multiplications in place of n * n. All the other steps have one small
    operand, and so are cheap beside them once the coefficients are long.
    """
    points = range(1 - len(terms), len(terms))
    differences = []
    for point in points:
        value = 0
        for coefficient in reversed(terms):
            value = value * point + coefficient
        differences.append(value * value)
        yield 2 * len(terms) + 1
    newton_form = []
    for order in range(len(points)):
        newton_form.append(differences[0] // factorial(order))
        differences = list(map(sub, differences[1:], differences))
        yield len(differences) + 1
    square: Polynomial = []
    for point in reversed(points):
        lower = [newton_form.pop(), *square]
        square = [low - point * high for low, high in zip(lower, [*square, 0], strict=True)]
        yield 2 * len(square)
    return square


def plan_square_by_interpolation(size: int, bits: float) -> Phase:
    points = max(0, 2 * size - 1)
    steps = points * (2 * size + 1) + 3 * points * (points + 1) // 2
    bits += size * log2(size + 1)
    long_products = points * multiplication_seconds(bits, bits)
    return Phase(steps, long_products + steps * addition_seconds(1.6 * bits))


def remainder(terms: Polynomial, divisor: Polynomial, mod: int | None) -> Steps[Polynomial]:
    """`terms` modulo `divisor`, whose highest coefficient is 1."""
    terms, lower = terms.copy(), divisor[:-1]
    while len(terms) > len(lower):
        top = terms.pop() % mod if mod else terms.pop()
        tail = slice(len(terms) - len(lower), None)
        terms[tail] = [term - top * factor for term, factor in zip(terms[tail], lower, strict=True)]
        yield 2 * len(lower)
    return [term % mod for term in terms] if mod else terms
