//! SPIR-V, assembled here so that the tests need no compiler for it.

use kernarg_tests::{Outcome, missing};

/// Stops unless the device takes SPIR-V. `KERNARG_REQUIRE=spirv` makes that a failure.
pub fn require(device: &kernarg::opencl::Device) -> Outcome {
    match device.intermediate_languages()?.is_empty() {
        true => Err(missing("spirv", "the device takes no SPIR-V")),
        false => Ok(()),
    }
}

/// `kernel void add(global uint *data, uint amount) { data[get_global_id(0)] += amount; }`
pub fn add() -> Vec<u8> {
    let [
        void,
        uint,
        ulong,
        ulong3,
        input,
        pointer,
        signature,
        global_id,
    ] = [1, 2, 3, 4, 5, 6, 7, 8];
    let [add, data, amount, label, ids, id, element, old, new, bound] =
        std::array::from_fn(|at| 9 + at as u32);
    let name = u32::from_le_bytes(*b"add\0");
    let instructions: &[(u32, &[u32])] = &[
        (17, &[4]),                              // OpCapability Addresses
        (17, &[6]),                              // OpCapability Kernel
        (17, &[11]),                             // OpCapability Int64
        (14, &[2, 2]),                           // OpMemoryModel Physical64 OpenCL
        (15, &[6, add, name, global_id]),        // OpEntryPoint Kernel
        (71, &[global_id, 11, 28]),              // OpDecorate BuiltIn GlobalInvocationId
        (19, &[void]),                           // OpTypeVoid
        (21, &[uint, 32, 0]),                    // OpTypeInt
        (21, &[ulong, 64, 0]),                   // OpTypeInt
        (23, &[ulong3, ulong, 3]),               // OpTypeVector
        (32, &[input, 1, ulong3]),               // OpTypePointer Input
        (32, &[pointer, 5, uint]),               // OpTypePointer CrossWorkgroup
        (33, &[signature, void, pointer, uint]), // OpTypeFunction
        (59, &[input, global_id, 1]),            // OpVariable
        (54, &[void, add, 0, signature]),        // OpFunction
        (55, &[pointer, data]),                  // OpFunctionParameter
        (55, &[uint, amount]),                   // OpFunctionParameter
        (248, &[label]),                         // OpLabel
        (61, &[ulong3, ids, global_id]),         // OpLoad
        (81, &[ulong, id, ids, 0]),              // OpCompositeExtract
        (70, &[pointer, element, data, id]),     // OpInBoundsPtrAccessChain
        (61, &[uint, old, element]),             // OpLoad
        (128, &[uint, new, old, amount]),        // OpIAdd
        (62, &[element, new]),                   // OpStore
        (253, &[]),                              // OpReturn
        (56, &[]),                               // OpFunctionEnd
    ];
    let mut words = vec![0x0723_0203, 0x0001_0000, 0, bound, 0];
    for (opcode, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend(*operands);
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}
