//! The runtime's lifetime and clock.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{fmt, ptr};

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Result, fork};

use super::status::{call, if_known, list, query};
use super::sys::{self, Api, hsa_agent_t, hsa_system_info_t};
use super::{Agent, AgentKind, fault};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

static CURRENT: Mutex<Weak<Session>> = Mutex::new(Weak::new());

/// A counted reference to the HSA runtime, which shuts down when the last one goes.
///
/// Other libraries in the process hold their own references, and are not disturbed.
#[derive(Clone)]
pub struct Runtime(Arc<Session>);

/// One `hsa_init`.
struct Session {
    api: &'static Api,
    ticks_per_second: u64,
}

impl Runtime {
    /// Finds ROCr and starts it, unless it is running.
    ///
    /// Without the library the error is [`NoRuntime`](ErrorKind::NoRuntime), and without a GPU
    /// [`NoDevice`](ErrorKind::NoDevice).
    #[doc(alias = "hsa_init")]
    pub fn new() -> Result<Self> {
        fork::watch()?;
        let mut current = lock(&CURRENT);
        if let Some(session) = current.upgrade() {
            return Ok(Self(session));
        }
        let api = sys::load().map_err(|error| Error::new(ErrorKind::NoRuntime, error))?;
        // SAFETY: it has no preconditions.
        unsafe { call!(api, hsa_init()) }?;
        let mut session = Session {
            api,
            ticks_per_second: 1,
        };
        let frequency = hsa_system_info_t::HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY;
        // SAFETY: the attribute is a `u64`.
        let frequency: u64 = unsafe { query!(api, hsa_system_get_info(frequency)) }?;
        session.ticks_per_second = frequency.max(1);
        // SAFETY: the handler uses no data of its own.
        unsafe {
            call!(
                api,
                hsa_amd_register_system_event_handler(
                    Some(fault::on_system_event),
                    ptr::null_mut()
                )
            )
        }?;
        let session = Arc::new(session);
        *current = Arc::downgrade(&session);
        Ok(Self(session))
    }

    /// The raw functions.
    pub fn api(&self) -> &'static Api {
        self.0.api
    }

    /// The version of the HSA specification that the runtime follows, as major and minor.
    pub fn version(&self) -> Result<(u16, u16)> {
        // SAFETY: both attributes are `u16`s.
        let part = |attribute| unsafe { query!(self.api(), hsa_system_get_info(attribute)) };
        Ok((
            part(hsa_system_info_t::HSA_SYSTEM_INFO_VERSION_MAJOR)?,
            part(hsa_system_info_t::HSA_SYSTEM_INFO_VERSION_MINOR)?,
        ))
    }

    /// The version of AMD's extensions, which unlike the specification's grows with each release. ROCr 5.2 does not tell.
    pub(crate) fn extension_version(&self) -> Result<Option<(u16, u16)>> {
        // SAFETY: both attributes are `u16`s.
        let part = |attribute| unsafe { query!(self.api(), hsa_system_get_info(attribute)) };
        let major = part(hsa_system_info_t::HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR);
        let minor = |major| {
            Ok((
                major,
                part(hsa_system_info_t::HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR)?,
            ))
        };
        if_known(major.and_then(minor))
    }

    /// Every agent, CPUs included.
    #[doc(alias = "hsa_iterate_agents")]
    pub fn agents(&self) -> Result<Vec<Agent>> {
        // SAFETY: the runtime is running, and the handles are its agents.
        unsafe { list!(self.api(), hsa_iterate_agents() -> hsa_agent_t) }?
            .into_iter()
            // SAFETY: the runtime has just listed it.
            .map(|raw| unsafe { Agent::from_raw(self, raw) })
            .collect()
    }

    /// The agents that are GPUs.
    pub fn gpus(&self) -> Result<Vec<Agent>> {
        let mut agents = self.agents()?;
        agents.retain(|agent| agent.kind() == AgentKind::Gpu);
        Ok(agents)
    }

    /// The time on the system's clock, which [`Agent::dispatch_time`] also uses.
    pub fn timestamp(&self) -> Result<Duration> {
        let attribute = hsa_system_info_t::HSA_SYSTEM_INFO_TIMESTAMP;
        // SAFETY: the attribute is a `u64`.
        let ticks = unsafe { query!(self.api(), hsa_system_get_info(attribute)) }?;
        Ok(self.duration(ticks))
    }

    pub(super) fn duration(&self, ticks: u64) -> Duration {
        let rate = self.0.ticks_per_second;
        let nanos = u128::from(ticks % rate) * NANOS_PER_SECOND / u128::from(rate);
        Duration::new(ticks / rate, nanos as u32)
    }

    pub(super) fn ticks(&self, time: Duration) -> u64 {
        let scaled = (time.as_nanos()).saturating_mul(self.0.ticks_per_second.into());
        (scaled.div_ceil(NANOS_PER_SECOND).try_into()).unwrap_or(u64::MAX)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !fork::happened() && !fault::is_permanent() {
            // SAFETY: it matches our `hsa_init`, and every handle of ours has gone.
            let _ = unsafe { call!(self.api, hsa_shut_down()) };
        }
    }
}

impl fmt::Debug for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runtime").finish_non_exhaustive()
    }
}
