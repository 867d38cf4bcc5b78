// This table has every form of instruction that is translated. The first row that fits is taken.
#include "ptx/table.h"

#define SIGNED "s16 s32 s64"
#define INTEGERS "u16 u32 u64 " SIGNED
#define INT32 "u32 s32"
#define WORDS "u32 u64 s32 s64"
#define BITS "b16 b32 b64"
#define ANY_INTEGER "u8 s8 " INTEGERS
#define SINGLE_DOUBLE "f32 f64"
#define SCALARS BITS " " INTEGERS " " SINGLE_DOUBLE
#define ONE_REAL SINGLE_DOUBLE " f16 bf16"
#define HALVES "f16 f16x2 bf16 bf16x2"
#define REALS SINGLE_DOUBLE " " HALVES
#define STORED "b8 u8 s8 " SCALARS
#define BYTE_PAIRS "e4m3x2 e5m2x2"

#define ORDERED "eq ne lt le gt ge lo ls hi hs"
#define COMPARISONS ORDERED " equ neu ltu leu gtu geu num nan and or xor ftz"
#define ROUNDINGS "rn rz rm rp"
#define TO_INTEGRAL "rni rzi rmi rpi"
#define SCOPES "cta gpu sys"
#define SPACES "global shared shared::cta"
#define ORDERS "relaxed acquire release acq_rel " SCOPES
#define HINTS                                                                                      \
  "L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate "           \
  "L2::evict_normal L2::evict_first L2::evict_last L2::cache_hint L2::64B L2::128B L2::256B"
#define ACCESS SPACES " " ORDERS " " HINTS " weak volatile mmio ca cg cs lu cv wb wt nc v2 v4 v8"
#define ATOMIC SPACES " " ORDERS " L2::cache_hint"

// clang-format off
static const Form BASIC[] = {
    {"mov", SCALARS " pred", "", "ds", NULL, NULL},
    {"mov", BITS, "", "dw", "pack", NULL},
    {"mov", BITS, "", "vs", "unpack", NULL},
    {"setp", BITS " " INTEGERS, ORDERED " and or xor", "pssm?s", NULL, NULL},
    {"set", "u32 s32 f32/" BITS " " INTEGERS, ORDERED " and or xor", "dssm?s", NULL, NULL},
    {"selp", SCALARS, "", "dsss", NULL, NULL},
    {"slct", SCALARS "/s32 f32", "ftz", "dsss", NULL, NULL},
    {"bra", "", "uni", "l", NULL, NULL},
    {"bar.sync", "", "cta", "s", NULL, NULL},
    {"barrier.sync", "", "cta aligned", "s", "bar_sync", NULL},
    {"bar.red.popc", "u32", "cta", "dss", "bar_popc", NULL},
    {"bar.red.and", "pred", "cta", "dss", "bar_and", NULL},
    {"bar.red.or", "pred", "cta", "dss", "bar_or", NULL},
    {"barrier.red.popc", "u32", "cta aligned", "dss", "bar_popc", NULL},
    {"barrier.red.and", "pred", "cta aligned", "dss", "bar_and", NULL},
    {"barrier.red.or", "pred", "cta aligned", "dss", "bar_or", NULL},
    {"membar", "", "cta gl sys", "", "fence", NULL},
    {"fence", "", "sc " ORDERS, "", NULL, NULL},
    {"trap", "", "", "", NULL, NULL},
    {"brkpt", "", "", "", "trap", NULL},
    {"nanosleep", "u32", "", "s", NULL, NULL},
    // Hints. Kernels of one stream never overlap on AMD, and cp.async is done when it returns.
    {"prefetch", "", "global local L1 L2 L2::evict_last L2::evict_normal", "*", "", NULL},
    {"prefetchu", "", "L1", "*", "", NULL},
    {"applypriority", "", "global L2::evict_normal", "*", "", NULL},
    {"discard", "", "global L2", "*", "", NULL},
    {"pmevent", "", "mask", "*", "", NULL},
    {"griddepcontrol", "", "launch_dependents wait", "", "", NULL},
    {"setmaxnreg.sync.aligned", "u32", "inc dec", "*", "", NULL},
    {"createpolicy", "b64", "fractional range cvt L2 L2::evict_unchanged " HINTS, "*", "", NULL},
    {"cp.async", "", "commit_group wait_group wait_all", "?i", "", NULL},
};

static const Form INTEGER[] = {
    {"add", INTEGERS, "sat", "dss", NULL, NULL},
    {"sub", INTEGERS, "sat", "dss", NULL, NULL},
    {"mul.lo", INTEGERS, "", "dss", NULL, NULL},
    {"mul.hi", INTEGERS, "", "dss", NULL, NULL},
    {"mul.wide", INTEGERS, "", "dss", NULL, NULL},
    {"mad.lo", INTEGERS, "", "dsss", NULL, NULL},
    {"mad.hi", INTEGERS, "sat", "dsss", NULL, NULL},
    {"mad.wide", INTEGERS, "", "dsss", NULL, NULL},
    {"mul24.lo", INT32, "", "dss", "mad24_lo", NULL},
    {"mul24.hi", INT32, "", "dss", "mad24_hi", NULL},
    {"mad24.lo", INT32, "", "dsss", NULL, NULL},
    {"mad24.hi", INT32, "sat", "dsss", NULL, NULL},
    {"sad", INTEGERS, "", "dsss", NULL, NULL},
    {"div", INTEGERS, "", "dss", "div_", NULL},
    {"rem", INTEGERS, "", "dss", NULL, NULL},
    {"abs", SIGNED, "", "ds", "abs_", NULL},
    {"neg", SIGNED, "", "ds", NULL, NULL},
    {"min", INTEGERS, "", "dss", "min_", NULL},
    {"max", INTEGERS, "", "dss", "max_", NULL},
    {"add.cc", WORDS, "", "dss", NULL, NULL},
    {"addc", WORDS, "", "dss", NULL, NULL},
    {"addc.cc", WORDS, "", "dss", NULL, NULL},
    {"sub.cc", WORDS, "", "dss", NULL, NULL},
    {"subc", WORDS, "", "dss", NULL, NULL},
    {"subc.cc", WORDS, "", "dss", NULL, NULL},
    {"mad.lo.cc", WORDS, "", "dsss", NULL, NULL},
    {"mad.hi.cc", WORDS, "", "dsss", NULL, NULL},
    {"madc.lo", WORDS, "", "dsss", NULL, NULL},
    {"madc.hi", WORDS, "", "dsss", NULL, NULL},
    {"madc.lo.cc", WORDS, "", "dsss", NULL, NULL},
    {"madc.hi.cc", WORDS, "", "dsss", NULL, NULL},
    {"and", BITS " pred", "", "dss", "and_", NULL},
    {"or", BITS " pred", "", "dss", "or_", NULL},
    {"xor", BITS " pred", "", "dss", "xor_", NULL},
    {"not", BITS, "", "ds", "not_", NULL},
    {"not", "pred", "", "ds", "cnot", NULL},
    {"cnot", BITS, "", "ds", NULL, NULL},
    {"lop3", "b32", "", "dssss", NULL, NULL},
    {"shl", BITS, "", "dss", NULL, NULL},
    {"shr", BITS " " INTEGERS, "", "dss", NULL, NULL},
    {"shf.l", "b32", "wrap clamp", "dsss", NULL, NULL},
    {"shf.r", "b32", "wrap clamp", "dsss", NULL, NULL},
    {"bmsk", "b32", "wrap clamp", "dss", NULL, NULL},
    {"szext", INT32, "wrap clamp", "dss", NULL, NULL},
    {"popc", "b32 b64", "", "ds", NULL, NULL},
    {"clz", "b32 b64", "", "ds", NULL, NULL},
    {"brev", "b32 b64", "", "ds", NULL, NULL},
    {"bfind", WORDS, "", "ds", NULL, NULL},
    {"bfind.shiftamt", WORDS, "", "ds", NULL, NULL},
    {"bfe", WORDS, "", "dsss", NULL, NULL},
    {"bfi", "b32 b64", "", "dssss", NULL, NULL},
    {"prmt", "b32", "", "dsss", NULL, NULL},
    {"prmt.f4e", "b32", "", "dsss", NULL, NULL},
    {"prmt.b4e", "b32", "", "dsss", NULL, NULL},
    {"prmt.rc8", "b32", "", "dsss", NULL, NULL},
    {"prmt.ecl", "b32", "", "dsss", NULL, NULL},
    {"prmt.ecr", "b32", "", "dsss", NULL, NULL},
    {"prmt.rc16", "b32", "", "dsss", NULL, NULL},
    {"dp4a", INT32 "/" INT32, "", "dsss", NULL, NULL},
    {"dp2a.lo", INT32 "/" INT32, "", "dsss", NULL, NULL},
    {"dp2a.hi", INT32 "/" INT32, "", "dsss", NULL, NULL},
    {"cvt", ANY_INTEGER "/" ANY_INTEGER, "sat", "ds", NULL, NULL},
};

#define THREE_TYPES INT32 "/" INT32 "/" INT32
#define SCALAR_VIDEO(name) {name, THREE_TYPES, "sat add min max wrap clamp", "deem?s", NULL, NULL}
#define PACKED_VIDEO(name)                                                                         \
    {name "2", THREE_TYPES, "sat add", "dssms", name, "by2"},                                      \
    {name "4", THREE_TYPES, "sat add", "dssms", name, "by4"}

static const Form VIDEO[] = {
    SCALAR_VIDEO("vadd"), PACKED_VIDEO("vadd"),
    SCALAR_VIDEO("vsub"), PACKED_VIDEO("vsub"),
    SCALAR_VIDEO("vabsdiff"), PACKED_VIDEO("vabsdiff"),
    SCALAR_VIDEO("vmin"), PACKED_VIDEO("vmin"),
    SCALAR_VIDEO("vmax"), PACKED_VIDEO("vmax"),
    SCALAR_VIDEO("vshl"), SCALAR_VIDEO("vshr"), PACKED_VIDEO("vavrg"),
    {"vset", INT32 "/" INT32, ORDERED " add min max", "deem?s", NULL, NULL},
    {"vset2", INT32 "/" INT32, ORDERED " add", "dssms", "vset", "by2"},
    {"vset4", INT32 "/" INT32, ORDERED " add", "dssms", "vset", "by4"},
};

#define NARROWING ROUNDINGS " rna ftz sat satfinite relu"

static const Form CONVERSION[] = {
    {"cvt", ONE_REAL " tf32/" ONE_REAL, NARROWING " " TO_INTEGRAL, "ds", "fcvt", NULL},
    {"cvt", "f16x2 bf16x2 " BYTE_PAIRS "/f32", NARROWING, "dss", "fcvt", NULL},
    {"cvt", "f16x2 " BYTE_PAIRS "/f16x2 " BYTE_PAIRS, NARROWING, "ds", "fcvt", NULL},
    {"cvt", ANY_INTEGER "/" ONE_REAL, TO_INTEGRAL " ftz sat", "dsm", "cvt_to_integer", NULL},
    {"cvt", ONE_REAL "/" ANY_INTEGER, ROUNDINGS " ftz sat", "ds", "cvt_from_integer", NULL},
};

static const Form REAL[] = {
    {"add", REALS, "rn ftz sat", "dss", "fadd", NULL},
    {"sub", REALS, "rn ftz sat", "dss", "fsub", NULL},
    {"mul", REALS, "rn ftz sat", "dss", "fmul", NULL},
    {"fma", REALS, "rn ftz sat relu", "dsss", "ffma", NULL},
    {"mad", SINGLE_DOUBLE, "rn ftz sat", "dsss", "ffma", NULL},
    {"div", SINGLE_DOUBLE, "rn full approx ftz", "dss", "fdiv", NULL},
    {"abs", REALS, "ftz", "ds", "fabs_", NULL},
    {"neg", REALS, "ftz", "ds", "fneg", NULL},
    {"min", REALS, "ftz NaN", "dss", "fmin_", NULL},
    {"max", REALS, "ftz NaN", "dss", "fmax_", NULL},
    {"copysign", SINGLE_DOUBLE, "", "dss", "copysign_", NULL},
    {"rcp", SINGLE_DOUBLE, "rn ftz", "ds", "frcp", NULL},
    {"sqrt", SINGLE_DOUBLE, "rn approx ftz", "ds", "fsqrt_", NULL},
    {"rcp.approx", SINGLE_DOUBLE, "ftz", "ds", NULL, NULL},
    {"rsqrt.approx", SINGLE_DOUBLE, "ftz", "ds", NULL, NULL},
    {"sin.approx", "f32", "ftz", "ds", NULL, NULL},
    {"cos.approx", "f32", "ftz", "ds", NULL, NULL},
    {"lg2.approx", "f32", "ftz", "ds", NULL, NULL},
    {"ex2.approx", "f32 " HALVES, "ftz", "ds", NULL, NULL},
    {"tanh.approx", "f32 " HALVES, "", "ds", NULL, NULL},
    {"setp", ONE_REAL, COMPARISONS, "pssm?s", "fsetp", NULL},
    {"set", "u16 s16 u32 s32 f32/" ONE_REAL, COMPARISONS, "dssm?s", "fset", NULL},
    {"testp.finite", SINGLE_DOUBLE, "", "ds", NULL, NULL},
    {"testp.infinite", SINGLE_DOUBLE, "", "ds", NULL, NULL},
    {"testp.number", SINGLE_DOUBLE, "", "ds", NULL, NULL},
    {"testp.notanumber", SINGLE_DOUBLE, "", "ds", NULL, NULL},
    {"testp.normal", SINGLE_DOUBLE, "", "ds", NULL, NULL},
    {"testp.subnormal", SINGLE_DOUBLE, "", "ds", NULL, NULL},
};

#define DIRECTED "rz rm rp ftz sat"

static const Form DIRECTED_REAL[] = {
    {"add", SINGLE_DOUBLE, DIRECTED, "dss", "add_directed", NULL},
    {"sub", SINGLE_DOUBLE, DIRECTED, "dss", "sub_directed", NULL},
    {"mul", SINGLE_DOUBLE, DIRECTED, "dss", "mul_directed", NULL},
    {"fma", SINGLE_DOUBLE, DIRECTED, "dsss", "fma_directed", NULL},
    {"mad", SINGLE_DOUBLE, DIRECTED, "dsss", "fma_directed", NULL},
    {"div", SINGLE_DOUBLE, DIRECTED, "dss", "div_directed", NULL},
    {"rcp", SINGLE_DOUBLE, DIRECTED, "ds", "rcp_directed", NULL},
    {"sqrt", SINGLE_DOUBLE, DIRECTED, "ds", "sqrt_directed", NULL},
};

#define UPDATE(operation, types, function)                                                         \
    {"atom." operation, types, ATOMIC, "das?i", function, NULL},                                   \
    {"red." operation, types, ATOMIC, "as?i", function, NULL}

static const Form MEMORY[] = {
    {"ld", STORED, ACCESS, "da?i", NULL, NULL},
    {"ld", STORED, ACCESS, "va?i", NULL, NULL},
    {"ldu", STORED, "global", "da", "ld", NULL},
    {"ldu", STORED, "global v2 v4", "va", "ld", NULL},
    {"st", STORED, ACCESS, "as?i", NULL, NULL},
    {"st", STORED, ACCESS, "aw?i", NULL, NULL},
    {"isspacep", "", SPACES, "dsm", NULL, NULL},
    {"cvta", "u64", SPACES, "dsm", NULL, NULL},
    {"cvta.to", "u64", SPACES, "dsm", NULL, NULL},
    {"cp.async", "", "ca cg " SPACES " " HINTS, "aasq?i", "cp_async_unless", NULL},
    {"cp.async.L2::cache_hint", "", "ca cg " SPACES " " HINTS, "aasi", "cp_async", NULL},
    {"cp.async", "", "ca cg " SPACES " " HINTS, "aas?si", NULL, NULL},
    UPDATE("add", WORDS, "atom_add"),
    UPDATE("add", SINGLE_DOUBLE, "atom_fadd"),
    UPDATE("add.noftz", HALVES, "atom_hadd"),
    UPDATE("min", WORDS, "atom_min"),
    UPDATE("max", WORDS, "atom_max"),
    UPDATE("and", "b32 b64", "atom_and"),
    UPDATE("or", "b32 b64", "atom_or"),
    UPDATE("xor", "b32 b64", "atom_xor"),
    UPDATE("inc", "u32", "atom_inc"),
    UPDATE("dec", "u32", "atom_dec"),
    {"atom.exch", "b32 b64", ATOMIC, "das?i", NULL, NULL},
    {"atom.cas", BITS, ATOMIC, "dass", NULL, NULL},
};

static const Form BARRIER[] = {
    {"bar.sync", "", "cta", "ss", NULL, NULL},
    {"barrier.sync", "", "cta aligned", "ss", "bar_sync", NULL},
    {"bar.arrive", "", "cta", "ss", NULL, NULL},
    {"barrier.arrive", "", "cta aligned", "ss", "bar_arrive", NULL},
};

static const Form WARP[] = {
    {"activemask", "b32", "", "d", NULL, NULL},
    {"bar.warp", "", "sync", "s", NULL, NULL},
    {"shfl.up", "b32", "sync", "psss?s", NULL, NULL},
    {"shfl.down", "b32", "sync", "psss?s", NULL, NULL},
    {"shfl.bfly", "b32", "sync", "psss?s", NULL, NULL},
    {"shfl.idx", "b32", "sync", "psss?s", NULL, NULL},
    {"vote.ballot", "b32", "sync", "ds?s", NULL, NULL},
    {"vote.all", "pred", "sync", "ds?s", NULL, NULL},
    {"vote.any", "pred", "sync", "ds?s", NULL, NULL},
    {"vote.uni", "pred", "sync", "ds?s", NULL, NULL},
    {"match.any", "b32 b64", "sync", "dss", NULL, NULL},
    {"match.all", "b32 b64", "sync", "pss", NULL, NULL},
    {"elect", "", "sync", "ps", NULL, NULL},
    {"redux.add", INT32, "sync", "dss", NULL, NULL},
    {"redux.min", INT32, "sync", "dss", NULL, NULL},
    {"redux.max", INT32, "sync", "dss", NULL, NULL},
    {"redux.and", "b32", "sync", "dss", NULL, NULL},
    {"redux.or", "b32", "sync", "dss", NULL, NULL},
    {"redux.xor", "b32", "sync", "dss", NULL, NULL},
};

// The layouts of A and B count as types, since their order matters. The types of D, A, B and C follow.
#define PRODUCT(types, options) {"mma", "row/col/" types, "sync aligned " options, "vxxx", NULL, NULL}
#define QUADS(sum, start) \
    {"mma.m8n8k4", "row col/row col/" sum "/f16/f16/" start, "sync aligned", "vxxx", "mma_quads", NULL}
#define TILES "sync aligned m8n8 x1 x2 x4 shared shared::cta"

static const Form MATRIX[] = {
    QUADS("f16", "f16"),
    QUADS("f32", "f16 f32"),
    PRODUCT("f16 f32/f16/f16/f16 f32", "m16n8k8 m16n8k16"),
    PRODUCT("f32/bf16/bf16/f32", "m16n8k8 m16n8k16"),
    PRODUCT("f32/tf32/tf32/f32", "m16n8k4 m16n8k8"),
    PRODUCT("f16 f32/e4m3 e5m2/e4m3 e5m2/f16 f32", "m16n8k16 m16n8k32"),
    PRODUCT("f64/f64/f64/f64", "rn m8n8k4 m16n8k4 m16n8k8 m16n8k16"),
    PRODUCT("s32/s8 u8/s8 u8/s32", "satfinite m8n8k16 m16n8k16 m16n8k32"),
    PRODUCT("s32/s4 u4/s4 u4/s32", "satfinite m8n8k32 m16n8k32 m16n8k64"),
    PRODUCT("s32/b1/b1/s32", "and xor popc m8n8k128 m16n8k128 m16n8k256"),
    {"ldmatrix.trans", "b16", TILES, "va", NULL, NULL},
    {"ldmatrix", "b16", TILES, "va", NULL, NULL},
    {"ldmatrix.trans", "b16", TILES, "da", NULL, NULL},
    {"ldmatrix", "b16", TILES, "da", NULL, NULL},
    {"stmatrix.trans", "b16", TILES, "ax", NULL, NULL},
    {"stmatrix", "b16", TILES, "ax", NULL, NULL},
    {"movmatrix", "b16", "sync aligned m8n8 trans", "ds", NULL, NULL},
};
// clang-format on

const FormGroup FORM_GROUPS[] = {
    {"ptx.h", BASIC, countof(BASIC)},
    {"ptx_integer.h", INTEGER, countof(INTEGER)},
    {"ptx_video.h", VIDEO, countof(VIDEO)},
    {"ptx_formats.h", CONVERSION, countof(CONVERSION)},
    {"ptx_float.h", REAL, countof(REAL)},
    {"ptx_directed.h", DIRECTED_REAL, countof(DIRECTED_REAL)},
    {"ptx_memory.h", MEMORY, countof(MEMORY)},
    {"ptx_barrier.h", BARRIER, countof(BARRIER)},
    {"ptx_warp.h", WARP, countof(WARP)},
    {"ptx_matrix.h", MATRIX, countof(MATRIX)},
};
const size_t FORM_GROUP_COUNT = countof(FORM_GROUPS);
