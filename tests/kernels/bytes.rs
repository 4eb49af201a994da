//! One value's bytes as another.

use kernarg::builtins::reinterpret;
use kernarg::{Device, Pod, Zeroable, device};
use kernarg_tests::{Outcome, cases, each_device};

cases![each_device => bytes_are_those_of_the_host];

#[device]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Mixed {
    bytes: [i8; 2],
    short: i16,
    float: f32,
    long: [u64; 1],
}

#[device]
fn reinterpreted(words: [u32; 4]) -> [u64; 12] {
    let mixed: Mixed = reinterpret(words);
    let (wide, longer): (i128, [u16; 100]) = (reinterpret(mixed), reinterpret(mixed));
    let odd: [[u8; 3]; 3] = reinterpret(longer);
    [
        mixed.bytes[1] as u64,
        mixed.short as u64,
        mixed.float.to_bits().into(),
        mixed.long[0],
        (wide >> 70) as u64,
        reinterpret::<_, [u64; 2]>(wide - 1)[1],
        longer[words[0] as usize % 10].into(),
        odd[2][1].into(),
        reinterpret(odd),
        reinterpret(mixed.bytes[0]),
        reinterpret::<_, u8>(mixed.long).into(),
        reinterpret(reinterpret::<_, [u32; 0]>(mixed)),
    ]
}

fn bytes_are_those_of_the_host(device: &Device) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(1);
    let inputs = (0..50).map(|_| [(); 4].map(|()| rng.u32(..)));
    assert_as_in_rust!(&device.queue()?, reinterpreted: [u32; 4] => [u64; 12], inputs);
    Ok(())
}
