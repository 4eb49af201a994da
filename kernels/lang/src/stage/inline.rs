//! What the device can do, and inline code for it.

use kernarg_compiler::{Architecture, Effect, Operand, Type, Value};

use super::{Flow, Node, Place, Stage};
use crate::capabilities::{Capabilities, Dialect};
use crate::data::{Layout, Shape};
use crate::twin::Fact;

/// The most operands of one piece of inline code.
const MAX_OPERANDS: usize = 1024;

impl Stage {
    /// From here on, the kernel is for devices that have these.
    pub(crate) fn capabilities(&mut self) -> Capabilities {
        self.has_asked = true;
        self.capabilities
    }

    /// `None` on another runtime than CUDA.
    pub(crate) fn architecture(&mut self) -> Option<Architecture> {
        match self.capabilities().dialect {
            Dialect::Ptx(architecture) => Some(architecture),
            Dialect::OpenClC | Dialect::None => None,
        }
    }

    /// Runs `text` on `inputs`, for a value whose layout is `output`.
    pub(crate) fn inline_code(
        &mut self,
        text: &Node,
        inputs: &Node,
        output: &Fact,
        effect: Effect,
    ) -> Flow<Node> {
        let (Place::Text(text), &Fact::Layout(output)) = (self.behind(text)?, output) else {
            return self.refuse("the text of inline code must be a constant");
        };
        if let Some(Architecture { sm, .. }) = self.architecture() {
            let is_specific = false;
            self.ir.needs(Architecture { sm, is_specific });
        }
        let (mut types, mut operands) = (Vec::new(), Vec::new());
        self.assemble(output, &mut |stage, ty| {
            types.push(ty);
            stage.ir.constant(ty, 0)
        })?;
        self.operands(inputs, &mut operands)?;
        let results = self.ir.inline(text, effect, &types, &operands, self.at);
        let mut results = results.into_iter();
        self.assemble(output, &mut |stage, ty| {
            results.next().unwrap_or_else(|| stage.ir.constant(ty, 0))
        })
    }

    /// A value with this layout, whose scalars `next` gives in order.
    fn assemble(
        &mut self,
        layout: &'static Layout,
        next: &mut dyn FnMut(&mut Self, Type) -> Value,
    ) -> Flow<Node> {
        self.step()?;
        match layout.shape {
            Shape::Scalar(leaf) => Ok(Node::Scalar(next(self, leaf.ty))),
            Shape::Struct(ty, fields) => {
                let fields = (fields.iter())
                    .map(|field| Ok((field.name.into(), self.assemble(field.layout, next)?)));
                let fields = fields.collect::<Flow<_>>()?;
                self.record(ty, fields)
            }
            Shape::Array(element, len @ ..=MAX_OPERANDS) => {
                let elements = (0..len).map(|_| self.assemble(element, next));
                elements.collect::<Flow<_>>().map(Node::List)
            }
            _ => self.refuse("inline code gives only numbers, and short arrays or tuples of them"),
        }
    }

    fn operands(&mut self, node: &Node, all: &mut Vec<Operand>) -> Flow<()> {
        if all.len() > MAX_OPERANDS || node.len() > Some(MAX_OPERANDS) {
            return self.refuse(format_args!(
                "inline code takes at most {MAX_OPERANDS} operands"
            ));
        }
        match node {
            &Node::Scalar(value) => all.push(Operand::Value(value)),
            Node::Record(super::Kind::Tuple, fields) => {
                for (_, field) in fields.iter() {
                    self.operands(field, all)?;
                }
            }
            Node::List(_) | Node::Repeat(..) | Node::Stored(..) => {
                for position in 0..node.len().unwrap_or(0) {
                    let element = self.element(&Place::Fixed(node.clone()), position)?;
                    let element = self.load(&element)?;
                    self.operands(&element, all)?;
                }
            }
            Node::Ref(place) => {
                let mut first = &**place;
                while let Place::Slice(inner, _) | Place::Window(inner, _) = first {
                    first = inner;
                }
                let Place::Memory(_, spot) = first else {
                    return self.refuse(
                        "inline code takes a reference only into one buffer or shared array",
                    );
                };
                all.push(Operand::Place(spot.memory, spot.offset));
            }
            _ => {
                return self.refuse(
                    "inline code takes only numbers, references, and arrays or tuples of them",
                );
            }
        }
        Ok(())
    }
}
