//! The instructions that have a VEX prefix, under the manuals' names less the leading `V`.

/// The prefix that a VEX prefix stands in for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefix {
    Np,
    P66,
    PF3,
    PF2,
}

/// The bytes that a VEX prefix stands in for, ahead of the opcode.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Map {
    M0F = 1,
    M0F38,
    M0F3A,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Vex {
    pub prefix: Prefix,
    pub map: Map,
    pub opcode: u8,
    pub w: bool,
    /// Whether it works on 256 bits.
    pub l: bool,
    /// Whether its two sources can change places.
    pub commutes: bool,
    /// The byte after its operands.
    pub immediate: Option<u8>,
}

use {Map::*, Prefix::*};

const fn vex(prefix: Prefix, map: Map, opcode: u8) -> Vex {
    Vex {
        prefix,
        map,
        opcode,
        w: false,
        l: true,
        commutes: false,
        immediate: None,
    }
}

impl Vex {
    pub const fn w(self, w: bool) -> Self {
        Self { w, ..self }
    }

    pub const fn l0(self) -> Self {
        Self { l: false, ..self }
    }

    pub const fn with(mut self, immediate: u8) -> Self {
        self.immediate = Some(immediate);
        self
    }

    const fn commuting(mut self) -> Self {
        self.commutes = true;
        self
    }
}

/// An instruction for lanes of 4 bytes, and its twin for lanes of 8.
#[derive(Clone, Copy)]
pub(super) struct Pair(Vex, Vex);

impl Pair {
    pub const fn of(self, size: u32) -> Vex {
        if size == 4 { self.0 } else { self.1 }
    }

    const fn commuting(self) -> Self {
        Self(self.0.commuting(), self.1.commuting())
    }
}

/// The `PS` and `PD` forms.
const fn floats(opcode: u8) -> Pair {
    Pair(vex(Np, M0F, opcode), vex(P66, M0F, opcode))
}

const fn pair(map: Map, four: u8, eight: u8) -> Pair {
    Pair(vex(P66, map, four), vex(P66, map, eight))
}

/// The forms that differ in `W` alone.
const fn by_w(map: Map, opcode: u8) -> Pair {
    Pair(vex(P66, map, opcode), vex(P66, map, opcode).w(true))
}

pub(super) const MOVUPS_LOAD: Vex = vex(Np, M0F, 0x10);
pub(super) const MOVUPS_STORE: Vex = vex(Np, M0F, 0x11);
pub(super) const MOVQ_FROM_INTEGER: Vex = vex(P66, M0F, 0x6e).l0().w(true);
pub(super) const MOVD_TO_INTEGER: Vex = vex(P66, M0F, 0x7e).l0();
pub(super) const MASKMOV_LOAD: Pair = pair(M0F38, 0x2c, 0x2d);
pub(super) const MASKMOV_STORE: Pair = pair(M0F38, 0x2e, 0x2f);
pub(super) const BROADCAST: Pair = pair(M0F38, 0x18, 0x19);
pub(super) const MOVMSK: Pair = floats(0x50);
pub(super) const PMOVMSKB: Vex = vex(P66, M0F, 0xd7);
pub(super) const ZEROUPPER: [u8; 3] = [0xc5, 0xf8, 0x77];

pub(super) const SQRT: Pair = floats(0x51);
pub(super) const ADD: Pair = floats(0x58).commuting();
pub(super) const MUL: Pair = floats(0x59).commuting();
pub(super) const SUB: Pair = floats(0x5c);
pub(super) const DIV: Pair = floats(0x5e);
/// These two give their second source if either is a NaN.
pub(super) const MIN: Pair = floats(0x5d);
pub(super) const MAX: Pair = floats(0x5f);
pub(super) const ROUND: Pair = pair(M0F3A, 0x08, 0x09);
pub(super) const FMADD213: Pair = by_w(M0F38, 0xa8);
pub(super) const FMADD231: Pair = by_w(M0F38, 0xb8);

/// The immediates of [`ROUND`] and [`CVTPS2PH`].
pub(super) const TO_NEAREST: u8 = 8;
pub(super) const DOWN: u8 = 9;
pub(super) const UP: u8 = 10;
pub(super) const TO_ZERO: u8 = 11;

pub(super) const CMP: Pair = floats(0xc2);
/// The immediates of [`CMP`].
pub(super) const EQ_OQ: u8 = 0x00;
pub(super) const UNORD_Q: u8 = 0x03;
pub(super) const NEQ_UQ: u8 = 0x04;
pub(super) const ORD_Q: u8 = 0x07;
pub(super) const LT_OQ: u8 = 0x11;
pub(super) const LE_OQ: u8 = 0x12;
pub(super) const GE_OQ: u8 = 0x1d;

pub(super) const PAND: Vex = vex(P66, M0F, 0xdb).commuting();
pub(super) const POR: Vex = vex(P66, M0F, 0xeb).commuting();
pub(super) const PXOR: Vex = vex(P66, M0F, 0xef).commuting();
pub(super) const PADD: Pair = pair(M0F, 0xfe, 0xd4).commuting();
pub(super) const PSUB: Pair = pair(M0F, 0xfa, 0xfb);
pub(super) const PMULLD: Vex = vex(P66, M0F38, 0x40).commuting();
pub(super) const PMULDQ: Vex = vex(P66, M0F38, 0x28).commuting();
pub(super) const PMULUDQ: Vex = vex(P66, M0F, 0xf4).commuting();
pub(super) const PMINSD: Vex = vex(P66, M0F38, 0x39).commuting();
pub(super) const PMINUD: Vex = vex(P66, M0F38, 0x3b).commuting();
pub(super) const PMAXSD: Vex = vex(P66, M0F38, 0x3d).commuting();
pub(super) const PMAXUD: Vex = vex(P66, M0F38, 0x3f).commuting();
pub(super) const PCMPEQ: Pair = Pair(vex(P66, M0F, 0x76), vex(P66, M0F38, 0x29)).commuting();
pub(super) const PCMPGT: Pair = Pair(vex(P66, M0F, 0x66), vex(P66, M0F38, 0x37));
pub(super) const PSLLV: Pair = by_w(M0F38, 0x47);
pub(super) const PSRLV: Pair = by_w(M0F38, 0x45);
pub(super) const PSRAVD: Vex = vex(P66, M0F38, 0x46);
/// `PSLL`, `PSRL` or `PSRA` by an immediate. The `reg` field says which.
pub(super) const PSHIFT: Pair = pair(M0F, 0x72, 0x73);

pub(super) const BLENDV: Pair = pair(M0F3A, 0x4a, 0x4b);
pub(super) const PBLENDD: Vex = vex(P66, M0F3A, 0x02);
pub(super) const SHUFPS: Vex = vex(Np, M0F, 0xc6);
pub(super) const UNPCKL: Pair = floats(0x14);
pub(super) const UNPCKH: Pair = floats(0x15);
pub(super) const PSHUFB: Vex = vex(P66, M0F38, 0x00);
pub(super) const PERM2F128: Vex = vex(P66, M0F3A, 0x06);
pub(super) const PERMQ: Vex = vex(P66, M0F3A, 0x00).w(true);
pub(super) const PERMD: Vex = vex(P66, M0F38, 0x36);
pub(super) const PACKSSDW: Vex = vex(P66, M0F, 0x6b);
pub(super) const PACKSSWB: Vex = vex(P66, M0F, 0x63);
pub(super) const INSERTF128: Vex = vex(P66, M0F3A, 0x18).with(1);
pub(super) const EXTRACTF128: Vex = vex(P66, M0F3A, 0x19).with(1);
pub(super) const PINSRB: Vex = vex(P66, M0F3A, 0x20).l0();
pub(super) const PINSRW: Vex = vex(P66, M0F, 0xc4).l0();
pub(super) const PEXTRB: Vex = vex(P66, M0F3A, 0x14).l0();
pub(super) const PEXTRW: Vex = vex(P66, M0F3A, 0x15).l0();
pub(super) const PEXTRD: Vex = vex(P66, M0F3A, 0x16).l0();

pub(super) const PMOVZXBD: Vex = vex(P66, M0F38, 0x31);
pub(super) const PMOVZXWD: Vex = vex(P66, M0F38, 0x33);
pub(super) const PMOVZXDQ: Vex = vex(P66, M0F38, 0x35);
pub(super) const PMOVSXDQ: Vex = vex(P66, M0F38, 0x25);
pub(super) const CVTDQ2PS: Vex = vex(Np, M0F, 0x5b);
pub(super) const CVTDQ2PD: Vex = vex(PF3, M0F, 0xe6);
pub(super) const CVTTPS2DQ: Vex = vex(PF3, M0F, 0x5b);
pub(super) const CVTTPD2DQ: Vex = vex(P66, M0F, 0xe6);
pub(super) const CVTPS2PD: Vex = vex(Np, M0F, 0x5a);
pub(super) const CVTPD2PS: Vex = vex(P66, M0F, 0x5a);
pub(super) const CVTPH2PS: Vex = vex(P66, M0F38, 0x13);
pub(super) const CVTPS2PH: Vex = vex(P66, M0F3A, 0x1d);

pub(super) const SHLX: Vex = vex(P66, M0F38, 0xf7).l0();
pub(super) const SARX: Vex = vex(PF3, M0F38, 0xf7).l0();
pub(super) const SHRX: Vex = vex(PF2, M0F38, 0xf7).l0();
pub(super) const BZHI: Vex = vex(Np, M0F38, 0xf5).l0();
