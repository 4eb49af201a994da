//! The values of `println!` and of panics. The kernel sends their scalars, from which the host rebuilds
//! them for the user's own `Debug` and `Display`.

use std::rc::Rc;
use std::sync::Arc;

use kernarg_compiler::Value;
use kernarg_tree::Message;

use super::call::Frame;
use super::node::find;
use super::{Flow, Node, Place, Stage, Stop};
use crate::data::{Arena, Field, Layout, Shape};
use crate::limits::MOST_ELEMENTS;
use crate::messages::{Formatter, Stream};
use crate::twin::Fact;

/// Where the parts of a value are among a message's scalars.
enum Recipe {
    Scalar(usize),
    Parts(Vec<Recipe>),
    /// With the scalar that tells the variant.
    Enum(usize, Vec<Option<Vec<Recipe>>>),
    /// With the scalar that is its length, which may be more than the elements here.
    Slice(usize, Vec<Recipe>),
}

impl Stage {
    pub(super) fn print(
        &mut self,
        frame: &Rc<Frame>,
        message: &'static Message,
        to_stderr: bool,
    ) -> Flow<Node> {
        let (values, format) = self.message(frame, message)?;
        let stream = if to_stderr { Stream::Err } else { Stream::Out };
        self.messages
            .print(&mut self.ir, stream, &values, format, self.at);
        Ok(Node::unit())
    }

    pub(super) fn fault(
        &mut self,
        frame: &Rc<Frame>,
        text: &'static str,
        message: Option<&'static Message>,
    ) -> Flow<Node> {
        let Some(message) = message else {
            return self.panic(text);
        };
        let (values, format) = self.message(frame, message)?;
        self.messages
            .fail(&mut self.ir, text, &values, format, self.at);
        Err(Stop)
    }

    fn message(
        &mut self,
        frame: &Rc<Frame>,
        message: &'static Message,
    ) -> Flow<(Vec<Value>, Formatter)> {
        let Fact::Format(layout, format) = frame.fact(message.format) else {
            return self.lost();
        };
        let arguments = self.values(frame, &message.arguments)?.into_iter();
        let list = arguments.rfold(Node::unit(), |rest, first| Node::tuple([first, rest]));
        let (list, mut values) = (self.detach(layout, &Place::Fixed(list))?, Vec::new());
        let (recipe, texts) = (
            self.recipe(layout, &list, &mut values)?,
            Arc::<[_]>::from(&self.texts[..]),
        );
        let formatter = move |words: &[u64]| {
            let mut host = Host {
                words,
                texts: &texts,
                arena: Arena::default(),
            };
            // SAFETY: the recipe was made for the layout, which is that of what `format` takes.
            unsafe { host.make(layout, &recipe).map(|list| format(list)) }
        };
        Ok((values, Box::new(formatter)))
    }

    /// A copy of what is in `place`, with each reference replaced by its target. A string is its number,
    /// and a slice its length and an array.
    fn detach(&mut self, layout: &'static Layout, place: &Place) -> Flow<Node> {
        let fields = |stage: &mut Self, variant, fields: &'static [Field]| {
            let parts = fields.iter().map(|field| {
                let part = stage.field(place, variant, field.name)?;
                Ok((field.name.into(), stage.detach(field.layout, &part)?))
            });
            parts.collect::<Flow<_>>()
        };
        let elements = |stage: &mut Self, element, len: usize| {
            let parts = (0..len).map(|at| {
                stage
                    .element(place, at)
                    .and_then(|part| stage.detach(element, &part))
            });
            parts.collect::<Flow<Vec<_>>>().map(Node::tuple)
        };
        self.step()?;
        match &layout.shape {
            Shape::Scalar(_) => self
                .resolve(place.clone())
                .and_then(|place| self.load(&place)),
            Shape::Struct(_, list) => {
                fields(self, None, list).and_then(|fields| self.record(None, fields))
            }
            Shape::Array(element, len) => elements(self, element, *len),
            Shape::Reference(target, _) => self
                .deref(place)
                .and_then(|place| self.detach(target, &place)),
            Shape::Enum(variants) => {
                let present = Vec::from_iter(
                    (0..variants.fields.len()).filter(|&n| place.variant_len(n).is_some()),
                );
                let tag = self.tag(place)?;
                self.switch(tag, &present, &mut |stage, number| {
                    let parts = fields(stage, Some(number), variants.fields[number])?;
                    stage.variant(variants.ty, number, parts)
                })
            }
            Shape::Text => self.each_choice(place, &mut |stage, place| match place {
                Place::Text(text) => {
                    let known = stage.texts.iter().position(|known| known == text);
                    stage.texts.extend(known.is_none().then_some(text));
                    Ok(Node::Scalar(
                        stage.ordinal(known.unwrap_or(stage.texts.len() - 1)),
                    ))
                }
                _ => stage.lost(),
            }),
            Shape::Slice(element) => {
                let len = self.as_slice(place)?.1;
                if let Some(count) = self.ir.as_constant(len) {
                    return Ok(Node::tuple([
                        Node::Scalar(len),
                        elements(self, element, count as usize)?,
                    ]));
                }
                let parts = (0..MOST_ELEMENTS).map(|position| {
                    let (cell, index) = (self.new_variable(), self.size(position));
                    let is_there = self.compare(kernarg_compiler::Compare::Lt, index, len);
                    self.when(is_there, |stage| {
                        let part = stage
                            .element(place, position)
                            .and_then(|part| stage.detach(element, &part))?;
                        stage.set(&cell, None, &part)
                    })?;
                    self.get(&cell, None)
                });
                Ok(Node::tuple([
                    Node::Scalar(len),
                    Node::tuple(parts.collect::<Flow<Vec<_>>>()?),
                ]))
            }
            Shape::Strided(..) | Shape::Opaque => Ok(Node::unit()),
        }
    }

    /// Appends the scalars of a detached value.
    fn recipe(&mut self, layout: &Layout, node: &Node, values: &mut Vec<Value>) -> Flow<Recipe> {
        let fields = |stage: &mut Self, list: &[Field], parts, values: &mut Vec<Value>| {
            let each = list.iter().map(|field| match find(parts, field.name) {
                Some(part) => stage.recipe(field.layout, part, values),
                None => stage.lost(),
            });
            each.collect::<Flow<Vec<_>>>()
        };
        let push = |values: &mut Vec<Value>, value| (values.len(), values.push(value)).0;
        match (&layout.shape, node) {
            (Shape::Reference(target, _), _) => self.recipe(target, node, values),
            (_, Node::Scalar(value)) => Ok(Recipe::Scalar(push(values, *value))),
            (Shape::Struct(_, list), Node::Record(_, parts)) => {
                fields(self, list, parts, values).map(Recipe::Parts)
            }
            (Shape::Enum(variants), Node::Enum(_, tag, all)) => {
                let tag = push(values, *tag);
                let each = (variants.fields.iter().zip(all.iter())).map(|(list, parts)| {
                    parts
                        .as_ref()
                        .map(|parts| fields(self, list, parts, values))
                        .transpose()
                });
                Ok(Recipe::Enum(tag, each.collect::<Flow<_>>()?))
            }
            (Shape::Array(element, _), Node::Record(_, parts)) => parts
                .iter()
                .map(|(_, part)| self.recipe(element, part, values))
                .collect::<Flow<_>>()
                .map(Recipe::Parts),
            (Shape::Slice(element), Node::Record(_, both)) => match &both[..] {
                [(_, Node::Scalar(len)), (_, Node::Record(_, parts))] => {
                    let len = push(values, *len);
                    let each = parts
                        .iter()
                        .map(|(_, part)| self.recipe(element, part, values));
                    Ok(Recipe::Slice(len, each.collect::<Flow<_>>()?))
                }
                _ => self.lost(),
            },
            _ => Ok(Recipe::Parts(Vec::new())),
        }
    }
}

/// Rebuilds the values of one message.
struct Host<'a> {
    words: &'a [u64],
    texts: &'a [&'static str],
    arena: Arena,
}

impl Host<'_> {
    /// # Safety
    /// As for [`Self::build`].
    unsafe fn make(&mut self, layout: &Layout, recipe: &Recipe) -> Option<*const u8> {
        let room = self.arena.room(layout, 1)?;
        // SAFETY: the caller's promise.
        unsafe { self.build(layout, recipe, room) }.map(|()| room.cast_const())
    }

    /// `None` if the words make no value of the type, or only a part of it.
    ///
    /// # Safety
    /// The recipe was made for the layout, and `to` has room for it.
    unsafe fn build(&mut self, layout: &Layout, recipe: &Recipe, to: *mut u8) -> Option<()> {
        let word = |position: &usize| self.words.get(*position).copied();
        // SAFETY: each part is inside the value, and is checked to be valid.
        unsafe {
            match (&layout.shape, recipe) {
                (Shape::Scalar(leaf), Recipe::Scalar(position)) => {
                    let bits = word(position)
                        .filter(|&bits| !leaf.is_char || char::from_u32(bits as u32).is_some())?;
                    let bits = if leaf.ty == kernarg_compiler::Type::Bool {
                        bits & 1
                    } else {
                        bits
                    };
                    to.copy_from(bits.to_le_bytes().as_ptr(), layout.size);
                }
                (Shape::Struct(_, fields), Recipe::Parts(parts)) => {
                    (fields.iter().zip(parts)).try_for_each(|(it, part)| {
                        self.build(it.layout, part, to.add(it.offset))
                    })?;
                }
                (Shape::Array(element, _), Recipe::Parts(parts)) => {
                    self.fill(element, parts, to)?
                }
                (Shape::Enum(variants), Recipe::Enum(tag, all)) => {
                    let number = word(tag)? as usize;
                    let parts = variants
                        .fields
                        .get(number)?
                        .iter()
                        .zip(all.get(number)?.as_ref()?);
                    let parts = Option::<Vec<_>>::from_iter(
                        parts.map(|(it, part)| self.make(it.layout, part)),
                    )?;
                    (variants.build)(number, &parts, to)?;
                }
                (Shape::Reference(target, _), _) => match (&target.shape, recipe) {
                    (Shape::Text, Recipe::Scalar(position)) => to
                        .cast::<&str>()
                        .write(self.texts.get(word(position)? as usize)?),
                    (Shape::Slice(element), Recipe::Slice(len, parts)) => {
                        let parts = parts.get(..word(len)? as usize)?;
                        let first = self.arena.room(element, parts.len())?;
                        self.fill(element, parts, first)?;
                        to.cast::<*const [u8]>()
                            .write(std::ptr::slice_from_raw_parts(first, parts.len()));
                    }
                    _ => to.cast::<*const u8>().write(self.make(target, recipe)?),
                },
                _ => return None,
            }
        }
        Some(())
    }

    /// # Safety
    /// As for [`Self::build`], for an array.
    unsafe fn fill(&mut self, element: &Layout, parts: &[Recipe], to: *mut u8) -> Option<()> {
        // SAFETY: the caller's promise.
        (parts.iter().enumerate()).try_for_each(|(at, part)| unsafe {
            self.build(element, part, to.add(at * element.size))
        })
    }
}
