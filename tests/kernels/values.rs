//! Tuples, arrays, structs, constants, references, generics and functions.

use kernarg::builtins::{Array2, Array3, Number, Value, global_id};
use kernarg::{Device, Grid, In, InOut, Out, Pod, Zeroable, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

cases![each_device =>
    structs_are_arguments_elements_and_locals,
    arrays_are_copied_by_value,
    constants_can_be_tables_structs_and_slices,
    references_reach_locals_elements_and_subslices,
    each_set_of_generic_arguments_is_its_own_kernel,
    arrays_know_their_shape_and_strides,
    names_of_the_users_choice_clash_with_nothing,
    elements_of_no_size_can_be_indexed,
    macro_can_write_a_kernel,
];

#[device]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[bytemuck(crate = "kernarg::bytemuck")]
#[repr(C)]
pub struct Particle {
    position: [f32; 3],
    tag: u16,
    charge: i8,
    spin: u8,
}

/// It has padding, and rustc orders its fields as it likes.
#[device]
#[derive(Clone, Copy)]
pub struct Push<T> {
    enabled: bool,
    by: [T; 3],
    window: Window,
    r#type: (u8, i64),
}

#[device]
#[derive(Clone, Copy)]
struct Window(u16, usize);

#[device]
fn pushed(particle: Particle, push: &Push<f32>) -> Particle {
    let Push {
        window: Window(least, most),
        ..
    } = *push;
    if !push.enabled || particle.tag < least || particle.tag as usize > most {
        return Particle {
            spin: push.r#type.0,
            ..particle
        };
    }
    let mut moved = particle;
    for axis in 0..3 {
        moved.position[axis] += push.by[axis];
    }
    let next = Window(moved.tag + 1, 0);
    Particle {
        charge: push.r#type.1 as i8,
        position: moved.position,
        tag: next.0,
        spin: 0,
    }
}

#[kernel]
pub fn push_all(push: Push<f32>, particles: &mut [Particle]) {
    let i = global_id(0);
    particles[i] = pushed(particles[i], &push);
    particles[i].position[i % 3] *= 2.0;
}

fn structs_are_arguments_elements_and_locals(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for enabled in [true, false] {
        let push = Push {
            enabled,
            by: [1.0, 2.0, 3.0],
            window: Window(2, 5),
            r#type: (9, -4),
        };
        let particle = |tag| Particle {
            position: [0.5, tag as f32, -1.0],
            tag,
            charge: 1,
            spin: 3,
        };
        let mut particles = Vec::from_iter((0..8).map(particle));
        push_all::launch(queue, Grid::items(8), push, InOut(&mut particles))?;
        for (i, found) in particles.into_iter().enumerate() {
            let mut expected = pushed(particle(i as u16), &push);
            expected.position[i % 3] *= 2.0;
            assert_eq!(found, expected);
        }
    }
    Ok(())
}

#[device]
fn arrays(n: usize) -> [u32; 8] {
    let mut small = [[n as u32, 2], [3, 4]];
    let before = small;
    small[n % 2] = [small[1][1], small[n % 2][0]];
    let mut large = [[1; 150]; 2];
    large[1][n] = 7;
    let snapshot = large;
    large[0] = large[1];
    large[1][n] += 1;
    let mut flagged = [(false, 0); 3];
    flagged[n % 3] = (true, 5);
    let [first, ..] = if n > 2 { before } else { small };
    let tuple = (small[0], 6);
    [
        before[n % 2][1],
        small[n % 2][0] + first[1],
        snapshot[0][n] + 10 * snapshot[1][n],
        large[0][n] + 10 * large[1][n],
        flagged[1].0 as u32 + flagged[2].1,
        tuple.0[n % 2] + tuple.1,
        [10, 20, 30][n % 3],
        large[0].len() as u32,
    ]
}

fn arrays_are_copied_by_value(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, arrays: usize => [u32; 8], [0, 1, 2, 3, 149]);
    Ok(())
}

const SQUARES: [u16; 5] = [0, 1, 4, 9, 16];
const WINDOWS: &[Window] = &[Window(1, 2), Window(3, 4)];
static PAIR: (bool, [u16; 2]) = (true, [8, 9]);

#[device]
fn total<T: Number>(values: &[T]) -> T {
    let mut total = T::ZERO;
    for i in 0..values.len() {
        total += values[i];
    }
    total
}

#[device]
fn constants(i: usize) -> [u16; 5] {
    const OWN: u16 = 3;
    let mut copy = SQUARES;
    copy[i] = OWN;
    let window = &WINDOWS[i % WINDOWS.len()];
    [
        SQUARES[i],
        total(&SQUARES[..i]),
        total(&copy),
        window.0 + window.1 as u16,
        PAIR.1[i % 2] + PAIR.0 as u16,
    ]
}

fn constants_can_be_tables_structs_and_slices(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, constants: usize => [u16; 5], 0..5);
    Ok(())
}

mod elsewhere {
    #[kernarg::device]
    pub fn sort(values: &mut [i32]) {
        for end in 1..values.len() {
            let mut at = end;
            while at > 0 && values[at - 1] > values[at] {
                values.swap(at - 1, at);
                at -= 1;
            }
        }
    }

    #[kernarg::device]
    pub fn largest(values: &mut [i32]) -> &mut i32 {
        let mut best = 0;
        for i in 0..values.len() {
            if values[i] == i32::MAX {
                return &mut values[i];
            } else if values[i] > values[best] {
                best = i;
            }
        }
        &mut values[best]
    }
}

#[device]
fn rework(row: &mut [i32]) {
    *elsewhere::largest(row) -= 100;
    elsewhere::sort(&mut row[1..=4]);
    let mut own = [row[5], row[0], row[2]];
    elsewhere::sort(&mut own);
    let (mut rest, mut weighted): (&[i32], i32) = (&row[2..], 0);
    while !rest.is_empty() {
        weighted += total(rest);
        rest = &rest[1..];
    }
    let target = if own[0] < 0 { &mut row[0] } else { &mut row[5] };
    *target = weighted + own[1];
}

#[kernel]
pub fn rework_rows(rows: &mut [i32]) {
    rework(&mut rows[6 * global_id(0)..][..6]);
}

fn references_reach_locals_elements_and_subslices(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut random = fastrand::Rng::with_seed(1);
    let mut rows = Vec::from_iter((0..60).map(|_| random.i32(0..150)));
    let mut expected = rows.clone();
    expected.chunks_mut(6).for_each(rework);
    rework_rows::launch(queue, Grid::items(10), InOut(&mut rows))?;
    assert_eq!(rows, expected);
    Ok(())
}

#[kernel]
pub fn spread<T: Value + Pod, const N: usize, const BACKWARDS: bool>(
    from: &[T],
    to: &mut [[T; N]],
) {
    let i = global_id(0);
    to[i] = [from[if BACKWARDS { from.len() - 1 - i } else { i }]; N];
}

fn each_set_of_generic_arguments_is_its_own_kernel(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (grid, mut twos, mut threes) = (Grid::items(2), [[0u8; 2]; 2], [[0.0f32; 3]; 2]);
    spread::launch::<_, 2, false>(queue, grid, In(&[1, 2]), Out(&mut twos))?;
    assert_eq!(twos, [[1; 2], [2; 2]]);
    spread::launch::<_, 2, true>(queue, grid, In(&[1, 2]), Out(&mut twos))?;
    assert_eq!(twos, [[2; 2], [1; 2]]);
    spread::launch::<_, 3, true>(queue, grid, In(&[1.0, 2.0]), Out(&mut threes))?;
    assert_eq!(threes, [[2.0; 3], [1.0; 3]]);
    Ok(())
}

#[kernel]
fn sum_planes(volume: &Array3<u32>, plane: &mut Array2<u32>) {
    let at = [global_id(0), global_id(1)];
    let [width, height] = plane.shape();
    plane[at] = (1000 * (width + 10 * height + 100 * plane.depth())) as u32;
    for z in 0..volume.depth() {
        // SAFETY: the test gives the volume the plane's width and height.
        plane[at] += unsafe { *volume.get_unchecked([at[0], at[1], z]) };
    }
}

fn arrays_know_their_shape_and_strides(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let volume = queue.upload(&Vec::from_iter(0..5 * 4 * 3))?;
    let mut plane = queue.zeros::<u32>(4 * 3)?;
    let inner = volume.view([5, 4, 3])?.part([1, 2, 1], [3, 2, 2])?;
    let corner = plane.view_mut([4, 3])?.part([1, 1], [3, 2])?;
    sum_planes::launch(queue, Grid::items([3, 2]), inner, corner)?;
    let sum = |x: u32, y: u32| 123_000 + 2 * (x + 5 * y) + 20 + 40;
    let expected = [
        0,
        0,
        0,
        0,
        0,
        sum(1, 2),
        sum(2, 2),
        sum(3, 2),
        0,
        sum(1, 3),
        sum(2, 3),
        sum(3, 3),
    ];
    assert_eq!(queue.download(&plane)?, expected);
    Ok(())
}

fn names_of_the_users_choice_clash_with_nothing(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    use kernarg as renamed;

    // OpenCL C has built-in functions of these names.
    #[renamed::device(crate = renamed)]
    fn dot(item: u32) -> u32 {
        item / 2
    }

    #[renamed::kernel(crate = renamed)]
    fn step(queue: u32, grid: u32, work: &mut [u32]) {
        let (frame, größe) = (dot(queue), grid);
        if frame == 0 {
            return;
        }
        work[0] = frame + größe;
    }

    let mut result = [0];
    step::launch(queue, Grid::items(1), 8, 3, Out(&mut result))?;
    assert_eq!(result, [7]);
    Ok(())
}

#[kernel]
fn nothing_much(none: [u32; 0], unit: (), (a, _): (u8, f32), out: &mut [usize]) {
    let mut empty = [none; 3];
    empty[global_id(0)] = none;
    let () = unit;
    out[0] = empty.len() + empty[1].len() + a as usize;
}

fn elements_of_no_size_can_be_indexed(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut result = [0];
    nothing_much::launch(queue, Grid::items(1), [], (), (4, 0.0), Out(&mut result))?;
    assert_eq!(result, [7]);
    Ok(())
}

macro_rules! scaled {
    ($name:ident, |$x:ident| $value:expr) => {
        #[kernel]
        fn $name(data: &mut [f32], factors: &[f32]) {
            let i = global_id(0);
            let $x = data[i];
            data[i] = $value * after(factors, 1u8)[0];
        }
    };
}

#[device]
fn after(values: &[f32], count: impl Number) -> &[f32] {
    &values[count.cast::<usize>()..]
}

fn macro_can_write_a_kernel(device: &Device) -> Outcome {
    // This `i` is not the macro's, and the sum binds tighter than the macro's product.
    scaled!(successor, |i| i + 1.0);
    let (queue, mut data) = (&device.queue()?, [1.0, 2.0]);
    successor::launch(queue, Grid::items(2), InOut(&mut data), In(&[0.0, 10.0]))?;
    assert_eq!(data, [20.0, 30.0]);
    Ok(())
}
