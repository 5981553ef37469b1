//! Reading what the server's source names.

use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// One path that a module names, made whole: it begins with `crate` or with another crate.
pub struct Import {
    /// The module, from its floor down.
    pub by: Vec<String>,
    pub path: Vec<String>,
}

/// Every import and path in the server's source, but for its unit tests.
pub fn all() -> Vec<Import> {
    let mut found = Vec::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found
}

fn read(folder: &Path, parent: &[String], found: &mut Vec<Import>) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let mut module = parent.to_vec();
        module.extend(
            file.file_stem().unwrap().to_str().filter(|&name| name != "mod").map(Into::into),
        );
        if file.is_dir() {
            read(&file, &module, found);
        } else {
            let source = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap();
            Reader { module: &module, found }.visit_file(&source);
        }
    }
}

struct Reader<'a> {
    module: &'a [String],
    found: &'a mut Vec<Import>,
}

impl Reader<'_> {
    fn note(&mut self, mut path: Vec<String>) {
        let ups = path.iter().take_while(|&part| part == "super").count();
        if ups > 0 || path[0] == "self" {
            let base = self.module[..self.module.len() - ups].iter().cloned();
            path.splice(..ups.max(1), ["crate".to_owned()].into_iter().chain(base));
        }
        self.found.push(Import { by: self.module.to_vec(), path });
    }

    fn note_tree(&mut self, before: &[String], tree: &syn::UseTree) {
        let then = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(step) => self.note_tree(&then(&step.ident), &step.tree),
            syn::UseTree::Name(last) => self.note(then(&last.ident)),
            syn::UseTree::Rename(last) => self.note(then(&last.ident)),
            syn::UseTree::Glob(_) => self.note(before.to_vec()),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.note_tree(before, item));
            }
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.note(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// A macro's arguments are only tokens, so anything in them that looks like a path counts.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        for word in words.filter(|word| word.contains("::")) {
            self.note(word.split("::").map(Into::into).collect());
        }
        visit::visit_macro(self, call);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }
}
