//! Patterns of references, slices and variants, wherever Rust takes a pattern.

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists, note};
use crate::support::pairs;

cases![each_device =>
    slice_patterns_go_by_length,
    bindings_borrow_as_in_rust,
    alternatives_bind_and_guards_run_in_order,
];

#[device]
fn by_length(list: List) -> [i32; 4] {
    let items = list.items();
    let shape = match items {
        [] => 0,
        [only] => *only,
        &[a, b] | &[a, 2, b] => a * 10 + b,
        [first, .., last] if first == last => 77,
        [i32::MIN..0, middle @ .., _] => digest(middle.iter().copied()),
        [.., a, b] => a - b,
    };
    let (mut rest, mut products) = (items, 0);
    while let [a, b, tail @ ..] = rest {
        products += a * b;
        rest = tail;
    }
    let [head, others @ ..] = [shape, products, 3];
    let &[_, _, third, ..] = items else {
        return [head, digest(others), rest.len() as i32, NONE];
    };
    [head, digest(others), rest.len() as i32, third]
}

fn slice_patterns_go_by_length(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, by_length: List => [i32; 4], lists());
    Ok(())
}

#[device]
struct Node {
    key: i32,
    link: Option<(u8, [i32; 2])>,
}

#[device]
fn key_plus(&Node { key, .. }: &Node, (a, _): (i32, i32)) -> i32 {
    key + a
}

#[device]
fn borrows(mut list: List) -> [i32; 5] {
    if let [first, middle @ .., last] = list.items_mut() {
        (*first, *last) = (*last, *first + middle.len() as i32);
    }
    let link = list.items().first().map(|&first| (1, [first, 2]));
    let mut node = Node { key: 3, link };
    if let Node {
        key,
        link: Some((count, [x, _])),
    } = &mut node
    {
        *count += 1;
        *x += *key;
        *key = 0;
    }
    let Node {
        ref mut key,
        ref link,
    } = node;
    *key += link.is_some() as i32;
    // A binding by value is a copy.
    if let Some((_, mut pair)) = node.link {
        pair[1] = 50;
        node.key += pair[1];
    }
    let (count, x, y);
    (count, [x, y]) = node.link.unwrap_or((0, [NONE; 2]));
    let all = digest(list.items().iter().copied());
    [all, key_plus(&node, (1, 2)), count.into(), x, y]
}

fn bindings_borrow_as_in_rust(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, borrows: List => [i32; 5], lists());
    Ok(())
}

#[device]
#[derive(Clone, Copy, PartialEq)]
enum Token {
    End,
    Number(i32),
    Pair(i32, i32),
}

const ORIGIN: Token = Token::Pair(0, 0);

#[device]
fn alternatives([x, y]: [i32; 2]) -> [i32; 5] {
    use Token::{End, Number, Pair};
    let token = match (x, y) {
        (..0, ..0) => End,
        (n, ..0) | (..0, n) => Number(n),
        (a, b) => Pair(a, b),
    };
    let mut log = 0;
    let matched = match token {
        ORIGIN => -1,
        // A guard that fails is tried again for the next alternative.
        Pair(n, _) | Pair(_, n) | Number(n) if note(&mut log, n) > 2 => n,
        whole @ Pair(n @ (1 | 2), _) => n * 10 + (whole == Pair(1, 1)) as i32,
        End | Number(_) | Pair(..) => NONE,
    };
    let (Ok(either) | Err(either)) = if x < y { Ok(x) } else { Err(y * 2) };
    let chained = if let Pair(a, b) = token
        && b != 0
        && let 1.. = a / b
    {
        a % b
    } else if let Number(n) = token {
        -n
    } else {
        NONE
    };
    let nested = matches!(Some(&token), Some(Number(n) | Pair(0, n)) if *n < 3);
    [matched, log, either, chained, nested.into()]
}

fn alternatives_bind_and_guards_run_in_order(device: &Device) -> Outcome {
    let inputs = pairs(&[-1, 0, 1, 2, 5]);
    assert_as_in_rust!(&device.queue()?, alternatives: [i32; 2] => [i32; 5], inputs);
    Ok(())
}
