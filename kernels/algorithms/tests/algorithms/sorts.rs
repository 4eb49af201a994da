//! Sorts of each kind of key, with and without values.

use std::fmt::Debug;

use kernarg::builtins::Value;
use kernarg::{Device, Pod, Queue, closure};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, cases, each_device, is_real_gpu, skip};

use crate::support::*;

cases![each_style => keys_of_32_bits, keys_of_other_sizes, values_keep_their_order_among_equal_keys];
cases![each_device => each_size_of_tile_is_stable];

/// Every other input is sorted downwards.
fn check_keys<K: Key>(queue: &Queue) -> Outcome {
    for (n, mut x) in inputs::<K>(queue).into_iter().enumerate() {
        let mut keys = Placed::new(queue, &x)?;
        x.sort_unstable_by(K::order);
        if n % 2 == 0 {
            sort(queue, keys.get_mut())?;
        } else {
            sort_descending(queue, keys.get_mut())?;
            x.reverse();
        }
        keys.assert_is(queue, &x)?;
    }
    Ok(())
}

fn check_pairs<K: Key, V: Value + Pod + Debug>(queue: &Queue, value: fn(usize) -> V) -> Outcome {
    for (n, x) in inputs::<K>(queue).into_iter().enumerate() {
        let mut order = Vec::from_iter(0..x.len());
        let mut keys = Placed::new(queue, &x)?;
        let mut values = Placed::new(queue, &Vec::from_iter((0..x.len()).map(value)))?;
        if n % 2 == 1 {
            sort_by_key(queue, keys.get_mut(), values.get_mut())?;
            order.sort_by(|&a, &b| x[a].order(&x[b]));
        } else {
            sort_by_key_descending(queue, keys.get_mut(), values.get_mut())?;
            order.sort_by(|&a, &b| x[b].order(&x[a]));
        }
        keys.assert_is(queue, &Vec::from_iter(order.iter().map(|&at| x[at])))?;
        values.assert_is(queue, &Vec::from_iter(order.into_iter().map(value)))?;
    }
    Ok(())
}

fn keys_of_32_bits(queue: &Queue) -> Outcome {
    check_keys::<u32>(queue)?;
    check_keys::<i32>(queue)?;
    check_keys::<f32>(queue)
}

fn keys_of_other_sizes(queue: &Queue) -> Outcome {
    check_keys::<i8>(queue)?;
    check_keys::<half::f16>(queue)?;
    check_keys::<f64>(queue)
}

fn values_keep_their_order_among_equal_keys(queue: &Queue) -> Outcome {
    check_pairs::<f32, u32>(queue, |at| at as u32)?;
    check_pairs::<u8, [u32; 3]>(queue, |at| [at as u32, 1, !at as u32])
}

fn each_size_of_tile_is_stable(device: &Device) -> Outcome {
    if !is_real_gpu(device) {
        return Err(skip("only a GPU takes larger tiles for a longer sort"));
    }
    let queue = &device.queue()?;
    check_pairs::<i64, u64>(queue, |at| !at as u64)?;
    // The keys differ in each digit, and each comes many times.
    let key_of = |at: u32| (at.wrapping_mul(0x9e37_79b9) >> 15).wrapping_mul(0x0100_8041);
    for len in [(1 << 22) + 77, (1 << 25) + 77] {
        let mut keys = queue.upload(&Vec::from_iter((0..len).map(key_of)))?;
        let mut values = queue.unzeroed(len as usize)?;
        tabulate(queue, &mut values, closure!(|at: usize| at as u32))?;
        sort_by_key(queue, &mut keys, &mut values)?;
        let (keys, values) = (queue.download(&keys)?, queue.download(&values)?);
        let pairs = || keys.iter().zip(&values);
        assert!(pairs().all(|(&key, &at)| at < len && key == key_of(at)));
        assert!(pairs().is_sorted_by(|a, b| a < b));
    }
    Ok(())
}
