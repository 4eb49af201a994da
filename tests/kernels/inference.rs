//! A literal has the type that rustc gives it in the function as written.

#![allow(clippy::unnecessary_cast, clippy::useless_conversion, unused_braces)]

use kernarg::builtins::{Integer, Number};
use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

cases![each_device =>
    literal_takes_its_type_from_any_use,
    literal_takes_the_hint_of_a_cast,
    impl_trait_parameters_keep_their_types,
];

#[device]
#[derive(Clone, Copy)]
struct Both<T>(T, T);

/// Each `!literal` shows the literal's width and sign.
#[device]
fn uses<T: Integer>(x: T) -> [i64; 9] {
    let (converted, constant) = (1, const { 1 });
    let sum = u8::from(converted) as i64 + u8::from(constant) as i64;
    let count = 1;
    let shifted = (x << count).cast::<i64>();
    let matched = 1;
    let arm = match matched {
        0 => 0,
        1..=u8::MAX => 1,
    };
    let field = 1;
    let Both::<u16>(..) = Both(field, field);
    let width = 1;
    assert!(x != T::MAX, "{x:width$}");
    let sibling = 1;
    #[allow(unused_must_use, clippy::no_effect)]
    if x == T::ZERO {
        sibling
    } else {
        2u8
    };
    let real = 0.1;
    let narrow = f32::from(real);
    [
        sum + shifted + arm,
        !converted as i64,
        !constant as i64,
        !count as i64,
        !matched as i64,
        !field as i64,
        (!width >> 40) as i64,
        !sibling as i64,
        ((real + 1e-9 > real) as i64) + narrow.to_bits() as i64,
    ]
}

fn literal_takes_its_type_from_any_use(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, uses::<u32>: u32 => [i64; 9], [0, 3]);
    Ok(())
}

#[device]
#[allow(overflowing_literals, double_negations, clippy::excessive_precision)]
fn hints(x: u32) -> [u64; 7] {
    [
        { 3_000_000_000 } as u64,
        !!3_000_000_000 as u64,
        !{ 1 } as u64,
        -(-5_000_000_000) as i64 as u64,
        (if x > 0 { 3_000_000_000 } else { 1 }) as u64,
        ({ 16_777_217 } as f32) as u64,
        ({ 1.000_000_059_604_644_776 } as f32).to_bits() as u64,
    ]
}

fn literal_takes_the_hint_of_a_cast(device: &Device) -> Outcome {
    let (queue, high) = (&device.queue()?, 3_000_000_000u32);
    let wrapped = high as i32 as u64;
    let (high, above_one) = (high.into(), 1f32.to_bits() as u64 + 1);
    let expected = [high, high, !1, 5_000_000_000, wrapped, 1 << 24, above_one];
    assert_eq!(map!(queue, hints: u32 => [u64; 7], [1]), [expected]);
    assert_eq!(hints(1), expected);
    Ok(())
}

#[device]
fn mix(a: impl Number, b: &impl Integer, rest: &mut [impl Number]) -> impl Number {
    rest[0] = (a.cast::<u32>() + (*b << 1).cast::<u32>()).cast();
    if rest.len() > 1 {
        return 1u32;
    }
    2
}

#[device]
fn mixed(x: u8) -> [u32; 2] {
    let mut rest = [0u32];
    let given = mix(2.5f32, &x, &mut rest).cast();
    [given, rest[0]]
}

fn impl_trait_parameters_keep_their_types(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, mixed: u8 => [u32; 2], [1, 200]);
    Ok(())
}
