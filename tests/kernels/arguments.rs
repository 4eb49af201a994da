//! Enums, optional buffers, structs of references and closures, on their way from the host.

use kernarg::ErrorKind::KernelFault;
use kernarg::builtins::{Number, global_id};
use kernarg::{Device, Encoded, Grid, In, InOut, Out, closure, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    enums_and_options_are_arguments,
    buffers_may_be_optional,
    struct_of_references_is_an_argument,
    enums_are_elements,
    element_with_no_such_variant_is_a_fault,
    closure_brings_its_captures_from_the_host,
];

#[device]
#[derive(Clone, Copy)]
enum Activation {
    None,
    Leaky(f32),
    Clip { to: [i8; 2], round: bool },
}

#[device]
impl Activation {
    fn apply(self, x: f32) -> f32 {
        match self {
            Self::Leaky(slope) if x < 0.0 => x * slope,
            Self::None | Self::Leaky(_) => x,
            Self::Clip { to, round } => {
                let [low, high] = to.map(f32::from);
                if round { x.round() } else { x }.clamp(low, high)
            }
        }
    }
}

#[kernel]
fn activate(activation: Activation, only: Option<u32>, values: &mut [f32]) {
    let i = global_id(0);
    if only.is_none_or(|only| only as usize == i) {
        values[i] = activation.apply(values[i]);
    }
}

fn enums_and_options_are_arguments(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let clip = |round| Activation::Clip { to: [-2, 3], round };
    for (activation, only, expected) in [
        (Activation::None, None, [-4.0, 1.25, 8.0]),
        (Activation::Leaky(0.5), None, [-2.0, 1.25, 8.0]),
        (clip(true), None, [-2.0, 1.0, 3.0]),
        (clip(false), None, [-2.0, 1.25, 3.0]),
        (clip(true), Some(0), [-2.0, 1.25, 8.0]),
    ] {
        let mut values = [-4.0, 1.25, 8.0];
        activate::launch(queue, Grid::items(3), activation, only, InOut(&mut values))?;
        assert_eq!(values, expected);
    }
    Ok(())
}

#[kernel]
fn add_bias(bias: Option<&[i32]>, values: &mut [i32], before: Option<&mut [i32]>) {
    let i = global_id(0);
    if let Some(before) = before {
        before[i] = values[i];
    }
    values[i] += bias.map_or(1000, |bias| bias.get(i).copied().unwrap_or(100));
}

fn buffers_may_be_optional(device: &Device) -> Outcome {
    let (queue, grid) = (&device.queue()?, Grid::items(2));
    let (bias, mut values) = (queue.upload(&[1, 2])?, queue.zeros::<i32>(2)?);
    let (mut kept, mut on_host) = (queue.zeros::<i32>(2)?, [0; 2]);
    add_bias::launch(queue, grid, None, &mut values, None)?;
    add_bias::launch(queue, grid, Some(&bias), &mut values, Some(&mut kept))?;
    assert_eq!(queue.download(&kept)?, [1000, 1000]);
    add_bias::launch(queue, grid, Some(&bias.slice(1..)?), &mut values, None)?;
    assert_eq!(queue.download(&values)?, [1003, 1102]);
    // An empty slice is still `Some`.
    add_bias::launch(queue, grid, Some(&bias.slice(..0)?), &mut values, None)?;
    add_bias::launch(
        queue,
        grid,
        Some(&In(&[10, 20])),
        &mut values,
        Some(&mut Out(&mut on_host)),
    )?;
    assert_eq!(on_host, [1103, 1202]);
    assert_eq!(queue.download(&values)?, [1113, 1222]);
    Ok(())
}

#[device]
#[derive(Clone, Copy)]
struct Tensor<'a, T> {
    data: &'a [T],
    strides: [usize; 2],
}

#[device]
impl<T: Copy> Tensor<'_, T> {
    fn at(&self, index: [usize; 2]) -> T {
        self.data[index
            .iter()
            .zip(self.strides)
            .map(|(i, stride)| i * stride)
            .sum::<usize>()]
    }
}

#[device]
struct Rows<'a> {
    width: usize,
    data: &'a mut [f32],
}

#[kernel]
fn add_tensors<T: Number>(a: Tensor<'_, T>, b: Tensor<'_, T>, out: Rows) {
    let index @ [row, column] = [global_id(1), global_id(0)];
    out.data[row * out.width + column] = (a.at(index) + b.at(index)).cast();
}

fn struct_of_references_is_an_argument(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (matrix, mut out) = (queue.upload(&[1i16, 2, 3, 4, 5, 6])?, [0.0; 6]);
    add_tensors::launch::<i16>(
        queue,
        Grid::items([3, 2]),
        Tensor::argument(&matrix, [1, 2]),
        Tensor::argument(In(&[10i16, 20]), [1, 0]),
        Rows::argument(3, Out(&mut out)),
    )?;
    assert_eq!(out, [11.0, 13.0, 15.0, 22.0, 24.0, 26.0]);
    Ok(())
}

#[device]
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
enum Light {
    Red = 1,
    Green = 4,
}

#[device]
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, u8)]
enum Signal {
    Off,
    Steady(Light),
    Timed { left: u64, then: Light },
}

#[device]
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
enum Traffic {
    Queue(u8, f32),
    Clear,
}

#[device]
#[derive(Clone, Copy, Debug, PartialEq)]
struct Crossing {
    busy: bool,
    signal: Signal,
    traffic: Traffic,
}

#[device]
impl Crossing {
    fn tick(&mut self, light: Light) {
        match &mut self.signal {
            Signal::Off => {
                self.signal = Signal::Timed {
                    left: 1 << 40,
                    then: light,
                }
            }
            Signal::Steady(Light::Green) => self.traffic = Traffic::Clear,
            Signal::Steady(shown) => *shown = light,
            Signal::Timed { left: 0, then } => self.signal = Signal::Steady(*then),
            Signal::Timed { left, .. } => *left -= 1,
        }
        self.busy ^= matches!(self.traffic, Traffic::Queue(3.., wait) if wait > 1.0);
    }
}

#[kernel]
fn tick(lights: &[Light], crossings: &mut [Crossing]) {
    let i = global_id(0);
    crossings[i].tick(lights[i % 2]);
}

fn enums_are_elements(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let lights = [Light::Green, Light::Red];
    let timed = |left| Signal::Timed {
        left,
        then: Light::Red,
    };
    let [green, red] = lights.map(Signal::Steady);
    let mut crossings =
        [Signal::Off, green, red, timed(0), timed(1 << 32)].map(|signal| Crossing {
            busy: signal == red,
            signal,
            traffic: Traffic::Queue(3, 1.5),
        });
    let mut buffer = queue.upload(&crossings.map(Encoded::new))?;
    tick::launch(
        queue,
        Grid::items(5),
        In(&lights.map(Encoded::new)),
        &mut buffer,
    )?;
    for (i, found) in queue.download(&buffer)?.iter().enumerate() {
        crossings[i].tick(lights[i % 2]);
        assert_eq!(found.get(), Some(crossings[i]));
    }
    Ok(())
}

#[kernel]
fn light_codes(lights: &[Light], codes: &mut [u8]) {
    codes[global_id(0)] = lights[global_id(0)] as u8;
}

fn element_with_no_such_variant_is_a_fault(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for tag in [0, 2, 255] {
        let (lights, mut codes): ([Encoded<Light>; 3], _) = (bytemuck::cast([4u8, 1, tag]), [0; 3]);
        let decoded = lights.map(|light| light.get());
        assert_eq!(decoded, [Some(Light::Green), Some(Light::Red), None]);
        light_codes::launch(queue, Grid::items(2), In(&lights), Out(&mut codes))?;
        assert_eq!(codes, [4, 1, 0]);
        let launched = light_codes::launch(queue, Grid::items(3), In(&lights), Out(&mut codes));
        assert_error(launched, KernelFault, &["`light_codes`", "arguments.rs:"]);
    }
    Ok(())
}

#[kernel]
fn tabulate(f: impl Fn(usize, f32) -> f32, values: &mut [f32]) {
    let i = global_id(0);
    values[i] = f(i, values[i]);
}

fn closure_brings_its_captures_from_the_host(device: &Device) -> Outcome {
    let (queue, grid) = (&device.queue()?, Grid::items(3));
    let mut values = queue.upload(&[-1.0f32, 2.0, 3.0])?;
    // One closure, whose captures differ from launch to launch.
    for (scale, activation) in [(2.0f32, Activation::None), (3.0, Activation::Leaky(0.5))] {
        let f = closure!(|_: usize, x: f32| activation.apply(x * scale));
        tabulate::launch(queue, grid, f, &mut values)?;
    }
    assert_eq!(queue.download(&values)?, [-3.0, 12.0, 18.0]);

    let terms = [1.0f32, 10.0, 100.0];
    let f = closure!(|i: usize, x: f32| terms[..=i].iter().fold(x, |sum, term| sum + term));
    tabulate::launch(queue, grid, f, &mut values)?;
    tabulate::launch(
        queue,
        grid,
        closure!(|i: usize, x: f32| x - i as f32),
        &mut values,
    )?;
    assert_eq!(queue.download(&values)?, [-2.0, 22.0, 127.0]);
    Ok(())
}
