//! Builds and launches kernels whose buffers hold `u32`s.

use kernarg_compiler::{
    Binary, Builder, Builtin, FaultRecord, IndexWidth, Kernel, Location, Memory, Param, Type, Value,
};
use kernarg_cpu::{Engine, Grid, Options, Program, Threads};

pub const AT: Location = Location {
    file: "test",
    line: 1,
};

pub const KERNEL_ID: u32 = 77;

pub fn id(b: &mut Builder) -> Value {
    let axis = b.constant(Type::U64, 0);
    b.builtin(Builtin::GlobalId, axis)
}

pub fn with(b: &mut Builder, op: Binary, a: Value, bits: u64) -> Value {
    let constant = b.constant(b.type_of(a), bits);
    b.binary(op, a, constant)
}

/// Checks `index`, and gives the offset of that element.
pub fn offset(b: &mut Builder, index: Value, length: Value) -> Value {
    b.check_index(index, length, AT);
    with(b, Binary::Mul, index, 4)
}

pub fn store(b: &mut Builder, (memory, length): (Memory, Value), index: Value, value: Value) {
    let (offset, value) = (offset(b, index, length), b.cast(value, Type::U32));
    b.store(memory, offset, value);
}

pub fn program(kernel: &Kernel, engine: Engine) -> Program {
    let options = Options {
        engine,
        ..Options::default()
    };
    Program::new(kernel, IndexWidth::Small, options).unwrap()
}

/// Launches `items` in groups of `group` on up to four threads. The kernel must check all its indices.
pub fn run(
    program: &Program,
    [items, group]: [u32; 2],
    buffers: &mut [&mut [u32]],
) -> Result<(), FaultRecord> {
    let mut arguments = Vec::new();
    for &param in program.params() {
        let bits = match param {
            Param::Pointer(n) => buffers[n].as_mut_ptr().expose_provenance() as u64,
            Param::Length(n) => buffers[n].len() as u64,
            Param::KernelId => KERNEL_ID.into(),
            _ => panic!("the kernel takes {param:?}"),
        };
        let size = param.ty().size() as usize;
        arguments.resize(arguments.len().next_multiple_of(size), 0);
        arguments.extend(&bits.to_le_bytes()[..size]);
    }
    let grid = Grid {
        items: [items.into(), 1, 1],
        group: [group, 1, 1],
        first_group: [0; 3],
    };
    let share = |count, work: &(dyn Fn() + Sync)| {
        std::thread::scope(|scope| (0..count).for_each(|_| drop(scope.spawn(work))));
    };
    // SAFETY: the arguments are those that the program asks for, and the buffers are borrowed apart.
    unsafe { program.run(grid, &arguments, Threads { cores: 4, share }) }
}
