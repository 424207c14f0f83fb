//! The shape of the core, read from its source: which file imports which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Each may import only from those before it.
const LAYERS: [&str; 8] = [
    "units", "dice", "rules", "content", "campaign", "engine", "analysis", "formats",
];

/// The segments of `a::b::c`.
type Path = Vec<String>;

#[derive(Default)]
struct File {
    /// What `use` brings in, public or not.
    imports: Vec<Path>,
    /// Every path, apart from those that a `mod.rs` only re-exports.
    mentions: Vec<Path>,
}

/// Every file, by the path of its module.
struct Sources(BTreeMap<Path, File>);

/// Words and punctuation, without comments and the contents of quotes.
fn tokens(mut source: &str) -> Vec<&str> {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let through = |end: &str| source.find(end).map_or(source.len(), |at| at + end.len());
        let length = match first {
            _ if source.starts_with("//") => through("\n"),
            _ if source.starts_with("r#\"") => 3 + source[3..].find("\"#").unwrap() + 2,
            _ if source.starts_with("'\"'") => 3,
            _ if source.starts_with("::") => 2,
            '"' => string_length(source),
            _ if in_word(first) => source
                .find(|letter| !in_word(letter))
                .unwrap_or(source.len()),
            _ => first.len_utf8(),
        };
        let (token, rest) = source.split_at(length);
        if !first.is_whitespace() && !token.starts_with("//") {
            tokens.push(token);
        }
        source = rest;
    }
    tokens
}

fn string_length(source: &str) -> usize {
    let mut bytes = source.bytes().enumerate().skip(1);
    loop {
        match bytes.next().unwrap() {
            (at, b'"') => return at + 1,
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

/// Takes a path from the front of the tokens, and gives one for each name in
/// its braces.
fn take_paths(tokens: &mut &[&str], mut path: Path) -> Vec<Path> {
    let mut paths = Vec::new();
    match *tokens {
        ["{", ..] => {
            while tokens.split_off_first() != Some(&"}") {
                if tokens[0] != "}" {
                    paths.extend(take_paths(tokens, path.clone()));
                }
                *tokens = &tokens[tokens
                    .iter()
                    .position(|token| matches!(*token, "," | "}"))
                    .unwrap()..];
            }
        }
        [name, "::", rest @ ..] => {
            path.push(name.to_string());
            *tokens = rest;
            paths = take_paths(tokens, path);
        }
        [name, rest @ ..] => {
            path.extend((*name != "self").then(|| name.to_string()));
            *tokens = rest;
            paths.push(path);
        }
        [] => {}
    }
    paths
}

impl File {
    fn read(source: &str, is_folder: bool) -> Self {
        let (tokens, mut file) = (tokens(source), File::default());
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            match rest {
                ["pub", "use", ..] if is_folder => {
                    rest = &rest[2..];
                    file.imports.extend(take_paths(&mut rest, Path::new()));
                }
                ["use", ..] => {
                    rest = &rest[1..];
                    let paths = take_paths(&mut rest, Path::new());
                    file.imports.extend(paths.clone());
                    file.mentions.extend(paths);
                }
                [_, "::", ..] => file.mentions.extend(take_paths(&mut rest, Path::new())),
                _ => rest = &rest[1..],
            }
        }
        file
    }
}

impl Sources {
    fn of_the_core() -> Self {
        let mut sources = Sources(BTreeMap::new());
        for layer in LAYERS {
            sources.add_folder(vec![layer.into()]);
        }
        sources
    }

    fn add_folder(&mut self, folder: Path) {
        for entry in fs::read_dir(format!("src/{}", folder.join("/"))).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mut module = folder.clone();
            module.extend((name != "mod").then(|| name.into()));
            if path.is_dir() {
                self.add_folder(module);
            } else {
                self.0.insert(
                    module,
                    File::read(&fs::read_to_string(&path).unwrap(), name == "mod"),
                );
            }
        }
    }

    /// The modules that a path leads through: any that re-export it, and then
    /// the one that defines it. A path into another crate leads nowhere.
    fn route(&self, from: &Path, path: &[String]) -> Vec<Path> {
        let mut here = from.clone();
        for (place, name) in path.iter().enumerate() {
            let child = [&here[..], &path[place..=place]].concat();
            match name.as_str() {
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                "self" => {}
                _ if here.is_empty() || self.0.contains_key(&child) => here = child,
                _ => {
                    let mut imports = self.0.get(&here).into_iter().flat_map(|file| &file.imports);
                    let import =
                        imports.find(|import| import.last() == Some(name) && import[0] != *name);
                    let onward = import
                        .map(|import| self.route(&here, &[import, &path[place + 1..]].concat()));
                    let mut route = Vec::from_iter((place > 0).then_some(here));
                    route.extend(onward.unwrap_or_default());
                    return route;
                }
            }
        }
        vec![here]
    }

    /// Each module that imports from a later layer or from outside the core,
    /// with what it imports.
    fn trespasses(&self) -> BTreeSet<[String; 2]> {
        let layer = |module: &Path| {
            LAYERS
                .iter()
                .take_while(|layer| module.first().is_none_or(|folder| folder != *layer))
                .count()
        };
        let mut found = BTreeSet::new();
        for (module, file) in &self.0 {
            let paths = file.imports.iter().chain(&file.mentions);
            for used in paths.flat_map(|path| self.route(module, path)) {
                if layer(&used) > layer(module) {
                    found.insert([module.join("::"), used.join("::")]);
                }
            }
        }
        found
    }

    /// The modules that are in a circle, or on the way from one to another.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (module, file) in &self.0 {
            let used = file
                .mentions
                .iter()
                .filter_map(|path| self.route(module, path).pop());
            edges.extend(
                used.filter(|used| used != module)
                    .map(|used| (module.join("::"), used.join("::"))),
            );
        }
        loop {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            if users == used {
                return users.into_iter().collect();
            }
            edges.retain(|(from, to)| used.contains(from) && users.contains(to));
        }
    }
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    assert_eq!(Sources::of_the_core().trespasses(), BTreeSet::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Sources::of_the_core().circles(), [""; 0]);
}

/// The core, with one more line in one of its files.
fn tampered(file: &str, line: &str) -> Sources {
    let source = fs::read_to_string(format!("src/{file}.rs")).unwrap() + line;
    let mut sources = Sources::of_the_core();
    sources.0.insert(
        file.split('/').map(String::from).collect(),
        File::read(&source, false),
    );
    sources
}

#[test]
fn a_trespass_is_seen_however_it_is_written() {
    for (line, used) in [
        ("use crate::{units::Id, engine::{self, Event}};", "engine"),
        (
            "fn f() { super::super::formats::export::dump() }",
            "formats::export",
        ),
        ("use crate::app::Screen;", "app"),
    ] {
        let found = tampered("campaign/hoard", line).trespasses();
        assert_eq!(found, [["campaign::hoard", used].map(String::from)].into());
    }
}

#[test]
fn a_circle_is_seen_through_a_re_export_but_not_in_a_comment() {
    assert_eq!(
        tampered("units/words", "use super::Invalid;").circles(),
        ["units::invalid", "units::words"]
    );
    assert_eq!(
        tampered("units/words", "// use super::Invalid;").circles(),
        [""; 0]
    );
}
