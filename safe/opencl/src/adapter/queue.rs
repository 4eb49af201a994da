//! Queues and their commands.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Arc;

use kernarg_hal::backend::{Address, BoxCopy, Command, Place, Purpose, downcast};
use kernarg_hal::{ErrorKind, Result, backend, error};

use super::device::{Model, Shared};
use super::event::{Awaited, Event};
use super::image::Image;
use super::kernel::Kernel;
use crate as cl;
use crate::sys::*;
use crate::{Implementation, Location, Strided};

pub(super) struct Queue {
    pub(super) queue: cl::Queue,
    /// Tells this queue from the device's others.
    pub(super) number: usize,
    /// Whether the driver starts a command with no flush.
    eager: bool,
    awaited: Arc<Awaited>,
    pub(super) device: Arc<Shared>,
}

impl Queue {
    pub(super) fn new(device: &Arc<Shared>, queue: cl::Queue) -> Self {
        let implementation = device.context.platform().implementation();
        Self {
            queue,
            number: device.next_queue_number(),
            eager: matches!(
                implementation,
                Implementation::Nvidia | Implementation::Pocl
            ),
            awaited: Arc::default(),
            device: device.clone(),
        }
    }

    /// Starts the command that was just queued.
    #[inline]
    fn start(&self) {
        if !self.eager {
            // An error would say that nothing is queued. The next event or wait flushes again.
            let _ = self.queue.flush();
        }
    }

    #[inline]
    fn locate(&self, place: Place) -> Location {
        match place {
            Place::Device(address) => self.device.locate(address),
            Place::Pinned(pointer) | Place::Pageable(pointer) => Location::Host(pointer),
        }
    }

    /// One end of a strided copy, if OpenCL can describe it.
    fn strided(
        &self,
        place: Place,
        pitch: [usize; 2],
        extent: [usize; 3],
    ) -> Result<Option<Strided>> {
        let Some([row_pitch, slice_pitch]) = pitches(pitch, extent) else {
            return Ok(None);
        };
        Ok(self.as_buffer(place)?.map(|start| Strided {
            start,
            row_pitch,
            slice_pitch,
        }))
    }

    /// `place` for the calls that take no shared virtual memory. `None` if it is another library's.
    fn as_buffer(&self, place: Place) -> Result<Option<Location>> {
        match place {
            // The alias lives as long as the memory, which outlives the command.
            Place::Device(address) if self.device.model != Model::Buffers => {
                let allocation = self.device.allocations.find(address.base);
                allocation
                    .map(|it| Ok(it.alias()?.at(address.offset)))
                    .transpose()
            }
            _ => Ok(Some(self.locate(place))),
        }
    }
}

/// Pitches that OpenCL takes for a box with no single row in several planes, if there are any.
fn pitches([row, plane]: [usize; 2], [bytes, rows, planes]: [usize; 3]) -> Option<[usize; 2]> {
    let row = if rows == 1 { bytes } else { row };
    let least = row.checked_mul(rows)?;
    let plane = if planes == 1 { least } else { plane };
    (row >= bytes && plane >= least && plane % row == 0).then_some([row, plane])
}

impl backend::Queue for Queue {
    #[inline]
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()> {
        // SAFETY: the caller keeps the contract, which has all that these calls ask for.
        unsafe {
            match *command {
                Command::Launch(ref launch) => downcast::<Kernel>(launch.kernel)
                    .ok_or_else(|| error!(WrongDevice, "the kernel is not OpenCL's"))?
                    .launch(self, launch),
                Command::Copy { from, to, bytes } => {
                    self.queue.copy(self.locate(from), self.locate(to), bytes)
                }
                Command::Fill { to, pattern, bytes } => {
                    self.queue.fill(self.device.locate(to), pattern, bytes)
                }
            }?;
        }
        self.start();
        Ok(())
    }

    unsafe fn submit_with_event(
        &self,
        command: &Command<'_>,
    ) -> Result<Option<Arc<dyn backend::Event>>> {
        let Command::Copy { from, to, bytes } = *command else {
            // SAFETY: the caller keeps the contract.
            return unsafe { self.submit(command) }.map(|()| None);
        };
        let (from, to) = (self.locate(from), self.locate(to));
        // SAFETY: as above.
        let event = unsafe { self.queue.copy_with_event(from, to, bytes)? };
        Ok(event
            .map(|event| Arc::new(Event::recorded(event, Purpose::Ordering, &self.awaited)) as _))
    }

    unsafe fn copy_box(&self, copy: &BoxCopy) -> Result<bool> {
        let mut copy = *copy;
        if let [bytes, 1, planes] = copy.extent {
            copy.extent = [bytes, planes, 1];
            copy.from_pitch.reverse();
            copy.to_pitch.reverse();
        }
        let from = self.strided(copy.from, copy.from_pitch, copy.extent)?;
        let to = self.strided(copy.to, copy.to_pitch, copy.extent)?;
        let (Some(from), Some(to)) = (from, to) else {
            return Ok(false);
        };
        // Within one buffer, OpenCL wants one pitch and has a loose test for overlap.
        if matches!((from.start, to.start), (Location::Buffer(a, _), Location::Buffer(b, _)) if a == b)
        {
            return Ok(false);
        }
        // SAFETY: the caller keeps the contract.
        match unsafe { self.queue.copy_rect(from, to, copy.extent) } {
            // Drivers have limits of their own, such as on a last row with no padding after it.
            Err(error) if error.kind() == ErrorKind::InvalidArgument => Ok(false),
            queued => queued.map(|()| self.start()).map(|()| true),
        }
    }

    unsafe fn copy_image(&self, copy: &backend::ImageCopy<'_>) -> Result<()> {
        let image = downcast::<Image>(copy.image)
            .ok_or_else(|| error!(WrongDevice, "the image is not OpenCL's"))?;
        let texels = self
            .as_buffer(copy.texels)?
            .unwrap_or_else(|| self.locate(copy.texels));
        let (image, context) = (&image.image, &self.device.context);
        // rusticl ignores the offset of a copy from an image.
        let takes_detour = context.platform().implementation() == Implementation::Rusticl
            && !copy.is_to_image
            && matches!(texels, Location::Buffer(_, 1..));
        // SAFETY: the caller keeps the contract. The driver keeps a buffer until its commands have run.
        unsafe {
            if takes_detour {
                let bytes = image.shape().region().iter().product::<usize>() * image.pixel_size();
                let detour = cl::Buffer::new(context, CL_MEM_READ_WRITE, bytes, null_mut())?;
                self.queue.copy_image(image, detour.at(0), false)?;
                self.queue.copy(detour.at(0), texels, bytes)?;
            } else {
                self.queue.copy_image(image, texels, copy.is_to_image)?;
            }
        }
        self.start();
        Ok(())
    }

    fn record(&self, purpose: Purpose) -> Result<Arc<dyn backend::Event>> {
        Ok(Arc::new(Event::recorded(
            self.queue.marker()?,
            purpose,
            &self.awaited,
        )))
    }

    fn wait_for(&self, event: &Arc<dyn backend::Event>) -> Result<bool> {
        let ours = downcast::<Event>(&**event);
        let Some(ours) = ours.filter(|ours| ours.event.context() == &self.device.context) else {
            return Ok(false);
        };
        if ours.is_foreign() {
            self.awaited.check()?;
            self.queue.wait_for(&ours.event)?;
            self.awaited.add(event);
        } else {
            self.queue.wait_for(&ours.event)?;
        }
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        // `clFinish` succeeds after a command has failed, but a marker behind it fails too. The
        // wait matters more, so it is made even with no marker.
        let marker = self.queue.marker();
        self.queue.finish()?;
        if let Ok(Ok(Err(failure))) = marker.map(|marker| marker.status()) {
            let _ = self.awaited.check();
            return Err(failure);
        }
        self.awaited.check()
    }

    fn needs_mapping(&self) -> bool {
        self.device.model == Model::CoarseSvm
    }

    unsafe fn map(&self, at: Address, bytes: usize, write: bool) -> Result<()> {
        let mut flags = CL_MAP_READ;
        flags.set(CL_MAP_WRITE, write);
        // SAFETY: the caller gives live shared memory.
        unsafe { self.queue.map(self.device.locate(at), bytes, flags)? };
        self.start();
        Ok(())
    }

    unsafe fn unmap(&self, at: Address) -> Result<()> {
        // SAFETY: the caller mapped `at`, and shared virtual memory is mapped in place.
        unsafe {
            self.queue
                .unmap(self.device.locate(at), at.pointer() as *mut u8)?
        };
        self.start();
        Ok(())
    }

    fn handle(&self) -> *mut c_void {
        self.queue.as_raw().cast()
    }
}
