//! Users' enums, and `Option`, `Result` and `Ordering`.

use std::cmp::Ordering;
use std::num::TryFromIntError;

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists, note};
use crate::support::pairs;

cases![each_device =>
    variants_hold_any_payload_and_change_in_loops,
    option_has_its_combinators,
    option_changes_in_place,
    question_mark_returns_early_and_converts,
    ordering_chains,
];

#[device]
#[derive(Clone, Copy, PartialEq)]
#[repr(i8)]
enum Turn {
    Left = -1,
    Ahead,
    Right = 5,
}

#[device]
#[derive(Clone, Copy)]
enum State<T> {
    Idle,
    Turning(Turn),
    Moving { by: [T; 2], fuel: Option<u8> },
    Lost(u64, f32),
}

#[device]
impl State<i32> {
    fn step(&mut self, input: i32) {
        use State::*;
        *self = match self {
            Idle if input < 0 => Turning(Turn::Left),
            Idle => Self::Turning([Turn::Ahead, Turn::Right][input as usize % 2]),
            Turning(turn) => Moving {
                by: [*turn as i32, input],
                fuel: (*turn != Turn::Ahead).then_some(1),
            },
            Moving {
                by,
                fuel: Some(fuel @ 1..),
            } => {
                *fuel -= 1;
                by[1] += input;
                return;
            }
            Moving { by: [x, y], .. } => Lost((*x as u64) << 33, *y as f32 / 2.0),
            Lost(..) => Idle,
        };
    }

    fn code(self) -> i32 {
        match self {
            Self::Idle => 0,
            Self::Turning(turn) => 100 + turn as i32,
            Self::Moving { by, fuel } => digest(by) + fuel.map_or(NONE, i32::from),
            Self::Lost(far, near) => (far >> 32) as i32 + (near * 10.0) as i32,
        }
    }
}

#[device]
fn machine(list: List) -> [i32; 2] {
    let (mut state, mut history) = (State::Idle, [State::Lost(1 << 40, 0.5); 8]);
    for (i, &input) in list.items().iter().enumerate() {
        state.step(input);
        history[i] = state;
    }
    [state.code(), digest(history.map(State::code))]
}

fn variants_hold_any_payload_and_change_in_loops(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, machine: List => [i32; 2], lists());
    Ok(())
}

#[device]
fn positive(x: i32) -> Option<i32> {
    if x > 0 { Some(x) } else { None }
}

#[device]
fn combinators([x, y]: [i32; 2]) -> [i32; 16] {
    let (a, b, mut log) = (positive(x), positive(y), 0);
    let results = [
        a.map(|a| note(&mut log, a) + 1),
        a.and_then(|a| positive(a - y)),
        a.filter(|a| a % 2 == 0),
        a.or(b),
        a.or_else(|| positive(note(&mut log, y))),
        a.and(b),
        a.xor(b),
        a.zip(b).map(|(a, b)| a * b),
        a.map(|a| positive(a - 1)).unwrap_or_default(),
        (y != 0).then(|| x / y),
        Some(a).filter(|_| y > 0).flatten(),
        Some(a.unwrap_or_else(|| note(&mut log, 5))),
        Some(a.map_or_else(|| y - 1, |a| a + y)),
        Some(a.is_some_and(|a| a > y) as i32 + 2 * a.is_none_or(|a| a > y) as i32),
        Some(a.is_some() as i32 + 2 * b.is_none() as i32 + 4 * (a == Some(y)) as i32),
        Some(log),
    ];
    results.map(|result| result.unwrap_or(NONE))
}

fn option_has_its_combinators(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, combinators: [i32; 2] => [i32; 16], pairs(&[0, 1, 2, 7]));
    Ok(())
}

#[device]
fn in_place(list: List) -> [i32; 5] {
    // Only what the loop stores gives these their types.
    let (mut previous, mut first, mut held) = (None, None, None);
    let mut log = 0;
    for &item in list.items() {
        if let Some(before) = previous.replace(item) {
            note(&mut log, item - before);
        }
        *first.get_or_insert_with(|| note(&mut log, item)) += 1;
        match held.take() {
            None if item > 0 => held = Some(item),
            None => {}
            Some(other) => log ^= other,
        }
    }
    if let Some(held) = held.as_mut() {
        *held *= 2;
    }
    let last = *previous.get_or_insert(NONE);
    let present = digest(first.into_iter().chain(held));
    [log, last, previous.unwrap(), present, *held.insert(4)]
}

fn option_changes_in_place(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, in_place: List => [i32; 5], lists());
    Ok(())
}

#[device]
#[derive(Clone, Copy, Debug, PartialEq)]
enum Refusal {
    Short,
    OutOfRange,
    Odd(u8),
}

#[device]
impl From<TryFromIntError> for Refusal {
    fn from(_: TryFromIntError) -> Self {
        Self::OutOfRange
    }
}

#[device]
struct Even(u8);

#[device]
impl TryFrom<i32> for Even {
    type Error = Refusal;

    fn try_from(value: i32) -> Result<Self, Self::Error> {
        match u8::try_from(value)? {
            odd if odd % 2 == 1 => Err(Refusal::Odd(odd)),
            even => Ok(Self(even)),
        }
    }
}

#[device]
fn ends(items: &[i32], log: &mut i32) -> Result<i32, Refusal> {
    let last: Even = (*items.last().ok_or(Refusal::Short)?).try_into()?;
    note(log, 1);
    let Even(second) = Even::try_from(*items.get(1).ok_or(Refusal::Short)?)?;
    Ok(i32::from(last.0) * 10 + i32::from(second))
}

#[device]
fn results(list: List) -> [i32; 10] {
    let mut log = 0;
    let result = ends(list.items(), &mut log);
    let code = |refusal| match refusal {
        Refusal::Short => -1,
        Refusal::OutOfRange => -2,
        Refusal::Odd(odd) => -10 - i32::from(odd),
    };
    let halve = |n: i32| {
        if n % 4 == 0 {
            Ok(n / 2)
        } else {
            Err(Refusal::Short)
        }
    };
    let mend = |refusal| {
        if refusal == Refusal::Short {
            Ok(1)
        } else {
            Err(())
        }
    };
    [
        log,
        result.unwrap_or_else(code),
        result.map(|n| n + 1).unwrap_or_default(),
        result.map_err(code).err().unwrap_or(NONE),
        result.and_then(halve).unwrap_or(NONE),
        result.or_else(mend).map_or(NONE, |n| n * 2),
        result.ok().map_or(NONE, |n| n * 3),
        result.is_ok() as i32 + 2 * result.is_ok_and(|n| n > 0) as i32,
        (result == Err(Refusal::Odd(3))) as i32,
        result.is_err() as i32 + result.or(Ok::<_, ()>(2)).expect("it has a fallback"),
    ]
}

fn question_mark_returns_early_and_converts(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, results: List => [i32; 10], lists());
    Ok(())
}

#[device]
fn orderings([a, b]: [i32; 2]) -> [i32; 5] {
    use Ordering::*;
    let (order, mut log) = (a.abs().cmp(&b.abs()), 0);
    let tests = [
        order.is_lt(),
        order.is_le(),
        order.is_ne(),
        order.is_ge(),
        order.is_gt(),
    ];
    [
        match order.reverse() {
            Less => 10,
            Equal | Greater => 20,
        },
        order.then(b.cmp(&a)) as i32,
        order.then_with(|| note(&mut log, a).cmp(&b)) as i32,
        digest(tests.map(i32::from)),
        log + (order > Equal) as i32,
    ]
}

fn ordering_chains(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, orderings: [i32; 2] => [i32; 5], pairs(&[-2, 0, 2, 3]));
    Ok(())
}
