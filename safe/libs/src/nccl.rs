//! NCCL.

use std::ffi::{CStr, c_int};
use std::fmt;
use std::ptr::null_mut;
use std::sync::mpsc;
use std::time::Duration;

use kernarg_core::{Args, Device, Error, ErrorKind, Kernargs, Queue, Result, Slice, SliceMut};

use crate::Number;
use crate::handle::{Call, Handle, Object, check_length, pointer};
use crate::status::absent;
use crate::sys::nccl::{self, Api, ncclComm_t, ncclDataType_t, ncclRedOp_t, ncclUniqueId};
use crate::sys::types::{cudaDataType, cudaStream_t};

/// Where the ranks of one group meet. One of them makes it, and sends its bytes to the others.
#[doc(alias = "ncclUniqueId")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct GroupId(pub [u8; 128]);

impl GroupId {
    /// Starts listening for a group's ranks, until they have all joined.
    ///
    /// # Errors
    /// `NoRuntime` if NCCL was not found.
    pub fn new() -> Result<Self> {
        let (api, mut id) = (nccl::load().map_err(absent)?, ncclUniqueId::default());
        // SAFETY: the call only writes its result.
        unsafe { call!(api.ncclGetUniqueId(&raw mut id)) }.map_err(|error| explain(api, error))?;
        Ok(Self(id.internal.map(|byte| byte as u8)))
    }
}

/// How the ranks' values are combined.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Reduction {
    Sum,
    Product,
    Min,
    Max,
    /// The sum over the number of ranks.
    Mean,
}

/// One rank of a group of GPUs. Each rank has a process or a thread of its own.
#[doc(alias = "ncclComm_t")]
pub struct Communicator {
    handle: Handle<Raw>,
    rank: usize,
    ranks: usize,
}

/// The communicator is null once it has been aborted.
struct Raw(&'static Api, ncclComm_t);

// SAFETY: a communicator may move between threads, and is used by one at a time.
unsafe impl Send for Raw {}

impl Object for Raw {
    const HAS_PEERS: bool = true;
}

impl Drop for Raw {
    fn drop(&mut self) {
        // SAFETY: the communicator is ours, and its work has run. NCCL ignores null.
        let _ = unsafe { self.0.ncclCommDestroy(self.1) };
    }
}

/// Adds NCCL's own words on its last failure.
#[cold]
fn explain(api: &Api, error: Error) -> Error {
    // SAFETY: it takes null, and gives null or a string that is never freed.
    let text = unsafe {
        api.ncclGetLastError(null_mut())
            .as_ref()
            .map(|text| CStr::from_ptr(text))
    };
    match text.filter(|text| !text.is_empty()) {
        Some(text) => Error::new(
            error.kind(),
            format_args!("{error}: {}", text.to_string_lossy()),
        ),
        None => error,
    }
}

fn data_type<T: Number>() -> ncclDataType_t {
    match T::TYPE {
        cudaDataType::CUDA_R_8I => ncclDataType_t::ncclInt8,
        cudaDataType::CUDA_R_8U => ncclDataType_t::ncclUint8,
        cudaDataType::CUDA_R_32I => ncclDataType_t::ncclInt32,
        cudaDataType::CUDA_R_32U => ncclDataType_t::ncclUint32,
        cudaDataType::CUDA_R_64I => ncclDataType_t::ncclInt64,
        cudaDataType::CUDA_R_64U => ncclDataType_t::ncclUint64,
        cudaDataType::CUDA_R_16F => ncclDataType_t::ncclFloat16,
        cudaDataType::CUDA_R_16BF => ncclDataType_t::ncclBfloat16,
        cudaDataType::CUDA_R_32F => ncclDataType_t::ncclFloat32,
        cudaDataType::CUDA_R_64F => ncclDataType_t::ncclFloat64,
        // NCCL refuses it.
        _ => ncclDataType_t(u32::MAX),
    }
}

impl Reduction {
    fn raw(self) -> ncclRedOp_t {
        match self {
            Self::Sum => ncclRedOp_t::ncclSum,
            Self::Product => ncclRedOp_t::ncclProd,
            Self::Min => ncclRedOp_t::ncclMin,
            Self::Max => ncclRedOp_t::ncclMax,
            Self::Mean => ncclRedOp_t::ncclAvg,
        }
    }
}

/// Queues `work`, which is given NCCL, the communicator, the stream and the addresses of `buffers`.
///
/// # Safety
/// As for [`Call::queue`].
#[inline]
unsafe fn run(
    call: Call<'_, Raw>,
    buffers: impl Args,
    work: impl FnOnce(&Api, ncclComm_t, cudaStream_t, &[u64]) -> Result<()>,
) -> Result<()> {
    let work = |&mut Raw(api, comm): &mut Raw, stream, at: &[u64]| {
        if comm.is_null() {
            refuse!(InvalidArgument, "the communicator has been aborted");
        }
        work(api, comm, stream, at).map_err(|error| explain(api, error))
    };
    // SAFETY: the caller's promise.
    unsafe { call.queue(buffers, work) }
}

/// Queues one of NCCL's collectives on `buffers`, whose addresses its arguments know by the same names.
/// The caller has checked their lengths.
macro_rules! collective {
    ($self:ident, $queue:ident, [$($buffer:ident),+], $function:ident($($argument:expr),*)) => {
        // SAFETY: the buffers have the lengths that the call takes, and the other ranks make the same.
        $self.handle.with($queue, |call, token| unsafe {
            run(call, (token, $($buffer),+), |api, comm, stream, at| {
                let &[_, $($buffer),+] = at else { unreachable!("each buffer has an address") };
                $(let $buffer = pointer::<std::ffi::c_void>($buffer);)+
                call!(api.$function($($argument),*, comm, stream))
            })
        })
    };
}

impl Communicator {
    /// Joins the group `id` as number `rank` of `ranks`, and blocks until all have.
    ///
    /// # Errors
    /// - `OutOfRange`: there is no such rank.
    /// - `Driver`: not all ranks came within `timeout`. A thread is then left waiting for them.
    /// - `InvalidArgument`: NCCL refuses the group, as it does one with two ranks on a GPU.
    /// - `Unsupported`: the device is not CUDA's.
    /// - `NoRuntime`: NCCL was not found.
    ///
    /// # Safety
    /// All ranks make the same collective calls in the same order, with the same types, lengths, reductions
    /// and roots, and each send meets a receive of its type and length. No process can check that of another.
    /// Otherwise a rank waits for ever, or writes outside another's buffer.
    #[doc(alias = "ncclCommInitRank")]
    pub unsafe fn join(
        device: &Device,
        id: &GroupId,
        rank: usize,
        ranks: usize,
        timeout: Duration,
    ) -> Result<Self> {
        let Some(count) = c_int::try_from(ranks).ok().filter(|_| rank < ranks) else {
            refuse!(OutOfRange, "there is no rank {rank} of {ranks}");
        };
        let internal = id.0.map(|byte| byte as _);
        let make = || {
            let (api, context) = (nccl::load().map_err(absent)?, device.as_cuda()?.clone());
            let join = move || {
                let mut comm = null_mut();
                // SAFETY: the call only writes its result.
                unsafe {
                    call!(api.ncclCommInitRank(
                        &raw mut comm,
                        count,
                        ncclUniqueId { internal },
                        rank as c_int
                    ))
                }
                .map_err(|error| explain(api, error))?;
                Ok(Raw(api, comm))
            };
            // NCCL's own time limit would make every later call start a thread.
            let (joined, outcome) = mpsc::channel();
            std::thread::Builder::new()
                .spawn(move || context.with_current(|| drop(joined.send(join()))))
                .map_err(|cause| {
                    Error::new(
                        ErrorKind::OutOfMemory,
                        format_args!("cannot start a thread: {cause}"),
                    )
                })?;
            match outcome.recv_timeout(timeout) {
                Ok(raw) => raw.map(|raw| (raw, 0)),
                Err(_) => refuse!(
                    Driver,
                    "not all of the {ranks} ranks joined within {timeout:?}"
                ),
            }
        };
        let handle = Handle::new(device, make)?;
        Ok(Self {
            handle,
            rank,
            ranks,
        })
    }

    /// This rank's number, from zero.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How many ranks the group has.
    pub fn ranks(&self) -> usize {
        self.ranks
    }

    /// Ends the work that waits for a rank that has died, so that its queue runs on. What that work was to
    /// write is left with any values, and later calls fail. [`Event::wait_timeout`](kernarg_core::Event::wait_timeout)
    /// finds such work.
    ///
    /// # Errors
    /// `InvalidArgument` while a graph that has recorded its calls lives.
    #[doc(alias = "ncclCommAbort")]
    pub fn abort(&mut self) -> Result<()> {
        // SAFETY: the communicator is ours, and is not used again. NCCL ignores null.
        (self.handle).interrupt(|Raw(api, comm)| unsafe {
            call!(api.ncclCommAbort(std::mem::replace(comm, null_mut())))
        })
    }

    /// Queues combining the ranks' `from`, element by element, into each one's `to`.
    ///
    /// # Errors
    /// - `InvalidArgument`: the lengths differ.
    /// - `WrongDevice`: the queue or a buffer is of another device.
    pub fn all_reduce<'a, T: Number>(
        &self,
        queue: &Queue,
        reduction: Reduction,
        from: impl Into<Slice<'a, T>>,
        to: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        let len = from.len();
        check_length("to", to.len(), len)?;
        collective!(
            self,
            queue,
            [from, to],
            ncclAllReduce(from, to, len, data_type::<T>(), reduction.raw())
        )
    }

    /// As [`Self::all_reduce`], with the result in place of the input.
    pub fn all_reduce_in_place<'a, T: Number>(
        &self,
        queue: &Queue,
        reduction: Reduction,
        data: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let data = data.into();
        let len = data.len();
        collective!(
            self,
            queue,
            [data],
            ncclAllReduce(data, data, len, data_type::<T>(), reduction.raw())
        )
    }

    /// As [`Self::all_reduce_in_place`], but only the `data` of rank `root` changes. If there is no such
    /// rank, that is `OutOfRange`.
    pub fn reduce<'a, T: Number>(
        &self,
        queue: &Queue,
        reduction: Reduction,
        root: usize,
        data: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (data, root) = (data.into(), self.peer(root)?);
        let len = data.len();
        collective!(
            self,
            queue,
            [data],
            ncclReduce(data, data, len, data_type::<T>(), reduction.raw(), root)
        )
    }

    /// Queues copying the `data` of rank `root` to that of the others. Errors are as for [`Self::reduce`].
    pub fn broadcast<'a, T: Number>(
        &self,
        queue: &Queue,
        root: usize,
        data: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (data, root) = (data.into(), self.peer(root)?);
        let len = data.len();
        collective!(
            self,
            queue,
            [data],
            ncclBroadcast(data, data, len, data_type::<T>(), root)
        )
    }

    /// Queues putting the ranks' `part`s one after another in each one's `whole`. Errors are as for
    /// [`Self::all_reduce`].
    pub fn all_gather<'a, T: Number>(
        &self,
        queue: &Queue,
        part: impl Into<Slice<'a, T>>,
        whole: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (part, whole) = (part.into(), whole.into());
        let len = part.len();
        check_length("whole", whole.len(), len.saturating_mul(self.ranks))?;
        collective!(
            self,
            queue,
            [part, whole],
            ncclAllGather(part, whole, len, data_type::<T>())
        )
    }

    /// Queues combining the ranks' `whole`s, of which each rank gets its own `part`. Errors are as for
    /// [`Self::all_reduce`].
    pub fn reduce_scatter<'a, T: Number>(
        &self,
        queue: &Queue,
        reduction: Reduction,
        whole: impl Into<Slice<'a, T>>,
        part: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (whole, part) = (whole.into(), part.into());
        let len = part.len();
        check_length("whole", whole.len(), len.saturating_mul(self.ranks))?;
        collective!(
            self,
            queue,
            [whole, part],
            ncclReduceScatter(whole, part, len, data_type::<T>(), reduction.raw())
        )
    }

    /// Queues sending `data` to rank `to`. The queue waits until that receives it, so two ranks that send to
    /// each other need [`Self::exchange`]. Errors are as there.
    pub fn send<'a, T: Number>(
        &self,
        queue: &Queue,
        to: usize,
        data: impl Into<Slice<'a, T>>,
    ) -> Result<()> {
        self.exchange(queue, &[(to, data.into())], &mut [])
    }

    /// Queues receiving `data` from rank `from`. Errors are as for [`Self::exchange`].
    pub fn receive<'a, T: Number>(
        &self,
        queue: &Queue,
        from: usize,
        data: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        self.exchange(queue, &[], &mut [(from, data.into())])
    }

    /// Queues sends and receives that all go on at once, each with its peer's rank. That makes a ring, an
    /// all-to-all, a gather or a scatter.
    ///
    /// # Errors
    /// - `OutOfRange`: there is no such rank.
    /// - `InvalidArgument`: what this rank sends to itself is not what it receives from itself.
    /// - `WrongDevice`: the queue or a buffer is of another device.
    #[doc(alias = "ncclSend", alias = "ncclRecv", alias = "ncclGroupStart")]
    pub fn exchange<T: Number>(
        &self,
        queue: &Queue,
        sends: &[(usize, Slice<'_, T>)],
        receives: &mut [(usize, SliceMut<'_, T>)],
    ) -> Result<()> {
        let sent = sends.iter().map(|(peer, data)| (*peer, data.len()));
        let parts: Vec<_> = sent
            .chain(receives.iter().map(|(peer, data)| (*peer, data.len())))
            .collect();
        parts
            .iter()
            .try_for_each(|&(peer, _)| self.peer(peer).map(drop))?;
        let (sent, received) = parts.split_at(sends.len());
        let is_own = |(peer, _): &&(usize, usize)| *peer == self.rank;
        if !sent
            .iter()
            .filter(is_own)
            .eq(received.iter().filter(is_own))
        {
            refuse!(
                InvalidArgument,
                "rank {} must receive from itself just what it sends to itself",
                self.rank
            );
        }
        // SAFETY: each address is of a buffer of its part's length, and the peers make the matching calls.
        let work = |api: &Api, comm, stream, at: &[u64]| unsafe {
            call!(api.ncclGroupStart())?;
            let mut calls = parts.iter().zip(&at[1..]).enumerate();
            let queued =
                calls.try_for_each(|(index, (&(peer, len), &at))| match index < sends.len() {
                    true => call!(api.ncclSend(
                        pointer(at),
                        len,
                        data_type::<T>(),
                        peer as c_int,
                        comm,
                        stream
                    )),
                    false => call!(api.ncclRecv(
                        pointer(at),
                        len,
                        data_type::<T>(),
                        peer as c_int,
                        comm,
                        stream
                    )),
                });
            queued.and(call!(api.ncclGroupEnd()))
        };
        self.handle.with(queue, |call, token| {
            let mut buffers = Kernargs::new();
            buffers.uses_mut(token);
            sends.iter().for_each(|(_, data)| _ = buffers.uses(*data));
            receives
                .iter_mut()
                .for_each(|(_, data)| _ = buffers.uses_mut(data));
            // SAFETY: `work` writes only what is received.
            unsafe { run(call, &buffers, work) }
        })
    }

    fn peer(&self, rank: usize) -> Result<c_int> {
        if rank >= self.ranks {
            refuse!(OutOfRange, "there is no rank {rank} of {}", self.ranks);
        }
        Ok(rank as c_int)
    }
}

impl fmt::Debug for Communicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "rank {} of {} on {}",
            self.rank,
            self.ranks,
            self.handle.device()
        )
    }
}
