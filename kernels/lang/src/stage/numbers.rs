//! Literals, casts and arithmetic. A 128-bit integer is a struct of two halves, the lower first.

use kernarg_compiler::{self as ir, Binary, Compare, Unary, Value};
use kernarg_tree::Number;

use super::{Flow, Kind, Node, Stage};
use crate::data::{Record, Shape, Type};
use crate::library::wide;
use crate::twin::Fact;

/// A number behind any references.
enum Operand {
    Scalar(Value),
    /// With whether it is signed.
    Wide([Value; 2], bool),
}

/// The type of a number.
#[derive(Clone, Copy)]
enum Width {
    Scalar(ir::Type),
    Wide(bool),
}

fn width_of(ty: &Fact) -> Option<Width> {
    match ty {
        Fact::Layout(layout) => match layout.shape {
            Shape::Scalar(leaf) => Some(Width::Scalar(leaf.ty)),
            Shape::Struct(
                Some(&Type {
                    wide: Some(signed), ..
                }),
                _,
            ) => Some(Width::Wide(signed)),
            _ => None,
        },
        _ => None,
    }
}

fn pair(halves: [Value; 2]) -> Node {
    Node::tuple(halves.map(Node::Scalar))
}

fn whole(halves: [Value; 2], signed: bool) -> Node {
    let ty = if signed { i128::TYPE } else { u128::TYPE };
    Node::Record(Kind::Struct(ty), Node::positional(halves.map(Node::Scalar)))
}

impl Stage {
    fn operand(&mut self, node: &Node) -> Flow<Operand> {
        match self.peeled(node)? {
            Node::Scalar(value) => Ok(Operand::Scalar(value)),
            node @ Node::Record(
                Kind::Struct(&Type {
                    wide: Some(signed), ..
                }),
                _,
            ) => Ok(Operand::Wide(self.halves(&node)?, signed)),
            _ => self.lost(),
        }
    }

    fn halves(&mut self, node: &Node) -> Flow<[Value; 2]> {
        match node {
            Node::Record(_, fields) if fields.len() == 2 => {
                Ok([self.scalar(&fields[0].1)?, self.scalar(&fields[1].1)?])
            }
            _ => self.lost(),
        }
    }

    /// Calls a function of the library's that gives two halves.
    fn call_wide(&mut self, function: &Fact, arguments: Vec<Node>, signed: bool) -> Flow<Node> {
        let result = self.call(function, arguments)?;
        self.halves(&result).map(|halves| whole(halves, signed))
    }

    pub(super) fn literal(&mut self, number: &Number, ty: &Fact) -> Flow<Node> {
        self.parse(number, width_of(ty))
    }

    pub(super) fn literal_like(&mut self, number: &Number, like: &Node) -> Flow<Node> {
        let width = match self.operand(like)? {
            Operand::Scalar(value) => Width::Scalar(self.ir.type_of(value)),
            Operand::Wide(_, signed) => Width::Wide(signed),
        };
        self.parse(number, Some(width))
    }

    fn parse(&mut self, Number { negative, digits }: &Number, width: Option<Width>) -> Flow<Node> {
        let bits = match width {
            Some(Width::Scalar(ir::Type::F32)) => digits
                .parse()
                .ok()
                .map(|x: f32| if *negative { -x } else { x }.to_bits().into()),
            Some(Width::Scalar(ir::Type::F64)) => digits
                .parse()
                .ok()
                .map(|x: f64| if *negative { -x } else { x }.to_bits().into()),
            _ => digits
                .parse()
                .ok()
                .map(|n: u128| if *negative { n.wrapping_neg() } else { n }),
        };
        match (width, bits) {
            (Some(Width::Scalar(ty)), Some(bits)) => {
                Ok(Node::Scalar(self.ir.constant(ty, bits as u64)))
            }
            (Some(Width::Wide(signed)), Some(bits)) => Ok(whole(
                [bits, bits >> 64].map(|half| self.size(half as usize)),
                signed,
            )),
            _ => self.lost(),
        }
    }

    /// `node as to`.
    pub(crate) fn cast(&mut self, node: &Node, to: &Fact) -> Flow<Node> {
        // A cast to any other type is a coercion.
        let Some(to) = width_of(to) else {
            return Ok(node.clone());
        };
        if let Node::Enum(ty, number, _) = *node {
            return Ok(match to {
                Width::Scalar(to) => Node::Scalar(self.discriminant(ty, number, to, 0)),
                Width::Wide(signed) => whole(
                    [0, 64].map(|by| self.discriminant(ty, number, ir::Type::U64, by)),
                    signed,
                ),
            });
        }
        match (self.operand(node)?, to) {
            (Operand::Scalar(value), Width::Scalar(to)) => {
                Ok(Node::Scalar(self.ir.cast(value, to)))
            }
            (Operand::Wide(halves, _), Width::Wide(signed)) => Ok(whole(halves, signed)),
            (Operand::Wide(halves, signed), Width::Scalar(to)) if to.is_float() => {
                let function = if to == ir::Type::F64 {
                    wide::TO_F64
                } else {
                    wide::TO_F32
                };
                let signed = Node::Scalar(self.boolean(signed));
                self.call(&function, vec![pair(halves), signed])
            }
            (Operand::Wide([low, _], _), Width::Scalar(to)) => {
                Ok(Node::Scalar(self.ir.cast(low, to)))
            }
            (Operand::Scalar(value), Width::Wide(signed)) => {
                let (from, is_signed) =
                    (self.ir.type_of(value), Node::Scalar(self.boolean(signed)));
                if from.is_float() {
                    let function = if from == ir::Type::F64 {
                        wide::FROM_F64
                    } else {
                        wide::FROM_F32
                    };
                    return self.call_wide(&function, vec![Node::Scalar(value), is_signed], signed);
                }
                let (low, mut high) = (self.ir.cast(value, ir::Type::U64), self.size(0));
                if from.is_signed() {
                    let (value, by) = (self.ir.cast(value, ir::Type::I64), self.size(63));
                    let sign = self.ir.binary(Binary::Shr, value, by);
                    high = self.ir.cast(sign, ir::Type::U64);
                }
                Ok(whole([low, high], signed))
            }
        }
    }

    /// The bits of `node` as a number of the same size.
    pub(crate) fn reinterpret(&mut self, node: &Node, to: &Fact) -> Flow<Node> {
        match (self.operand(node)?, width_of(to)) {
            (Operand::Scalar(value), Some(Width::Scalar(to))) => {
                Ok(Node::Scalar(self.ir.bitcast(value, to)))
            }
            _ => self.cast(node, to),
        }
    }

    pub(crate) fn unary(&mut self, op: Unary, a: &Node) -> Flow<Node> {
        let (halves @ [low, high], signed) = match self.operand(a)? {
            Operand::Scalar(a) if self.ir.type_of(a) == ir::Type::Bool => {
                return Ok(Node::Scalar(self.not(a)));
            }
            Operand::Scalar(a) => return Ok(Node::Scalar(self.ir.unary(op, a))),
            Operand::Wide(halves, signed) => (halves, signed),
        };
        match op {
            Unary::Not => Ok(whole(halves.map(|half| self.ir.unary(op, half)), signed)),
            Unary::ReverseBits | Unary::SwapBytes => Ok(whole(
                [high, low].map(|half| self.ir.unary(op, half)),
                signed,
            )),
            Unary::Abs if !signed => Ok(whole(halves, signed)),
            Unary::Abs => self.call_wide(&wide::ABS, vec![pair(halves)], signed),
            Unary::Neg => self.call_wide(&wide::NEG, vec![pair(halves)], signed),
            Unary::CountOnes => self.call(&wide::COUNT_ONES, vec![pair(halves)]),
            Unary::LeadingZeros => self.call(&wide::LEADING_ZEROS, vec![pair(halves)]),
            _ => self.call(&wide::TRAILING_ZEROS, vec![pair(halves)]),
        }
    }

    pub(crate) fn binary(&mut self, op: Binary, a: &Node, b: &Node) -> Flow<Node> {
        let (a, b, signed) = match (self.operand(a)?, self.operand(b)?) {
            (Operand::Scalar(a), Operand::Scalar(b))
                if op == Binary::Rem && self.ir.type_of(a).is_float() =>
            {
                let function = crate::library::float_remainder(self.ir.type_of(a));
                return self.call(&function, vec![Node::Scalar(a), Node::Scalar(b)]);
            }
            (Operand::Scalar(a), Operand::Scalar(b) | Operand::Wide([b, _], _)) => {
                return Ok(Node::Scalar(self.ir.divide(op, a, b, self.at)));
            }
            (Operand::Wide(a, signed), Operand::Wide(b, _)) => (a, b, signed),
            (Operand::Wide(a, signed), Operand::Scalar(b)) => {
                (a, [self.ir.cast(b, ir::Type::U64); 2], signed)
            }
        };
        let function = match op {
            Binary::And | Binary::Or | Binary::Xor => {
                return Ok(whole(
                    [0, 1].map(|n| self.ir.binary(op, a[n], b[n])),
                    signed,
                ));
            }
            Binary::Add => wide::ADD,
            Binary::Sub => wide::SUB,
            Binary::Mul => wide::MUL,
            Binary::Div => wide::DIV,
            Binary::Rem => wide::REM,
            Binary::Shl => wide::SHL,
            Binary::Shr => wide::SHR,
            Binary::Min => wide::MIN,
            Binary::Max => wide::MAX,
            Binary::RotateLeft => wide::ROTATE_LEFT,
            Binary::RotateRight => wide::ROTATE_RIGHT,
            Binary::MulHigh => return self.lost(),
        };
        let is_signed = Node::Scalar(self.boolean(signed));
        self.call_wide(&function, vec![pair(a), pair(b), is_signed], signed)
    }

    pub(crate) fn compare_numbers(&mut self, op: Compare, a: &Node, b: &Node) -> Flow<Value> {
        let (a, b, signed) = match (self.operand(a)?, self.operand(b)?) {
            (Operand::Scalar(a), Operand::Scalar(b)) => return Ok(self.compare(op, a, b)),
            (Operand::Wide(a, signed), Operand::Wide(b, _)) => (pair(a), pair(b), signed),
            _ => return self.lost(),
        };
        let signed = Node::Scalar(self.boolean(signed));
        let holds = match op {
            Compare::Eq | Compare::Ne => self.call(&wide::EQUAL, vec![a, b, signed])?,
            Compare::Lt | Compare::Ge => self.call(&wide::LESS, vec![a, b, signed])?,
            Compare::Gt | Compare::Le => self.call(&wide::LESS, vec![b, a, signed])?,
        };
        let holds = self.scalar(&holds)?;
        Ok(if matches!(op, Compare::Ne | Compare::Ge | Compare::Le) {
            self.not(holds)
        } else {
            holds
        })
    }

    /// A comparison, which is a constant if it is of unsigned constants.
    pub(super) fn compare(&mut self, op: Compare, a: Value, b: Value) -> Value {
        let ty = self.ir.type_of(a);
        match (self.ir.as_constant(a), self.ir.as_constant(b)) {
            (Some(a), Some(b)) if !ty.is_float() && !ty.is_signed() => self.boolean(match op {
                Compare::Eq => a == b,
                Compare::Ne => a != b,
                Compare::Lt => a < b,
                Compare::Le => a <= b,
                Compare::Gt => a > b,
                Compare::Ge => a >= b,
            }),
            _ => self.ir.compare(op, a, b),
        }
    }
}
