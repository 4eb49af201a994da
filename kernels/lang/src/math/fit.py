#!/usr/bin/env python3
"""Writes fits.rs: `python3 fit.py > fits.rs`. Needs mpmath.

Each polynomial minimises the greatest relative error of the function that it is a part of. Its
coefficients are rounded from the lowest power up, and the others are fitted again after each.
"""

import struct

from mpmath import (asin, atan, atanh, cos, cosh, erf, erfc, exp, expm1, floor, log, log1p, lu_solve,
                    matrix, mp, mpf, pi, polyval, sin, sinh, sqrt, tan)

mp.prec = 300


def odd(function):
    """For function(x) = x + x³ P(x²)."""
    return lambda z: (function(sqrt(z)) - sqrt(z), z * sqrt(z), function(sqrt(z)))


def even(function):
    """For function(x) = 1 + x² P(x²)."""
    return lambda z: (function(sqrt(z)) - 1, z, function(sqrt(z)))


# A part gives, for an argument: what P must supply, P's factor, and what the error is relative to.
# The last two numbers are the terms for f32 and for f64.
FITS = [
    ("exp", "exp(x) = 1 + x + x² P(x), for |x| < 0.35",
     lambda x: (expm1(x) - x, x * x, expm1(x)), (-0.35, 0.3501), 5, 10),
    ("exp2", "2^x = 1 + x P(x), for |x| ≤ 0.5", lambda x: (2**x - 1, x, 2**x), (-0.5, 0.5001), 6, 11),
    ("ln", "ln(1 + x) = x + x² P(x), for x from -0.25 to 0.5",
     lambda x: (log1p(x) - x, x * x, log1p(x)), (-0.25, 0.5), 9, 0),
    ("atanh", "2 atanh(x/2) = x + x³/12 + x⁵ P(x²), for |x| ≤ 0.4",
     lambda z: (2 * atanh(sqrt(z) / 2) - sqrt(z) * (1 + z / 12), z**2.5, sqrt(z)), (0, 0.16), 3, 8),
    ("sin", "sin(x) = x + x³ P(x²), for |x| < 0.8", odd(sin), (0, 0.63), 3, 6),
    ("cos", "cos(x) = 1 + x² P(x²), for |x| < 0.8", even(cos), (0, 0.63), 4, 7),
    ("tan", "tan(x) = x + x³ P(x²), for |x| < 0.8", odd(tan), (0, 0.63), 7, 14),
    ("asin", "asin(x) = x + x³ P(x²), for |x| ≤ 0.5", odd(asin), (0, 0.25), 5, 12),
    ("atan", "atan(x) = x + x³ P(x²), for |x| ≤ 1", odd(atan), (0, 1), 8, 19),
    ("sinh", "sinh(x) = x + x³ P(x²), for |x| < 0.35", odd(sinh), (0, 0.1225), 2, 5),
    ("cosh", "cosh(x) = 1 + x² P(x²), for |x| < 0.35", even(cosh), (0, 0.1225), 3, 5),
    ("erf", "erf(x) = 1 - exp(-x - x P(x)), until that rounds to 1",
     lambda x: (-log(erfc(x)) - x, x, erf(x) / erfc(x)), (0, {4: 4, 8: 6}), 9, 23),
]


def single(x):
    """The shortest text of the nearest f32."""
    bits = struct.pack("f", float(x))
    texts = (repr(float(f"{float(x):.{digits}g}")) for digits in range(1, 12))
    return next(text for text in texts if struct.pack("f", float(text)) == bits)


def minimax(points, powers):
    """The coefficients of `powers` for points of (x, value, weight), by Remez's exchange."""
    count = len(powers) + 1
    chosen = [(2 * n + 1) * len(points) // (2 * count) for n in range(count)]
    while True:
        rows = [[points[i][0]**power for power in powers] + [(-1)**n / points[i][2]] for n, i in enumerate(chosen)]
        *found, level = lu_solve(matrix(rows), [points[i][1] for i in chosen])
        errors = [(value - polyval(found[::-1], x) * x**powers[0]) * weight for x, value, weight in points]
        peaks = []
        for i, error in enumerate(errors):
            if abs(error) < abs(level) * 0.999:
                continue
            if not peaks or (error > 0) != (errors[peaks[-1]] > 0):
                peaks.append(i)
            elif abs(error) > abs(errors[peaks[-1]]):
                peaks[-1] = i
        while len(peaks) > count:
            peaks.pop(0 if abs(errors[peaks[0]]) < abs(errors[peaks[-1]]) else -1)
        if max(map(abs, errors)) <= abs(level) * 1.01:
            return found
        chosen = peaks


def fit(part, interval, terms, size):
    low, high = (mpf(end[size] if isinstance(end, dict) else end) for end in interval)
    points = []
    for n in range(400):
        x = low + (high - low) * (1 - cos(pi * (n + 0.5) / 400)) / 2
        wanted, factor, whole = part(x)
        points.append((x, wanted / factor, abs(factor / whole)))
    rounded = []
    for power in range(terms):
        # Dividing by x^power leaves a fit of the same kind.
        lowest = float(minimax(points, range(terms - power))[0])
        lowest = struct.unpack("f", struct.pack("f", lowest))[0] if size == 4 else lowest
        points = [(x, (value - lowest) / x, weight * abs(x)) for x, value, weight in points]
        rounded.insert(0, lowest)
    return rounded


def rows(items, each):
    return "\n".join("        " + " ".join(f"{item}," for item in items[at : at + each])
                     for at in range(0, len(items), each))


print("//! Written by `fit.py`. Coefficients run from the highest power down.\n")
print("#![allow(clippy::approx_constant, reason = \"a fit is near its function's series\")]\n")
print("use super::real::{Real, polynomial};\n")
for name, law, part, interval, short, long in FITS:
    print(f"polynomial! {{\n    /// The P in {law}.\n    {name}: f32 [")
    print(rows([single(c) for c in fit(part, interval, short, 4)], 5))
    if long:
        print(f"    ] f64 [\n{rows([repr(c) for c in fit(part, interval, long, 8)], 3)}")
    print("    ]\n}\n")

with mp.workprec(1400):
    words = [int(floor(2 / pi * 2 ** (64 * n))) % 2**64 for n in range(20)]
print("/// The bits of 2/π, from 64 places before the point.\n#[rustfmt::skip]")
print("pub const TWO_OVER_PI: [u64; 20] = [")
print(rows([f"0x{word:016x}" for word in words], 4).replace(" " * 8, " " * 4) + "\n];")
