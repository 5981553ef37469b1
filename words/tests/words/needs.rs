//! What an entry of the catalogue needs: arguments from its caller, and other entries.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

#[derive(Clone, Default)]
pub struct Needs {
    /// Each argument, with the variants that it selects among.
    pub arguments: BTreeMap<String, BTreeSet<String>>,
    /// The arguments that it shows, and does not only select by.
    pub shown: BTreeSet<String>,
    /// The messages that it refers to, and the terms, whose keys begin with `-`.
    pub references: BTreeSet<String>,
}

impl Needs {
    pub fn of(pattern: &Pattern<&str>) -> Self {
        let mut needs = Self::default();
        needs.pattern(pattern);
        needs
    }

    /// With the needs of all that it refers to, however indirectly. A term takes no arguments
    /// from the caller.
    pub fn through<'a>(mut self, find: impl Fn(&str) -> Option<&'a Self>) -> Self {
        let mut unread = Vec::from_iter(self.references.clone());
        while let Some(key) = unread.pop() {
            let Some(other) = find(&key) else { continue };
            for (name, variants) in other.arguments.iter().filter(|_| !key.starts_with('-')) {
                self.arguments.entry(name.clone()).or_default().extend(variants.clone());
            }
            self.shown.extend(other.shown.iter().filter(|_| !key.starts_with('-')).cloned());
            let references = other.references.iter().cloned();
            unread.extend(references.filter(|key| self.references.insert(key.clone())));
        }
        self
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if variants.is_empty() || !matches!(inline, InlineExpression::VariableReference { .. }) {
            self.inline(inline);
        }
        for variant in variants {
            self.pattern(&variant.value);
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            if let InlineExpression::VariableReference { id } = inline {
                self.arguments.entry(id.name.into()).or_default().insert(key.into());
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.entry(id.name.into()).or_default();
                self.shown.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            // Rust's catalogue has no functions, so one is a reference to nothing.
            InlineExpression::FunctionReference { id, arguments } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
