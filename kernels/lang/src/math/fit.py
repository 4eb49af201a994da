#!/usr/bin/env python3
"""Writes fits.rs: `python3 fit.py > fits.rs`. Needs mpmath.

Each polynomial interpolates its function at Chebyshev nodes, and has the fewest terms that bring
its error below the given share of the type's epsilon.
"""

import struct

from mpmath import asin, atan, atanh, chebyfit, cos, exp, floor, mp, mpf, pi, sin, sinh, sqrt, tanh

mp.prec = 1400


def odd(function):
    """The P for which function(x) = x + x^3 P(x^2)."""
    return lambda z: (function(sqrt(z)) / sqrt(z) - 1) / z


def exp_tail(x):
    return (exp(x) - 1 - x) / x**2 if abs(x) > 1e-100 else mpf(1) / 2


TINY = mpf(10) ** -60
FITS = [
    ("exp", "exp(x) = 1 + x + x² P(x), for |x| < 0.35", exp_tail, (-0.35, 0.35), 0.5),
    ("ln", "2 atanh(x) = 2x + 2x³/3 + x⁵ P(x²), for x² < 0.03",
     lambda z: (2 * odd(atanh)(z) - mpf(2) / 3) / z, (TINY, 0.03), 2),
    ("sin", "sin(x) = x + x³ P(x²), for |x| < 0.8", odd(sin), (TINY, 0.64), 0.25),
    ("cos", "cos(x) = 1 - x²/2 + x⁴ P(x²), for |x| < 0.8",
     lambda z: (cos(sqrt(z)) - 1 + z / 2) / z**2, (TINY, 0.64), 0.25),
    ("asin", "asin(x) = x + x³ P(x²), for |x| ≤ 0.5", odd(asin), (TINY, 0.25), 0.4),
    ("atan", "atan(x) = x + x³ P(x²), for |x| ≤ 1", odd(atan), (TINY, 1), 0.2),
    ("sinh", "sinh(x) = x + x³ P(x²), for |x| ≤ 1", odd(sinh), (TINY, 1), 0.25),
    ("tanh", "tanh(x) = x + x³ P(x²), for |x| ≤ 0.625", odd(tanh), (TINY, 0.391), 0.5),
]


def fit(function, interval, tolerance):
    with mp.workprec(700):
        for terms in range(2, 30):
            coefficients, error = chebyfit(function, interval, terms, error=True)
            if error < tolerance:
                return coefficients
    raise ValueError("no fit")


def single(x):
    """The shortest text of the nearest f32."""
    bits = struct.pack("f", float(x))
    texts = (f"{float(x):.{digits}g}" for digits in range(1, 12))
    return next(text for text in texts if struct.pack("f", float(text)) == bits)


def rows(items, each):
    return "\n".join("        " + " ".join(f"{item}," for item in items[at : at + each])
                     for at in range(0, len(items), each))


print("//! Written by `fit.py`. Coefficients run from the highest power down.\n")
print("use super::real::{Real, polynomial};\nuse crate::device;\n")
for name, law, function, interval, share in FITS:
    short = [single(c) for c in fit(function, interval, share * 2.0**-23)]
    long = [repr(float(c)) for c in fit(function, interval, share * 2.0**-52)]
    print(f"polynomial! {{\n    /// The P in {law}.\n    {name}: f32 [\n{rows(short, 5)}")
    print(f"    ] f64 [\n{rows(long, 3)}\n    ]\n}}\n")

words = [int(floor(2 / pi * 2 ** (64 * n))) % 2**64 for n in range(20)]
print("/// The bits of 2/π, from 64 places before the point.\n#[rustfmt::skip]")
print("pub const TWO_OVER_PI: [u64; 20] = [")
print(rows([f"0x{word:016x}" for word in words], 4).replace(" " * 8, " " * 4) + "\n];")
