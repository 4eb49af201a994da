//! What rustc accepts and staging cannot do is refused at its line, and never guessed.

use std::ops::Deref;

use kernarg::{Definition, ErrorKind, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases};

cases![
    recursion_is_refused_at_its_line,
    hidden_code_is_refused,
    chain_of_a_hundred_calls_is_staged,
];

#[device]
fn is_even(n: u32) -> bool {
    n == 0 || !is_even_too(n - 1)
}

#[device]
fn is_even_too(n: u32) -> bool {
    is_even(n)
}

#[kernel]
fn recurses(y: &mut [u32]) {
    y[0] = is_even(y[0]) as u32;
}

fn recursion_is_refused_at_its_line() -> Outcome {
    let parts = ["refusals.rs:", "recurse", "use a loop"];
    assert_error(
        recurses::definition().check(),
        ErrorKind::Unsupported,
        &parts,
    );
    Ok(())
}

#[device]
trait Sized2d {
    fn area(&self) -> u32 {
        0
    }
}

#[device]
struct Square(u32);

impl Sized2d for Square {
    fn area(&self) -> u32 {
        self.0 * self.0
    }
}

#[device]
struct Guard(u32);

impl Drop for Guard {
    fn drop(&mut self) {
        assert_eq!(self.0, 0);
    }
}

#[device]
struct Counted(u32);

impl Clone for Counted {
    fn clone(&self) -> Self {
        Self(self.0 + 1)
    }
}

#[device]
struct Outer(u32, Square);

impl Deref for Outer {
    type Target = Square;

    fn deref(&self) -> &Square {
        &self.1
    }
}

#[device]
fn side(square: &Square) -> u32 {
    square.0
}

#[device]
fn next(n: u32) -> u32 {
    n + 1
}

#[kernel]
fn hides<const CASE: u32>(y: &mut [u32]) {
    let outer = Outer(y[0], Square(1));
    y[0] = match CASE {
        0 => Square(y[0]).area(),
        1 => Guard(y[0]).0,
        2 => Counted(y[0]).clone().0,
        3 => side(&outer),
        4 => (if y[0] > 0 { next } else { u32::isqrt })(y[1]),
        _ => outer.0,
    };
}

fn hidden_code_is_refused() -> Outcome {
    let cases: [(Definition, _); 5] = [
        (hides::definition::<0>(), "`impl` block is not marked"),
        (hides::definition::<1>(), "`Drop`"),
        (hides::definition::<2>(), "derives `Clone`"),
        (hides::definition::<3>(), "`Deref`"),
        (hides::definition::<4>(), "choose a function"),
    ];
    for (kernel, cause) in cases {
        assert_error(kernel.check(), ErrorKind::Compile, &["refusals.rs:", cause]);
    }
    Ok(hides::definition::<5>().check()?)
}

macro_rules! chain {
    ($last:ident) => {
        #[device]
        fn $last(x: f32) -> f32 {
            x.exp()
        }
    };
    ($first:ident $next:ident $($rest:ident)*) => {
        #[device]
        fn $first(x: f32) -> f32 {
            $next(x) + 1.0
        }
        chain!($next $($rest)*);
    };
}
chain! {
    a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 c0 c1 c2 c3 c4 c5 c6 c7 c8 c9 d0 d1 d2 d3
    d4 d5 d6 d7 d8 d9 e0 e1 e2 e3 e4 e5 e6 e7 e8 e9 f0 f1 f2 f3 f4 f5 f6 f7 f8 f9 g0 g1 g2 g3 g4 g5 g6 g7
    g8 g9 h0 h1 h2 h3 h4 h5 h6 h7 h8 h9 i0 i1 i2 i3 i4 i5 i6 i7 i8 i9 j0 j1 j2 j3 j4 j5 j6 j7 j8 j9
}

#[kernel]
fn descends(y: &mut [f32]) {
    y[0] = a0(y[0]);
}

fn chain_of_a_hundred_calls_is_staged() -> Outcome {
    assert!(
        descends::definition()
            .ptx(80)?
            .matches("add.rn.f32")
            .count()
            >= 99
    );
    Ok(())
}
