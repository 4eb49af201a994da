//! Decompression to a size that is stated, and paid for, in advance.

use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::Result;
use crate::bytes::reserve;
use crate::error::{ensure, malformed};
use crate::limits::Budget;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Method {
    Lz4,
    Zlib,
    Zstd,
}

pub(crate) fn decompress(
    method: Method,
    packed: &[u8],
    size: u64,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let size = budget.spend(size)?;
    let plain = match method {
        Method::Lz4 => lz4(packed, size)?,
        #[cfg(not(feature = "amdgpu"))]
        Method::Zlib => {
            return Err(crate::error::unsupported(
                "zlib is read only with the `hsa` feature",
            ));
        }
        #[cfg(feature = "amdgpu")]
        Method::Zlib => miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, size)
            .map_err(corrupt)?,
        Method::Zstd => zstd(packed, size)?,
    };
    ensure!(
        plain.len() == size,
        "the compressed data does not unpack to the {size} bytes that its header states"
    );
    Ok(plain)
}

fn lz4(packed: &[u8], size: usize) -> Result<Vec<u8>> {
    // No byte of LZ4 stands for more than 255.
    let size = size.min(packed.len().saturating_mul(255));
    let mut plain = reserve(size)?;
    plain.resize(size, 0);
    let written = lz4_flex::block::decompress_into(packed, &mut plain).map_err(corrupt)?;
    plain.truncate(written);
    Ok(plain)
}

/// Decodes block by block: the streaming decoder would first fill a window of any claimed size.
fn zstd(mut packed: &[u8], size: usize) -> Result<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).map_err(corrupt)?;
    let finished = decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(size + 1));
    ensure!(
        finished.map_err(corrupt)?,
        "the compressed data unpacks to more than the {size} bytes that its header states"
    );
    Ok(decoder.collect().unwrap_or_default())
}

fn corrupt(cause: impl std::fmt::Display) -> crate::Error {
    malformed(format_args!("the compressed data is corrupt: {cause}"))
}
