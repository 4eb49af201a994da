//! What the builder refuses, and what the optimiser makes of plain kernels.

use kernarg_compiler::{
    Binary, Builder, Builtin, Compare, Error, FaultRecord, IndexWidth, Kernel, Location, Memory,
    OpenCl, Order, Param, Range, Target, Type, Value,
};

const PTX: Target = Target::Ptx { sm: 90 };
const OPENCL: Target = Target::OpenCl(OpenCl {
    offsets: true,
    f64: false,
    ..OpenCl::EXPORT
});

fn line(line: u32) -> Location {
    Location {
        file: "kernel.rs",
        line,
    }
}

fn id(b: &mut Builder, builtin: Builtin) -> Value {
    let axis = b.constant(Type::U64, 0);
    b.builtin(builtin, axis)
}

fn with(b: &mut Builder, op: Binary, a: Value, bits: u64) -> Value {
    let constant = b.constant(b.type_of(a), bits);
    b.binary(op, a, constant)
}

fn is_zero(b: &mut Builder, a: Value) -> Value {
    let zero = b.constant(b.type_of(a), 0);
    b.compare(Compare::Eq, a, zero)
}

fn up_to(b: &mut Builder, end: Value) -> Range {
    Range {
        start: b.constant(Type::U64, 0),
        end,
        inclusive: false,
        step: None,
        order: Order::Up,
    }
}

/// A buffer of `u32`s.
#[derive(Clone, Copy)]
struct Words(Memory, Value);

impl Words {
    fn new(b: &mut Builder, writable: bool) -> Self {
        let (memory, length) = b.buffer_param(4, 4, writable);
        Self(memory, length)
    }

    fn offset(self, b: &mut Builder, index: Value) -> Value {
        b.check_index(index, self.1, line(99));
        with(b, Binary::Mul, index, 4)
    }

    fn get(self, b: &mut Builder, index: Value) -> Value {
        let offset = self.offset(b, index);
        b.load(Type::U32, self.0, offset)
    }

    fn set(self, b: &mut Builder, index: Value, value: Value) {
        let offset = self.offset(b, index);
        b.store(self.0, offset, value);
    }
}

fn kernel(build: impl FnOnce(&mut Builder, Words, Words)) -> Result<Kernel, Error> {
    let mut b = Builder::new("test");
    let (input, output) = (Words::new(&mut b, false), Words::new(&mut b, true));
    build(&mut b, input, output);
    b.finish()
}

fn ptx(build: impl FnOnce(&mut Builder, Words, Words)) -> String {
    kernel(build)
        .unwrap()
        .compile(PTX, IndexWidth::Small)
        .unwrap()
        .source
}

/// The PTX up to its first unconditional return.
fn hot(ptx: &str) -> &str {
    ptx.split("    ret;").next().unwrap()
}

fn lines_of(refusal: Result<Kernel, Error>) -> (u32, u32) {
    match refusal {
        Err(Error::Divergent { at, condition, .. }) => (at.line, condition.line),
        other => panic!("{other:?}"),
    }
}

#[test]
fn barrier_after_a_varying_return_is_refused_with_both_lines() {
    let refusal = kernel(|b, _, _| {
        let item = id(b, Builtin::LocalId);
        let first = is_zero(b, item);
        b.begin_if(first, line(3));
        b.return_();
        b.end();
        b.barrier(line(7));
    });
    assert_eq!(lines_of(refusal), (7, 3));
}

#[test]
fn barrier_ahead_of_a_varying_break_is_refused() {
    let refusal = kernel(|b, _, output| {
        let exit = b.begin_loop();
        b.barrier(line(2));
        let group = id(b, Builtin::GroupId);
        let racy = output.get(b, group);
        let done = is_zero(b, racy);
        b.begin_if(done, line(4));
        b.break_(exit);
        b.end();
        b.end();
    });
    assert_eq!(lines_of(refusal), (2, 4));
}

#[test]
fn items_meet_again_after_a_block_that_some_left_early() {
    let accepted = kernel(|b, input, _| {
        let group = id(b, Builtin::GroupId);
        let turns = input.get(b, group);
        let turns = b.cast(turns, Type::U64);
        let range = up_to(b, turns);
        b.begin_for(range, line(1));
        let helper = b.begin_block();
        let item = id(b, Builtin::GlobalId);
        let first = is_zero(b, item);
        b.begin_if(first, line(2));
        b.break_(helper);
        b.end();
        b.end();
        b.barrier(line(3));
        b.end();
    });
    assert!(accepted.unwrap().synchronizes());
}

#[test]
fn misuse_is_an_error() {
    let misuses: [fn(&mut Builder, Words, Words); 5] = [
        |b, _, _| b.end(),
        |b, _, _| _ = b.begin_loop(),
        |b, input, _| input.set(b, input.1, input.1),
        |b, input, _| {
            let float = b.constant(Type::F32, 0);
            b.binary(Binary::Add, float, input.1);
        },
        |b, input, output| {
            b.begin_block();
            let inner = input.get(b, output.1);
            b.end();
            output.set(b, input.1, inner);
        },
    ];
    for misuse in misuses {
        assert!(matches!(kernel(misuse), Err(Error::Malformed(_))));
    }
}

#[test]
fn deepest_nesting_compiles_and_deeper_is_refused() {
    let nest = |depth| {
        kernel(|b, input, output| {
            for _ in 0..depth {
                let range = up_to(b, input.1);
                let (_, i) = b.begin_for(range, line(1));
                let word = input.get(b, i);
                output.set(b, i, word);
            }
            (0..depth).for_each(|_| b.end());
        })
    };
    let deepest = nest(200).unwrap();
    for target in [PTX, OPENCL] {
        assert!(deepest.compile(target, IndexWidth::Small).is_ok());
    }
    assert!(matches!(nest(100_000), Err(Error::Unsupported(_))));
}

#[test]
fn loop_over_a_whole_buffer_has_no_check() {
    let program = kernel(|b, input, output| {
        let range = up_to(b, output.1);
        let (_, i) = b.begin_for(range, line(1));
        let length = b.cast(input.1, Type::U32);
        output.set(b, i, length);
        b.end();
    });
    for index_width in [IndexWidth::Small, IndexWidth::Any] {
        let params = program
            .as_ref()
            .unwrap()
            .compile(PTX, index_width)
            .unwrap()
            .params;
        assert!(!params.contains(&Param::FaultRecord));
    }
}

#[test]
fn neighbours_share_one_branch_and_compare_in_32_bits() {
    let ptx = ptx(|b, input, output| {
        let i = id(b, Builtin::GlobalId);
        let mut sum = b.constant(Type::U32, 0);
        for distance in 0..8 {
            let neighbour = with(b, Binary::Add, i, distance);
            let word = input.get(b, neighbour);
            sum = b.binary(Binary::Add, sum, word);
        }
        output.set(b, i, sum);
    });
    let hot = hot(&ptx);
    assert_eq!(hot.matches(" bra ").count(), 1, "{hot}");
    assert!(
        hot.contains("+28]") && hot.contains("ld.global.nc"),
        "{hot}"
    );
    assert!(
        !hot.lines()
            .any(|line| line.contains("setp") && line.contains("64")),
        "{hot}"
    );
}

#[test]
fn only_a_racy_load_that_feeds_an_index_is_volatile() {
    let ptx = ptx(|b, _, output| {
        let i = id(b, Builtin::GlobalId);
        let link = output.get(b, i);
        let link = b.cast(link, Type::U64);
        let word = output.get(b, link);
        output.set(b, i, word);
    });
    assert_eq!(hot(&ptx).matches("ld.volatile.global").count(), 1);
    assert_eq!(hot(&ptx).matches("ld.global").count(), 1);
}

#[test]
fn local_array_in_a_short_loop_becomes_registers() {
    let ptx = ptx(|b, input, output| {
        let (array, four) = (b.local(16), b.constant(Type::U64, 4));
        let array = Words(array, four);
        for (from, to, order) in [(input, array, Order::Up), (array, output, Order::Down)] {
            let range = Range {
                order,
                ..up_to(b, four)
            };
            let (_, i) = b.begin_for(range, line(1));
            let word = from.get(b, i);
            to.set(b, i, word);
            b.end();
        }
    });
    assert!(!ptx.contains(".local"), "{ptx}");
}

#[test]
fn floats_fuse_only_under_fast_math() {
    for fast in [false, true] {
        let ptx = ptx(|b, input, output| {
            if fast {
                b.fast_math();
            }
            let x = b.scalar_param(Type::F32);
            let square = b.binary(Binary::Mul, x, x);
            let sum = b.binary(Binary::Add, square, x);
            output.set(b, input.1, sum);
        });
        assert_eq!(
            (ptx.contains("fma.rn"), ptx.contains("mul.rn")),
            (fast, !fast)
        );
    }
}

#[test]
fn what_a_target_lacks_is_named() {
    let greedy = kernel(|b, input, output| {
        let (tile, double) = (b.shared(50_000), b.cast(input.1, Type::F64));
        b.store(tile, input.1, double);
        let word = b.load(Type::U32, tile, output.1);
        output.set(b, input.1, word);
    });
    let compile = |target| greedy.as_ref().unwrap().compile(target, IndexWidth::Small);
    let error = compile(OPENCL).unwrap_err();
    assert!(error.to_string().contains("f64"), "{error}");
    // The launch, which knows the device, asks for what PTX cannot declare.
    assert_eq!(compile(PTX).unwrap().undeclared_bytes, 50_000);
}

#[test]
fn only_large_or_ragged_launches_need_the_general_program() {
    let along_x = kernel(|b, _, _| _ = id(b, Builtin::GlobalId)).unwrap();
    let most = (1 << 31) - (1 << 24);
    assert_eq!(
        along_x.index_width([most, 6, 1], [64, 2, 1], most, false),
        IndexWidth::Small
    );
    assert_eq!(
        along_x.index_width([most + 1, 1, 1], [64, 1, 1], 0, false),
        IndexWidth::Any
    );
    assert_eq!(
        along_x.index_width([1, 1, 1], [64, 1, 1], most + 1, false),
        IndexWidth::Any
    );
    assert_eq!(
        along_x.index_width([1, 1, 1], [64, 1, 1], 0, true),
        IndexWidth::Any
    );
    assert_eq!(
        along_x.index_width([1, 7, 1], [64, 2, 1], 0, false),
        IndexWidth::Any
    );
}

#[test]
fn fault_record_survives_its_bytes() {
    let record = FaultRecord {
        kernel: 1,
        site: 2,
        index: u64::MAX,
        length: 4,
    };
    assert_eq!(FaultRecord::read(&record.to_bytes()), Some(record));
    assert_eq!(FaultRecord::read(&[0; FaultRecord::SIZE]), None);
}
