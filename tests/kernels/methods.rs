//! Methods, associated items and modules.

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists};

cases![each_device =>
    methods_take_self_in_each_way,
    generic_type_has_methods,
    module_marks_all_that_it_holds,
];

#[device]
#[derive(Clone, Copy, Default)]
struct Counter {
    count: i32,
    step: i32,
}

#[device]
impl Counter {
    const LIMIT: i32 = 20;
    const SLOW: Self = Self::new(1);

    const fn new(step: i32) -> Self {
        Self { count: 0, step }
    }

    fn starting_at(mut self, count: i32) -> Self {
        self.count = count;
        self
    }

    fn tick(&mut self) -> &mut Self {
        self.count = (self.count + self.step).min(Self::LIMIT);
        self
    }

    fn advance(&mut self, by: i32) {
        self.count += by;
    }

    fn count(&self) -> i32 {
        self.count
    }
}

#[device]
fn receivers(x: i32) -> [i32; 7] {
    let mut counter = Counter::new(x).starting_at(3);
    let moved = counter.starting_at(9);
    counter.tick().tick();
    counter.advance(counter.count());
    let mut several = [Counter::SLOW, Counter::default(), counter];
    several[x.rem_euclid(3) as usize].tick();
    Counter::tick(&mut several[0]);
    let twice_removed = &&several[1];
    [
        counter.count(),
        moved.count,
        several[0].count(),
        twice_removed.count(),
        twice_removed.starting_at(x).tick().count(),
        Counter::count(&several[2]),
        digest(several.iter().map(Counter::count)),
    ]
}

fn methods_take_self_in_each_way(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, receivers: i32 => [i32; 7], -3..12);
    Ok(())
}

/// It is neither `Copy` nor `Clone`.
#[device]
struct Stack<T, const N: usize> {
    slots: [T; N],
    len: usize,
}

#[device]
impl<T: Copy + Default, const N: usize> Stack<T, N> {
    fn new() -> Self {
        let slots = [T::default(); N];
        Self { slots, len: 0 }
    }

    fn push(&mut self, value: T) -> Result<(), T> {
        *self.slots.get_mut(self.len).ok_or(value)? = value;
        self.len += 1;
        Ok(())
    }

    fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    fn map<U>(self, f: impl FnMut(T) -> U) -> Stack<U, N> {
        let Self { slots, len } = self;
        let slots = slots.map(f);
        Stack { slots, len }
    }
}

#[device]
impl<const N: usize> Stack<i32, N> {
    fn total(&self) -> i32 {
        self.slots[..self.len].iter().sum()
    }
}

#[device]
fn stacks(list: List) -> [i32; 3] {
    let (mut stack, mut refused) = (Stack::<_, 4>::new(), NONE);
    for &item in list.items() {
        if let Err(item) = stack.push(item) {
            refused = item;
        }
    }
    let total = stack.total();
    let (mut signs, mut popped) = (stack.map(|item| (item < 0, item.abs())), 0);
    while let Some((negative, size)) = signs.pop() {
        popped = popped * 20 + size * 2 + i32::from(negative);
    }
    [refused, total, popped]
}

fn generic_type_has_methods(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, stacks: List => [i32; 3], lists());
    Ok(())
}

#[device]
mod clock {
    pub type Minutes = u32;

    const DAY: Minutes = 24 * 60;

    #[derive(Clone, Copy)]
    pub struct Time(Minutes);

    impl Time {
        pub fn after_midnight(minutes: Minutes) -> Self {
            Self(minutes % DAY)
        }

        fn hour(self) -> u32 {
            self.0 / 60
        }
    }

    pub mod face {
        pub fn hour(time: super::Time) -> u32 {
            (time.hour() + 11) % 12 + 1
        }
    }
}

#[device]
fn hour_shown(minutes: clock::Minutes) -> u32 {
    use clock::{Time as Moment, face};
    face::hour(Moment::after_midnight(minutes))
}

fn module_marks_all_that_it_holds(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, hour_shown: u32 => u32, [0, 59, 60, 780, 1440, u32::MAX]);
    Ok(())
}
