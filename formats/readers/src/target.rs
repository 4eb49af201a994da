//! GPU architectures, and the vendors' rules for which code runs on which.

use std::fmt;
use std::str::FromStr;

use crate::error::malformed;
use crate::{Error, Kind, Result};

/// The architecture that an image was built for, or that a device has.
///
/// ```
/// use kernarg_formats::Target;
///
/// assert!(matches!("sm_90a".parse()?, Target::Sm(_)));
/// assert!(matches!("gfx90a:xnack-".parse()?, Target::Gfx(_)));
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// An NVIDIA architecture.
    Sm(Sm),
    /// An AMD architecture.
    Gfx(Gfx),
}

impl Target {
    /// [`Image::fitness`](crate::Image::fitness) for an image of this target and of `kind`.
    pub(crate) fn fitness(&self, kind: Kind, device: &Self) -> Option<u32> {
        const NATIVE: u32 = 1 << 16;
        match (kind, self, device) {
            (Kind::Cubin, Self::Sm(own), Self::Sm(device)) => {
                own.cubin_runs_on(*device).then(|| NATIVE + own.rank())
            }
            (Kind::Ptx, Self::Sm(own), Self::Sm(device)) => {
                own.ptx_runs_on(*device).then(|| own.rank())
            }
            (_, Self::Gfx(own), Self::Gfx(device)) => {
                own.runs_on(device).then(|| NATIVE + own.rank())
            }
            _ => None,
        }
    }

    /// Whether `other` is this target, perhaps with a suffix or features where this has none.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sm(sm), Self::Sm(other)) if sm.is_portable() => sm.number == other.number,
            (Self::Gfx(gfx), Self::Gfx(other)) if gfx.to_string() == other.processor() => true,
            _ => self == other,
        }
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        (text.parse().map(Self::Sm))
            .or_else(|_| text.parse().map(Self::Gfx))
            .map_err(|_| not_a_target(text, "sm_80, sm_90a, gfx1100 or gfx90a:xnack-"))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sm(sm) => sm.fmt(f),
            Self::Gfx(gfx) => gfx.fmt(f),
        }
    }
}

fn not_a_target(text: &str, examples: &str) -> Error {
    malformed(format_args!("`{text}` is not a target such as {examples}"))
}

/// An NVIDIA architecture: `sm_86`, `sm_90a`, `sm_100f`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sm {
    pub(crate) number: u32,
    pub(crate) scope: Scope,
}

/// How far code for an [`Sm`] carries over to later devices, widest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Scope {
    Portable,
    Family,
    Exact,
}

impl Sm {
    /// The architecture of a device with this compute capability.
    pub fn new(major: u32, minor: u32) -> Self {
        Self {
            number: major.saturating_mul(10).saturating_add(minor),
            scope: Scope::Portable,
        }
    }

    /// The number in the name: 90 for `sm_90a`.
    pub fn number(self) -> u32 {
        self.number
    }

    /// Whether it has no `a` or `f` suffix, so that its PTX runs on every later GPU.
    pub fn is_portable(self) -> bool {
        self.scope == Scope::Portable
    }

    /// Whether a cubin for this architecture runs on `device`.
    pub fn cubin_runs_on(self, device: Self) -> bool {
        match self.scope {
            Scope::Exact => self.number == device.number,
            _ => self.number / 10 == device.number / 10 && self.number <= device.number,
        }
    }

    /// Whether the driver can compile PTX for this architecture for `device`.
    pub fn ptx_runs_on(self, device: Self) -> bool {
        match self.scope {
            Scope::Portable => self.number <= device.number,
            _ => self.cubin_runs_on(device),
        }
    }

    /// Orders the targets that suit one device. An exact one has the device's own number.
    pub(crate) fn rank(self) -> u32 {
        self.number.min(1000) * 3 + self.scope as u32
    }
}

impl FromStr for Sm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |name: &str| {
            let rest = name.strip_prefix("sm_").or(name.strip_prefix("compute_"))?;
            let digits = rest.trim_end_matches(char::is_alphabetic);
            let scope = match &rest[digits.len()..] {
                "" => Scope::Portable,
                "f" => Scope::Family,
                "a" => Scope::Exact,
                _ => return None,
            };
            let number = digits.parse().ok().filter(|n| (10..1000).contains(n))?;
            Some(Self { number, scope })
        };
        parse(&text.trim().to_ascii_lowercase())
            .ok_or_else(|| not_a_target(text, "sm_80 or sm_90a"))
    }
}

impl fmt::Display for Sm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.scope {
            Scope::Portable => "",
            Scope::Family => "f",
            Scope::Exact => "a",
        };
        write!(f, "sm_{}{suffix}", self.number)
    }
}

/// An AMD target ID: a processor and the features it fixes, as in `gfx90a:sramecc+:xnack-`.
///
/// It also parses from an HSA ISA name, which has `amdgcn-amd-amdhsa--` in front.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gfx {
    processor: String,
    sramecc: Option<bool>,
    xnack: Option<bool>,
}

/// The processors that each generic target runs on.
const GENERIC: [(&str, &[&str]); 6] = [
    ("gfx9-generic", &["900", "902", "904", "906", "909", "90c"]),
    ("gfx9-4-generic", &["940", "941", "942", "950"]),
    ("gfx10-1-generic", &["1010", "1011", "1012", "1013"]),
    (
        "gfx10-3-generic",
        &["1030", "1031", "1032", "1033", "1034", "1035", "1036"],
    ),
    (
        "gfx11-generic",
        &[
            "1100", "1101", "1102", "1103", "1150", "1151", "1152", "1153",
        ],
    ),
    ("gfx12-generic", &["1200", "1201"]),
];

impl Gfx {
    /// The processor without its features: `gfx90a`.
    pub fn processor(&self) -> &str {
        &self.processor
    }

    /// Whether this stands for a family of processors, as `gfx11-generic` does.
    pub fn is_generic(&self) -> bool {
        self.processor.ends_with("-generic")
    }

    /// Whether code for this target runs on `device`: the processor is the same or in this
    /// generic family, and each feature named here has the device's setting.
    pub fn runs_on(&self, device: &Self) -> bool {
        let in_family = GENERIC.iter().any(|(name, members)| {
            *name == self.processor && members.contains(&device.processor.trim_start_matches("gfx"))
        });
        (self.processor == device.processor || in_family)
            && (self.sramecc.is_none() || self.sramecc == device.sramecc)
            && (self.xnack.is_none() || self.xnack == device.xnack)
    }

    /// Orders the targets that suit one device.
    pub(crate) fn rank(&self) -> u32 {
        self.features().count() as u32 + if self.is_generic() { 0 } else { 3 }
    }

    fn features(&self) -> impl Iterator<Item = (&'static str, bool)> {
        [("sramecc", self.sramecc), ("xnack", self.xnack)]
            .into_iter()
            .filter_map(|(name, setting)| Some((name, setting?)))
    }
}

impl FromStr for Gfx {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |name: &str| {
            let id = if name.starts_with("amdgcn-") {
                name.splitn(5, '-').nth(4)?
            } else {
                name
            };
            let mut parts = id.split(':');
            let processor = parts.next()?;
            let model = processor.strip_prefix("gfx")?;
            let well_formed = model.starts_with(|c: char| c.is_ascii_digit())
                && model.len() <= 32
                && model.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let mut gfx = Self {
                processor: processor.to_owned(),
                sramecc: None,
                xnack: None,
            };
            for feature in parts {
                let setting = match feature {
                    "sramecc+" | "sramecc-" => &mut gfx.sramecc,
                    "xnack+" | "xnack-" => &mut gfx.xnack,
                    _ => return None,
                };
                if setting.replace(feature.ends_with('+')).is_some() {
                    return None;
                }
            }
            well_formed.then_some(gfx)
        };
        parse(&text.trim().to_ascii_lowercase())
            .ok_or_else(|| not_a_target(text, "gfx1100 or gfx90a:xnack-"))
    }
}

impl fmt::Display for Gfx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.processor)?;
        self.features()
            .try_for_each(|(name, on)| write!(f, ":{name}{}", if on { '+' } else { '-' }))
    }
}
