//! The opcodes of RDNA 3. It renumbers what Vega has, and renames some of it.

/// Runs of opcodes: the first one's number, and the mnemonics without their prefix.
pub struct Opcodes {
    prefix: &'static str,
    runs: &'static [(u32, &'static str)],
}

impl Opcodes {
    pub fn name(&self, code: u32) -> Option<String> {
        let &(first, names) = self.runs.iter().rfind(|run| run.0 <= code)?;
        let name = names.split_whitespace().nth((code - first) as usize)?;
        Some(format!("{}{name}", self.prefix))
    }
}

/// The name under which `ops` has the operation.
pub fn vega_name(name: &str) -> String {
    const RENAMED: &[(&str, &str)] = &[
        ("_and_not1_", "_andn2_"),
        ("_or_not1_", "_orn2_"),
        ("s_ctz_", "s_ff1_"),
        ("s_clz_i32_u", "s_flbit_i32_b"),
        ("s_cls_", "s_flbit_"),
        ("v_clz_i32_u32", "v_ffbh_u32"),
        ("v_ctz_i32_b32", "v_ffbl_b32"),
        ("v_cls_", "v_ffbh_"),
        ("_nc_", "_"),
        ("add_co_ci_", "addc_co_"),
        ("sub_co_ci_", "subb_co_"),
        ("subrev_co_ci_", "subbrev_co_"),
        ("_dx9_zero_", "_legacy_"),
        ("_pk_rtz_", "_pkrtz_"),
        ("_nearest_", "_rpi_"),
        ("cvt_floor_", "cvt_flr_"),
        ("dot2acc_", "dot2c_"),
        ("v_dual_", "v_"),
    ];
    let rename = |name: String, &(new, old): &(&str, &str)| name.replace(new, old);
    RENAMED.iter().fold(name.to_owned(), rename)
}

pub const SOP2: Opcodes = Opcodes {
    prefix: "s_",
    runs: &[
        (0x00, "add_u32 sub_u32 add_i32 sub_i32 addc_u32 subb_u32 absdiff_i32"),
        (0x08, "lshl_b32 lshl_b64 lshr_b32 lshr_b64 ashr_i32 ashr_i64 lshl1_add_u32 lshl2_add_u32
            lshl3_add_u32 lshl4_add_u32 min_i32 min_u32 max_i32 max_u32 and_b32 and_b64 or_b32 or_b64
            xor_b32 xor_b64 nand_b32 nand_b64 nor_b32 nor_b64 xnor_b32 xnor_b64 and_not1_b32
            and_not1_b64 or_not1_b32 or_not1_b64 bfe_u32 bfe_i32 bfe_u64 bfe_i64 bfm_b32 bfm_b64
            mul_i32 mul_hi_u32 mul_hi_i32"),
        (0x30, "cselect_b32 cselect_b64 pack_ll_b32_b16 pack_lh_b32_b16 pack_hh_b32_b16 pack_hl_b32_b16"),
    ],
};

pub const SOP1: Opcodes = Opcodes {
    prefix: "s_",
    runs: &[
        (0x00, "mov_b32 mov_b64 cmov_b32 cmov_b64 brev_b32 brev_b64"),
        (
            0x08,
            "ctz_i32_b32 ctz_i32_b64 clz_i32_u32 clz_i32_u64 cls_i32 cls_i32_i64 sext_i32_i8
            sext_i32_i16 bitset0_b32 bitset0_b64 bitset1_b32 bitset1_b64",
        ),
        (
            0x15,
            "abs_i32 bcnt0_i32_b32 bcnt0_i32_b64 bcnt1_i32_b32 bcnt1_i32_b64",
        ),
        (
            0x1e,
            "not_b32 not_b64 and_saveexec_b32 and_saveexec_b64 or_saveexec_b32 or_saveexec_b64
            xor_saveexec_b32 xor_saveexec_b64 nand_saveexec_b32 nand_saveexec_b64 nor_saveexec_b32
            nor_saveexec_b64 xnor_saveexec_b32 xnor_saveexec_b64",
        ),
        (
            0x30,
            "and_not1_saveexec_b32 and_not1_saveexec_b64 or_not1_saveexec_b32 or_not1_saveexec_b64",
        ),
        (0x40, "movrels_b32 movrels_b64 movreld_b32 movreld_b64"),
        (0x47, "getpc_b64 setpc_b64 swappc_b64"),
    ],
};

/// By their numbers in VOP3, with VOP3P's after them. Comparisons follow a rule instead.
pub const VECTOR: Opcodes = Opcodes {
    prefix: "v_",
    runs: &[
        (0x101, "cndmask_b32 dot2acc_f32_f16 add_f32 sub_f32 subrev_f32"),
        (0x107, "mul_dx9_zero_f32 mul_f32 mul_i32_i24 mul_hi_i32_i24 mul_u32_u24 mul_hi_u32_u24"),
        (0x10f, "min_f32 max_f32 min_i32 max_i32 min_u32 max_u32"),
        (0x118, "lshlrev_b32 lshrrev_b32 ashrrev_i32 and_b32 or_b32 xor_b32 xnor_b32"),
        (0x120, "add_co_ci_u32 sub_co_ci_u32 subrev_co_ci_u32"),
        (0x125, "add_nc_u32 sub_nc_u32 subrev_nc_u32"),
        (0x12b, "fmac_f32 fmamk_f32 fmaak_f32"),
        (0x12f, "cvt_pk_rtz_f16_f32"),
        (0x132, "add_f16 sub_f16 subrev_f16 mul_f16 fmac_f16 fmamk_f16 fmaak_f16 max_f16 min_f16 ldexp_f16"),
        (0x181, "mov_b32"),
        (0x183, "cvt_i32_f64 cvt_f64_i32 cvt_f32_i32 cvt_f32_u32 cvt_u32_f32 cvt_i32_f32"),
        (0x18a, "cvt_f16_f32 cvt_f32_f16 cvt_nearest_i32_f32 cvt_floor_i32_f32"),
        (0x18f, "cvt_f32_f64 cvt_f64_f32 cvt_f32_ubyte0 cvt_f32_ubyte1 cvt_f32_ubyte2 cvt_f32_ubyte3
            cvt_u32_f64 cvt_f64_u32 trunc_f64 ceil_f64 rndne_f64 floor_f64"),
        (0x19c, "mov_b16"),
        (0x1a0, "fract_f32 trunc_f32 ceil_f32 rndne_f32 floor_f32 exp_f32"),
        (0x1a7, "log_f32"),
        (0x1aa, "rcp_f32 rcp_iflag_f32"),
        (0x1ae, "rsq_f32 rcp_f64"),
        (0x1b1, "rsq_f64"),
        (0x1b3, "sqrt_f32 sqrt_f64 sin_f32 cos_f32 not_b32 bfrev_b32 clz_i32_u32 ctz_i32_b32 cls_i32
            frexp_exp_i32_f64 frexp_mant_f64 fract_f64 frexp_exp_i32_f32 frexp_mant_f32"),
        (0x1d0, "cvt_f16_u16 cvt_f16_i16 cvt_u16_f16 cvt_i16_f16 rcp_f16 sqrt_f16 rsq_f16 log_f16
            exp_f16 frexp_mant_f16 frexp_exp_i16_f16 floor_f16 ceil_f16 trunc_f16 rndne_f16 fract_f16
            sin_f16 cos_f16 sat_pk_u8_i16"),
        (0x1e9, "not_b16 cvt_i32_i16 cvt_u32_u16"),
        (0x20a, "mad_i32_i24 mad_u32_u24"),
        (0x210, "bfe_u32 bfe_i32 bfi_b32 fma_f32 fma_f64"),
        (0x216, "alignbit_b32 alignbyte_b32"),
        (0x219, "min3_f32 min3_i32 min3_u32 max3_f32 max3_i32 max3_u32 med3_f32 med3_i32 med3_u32"),
        (0x225, "sad_u32"),
        (0x227, "div_fixup_f32 div_fixup_f64"),
        (0x237, "div_fmas_f32 div_fmas_f64"),
        (0x240, "xor3_b32 mad_u16"),
        (0x244, "perm_b32 xad_u32 lshl_add_u32 add_lshl_u32 fma_f16 min3_f16 min3_i16 min3_u16
            max3_f16 max3_i16 max3_u16 med3_f16 med3_i16 med3_u16"),
        (0x253, "mad_i16 div_fixup_f16 add3_u32 lshl_or_b32 and_or_b32 or3_b32 mad_u32_u16 mad_i32_i16"),
        (0x25d, "cndmask_b16 maxmin_f32 minmax_f32 maxmin_f16 minmax_f16 maxmin_u32 minmax_u32
            maxmin_i32 minmax_i32"),
        (0x2fc, "div_scale_f32 div_scale_f64 mad_u64_u32 mad_i64_i32 add_co_u32 sub_co_u32
            subrev_co_u32 add_nc_u16 sub_nc_u16 mul_lo_u16"),
        (0x309, "max_u16 max_i16 min_u16 min_i16 add_nc_i16 sub_nc_i16"),
        (0x311, "pack_b32_f16"),
        (0x31c, "ldexp_f32 bfm_b32 bcnt_u32_b32 mbcnt_lo_u32_b32 mbcnt_hi_u32_b32"),
        (0x323, "cvt_pk_u16_u32 cvt_pk_i16_i32 sub_nc_i32 add_nc_i32 add_f64 mul_f64 min_f64 max_f64
            ldexp_f64 mul_lo_u32 mul_hi_u32 mul_hi_i32 trig_preop_f64"),
        (0x338, "lshlrev_b16 lshrrev_b16 ashrrev_i16"),
        (0x33c, "lshlrev_b64 lshrrev_b64 ashrrev_i64"),
        (0x362, "and_b16 or_b16 xor_b16"),
        (0x393, "dot2_f32_f16"),
        (0x396, "dot4_i32_iu8 dot4_u32_u8"),
        (0x3a0, "fma_mix_f32 fma_mixlo_f16 fma_mixhi_f16"),
    ],
};

/// Either half of an instruction that issues two.
pub const DUAL: Opcodes = Opcodes {
    prefix: "v_dual_",
    runs: &[
        (0, "fmac_f32 fmaak_f32 fmamk_f32 mul_f32 add_f32 sub_f32 subrev_f32 mul_dx9_zero_f32 mov_b32
            cndmask_b32 max_f32 min_f32 dot2acc_f32_f16"),
        (16, "add_nc_u32 lshlrev_b32 and_b32"),
    ],
};

/// Vega's opcode for the same comparison.
pub fn comparison(code: u32) -> Option<u32> {
    let (kind, exec) = (code & 0x7f, code >> 7);
    Some(match kind {
        0x00..0x30 => 0x20 + 0x20 * (kind / 16) + kind % 16 + 16 * exec,
        0x30..0x60 => 0xa0 + 0x20 * (kind / 16 - 3) + kind % 16 + 16 * exec,
        0x7d.. => [0x14, 0x10, 0x12][kind as usize - 0x7d] + exec,
        _ => return None,
    })
}
