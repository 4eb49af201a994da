//! The hash in the name of an export. The build script uses it too.

/// FNV-1a in 16 hexadecimal digits, since the standard library's hash may change between releases.
pub(super) fn hash(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}
