//! Commands on a stream.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{BoxCopy, Command, Place, Purpose, downcast};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail};

use super::device::Device;
use super::event::{Event, EventCache};
use super::graph::Captured;
use super::image::Image;
use super::kernel::prepare;
use super::memory::pointer;
use super::relay::Relay;
use crate::sys::{CU_STREAM_PER_THREAD, CUresult};
use crate::{Pattern, Pitched, Stream};

pub(super) struct Queue {
    pub(super) stream: Stream,
    ordering_events: EventCache,
    user_events: EventCache,
    max_pitch: usize,
    /// Whether the stream is another library's, which may capture it.
    is_adopted: bool,
    /// For the per-thread stream.
    relay: Option<Relay>,
    /// Idle streams for captures. They are kept, since a library may remember the last that it was given.
    capture_streams: Mutex<Vec<Stream>>,
}

impl Queue {
    pub(super) fn new(device: &Device, stream: Stream, timing: bool) -> Self {
        Self {
            stream,
            ordering_events: EventCache::new(Purpose::Ordering, false),
            user_events: EventCache::new(Purpose::User, timing),
            max_pitch: device.max_pitch,
            is_adopted: false,
            relay: None,
            capture_streams: Mutex::default(),
        }
    }

    pub(super) fn adopt(device: &Device, stream: Stream, timing: bool) -> Result<Self> {
        let is_per_thread = stream.as_raw() == CU_STREAM_PER_THREAD;
        Ok(Self {
            is_adopted: true,
            relay: is_per_thread.then(|| Relay::new(&stream)).transpose()?,
            ..Self::new(device, stream, timing)
        })
    }

    /// Runs `call`, which puts something on the stream.
    #[inline(always)]
    pub(super) fn in_order<R>(&self, call: impl FnOnce() -> Result<R>) -> Result<R> {
        match &self.relay {
            None => call(),
            Some(relay) => relay.pass(&self.stream, call),
        }
    }

    /// Fails where a call would go into another library's graph, or spoil its capture.
    fn check_runs(&self) -> Result<()> {
        if backend::Queue::is_captured(self)? {
            bail!(
                InvalidArgument,
                "nothing can wait for a stream while it is being captured"
            );
        }
        Ok(())
    }

    /// # Safety
    /// As for [`backend::Queue::submit`].
    unsafe fn issue(&self, command: &Command<'_>) -> Result<()> {
        // SAFETY: the portable layer has checked the command, and keeps what it uses alive.
        unsafe {
            match *command {
                Command::Launch(ref launch) => prepare(launch, |function, config, arguments| {
                    self.stream.launch(function, config, arguments)
                }),
                Command::Copy { from, to, bytes } => {
                    self.stream.copy(pointer(from), pointer(to), bytes)
                }
                Command::Fill { to, pattern, bytes } => {
                    self.stream
                        .memset(to.pointer(), to_pattern(pattern)?, bytes / pattern.len())
                }
            }
        }
    }

    /// One end of a box as the driver describes it, if it can: planes a whole number of rows apart.
    fn pitched(
        &self,
        place: Place,
        [row, plane]: [usize; 2],
        [width, rows, planes]: [usize; 3],
    ) -> Option<Pitched> {
        let pitch = match (rows, planes) {
            (1, 1) => width,
            (1, _) => plane,
            _ => row,
        };
        if !(width..=self.max_pitch).contains(&pitch) || (planes > 1 && plane % pitch != 0) {
            return None;
        }
        let height = if planes > 1 { plane / pitch } else { rows };
        (height >= rows).then(|| Pitched {
            pointer: pointer(place),
            pitch,
            height,
        })
    }
}

impl backend::Queue for Queue {
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        self.in_order(|| unsafe { self.issue(command) })
    }

    unsafe fn copy_box(&self, copy: &BoxCopy) -> Result<bool> {
        let from = self.pitched(copy.from, copy.from_pitch, copy.extent);
        let to = self.pitched(copy.to, copy.to_pitch, copy.extent);
        let (Some(from), Some(to)) = (from, to) else {
            return Ok(false);
        };
        // SAFETY: the portable layer has checked the box, and keeps its memory alive.
        match self.in_order(|| unsafe { self.stream.copy_3d(from, to, copy.extent) }) {
            // The driver may refuse any pitch that it did not choose itself.
            Err(error) if crate::is(&error, CUresult::CUDA_ERROR_INVALID_VALUE) => Ok(false),
            result => result.map(|()| true),
        }
    }

    unsafe fn copy_image(&self, copy: &backend::ImageCopy<'_>) -> Result<()> {
        let Some(image) = downcast::<Image>(copy.image) else {
            bail!(WrongDevice, "the image is not CUDA's");
        };
        // SAFETY: the portable layer has checked the copy, and keeps its memory alive.
        self.in_order(|| unsafe {
            image.copy(&self.stream, pointer(copy.texels), copy.is_to_image)
        })
    }

    fn follow_thread(&self) -> Result<()> {
        self.in_order(|| Ok(()))
    }

    fn capture(
        &self,
        work: &mut dyn FnMut(*mut c_void),
    ) -> Result<Option<Box<dyn backend::Captured>>> {
        let idle = lock(&self.capture_streams).pop();
        let stream = idle.map_or_else(|| Stream::new(self.stream.context()), Ok)?;
        let captured = Captured::new(&stream, || work(stream.as_raw().cast()));
        lock(&self.capture_streams).push(stream);
        Ok(Some(Box::new(captured?)))
    }

    fn record(&self, purpose: Purpose) -> Result<Arc<dyn backend::Event>> {
        self.check_runs()?;
        let pool = match purpose {
            Purpose::Ordering => &self.ordering_events,
            Purpose::User => &self.user_events,
        };
        Ok(self.in_order(|| pool.record(&self.stream))?)
    }

    fn wait_for(&self, event: &Arc<dyn backend::Event>) -> Result<bool> {
        self.check_runs()?;
        match downcast::<Event>(&**event) {
            Some(event) => self
                .in_order(|| self.stream.wait(&event.raw))
                .map(|()| true),
            None => Ok(false),
        }
    }

    fn finish(&self) -> Result<()> {
        self.check_runs()?;
        let _relaxed = self.stream.context().relax();
        self.relay.as_ref().map_or(Ok(()), Relay::finish)?;
        self.stream.synchronize()
    }

    fn is_captured(&self) -> Result<bool> {
        Ok(self.is_adopted && self.stream.is_capturing()?)
    }

    fn handle(&self) -> *mut c_void {
        self.stream.as_raw().cast()
    }
}

pub(super) fn to_pattern(bytes: &[u8]) -> Result<Pattern> {
    Ok(match *bytes {
        [a] => Pattern::U8(a),
        [a, b] => Pattern::U16(u16::from_ne_bytes([a, b])),
        [a, b, c, d] => Pattern::U32(u32::from_ne_bytes([a, b, c, d])),
        _ => bail!(Unsupported, "CUDA has no fill of {} bytes", bytes.len()),
    })
}
