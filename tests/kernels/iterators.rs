//! The standard library's iterators, and users' own.

use std::iter;

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists, note};
use crate::support::pairs;

cases![each_device =>
    adaptors_give_the_same_items,
    adaptors_run_from_both_ends,
    iterators_nest_and_come_from_functions,
    consumers_give_the_same_results,
    searches_choose_the_same_of_equals,
    closures_run_only_for_items_that_are_asked_for,
    iterator_resumes_where_it_stopped,
    ranges_are_values,
    own_iterators_get_every_adaptor,
];

#[device]
fn adaptors(list: List) -> [i32; 10] {
    let (items, n) = (list.items(), list.items().len());
    let values = || items.iter().copied();
    [
        digest(items.iter().zip(&[7, 8, 9]).map(|(a, b)| a * b)),
        digest(values().enumerate().map(|(i, x)| i as i32 * x)),
        digest(values().skip(2).take(3)),
        digest(items.iter().filter(|&&x| x > 0).cloned()),
        digest(values().filter_map(|x| 12i32.checked_div(x))),
        digest(values().step_by(n / 3 + 1).chain([1, 2])),
        digest(values().skip_while(|x| *x > 0).take_while(|x| *x < 5)),
        digest(values().map_while(|x| 20i32.checked_rem(x))),
        digest(values().cycle().skip(1).take(9)),
        digest(values().scan(0, |sum, x| {
            *sum += x;
            (*sum < 9).then_some(*sum)
        })),
    ]
}

fn adaptors_give_the_same_items(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, adaptors: List => [i32; 10], lists());
    Ok(())
}

#[device]
fn backwards(list: List) -> [i32; 9] {
    let values = || list.items().iter().copied();
    let mut both = values();
    let ends = [both.next_back(), both.next(), both.next_back()];
    [
        digest(values().rev().enumerate().map(|(i, x)| i as i32 * x)),
        digest(values().enumerate().rev().map(|(i, x)| i as i32 * x)),
        // The longer side of a `zip` first loses what the shorter has no match for.
        digest(values().zip(10..14).rev().map(|(x, y)| x * y)),
        digest(values().skip(2).rev().chain(values().take(3).rev())),
        digest(values().step_by(3).rev()),
        digest(values().filter(|x| x % 2 != 0).chain(0..2).rev()),
        digest(ends.map(|end| end.unwrap_or(NONE))),
        both.len() as i32,
        digest(both.rev()),
    ]
}

fn adaptors_run_from_both_ends(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, backwards: List => [i32; 9], lists());
    Ok(())
}

#[device]
fn differences(items: &[i32]) -> impl Iterator<Item = i32> + Clone + '_ {
    iter::zip(items, items.iter().skip(1)).map(|(a, b)| b - a)
}

#[device]
fn nested(list: List) -> [i32; 7] {
    let (items, mut left) = (list.items(), list.items().len() as i32);
    let steps = differences(items);
    let halves = iter::successors(Some(left * 9), |&n| (n > 1).then_some(n / 2));
    let countdown = iter::from_fn(|| {
        left -= 2;
        (left > 0).then_some(left)
    });
    [
        digest(items.iter().flat_map(|&x| (0..x).map(move |y| x * y))),
        digest(
            [items.first(), None, items.get(3)]
                .into_iter()
                .flatten()
                .copied(),
        ),
        digest(items.chunks(3).map(|run| run.iter().sum())),
        digest(steps.clone().chain(steps)),
        digest(iter::once(4).chain(iter::repeat(1).zip(items).map(|(a, b)| a + b))),
        digest(halves),
        digest(countdown),
    ]
}

fn iterators_nest_and_come_from_functions(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, nested: List => [i32; 7], lists());
    Ok(())
}

#[device]
fn consumers(list: List) -> [i32; 11] {
    let (items, mut log) = (list.items(), 0);
    let values = || items.iter().copied();
    values().skip(1).for_each(|x| log = log * 3 + x);
    let thirds: f32 = values().map(|x| x as f32 / 3.0).sum();
    [
        log,
        items.iter().sum(),
        values().product(),
        // A sum of no floats is negative zero.
        thirds.to_bits() as i32,
        values().map(|x| x as u8).sum::<u8>().into(),
        values().filter(|x| x.is_negative()).count() as i32,
        values().fold(1, |all, x| all * 2 - x),
        values().reduce(|all, x| all * 2 - x).unwrap_or(NONE),
        values().try_fold(1000i32, i32::checked_div).unwrap_or(NONE),
        values().take_while(|x| *x != 0).last().unwrap_or(NONE),
        values().eq(values().rev()).into(),
    ]
}

fn consumers_give_the_same_results(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, consumers: List => [i32; 11], lists());
    Ok(())
}

#[device]
fn searches(list: List) -> [i32; 11] {
    let items = list.items();
    let floats = || items.iter().map(|&x| x as f32).enumerate();
    let index = |found: Option<(usize, f32)>| found.map(|(i, _)| i as i32);
    let found = [
        items.iter().min().copied(),
        items.iter().copied().max(),
        items.iter().copied().min_by_key(|x| x.abs()),
        items.iter().copied().max_by_key(|x| x.abs()),
        index(floats().min_by(|a, b| a.1.total_cmp(&b.1))),
        index(floats().max_by(|(_, a), (_, b)| a.partial_cmp(b).unwrap())),
        items.iter().find(|x| **x < 0).copied(),
        items.iter().find_map(|x| 7i32.checked_rem(x - 3)),
        items.iter().position(|&x| x > 3).map(|i| i as i32),
        items.iter().rposition(|&x| x > 3).map(|i| i as i32),
        items.iter().map(|x| x * 2).nth(4),
    ];
    found.map(|found| found.unwrap_or(NONE))
}

fn searches_choose_the_same_of_equals(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, searches: List => [i32; 11], lists());
    Ok(())
}

#[device]
fn laziness(list: List) -> [[i32; 6]; 2] {
    let values = || list.items().iter().copied();
    let mut logs = [0; 6];
    let [a, b, c, d, e, f] = &mut logs;
    let results = [
        values().any(|x| note(a, x) > 3).into(),
        values().all(|x| note(b, x) > -2).into(),
        digest(values().map(|x| note(c, x)).filter(|x| *x > 0).take(2)),
        digest(values().inspect(|&x| *d += x).take_while(|x| *x != 0)),
        digest(values().map(|x| note(e, x)).skip(1).step_by(2)),
        // The division is not reached for a zero, nor after it.
        digest(values().take_while(|&x| x != 0).map(|x| note(f, 60 / x))),
    ];
    [results, logs]
}

fn closures_run_only_for_items_that_are_asked_for(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, laziness: List => [[i32; 6]; 2], lists());
    Ok(())
}

#[device]
fn resumed(list: List) -> [i32; 5] {
    let mut rest = list.items().iter().copied();
    let head = digest(rest.by_ref().take(2));
    let mut skipped = 0;
    for item in &mut rest {
        if item >= 0 {
            break;
        }
        skipped += 1;
    }
    let (mut ahead, mut rises) = (list.items().iter().peekable(), 0);
    while let Some(item) = ahead.next() {
        rises += ahead.peek().is_some_and(|next| *next > item) as i32;
        ahead.next_if(|next| **next == 0);
    }
    [
        head,
        skipped,
        rest.nth(1).unwrap_or(NONE),
        digest(rest),
        rises,
    ]
}

fn iterator_resumes_where_it_stopped(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, resumed: List => [i32; 5], lists());
    Ok(())
}

#[device]
fn ranges([start, end]: [u8; 2]) -> [i32; 7] {
    let (open, mut closed) = (start..end, start..=end);
    let ends = [closed.next(), closed.next_back()];
    [
        open.len() as i32 + 1000 * open.is_empty() as i32,
        open.contains(&3) as i32 + 2 * (..=end).contains(&start) as i32,
        digest(open.clone().rev().step_by(100).map(i32::from)),
        i32::from(open.end) - i32::from(open.start),
        digest(ends.into_iter().flatten().map(i32::from)),
        closed.map(i32::from).sum(),
        (i32::from(start)..).find(|n| n % 7 == 0).unwrap(),
    ]
}

fn ranges_are_values(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, ranges: [u8; 2] => [i32; 7], pairs(&[0, 3, 4, 254, 255]));
    Ok(())
}

#[device]
mod bits {
    #[derive(Clone, Copy)]
    pub struct Set(pub u32);

    pub struct Members(u32);

    impl IntoIterator for Set {
        type Item = i32;
        type IntoIter = Members;

        fn into_iter(self) -> Members {
            Members(self.0)
        }
    }

    impl Iterator for Members {
        type Item = i32;

        fn next(&mut self) -> Option<Self::Item> {
            let lowest = self.0.trailing_zeros();
            self.0 &= self.0.checked_sub(1)?;
            Some(lowest as i32)
        }
    }

    impl DoubleEndedIterator for Members {
        fn next_back(&mut self) -> Option<i32> {
            let highest = self.0.checked_ilog2()?;
            self.0 ^= 1 << highest;
            Some(highest as i32)
        }
    }

    /// An adaptor that gives items two at a time.
    pub struct Twos<I>(pub I);

    impl<I: Iterator> Iterator for Twos<I> {
        type Item = (I::Item, I::Item);

        fn next(&mut self) -> Option<Self::Item> {
            Some((self.0.next()?, self.0.next()?))
        }
    }
}

#[device]
fn own(word: u32) -> [i32; 4] {
    let (set, mut log) = (bits::Set(word), 0);
    'outer: for a in set {
        for b in set.into_iter().rev() {
            match a - b {
                0 => continue 'outer,
                -3 => break 'outer,
                gap => note(&mut log, gap),
            };
        }
    }
    [
        log,
        digest((1..4).zip(set).map(|(a, b)| a * b)),
        set.into_iter().skip(1).max().unwrap_or(NONE),
        bits::Twos(set.into_iter().rev()).map(|(a, b)| a - b).sum(),
    ]
}

fn own_iterators_get_every_adaptor(device: &Device) -> Outcome {
    let words = [0, 1, 1 << 31, 0b1_0110, 0x8421_0003, u32::MAX];
    assert_as_in_rust!(&device.queue()?, own: u32 => [i32; 4], words);
    Ok(())
}
