//! Runs a kernel's text as plain Rust: a panic stands for a fault, and a group's items take turns.

use std::cell::{Cell, RefCell};
use std::ops::{Add, BitXor, Mul};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use bytemuck::{bytes_of, pod_read_unaligned};
use kernarg::builtins::{Integer, Number, SUBGROUP_SIZE};

use crate::samples::GROUP;

#[derive(Clone, Debug)]
pub struct Panic {
    pub file: String,
    pub line: u32,
    pub message: String,
}

/// What each item gave to one exchange, as bytes.
type Offers = [[u8; 8]; GROUP];

#[derive(Default)]
struct Group {
    /// The running item.
    item: usize,
    /// How many exchanges that item has made.
    made: usize,
    exchanges: Vec<Offers>,
}

thread_local! {
    static GROUP_RUNNING: RefCell<Group> = RefCell::default();
    static EXPECTS_PANIC: Cell<bool> = const { Cell::new(false) };
    static PANICKED_AT: Cell<(String, u32)> = Cell::default();
}

/// Runs `item`, and gives its panic instead of printing it.
pub fn panic_of(item: impl FnOnce()) -> Option<Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(at) if EXPECTS_PANIC.get() => PANICKED_AT.set((at.file().to_owned(), at.line())),
            _ => print(panic),
        }));
    });
    EXPECTS_PANIC.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(item));
    EXPECTS_PANIC.set(false);

    let payload = outcome.err()?;
    let message = match payload.downcast_ref::<&str>() {
        Some(text) => text.to_string(),
        None => *payload.downcast().unwrap_or_default(),
    };
    let (file, line) = PANICKED_AT.take();
    Some(Panic {
        file,
        line,
        message,
    })
}

/// Runs each item of a group to its end, and then all of them again, once for each exchange.
///
/// An item reads what the others last offered, so every round settles one more exchange. The items
/// must therefore not panic on any values, and must write the same places in each round.
pub fn run_group(mut run: impl FnMut(usize)) {
    GROUP_RUNNING.take();
    let mut rounds = 0;
    while rounds <= GROUP_RUNNING.with_borrow(|group| group.exchanges.len()) {
        for item in 0..GROUP {
            GROUP_RUNNING.with_borrow_mut(|group| (group.item, group.made) = (item, 0));
            run(item);
        }
        rounds += 1;
    }
}

/// Gives the running item's number, and the `value` of every item.
fn exchange<T: Number>(value: T) -> (usize, [T; GROUP]) {
    GROUP_RUNNING.with_borrow_mut(|group| {
        if group.made == group.exchanges.len() {
            group.exchanges.push([[0; 8]; GROUP]);
        }
        let offers = &mut group.exchanges[group.made];
        group.made += 1;
        offers[group.item][..size_of::<T>()].copy_from_slice(bytes_of(&value));
        let values = offers.map(|bytes| pod_read_unaligned(&bytes[..size_of::<T>()]));
        (group.item, values)
    })
}

/// The tile's last element belongs to no item, and stays zero.
pub fn trade<T: Number>(_tile: &mut [T; GROUP + 1], value: T, other: usize) -> T {
    exchange(value).1.get(other).copied().unwrap_or(T::ZERO)
}

/// Gives the running item's lane, and the `value` of every lane of its subgroup.
fn lanes<T: Number>(value: T) -> (usize, Vec<T>) {
    let (item, values) = exchange(value);
    let lane = item % SUBGROUP_SIZE;
    let subgroup = values.into_iter().skip(item - lane).take(SUBGROUP_SIZE);
    (lane, subgroup.collect())
}

fn from_lane<T: Number>(value: T, source: impl Fn(usize) -> usize) -> T {
    let (lane, values) = lanes(value);
    values.get(source(lane)).copied().unwrap_or(value)
}

pub fn shuffle<T: Number>(value: T, source: usize) -> T {
    from_lane(value, |_| source)
}

pub fn shuffle_up<T: Number>(value: T, distance: usize) -> T {
    from_lane(value, |lane| lane.wrapping_sub(distance))
}

pub fn shuffle_down<T: Number>(value: T, distance: usize) -> T {
    from_lane(value, |lane| lane + distance)
}

pub fn shuffle_xor<T: Number>(value: T, mask: usize) -> T {
    from_lane(value, |lane| lane ^ mask)
}

/// Folds the upper half of the lanes onto the lower until one is left, as every device does.
fn reduce<T: Number>(value: T, combine: fn(T, T) -> T) -> T {
    let (_, mut values) = lanes(value);
    for half in [16, 8, 4, 2, 1] {
        for upper in half..values.len() {
            values[upper - half] = combine(values[upper - half], values[upper]);
        }
        values.truncate(half);
    }
    values[0]
}

pub fn subgroup_sum<T: Number>(value: T) -> T {
    reduce(value, Add::add)
}

pub fn subgroup_product<T: Number>(value: T) -> T {
    reduce(value, Mul::mul)
}

pub fn subgroup_min<T: Integer + Ord>(value: T) -> T {
    reduce(value, Ord::min)
}

pub fn subgroup_max<T: Integer + Ord>(value: T) -> T {
    reduce(value, Ord::max)
}

pub fn subgroup_xor<T: Integer>(value: T) -> T {
    reduce(value, BitXor::bitxor)
}
