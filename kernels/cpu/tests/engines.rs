//! What the random kernels of `tests/random` leave out: races, observers, hidden arguments, and sizes
//! near the limits.

mod common;

use std::sync::{Arc, Mutex};

use common::{AT, KERNEL_ID, id, offset, program, run, store, with};
use kernarg_compiler::{
    Atomic, Binary, Builder, Compare, FaultRecord, IndexWidth, Kernel, Order, Range, Type, Value,
};
use kernarg_cpu::{Engine, Observer, Options, Program};

fn build(body: impl FnOnce(&mut Builder, Value)) -> Kernel {
    let mut b = Builder::new("test");
    let i = id(&mut b);
    body(&mut b, i);
    b.finish().unwrap()
}

fn programs(kernel: &Kernel) -> impl Iterator<Item = Program> {
    Engine::available()
        .iter()
        .map(|&engine| program(kernel, engine))
}

fn observed(kernel: &Kernel, observer: Box<Observer>) -> Program {
    let options = Options {
        observer: Some(observer),
        ..Options::default()
    };
    Program::new(kernel, IndexWidth::Small, options).unwrap()
}

/// `for turn in 0..count`.
fn repeat(b: &mut Builder, count: u64, body: impl FnOnce(&mut Builder, Value)) {
    let range = Range {
        start: b.constant(Type::U64, 0),
        end: b.constant(Type::U64, count),
        inclusive: false,
        step: None,
        order: Order::Up,
    };
    let (_, turn) = b.begin_for(range, AT);
    body(b, turn);
    b.end();
}

fn begin_if(b: &mut Builder, op: Compare, a: Value, bits: u64) {
    let constant = b.constant(b.type_of(a), bits);
    let holds = b.compare(op, a, constant);
    b.begin_if(holds, AT);
}

#[test]
fn items_append_to_a_log_with_the_kernel_id() {
    let kernel = build(|b, i| {
        let log = b.buffer_param(4, 4, true);
        let rest = with(b, Binary::Rem, i, 3);
        begin_if(b, Compare::Eq, rest, 0);
        let [head, two] = [(Type::U64, 0), (Type::U32, 2)].map(|(ty, bits)| b.constant(ty, bits));
        let head = offset(b, head, log.1);
        let start = b.atomic(Atomic::Add, log.0, head, two);
        let start = b.cast(start, Type::U64);
        for (n, word) in [(1, b.kernel_id()), (2, i)] {
            let index = with(b, Binary::Add, start, n);
            store(b, log, index, word);
        }
        b.end();
    });
    for program in programs(&kernel) {
        let mut log = vec![0; 2001];
        run(&program, [3000, 1], &mut [&mut log]).unwrap();
        let mut messages = Vec::from_iter(log[1..].chunks(2).map(|words| (words[0], words[1])));
        messages.sort();
        assert_eq!(log[0], 2000);
        assert!(
            messages
                .into_iter()
                .eq((0..1000).map(|n| (KERNEL_ID, 3 * n)))
        );
    }
}

#[test]
fn check_for_the_host_alone_is_made() {
    let kernel = build(|b, i| {
        let (out, length) = b.buffer_param(4, 4, true);
        b.check_index_on_host(i, length, AT);
        let (offset, one) = (with(b, Binary::Mul, i, 4), b.constant(Type::U32, 1));
        b.store(out, offset, one);
    });
    for program in programs(&kernel) {
        let mut out = [0; 64];
        let fault = run(&program, [51, 1], &mut [&mut out[..50]]).unwrap_err();
        assert_eq!((fault.index, fault.length), (50, 50));
        assert!(out.into_iter().eq((0..64).map(|n| u32::from(n < 50))));
    }
}

#[test]
fn observer_sees_each_item_in_its_order() {
    for subgroups in [false, true] {
        let kernel = build(|b, i| {
            repeat(b, 2, |b, turn| {
                let negative = with(b, Binary::Sub, turn, 1);
                let narrow = b.cast(negative, Type::I8);
                b.observe(1, &[i, narrow]);
            });
            let count = b.constant(Type::U32, 32);
            let sum = match subgroups {
                true => b.subgroup_reduce(Binary::Max, count, AT),
                false => count,
            };
            begin_if(b, Compare::Lt, i, 40);
            b.observe(2, &[i, sum]);
            b.end();
        });
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let note = move |id, values: &[u64]| log.lock().unwrap().push((values[0], id, values[1]));
        run(&observed(&kernel, Box::new(note)), [128, 64], &mut []).unwrap();

        let mut seen = seen.lock().unwrap();
        if subgroups {
            seen.sort_by_key(|&(item, ..)| item);
        }
        let of_item = |i| {
            [(i, 1, 0xff), (i, 1, 0)]
                .into_iter()
                .chain((i < 40).then_some((i, 2, 32)))
        };
        assert_eq!(*seen, Vec::from_iter((0..128).flat_map(of_item)));
    }
}

#[test]
fn panic_of_the_observer_is_a_fault() {
    let kernel = build(|b, _| b.observe(0, &[]));
    let program = observed(&kernel, Box::new(|_, _| panic!("on purpose")));
    assert_eq!(
        run(&program, [10, 1], &mut []).unwrap_err().site,
        FaultRecord::PANICKED
    );
}

#[test]
fn index_that_other_items_change_stays_checked() {
    const LEN: usize = 64;
    let kernel = build(|b, i| {
        let (links, out) = (b.buffer_param(4, 4, true), b.buffer_param(4, 4, true));
        repeat(b, 100, |b, turn| {
            let own = with(b, Binary::And, i, 31);
            let at = offset(b, own, links.1);
            let link = b.load(Type::U32, links.0, at);
            let link = b.cast(link, Type::U64);
            let is_inside = b.compare(Compare::Lt, link, out.1);
            b.begin_if(is_inside, AT);
            let one = b.constant(Type::U32, 1);
            store(b, out, link, one);
            b.end();
            let next = b.binary(Binary::Add, i, turn);
            let next = with(b, Binary::And, next, 2 * LEN as u64 - 1);
            store(b, links, own, next);
        });
    });
    for program in programs(&kernel) {
        let mut out = [0; 2 * LEN];
        run(&program, [1 << 15, 1], &mut [&mut [0; 32], &mut out[..LEN]]).unwrap();
        assert_eq!((out[0], &out[LEN..]), (1, &[0; LEN][..]));
    }
}

#[test]
fn threads_tally_in_buffers_of_any_size() {
    let kernel = build(|b, i| {
        for op in [Atomic::Add, Atomic::Max] {
            let (bins, length) = b.buffer_param(4, 4, true);
            let bin = with(b, Binary::Rem, i, 10);
            let (at, value) = (offset(b, bin, length), b.cast(i, Type::I32));
            let value = with(b, Binary::Sub, value, 1000);
            b.atomic(op, bins, at, value);
        }
    });
    let programs = Vec::from_iter(programs(&kernel));
    for (program, len) in programs
        .iter()
        .flat_map(|program| [(program, 10), (program, 1 << 16)])
    {
        let [mut sums, mut greatest] = [7, -500i32 as u32].map(|before| vec![before; len]);
        run(program, [1000, 1], &mut [&mut sums, &mut greatest]).unwrap();
        for bin in 0..10 {
            let values = (bin as i32 - 1000..0).step_by(10);
            assert_eq!(sums[bin] as i32, 7 + values.clone().sum::<i32>());
            assert_eq!(Some(greatest[bin] as i32), values.max());
        }
    }
}

/// The lowering finds only one of these variables to vary in each try.
#[test]
fn id_is_handed_down_a_long_chain_of_variables() {
    let kernel = build(|b, i| {
        let out = b.buffer_param(4, 4, true);
        let chain = Vec::from_iter((0..20).map(|_| b.variable(Type::U64)));
        repeat(b, 1000, |b, turn| {
            for pair in chain.windows(2) {
                let value = b.get(pair[1]);
                b.set(pair[0], value);
            }
            let value = b.binary(Binary::Xor, i, turn);
            b.set(chain[19], value);
        });
        let value = b.get(chain[0]);
        store(b, out, i, value);
    });
    for program in programs(&kernel) {
        let mut out = [0; 100];
        run(&program, [100, 1], &mut [&mut out]).unwrap();
        assert!(out.into_iter().eq((0..100).map(|i| i ^ 980)));
    }
}

#[test]
fn largest_local_arrays_outlast_a_barrier() {
    const WORDS: u64 = 1 << 14;
    let kernel = build(|b, i| {
        let (out, array) = (
            b.buffer_param(4, 4, true),
            (b.local(4 * WORDS), b.constant(Type::U64, WORDS)),
        );
        repeat(b, WORDS, |b, turn| {
            let value = b.binary(Binary::Xor, turn, i);
            store(b, array, turn, value);
        });
        b.barrier(AT);
        let index = with(b, Binary::Mul, i, 16);
        let at = offset(b, index, array.1);
        let value = b.load(Type::U32, array.0, at);
        store(b, out, i, value);
    });
    for program in programs(&kernel) {
        let mut out = [0; 1024];
        run(&program, [1024, 1024], &mut [&mut out]).unwrap();
        assert!(out.into_iter().eq((0..1024).map(|i| (16 * i) ^ i)));
    }
}

#[test]
fn lanes_part_at_each_level_of_the_deepest_nest() {
    let test = || {
        let kernel = build(|b, i| {
            let (out, sum) = (b.buffer_param(4, 4, true), b.variable(Type::U64));
            for level in 0..200 {
                begin_if(b, Compare::Ne, i, level);
                store(b, out, i, i);
            }
            for _ in 0..200 {
                let before = b.get(sum);
                let after = with(b, Binary::Add, before, 1);
                b.set(sum, after);
                b.end();
            }
            let sum = b.get(sum);
            store(b, out, i, sum);
        });
        for program in programs(&kernel) {
            let mut out = [0; 256];
            run(&program, [256, 1], &mut [&mut out]).unwrap();
            assert!(out.into_iter().eq((0..256).map(|i| i.min(200))));
        }
    };
    // The optimiser recurses, and the language gives it such a stack too.
    std::thread::Builder::new()
        .stack_size(32 << 20)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn loop_is_unrolled_if_neighbours_take_as_many_turns() {
    let statements = |own_chunk: bool| {
        let kernel = build(|b, i| {
            let (out, size) = (b.buffer_param(4, 4, true), b.size_param());
            let first = b.binary(Binary::Mul, i, size);
            let past = b.binary(Binary::Add, first, if own_chunk { size } else { i });
            let range = Range {
                start: with(b, Binary::Add, first, 1),
                end: b.binary(Binary::Min, past, out.1),
                inclusive: false,
                step: None,
                order: Order::Up,
            };
            let (_, at) = b.begin_for(range, AT);
            store(b, out, at, at);
            b.end();
        });
        kernel.for_host(IndexWidth::Small).unwrap().statements
    };
    // Eight more stores, and what they store.
    assert!(statements(true) >= statements(false) + 16);
}

#[test]
fn kernel_too_long_for_machine_code_runs() {
    const ROUNDS: u32 = 100_000;
    let kernel = build(|b, i| {
        let (out, mut state) = (b.buffer_param(4, 4, true), b.cast(i, Type::U32));
        for round in 0..ROUNDS {
            let turned = with(b, Binary::RotateLeft, state, 5);
            let mixed = with(b, Binary::Xor, turned, round.into());
            state = b.binary(Binary::Add, state, mixed);
        }
        store(b, out, i, state);
    });
    let round = |state: u32, round| state.wrapping_add(state.rotate_left(5) ^ round);
    let (program, mut out) = (program(&kernel, Engine::Avx2), [0; 128]);
    run(&program, [128, 1], &mut [&mut out]).unwrap();
    assert!(
        out.into_iter()
            .eq((0..128).map(|i| (0..ROUNDS).fold(i, round)))
    );
}
