//! Packs a message's values into 64-bit words, and finds them there again.

use std::cmp::Reverse;

use kernarg_compiler::{Binary, Builder, Type, Value};

/// Where a message's values lie. The widest come first, so none spans two words and there are no gaps.
pub(super) struct Packing {
    /// The offset and size of each value, in bytes.
    fields: Vec<(usize, u32)>,
    pub(super) words: usize,
}

impl Packing {
    /// Also gives the words, as `U64`s.
    pub(super) fn pack(ir: &mut Builder, values: &[Value]) -> (Self, Vec<Value>) {
        let mut fields = Vec::from_iter(values.iter().map(|&value| (0, ir.type_of(value).size())));
        let mut order = Vec::from_iter(fields.iter_mut().zip(values));
        order.sort_by_key(|((_, size), _)| Reverse(*size));
        let (mut words, mut end) = (Vec::new(), 0);
        for ((offset, size), &value) in order {
            let bits = bits(ir, value);
            if let Some(word) = words.get_mut(end / 8) {
                let shift = ir.constant(Type::U32, (end % 8 * 8) as u64);
                let shifted = ir.binary(Binary::Shl, bits, shift);
                *word = ir.binary(Binary::Or, *word, shifted);
            } else {
                words.push(bits);
            }
            (*offset, end) = (end, end + *size as usize);
        }
        let packing = Self {
            fields,
            words: words.len(),
        };
        (packing, words)
    }

    /// The bits of each value. `None` if `words` are too few.
    pub(super) fn unpack(&self, words: &[u64]) -> Option<Vec<u64>> {
        let value = |&(offset, size): &(usize, u32)| {
            Some((words.get(offset / 8)? >> (offset % 8 * 8)) & (u64::MAX >> (64 - 8 * size)))
        };
        self.fields.iter().map(value).collect()
    }
}

/// The bits of `value`, zero-extended to a `U64`.
fn bits(ir: &mut Builder, value: Value) -> Value {
    let ty = ir.type_of(value);
    let unsigned = match ty.size() {
        _ if ty == Type::Bool => value,
        1 => ir.bitcast(value, Type::U8),
        2 => ir.bitcast(value, Type::U16),
        4 => ir.bitcast(value, Type::U32),
        _ => ir.bitcast(value, Type::U64),
    };
    ir.cast(unsigned, Type::U64)
}
