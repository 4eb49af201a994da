//! `#[derive(KernelArg)]`, against what a C compiler makes of the same struct.

use kernarg::{Code, Device, Grid, KernelArg, Slice, SliceMut};
use kernarg_tests::{Outcome, cases, each_device, skip};

cases![each_device =>
    fields_lie_as_in_c_with_zeroed_padding,
    slices_inside_a_struct_are_pointers,
];

#[derive(KernelArg)]
#[repr(align(16))]
struct Aligned(u16);

/// With no `repr(C)`, rustc orders these fields otherwise.
#[derive(KernelArg)]
#[kernarg(crate = ::kernarg)]
struct Mixed<T> {
    tag: u8,
    wide: u64,
    small: [T; 3],
    aligned: Aligned,
    last: u8,
}

#[derive(KernelArg)]
struct Borrows<'a> {
    factor: u8,
    from: Slice<'a, u32>,
    to: SliceMut<'a, u32>,
}

const SOURCE: &str = "
typedef struct __attribute__((aligned(16))) { unsigned short value; } Aligned;
typedef struct { unsigned char tag; ulong wide; short small[3]; Aligned aligned; unsigned char last; } Mixed;
typedef struct { unsigned char factor; ulong from, to; } Borrows;

// A compiler need not keep a struct's padding, so the bytes come a second time as an array.
typedef struct __attribute__((aligned(16))) { unsigned char all[sizeof(Mixed)]; } Bytes;
KERNEL void dump(Mixed mixed, Bytes bytes, GLOBAL unsigned char *out) {
    for (int i = 0; i < sizeof mixed; i++) out[i] = bytes.all[i];
    out[sizeof mixed] = mixed.tag + mixed.wide + mixed.small[2] + mixed.aligned.value + mixed.last;
}

KERNEL void scale(Borrows b) {
    *(GLOBAL unsigned *)b.to = b.factor * *(GLOBAL unsigned *)b.from;
}";

fn load(device: &Device, name: &str) -> Outcome<kernarg::Kernel> {
    let opencl = Code::opencl_c(SOURCE)
        .define("KERNEL", "kernel")
        .define("GLOBAL", "global");
    let cuda = Code::cuda_c(format!(
        "typedef unsigned long long ulong;\n{}",
        SOURCE.replace("__attribute__((aligned(16)))", "alignas(16)")
    ));
    let code = opencl.or(cuda
        .define("KERNEL", "extern \"C\" __global__")
        .define("GLOBAL", ""));
    if !device.supports(&code) {
        return Err(skip("the device compiles no C"));
    }
    Ok(device.load(&code)?.kernel(name)?)
}

fn fields_lie_as_in_c_with_zeroed_padding(device: &Device) -> Outcome {
    let (queue, dump) = (device.queue()?, load(device, "dump")?);
    let mixed = || Mixed {
        tag: 1,
        wide: 2,
        small: [3i16, 4, 5],
        aligned: Aligned(6),
        last: 7,
    };
    let mut out = queue.upload(&[0xffu8; 65])?;
    // SAFETY: the kernel writes the struct's 64 bytes and one more.
    unsafe { queue.launch(&dump, Grid::groups(1, 1), (mixed(), mixed(), &mut out))? };

    let mut expected = [0; 65];
    for (offset, value) in [0, 8, 16, 18, 20, 32, 48].into_iter().zip(1..) {
        expected[offset] = value;
    }
    expected[64] = 1 + 2 + 5 + 6 + 7;
    assert_eq!(queue.download(&out)?, expected);
    Ok(())
}

fn slices_inside_a_struct_are_pointers(device: &Device) -> Outcome {
    if !device.properties().pointers {
        return Err(skip("the device has no pointers"));
    }
    let (queue, scale) = (device.queue()?, load(device, "scale")?);
    let (from, mut to) = (queue.upload(&[5, 7])?, queue.zeros(3)?);
    let borrows = Borrows {
        factor: 6,
        from: from.slice(1..)?,
        to: to.slice_mut(2..)?,
    };
    // SAFETY: the kernel reads and writes the first element of each slice.
    unsafe { queue.launch(&scale, Grid::groups(1, 1), (borrows,))? };
    assert_eq!(device.queue()?.download(&to)?, [0, 0, 42]);
    Ok(())
}
