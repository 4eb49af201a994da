//! The rule that a dispatch has its kernargs to itself, unchanged, until it completes.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::fault::{Result, violation};
use crate::memory::Flags;
use crate::space::{self, Use};
use crate::{Node, lock};

const ALIGNMENT: u64 = 16;

/// The start and end of the kernargs of every dispatch in flight.
static CLAIMED: Mutex<BTreeMap<u64, u64>> = Mutex::new(BTreeMap::new());

#[derive(Debug)]
pub struct Claim {
    gpu: Node,
    address: u64,
    bytes: Vec<u8>,
}

impl Claim {
    /// `None` for a kernel that declares no kernargs.
    pub fn new(gpu: Node, address: u64, size: u32) -> Result<Option<Self>> {
        if !address.is_multiple_of(ALIGNMENT) {
            return violation(format!(
                "the kernargs at {address:#x} are not aligned to {ALIGNMENT} bytes"
            ));
        }
        if size == 0 {
            return Ok(None);
        }
        let block = space::block(gpu, address, size.into(), Use::Read)
            .map_err(|fault| fault.within("kernargs"))?;
        // HIP keeps them in the GPU's own memory, where the host can reach that.
        if !block.flags.contains(Flags::KERNARG) && block.owner != gpu {
            return violation(format!(
                "the kernargs at {address:#x} are not from the kernarg pool"
            ));
        }
        let mut bytes = vec![0; size as usize];
        space::read(gpu, address, &mut bytes)?;

        let end = address + u64::from(size);
        let mut claimed = lock(&CLAIMED);
        if claimed
            .range(..end)
            .next_back()
            .is_some_and(|(_, &other_end)| other_end > address)
        {
            return violation(format!(
                "the kernargs at {address:#x} are reused before an earlier dispatch has completed"
            ));
        }
        claimed.insert(address, end);
        Ok(Some(Self {
            gpu,
            address,
            bytes,
        }))
    }

    pub fn check(&self) -> Result {
        let mut now = vec![0; self.bytes.len()];
        space::read(self.gpu, self.address, &mut now).map_err(|fault| fault.within("kernargs"))?;
        if now != self.bytes {
            return violation(format!(
                "the kernargs at {:#x} changed before their dispatch completed",
                self.address
            ));
        }
        Ok(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        lock(&CLAIMED).remove(&self.address);
    }
}
