//! Conditional compilation.
//!
//! rustc gives an attribute macro its item with every inner `#[cfg]` still in place, and a macro
//! cannot evaluate one. So the macro first puts each condition on the item in a `cfg_attr`, which
//! rustc does evaluate, and has itself called again. It then removes what is ruled out, from the
//! function as written too: the code that rustc checks is always the code that is staged.

use std::collections::{BTreeMap, HashMap};

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Block, Expr, Fields, FnArg, GenericParam, Generics, Item, LitBool, LitStr};
use syn::{
    ItemEnum, ItemImpl, ItemTrait, Macro, Meta, Pat, Result, Signature, Stmt, Token, parse_quote,
};

use crate::syntax::{attributes, visit_arguments};

/// The attribute that carries rustc's answer to one question.
const ANSWER: &str = "kernarg_cfg";

/// Removes from `item` what its conditions rule out. If rustc has yet to evaluate some, it leaves
/// the item whole, and gives the attributes that ask for them all.
pub fn configure(item: &mut Item, answers: &[Attribute]) -> Result<Vec<Attribute>> {
    let mut configure = Configure {
        answers: answers.iter().map(parse_answer).collect::<Result<_>>()?,
        met: BTreeMap::new(),
    };
    let mut configured = item.clone();
    visit_mut::visit_item_mut(&mut configure, &mut configured);
    let Configure { answers, met } = configure;
    if met.keys().all(|text| answers.contains_key(text)) {
        *item = configured;
        return Ok(Vec::new());
    }
    let answer = quote::format_ident!("{ANSWER}");
    let questions = met.iter().flat_map(|(text, condition)| {
        [
            parse_quote!(#[cfg_attr(#condition, #answer(#text, true))]),
            parse_quote!(#[cfg_attr(not(#condition), #answer(#text, false))]),
        ]
    });
    Ok(questions.collect())
}

pub fn is_answer(attribute: &Attribute) -> bool {
    attribute.path().is_ident(ANSWER)
}

fn parse_answer(attribute: &Attribute) -> Result<(String, bool)> {
    attribute.parse_args_with(|input: ParseStream| {
        let text = input.parse::<LitStr>()?.value();
        input.parse::<Token![,]>()?;
        Ok((text, input.parse::<LitBool>()?.value))
    })
}

/// The condition under which `attribute` lets its owner stay, if it has one.
fn condition(attribute: &Meta) -> Option<TokenStream> {
    let list = attribute.require_list().ok()?;
    if list.path.is_ident("cfg") {
        let condition = &list.tokens;
        return Some(quote!(all(#condition)));
    } else if !list.path.is_ident("cfg_attr") {
        return None;
    }
    let parts = list.parse_args_with(|input: ParseStream| {
        let applies = match input.parse::<Option<LitBool>>()? {
            Some(literal) => literal.into_token_stream(),
            None => input.parse::<Meta>()?.into_token_stream(),
        };
        input.parse::<Token![,]>()?;
        let inner = input.parse_terminated(<Meta as syn::parse::Parse>::parse, Token![,])?;
        Ok((applies, Vec::from_iter(inner.iter().filter_map(condition))))
    });
    // rustc reports an attribute that is malformed.
    let (applies, inner) = parts.ok()?;
    (!inner.is_empty()).then(|| quote!(any(not(#applies), all(#(#inner),*))))
}

struct Configure {
    answers: HashMap<String, bool>,
    /// Each condition that was met, by its text.
    met: BTreeMap<String, TokenStream>,
}

impl Configure {
    fn keeps(&mut self, attributes: &[Attribute]) -> bool {
        let mut conditions = attributes.iter().filter_map(|a| condition(&a.meta));
        conditions.all(|condition| {
            let text = condition.to_string();
            let holds = self.answers.get(&text) != Some(&false);
            self.met.insert(text, condition);
            holds
        })
    }

    fn keeps_expr(&mut self, expr: &mut Expr) -> bool {
        attributes(expr).is_none_or(|attributes| self.keeps(attributes))
    }

    fn keeps_item(&mut self, item: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        let attributes = syn::parse::Parser::parse2(leading, item.to_token_stream());
        attributes.map_or(true, |attributes| self.keeps(&attributes))
    }
}

fn retain<T, P>(list: &mut Punctuated<T, P>, mut keeps: impl FnMut(&mut T) -> bool) {
    let pairs = std::mem::take(list).into_pairs();
    *list =
        Punctuated::from_iter(pairs.filter_map(|mut pair| keeps(pair.value_mut()).then_some(pair)));
}

/// These are all the places from which rustc removes code. Anywhere else, `#[cfg]` is its error.
impl VisitMut for Configure {
    fn visit_block_mut(&mut self, block: &mut Block) {
        block.stmts.retain_mut(|statement| match statement {
            Stmt::Local(local) => self.keeps(&local.attrs),
            Stmt::Item(item) => self.keeps_item(item),
            Stmt::Expr(expr, _) => self.keeps_expr(expr),
            Stmt::Macro(call) => self.keeps(&call.attrs),
        });
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Array(array) => retain(&mut array.elems, |e| self.keeps_expr(e)),
            Expr::Tuple(tuple) => retain(&mut tuple.elems, |e| self.keeps_expr(e)),
            Expr::Call(call) => retain(&mut call.args, |e| self.keeps_expr(e)),
            Expr::MethodCall(call) => retain(&mut call.args, |e| self.keeps_expr(e)),
            Expr::Struct(literal) => retain(&mut literal.fields, |f| self.keeps(&f.attrs)),
            Expr::Match(choice) => choice.arms.retain(|arm| self.keeps(&arm.attrs)),
            _ => {}
        }
        visit_mut::visit_expr_mut(self, expr);
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        if let Pat::Struct(pattern) = pattern {
            retain(&mut pattern.fields, |field| self.keeps(&field.attrs));
        }
        visit_mut::visit_pat_mut(self, pattern);
    }

    fn visit_signature_mut(&mut self, signature: &mut Signature) {
        retain(&mut signature.inputs, |input| match input {
            FnArg::Typed(typed) => self.keeps(&typed.attrs),
            FnArg::Receiver(receiver) => self.keeps(&receiver.attrs),
        });
        visit_mut::visit_signature_mut(self, signature);
    }

    fn visit_generics_mut(&mut self, generics: &mut Generics) {
        retain(&mut generics.params, |param| match param {
            GenericParam::Lifetime(param) => self.keeps(&param.attrs),
            GenericParam::Type(param) => self.keeps(&param.attrs),
            GenericParam::Const(param) => self.keeps(&param.attrs),
        });
    }

    fn visit_fields_mut(&mut self, fields: &mut Fields) {
        match fields {
            Fields::Named(fields) => retain(&mut fields.named, |f| self.keeps(&f.attrs)),
            Fields::Unnamed(fields) => retain(&mut fields.unnamed, |f| self.keeps(&f.attrs)),
            Fields::Unit => {}
        }
    }

    fn visit_item_enum_mut(&mut self, item: &mut ItemEnum) {
        retain(&mut item.variants, |variant| self.keeps(&variant.attrs));
        visit_mut::visit_item_enum_mut(self, item);
    }

    fn visit_item_impl_mut(&mut self, item: &mut ItemImpl) {
        item.items.retain(|item| self.keeps_item(item));
        visit_mut::visit_item_impl_mut(self, item);
    }

    fn visit_item_trait_mut(&mut self, item: &mut ItemTrait) {
        item.items.retain(|item| self.keeps_item(item));
        visit_mut::visit_item_trait_mut(self, item);
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        visit_arguments(self, call);
    }

    // A twin holds a nested item as it is written, so rustc configures it.
    fn visit_item_mut(&mut self, _: &mut Item) {}
}
