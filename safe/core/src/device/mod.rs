//! Devices: finding them, and the state that all handles of one share.

mod properties;
mod runtime;
mod select;

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use kernarg_hal::backend::{Adapter, MemoryKind};
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Error, Result, backend, bail, error, fork};
pub use properties::{Description, Properties};
pub(crate) use runtime::builder;
pub use runtime::{Runtime, driver};
pub use select::named_runtimes;

use crate::memory::{Allocator, Allocators};
use crate::queue::QueueState;
use crate::{Pool, Queue, QueueOptions};

/// A GPU or other processor that runs kernels.
///
/// Clones and repeated lookups are equal, and share one context and one [`Pool`]. The context is
/// made at first use, and released when the device and all that was made from it are dropped.
///
/// ```
/// let device = kernarg::Device::best()?;
/// println!("{} through {}", device.name(), device.runtime());
/// let queue = device.queue()?;
/// assert_eq!(queue.download(&queue.upload(&[1u32, 2, 3])?)?, [1, 2, 3]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone)]
pub struct Device(Arc<State>);

/// Nothing in here may hold a [`Device`], or it would never be dropped.
struct State {
    description: Description,
    /// `None` for an adopted context, whose `backend` is there from the start.
    adapter: Option<Arc<dyn Adapter>>,
    service: Lazy<Arc<QueueState>>,
    extensions: Extensions,
    allocators: Allocators,
    backend: Lazy<Box<dyn backend::Device>>,
}

impl Device {
    fn new(description: Description, adapter: Option<Arc<dyn Adapter>>) -> Self {
        Self(Arc::new(State {
            allocators: Allocators::new(&description.properties),
            description,
            adapter,
            service: Lazy::new(),
            extensions: Extensions::default(),
            backend: Lazy::new(),
        }))
    }

    /// The product's name.
    pub fn name(&self) -> &str {
        &self.properties().name
    }

    /// The runtime through which this device is reached.
    pub fn runtime(&self) -> Runtime {
        self.properties().runtime
    }

    /// The device's identity, capabilities and limits.
    pub fn properties(&self) -> &Properties {
        &self.description().properties
    }

    /// Whether `other` is the same card, perhaps through another runtime. It compares UUIDs or
    /// PCI addresses, and is `false` where the runtimes give neither.
    pub fn is_same_card(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.properties(), other.properties());
        let by_uuid = ours.uuid.zip(theirs.uuid).map(|(a, b)| a == b);
        let by_address = ours.pci_address.is_some() && ours.pci_address == theirs.pci_address;
        // Partitions of one card share its address, and one runtime spells UUIDs in one way.
        let comparable = self.runtime() == other.runtime() && by_uuid.is_some();
        self == other || by_uuid == Some(true) || (by_address && !comparable)
    }

    /// The bytes that the driver could still allocate, or `None` if the runtime does not report it.
    pub fn free_memory(&self) -> Result<Option<u64>> {
        self.backend()?.free_memory()
    }

    /// Makes a queue.
    pub fn queue(&self) -> Result<Queue> {
        self.queue_with(QueueOptions::new())
    }

    /// Makes a queue with a priority or timing.
    pub fn queue_with(&self, options: QueueOptions) -> Result<Queue> {
        Ok(Queue::over(self, QueueState::new(self, options)?))
    }

    /// The pool that this device's queues take buffers from.
    pub fn pool(&self) -> Pool {
        Pool::over(self, self.allocator(MemoryKind::Device))
    }
}

impl Device {
    /// A device for a context that someone else made. It equals no other.
    pub(crate) fn adopt(
        runtime: Runtime,
        description: backend::Description,
        backend: Box<dyn backend::Device>,
    ) -> Result<Self> {
        let device = Self::new(Description::new(runtime, description), None);
        device.0.backend.get_or_try(|| Ok(backend))?;
        Ok(device)
    }

    #[inline]
    pub(crate) fn description(&self) -> &Description {
        &self.0.description
    }

    /// The open device. Fails in a forked child.
    #[inline]
    pub(crate) fn backend(&self) -> Result<&dyn backend::Device> {
        fork::check()?;
        let backend = self.0.backend.get_or_try(|| match &self.0.adapter {
            Some(adapter) => adapter.open(),
            None => bail!(NoDevice, "the adopted context is gone"),
        })?;
        Ok(&**backend)
    }

    #[inline]
    pub(crate) fn allocator(&self, kind: MemoryKind) -> &Arc<Allocator> {
        self.0.allocators.of(kind)
    }

    pub(crate) fn allocators(&self) -> &Allocators {
        &self.0.allocators
    }

    /// The device's service queue, for work that the user names no queue for.
    pub(crate) fn service(&self) -> Result<Queue> {
        fork::check()?;
        let make = || QueueState::service(self);
        Ok(Queue::over(self, self.0.service.get_or_try(make)?.clone()))
    }

    /// This device's one value of type `T`, made at first use. Takes no lock after that.
    #[inline]
    pub(crate) fn extension<T: Any + Default + Send + Sync>(&self) -> &T {
        let mut link = &self.0.extensions;
        loop {
            let (value, next) = link
                .0
                .get_or_init(|| (Box::new(T::default()), Box::default()));
            match value.downcast_ref() {
                Some(value) => return value,
                None => link = next,
            }
        }
    }

    /// Fails unless `owner`, the device of `what`, is this one.
    #[inline]
    pub(crate) fn check_owns(&self, what: &str, owner: &Self) -> Result<()> {
        match self == owner {
            true => Ok(()),
            false => Err(self.stranger(what, owner)),
        }
    }

    #[cold]
    fn stranger(&self, what: &str, owner: &Self) -> Error {
        error!(
            WrongDevice,
            "the {what} belongs to {owner}, but is used on another device, {self}"
        )
    }
}

/// A list that only grows, with at most one value of each type.
#[derive(Default)]
struct Extensions(OnceLock<(Box<dyn Any + Send + Sync>, Box<Extensions>)>);

impl PartialEq for Device {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Device {}

impl Hash for Device {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

/// The name and the runtime, as in `NVIDIA H100 (cuda)`.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.runtime())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device")
            .field("name", &self.name())
            .field("runtime", &self.runtime())
            .finish_non_exhaustive()
    }
}
