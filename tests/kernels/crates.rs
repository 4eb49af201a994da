//! Traits, types, functions and kernels of another crate.

use kernarg::{Device, Grid, In, InOut, Out, closure, device};
use kernarg_tests::library::search::{self, Found};
use kernarg_tests::library::{Dual, Greatest, Monoid, combine_runs, polynomial, transform};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, lists};

cases![each_device =>
    kernel_uses_the_items_of_a_library,
    kernel_of_a_library_takes_the_callers_types_and_closures,
];

#[device]
struct Product;

#[device]
impl Monoid for Product {
    type Value = i32;

    const IDENTITY: i32 = 1;

    fn combine(left: i32, right: i32) -> i32 {
        left * right
    }
}

#[device]
fn from_library(list: List) -> [i32; 6] {
    let (items, mut probes) = (list.items(), 0);
    let found = search::bisect(items, |item| {
        probes += 1;
        item.cmp(&4)
    });
    let (coefficients, x) = ([1.0, -2.0, 3.0], items.len() as f32);
    [
        Greatest::combine_all(items.iter().copied()),
        <Product as Monoid>::combine_all(items.iter().map(|item| item + 1)),
        match found {
            Found::At(index) => index as i32,
            Found::Before(index) => !(index as i32),
        },
        probes,
        polynomial(&coefficients, x) as i32,
        polynomial(&coefficients, Dual::variable(x)).slope() as i32,
    ]
}

fn kernel_uses_the_items_of_a_library(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, from_library: List => [i32; 6], lists());
    Ok(())
}

fn kernel_of_a_library_takes_the_callers_types_and_closures(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (values, mut out) = ([1, 2, 3, -4, -5, -6, 7], [0; 4]);
    combine_runs::launch::<Greatest>(queue, Grid::items(4), In(&values), 3, Out(&mut out))?;
    assert_eq!(out, [3, -4, 7, 0]);
    combine_runs::launch::<Product>(queue, Grid::items(4), In(&values), 3, Out(&mut out))?;
    assert_eq!(out, [6, -120, 7, 0]);

    let (coefficients, mut values) = ([5.0f32, 0.0, 1.0], [0.0, 1.5, -4.0]);
    let slope = closure!(|x: f32| polynomial(&coefficients, Dual::variable(x)).slope());
    transform::launch(queue, Grid::items(3), slope, InOut(&mut values))?;
    assert_eq!(values, [0.0, 3.0, -8.0]);
    Ok(())
}
