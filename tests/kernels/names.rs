//! A name means what rustc finds for it, however it is spelt.

#![allow(nonstandard_style)]

use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    functions_and_tuple_structs_may_have_any_name,
    variables_and_constants_may_have_any_name,
    own_function_may_have_a_known_name,
    known_methods_are_found_by_any_route,
    hygiene_keeps_labels_and_variables_apart,
    fragment_of_a_macro_keeps_its_precedence,
];

cases![plain_function_that_hides_a_device_one_is_refused];

#[device]
fn Maj(a: u32, b: u32, c: u32) -> u32 {
    a & b | a & c | b & c
}

#[device]
fn Rotated<const BY: u32>(x: u32) -> u32 {
    x.rotate_left(BY)
}

#[device]
fn Store(to: &mut u32, x: u32) {
    *to = x;
}

#[device]
#[derive(Clone, Copy)]
struct span<T: Copy, const N: usize>([T; N], T)
where
    T: PartialEq;

#[device]
#[derive(Clone, Copy)]
struct Unit;

/// The `*` import has this name too.
#[device]
#[derive(Clone, Copy)]
struct Float(f32);

impl<T: Copy + PartialEq, const N: usize> span<T, N> {
    fn host(self) -> T {
        self.1
    }
}

#[device]
fn callees(x: u32) -> [u32; 6] {
    use self::{Maj as majority, span as Span};
    #[device]
    fn Nested(x: u32) -> u32 {
        x + 1
    }
    #[device]
    #[derive(Clone, Copy)]
    struct Own(u32);

    let (mut stored, _unit) = (0, Unit);
    Store(&mut stored, x);
    let span([_, second], last) = Span::<u8, 2>([1, 200], 100);
    [
        Maj(x, 0xf0, 0x3c) + majority(x, 1, 2),
        Rotated::<3>(x),
        stored + Float(2.5).0 as u32,
        (second.wrapping_add(last)) as u32,
        span([x], 5).0[0],
        Nested(Own(x).0) + const { Own(4) }.0,
    ]
}

fn functions_and_tuple_structs_may_have_any_name(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, callees: u32 => [u32; 6], [0, 7, 0xabc]);
    assert_eq!(span([1], 2).host(), 2);
    Ok(())
}

const item: u32 = 5;
const frame: u32 = 6;
static whole: [u32; 2] = [7, 8];

#[device]
fn spellings<const n: u32>(x: u32) -> [u32; 5] {
    let N = 1000;
    let shadowing = match x {
        0 => N,
        N => N + 1,
    };
    let bound = match (x, 3) {
        (Low @ 0..=2, _) => Low,
        (_, mut Other) => {
            Other += 1;
            Other
        }
    };
    let mut r#raw = (x, 0);
    raw.1 = r#raw.0.r#min(2);
    if x > 100 {
        return [frame; 5];
    }
    [shadowing, bound, raw.1, item + n, whole[x as usize % 2]]
}

fn variables_and_constants_may_have_any_name(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, spellings::<9>: u32 => [u32; 5], [0, 1, 5, 101]);
    Ok(())
}

mod own {
    use kernarg::device;

    #[device]
    pub fn size_of<T>() -> usize {
        kernarg::builtins::global_id(0) + align_of::<T>()
    }

    #[device]
    fn min(a: u32, b: u32) -> u32 {
        a + b
    }

    #[device]
    fn from(x: u32) -> u32 {
        x + 1
    }

    #[device]
    fn drop(x: &mut u32) {
        *x /= 2;
    }

    #[allow(unused_macros)]
    macro_rules! assert {
        () => {};
    }

    #[device]
    pub fn all(mut x: u32) -> [u32; 3] {
        std::assert!(x > 0);
        type u64 = u8;
        self::drop(&mut x);
        let sizes = self::size_of::<u16>() + 10 * core::mem::size_of::<u64>();
        [sizes as u32, min(from(x), 3), u64::max(x as u64, 2) as u32]
    }
}

fn own_function_may_have_a_known_name(device: &Device) -> Outcome {
    let found = map!(&device.queue()?, own::all: u32 => [u32; 3], [2, 600]);
    assert_eq!(found, [[12, 5, 2], [13, 304, 44]]);
    Ok(())
}

/// Nothing here is called, since rustc finds the primitive types' own methods first.
#[allow(dead_code)]
trait Bystander {
    fn abs(&self) -> i32 {
        0
    }

    fn len(&self) -> usize {
        0
    }
}

impl Bystander for i32 {}

#[device]
fn routes(x: i32) -> [i32; 8] {
    let mut cells = [x, -3, 5];
    cells.swap(0, 2);
    let (all, by_reference) = (&mut cells, &x);
    all.swap(0, 1);
    let (rest, len) = (&all[1..], all.len());
    let (twice, rest_twice) = (&by_reference, &rest);
    [
        x.abs() + twice.signum() + rest_twice.len() as i32,
        by_reference.wrapping_neg(),
        <i32 as Ord>::max(x, 2) + <i32 as Integer>::pow(x, 2),
        <i32>::min(x, 1) + <i32 as From<u8>>::from(7),
        rest[0] + rest.len() as i32 + len as i32,
        2.max(x),
        core::matches!(x, 1 | 4) as i32,
        ::std::cfg!(all()) as i32,
    ]
}

fn known_methods_are_found_by_any_route(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, routes: i32 => [i32; 8], [-4, 4]);
    Ok(())
}

macro_rules! around {
    ($name:ident, $label:lifetime, $x:ident, $sum:ident, $inside:block) => {
        #[device]
        fn $name($x: u32) -> u32 {
            let mut $sum = [0, 0];
            $label: for _ in 0..3 {
                let (mut x, sum) = (1u32, 10);
                'turns: loop {
                    x += $x.min(1);
                    $inside;
                    break 'turns;
                }
                $sum[1] += x + sum;
            }
            $sum[0] + $sum[1]
        }
    };
}
around!(hygienic, 'turns, x, sum, {
    sum[0] += 100;
    if x.is_power_of_two() {
        break 'turns;
    }
});

#[device]
fn leaves_from_a_condition(x: u32) -> u32 {
    let mut count = 0;
    'turns: while if count == x { break 'turns } else { count < 4 } {
        count += 1;
    }
    count
}

macro_rules! through {
    ($name:ident, $function:ident) => {
        #[device]
        fn $name(x: u32) -> u32 {
            let hygienic = |x: u32| x + 1;
            $function(hygienic(x))
        }
    };
}
through!(calls_what_it_hides, hygienic);

fn hygiene_keeps_labels_and_variables_apart(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, calls_what_it_hides: u32 => u32, [0, 2]);
    assert_as_in_rust!(queue, hygienic: u32 => u32, [0, 2, 3]);
    assert_as_in_rust!(queue, leaves_from_a_condition: u32 => u32, [2, 9]);
    Ok(())
}

macro_rules! doubling {
    ($name:ident, $sum:expr) => {
        #[device]
        fn $name(x: usize) -> [usize; 4] {
            const TWICE: usize = $sum * 2;
            assert!($sum * 2 == 6);
            [x * $sum, const { $sum * 2 }, [x; $sum * 2].len(), TWICE]
        }
    };
}
doubling!(doubled, 1 + 2);

fn fragment_of_a_macro_keeps_its_precedence(device: &Device) -> Outcome {
    let found = map!(&device.queue()?, doubled: usize => [usize; 4], [5]);
    assert_eq!([found[0], doubled(5)], [[15, 6, 6, 6]; 2]);
    Ok(())
}

/// It hides the builtin, which the `*` import brings in.
fn shuffle(x: u32, by: usize) -> u32 {
    x.rotate_left(by as u32)
}

#[kernel]
fn hides_a_builtin(y: &mut [u32]) {
    y[0] = shuffle(y[0], 1);
}

#[kernel]
fn hides_from_inside(y: &mut [u32]) {
    fn Maj(a: u32, _: u32, _: u32) -> u32 {
        a
    }
    y[0] = Maj(y[0], 1, 2);
}

#[kernel]
fn hides_size_of(y: &mut [usize]) {
    fn size_of<T>() -> usize {
        global_id(0) + align_of::<T>()
    }
    y[0] = size_of::<u8>();
}

fn plain_function_that_hides_a_device_one_is_refused() -> Outcome {
    for (kernel, name) in [
        (hides_a_builtin::definition(), "shuffle"),
        (hides_from_inside::definition(), "Maj"),
        (hides_size_of::definition(), "size_of"),
    ] {
        let parts = [name, "names.rs:", "not marked `#[device]`"];
        assert_error(kernel.check(), ErrorKind::Compile, &parts);
    }
    Ok(())
}
