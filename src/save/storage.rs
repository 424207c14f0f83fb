//! Keeps the save in a key-value store so that no fault loses it.
//!
//! A small *head* names the *parts*. A changed part goes under a fresh key before the head does, so a
//! write that fails part-way leaves the old save whole. The head and each character are written twice
//! over. A key that cannot be read is never written to.

use super::json;
use super::parts::{attach, is_precious, split};
use crate::campaign::Save;
use crate::refusal::{Cause, Refusal};
use crate::stored::Stored;
use std::any::Any;
use std::rc::Rc;

const HEAD: &str = "six-twenties/save/";
const PART: &str = "six-twenties/part/";
/// Ends the key of a second copy.
const TWIN: &str = "+";

/// The browser's localStorage, or a stand-in.
pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// False when there is no room.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Saved,
    Full,
    Blocked,
    /// A newer version of the app has written here, and its save is left alone.
    Newer,
}

#[derive(Clone)]
struct Part {
    role: String,
    key: String,
    /// Held so that an unchanged part is known by its address.
    value: Rc<dyn Any>,
}

pub struct Storage {
    shelf: Option<Box<dyn Shelf>>,
    pub status: Status,
    /// Keys whose text could not be read, and is being kept.
    pub damaged: Vec<String>,
    revision: i64,
    heads: [String; 2],
    /// What the first head held when it was last read or written.
    seen: Option<String>,
    parts: Vec<Part>,
}

struct Loaded {
    save: Save,
    revision: i64,
    parts: Vec<Part>,
    damaged: Vec<String>,
}

impl Storage {
    pub fn open(shelf: Option<Box<dyn Shelf>>) -> (Self, Save) {
        let status = if shelf.is_some() { Status::Saved } else { Status::Blocked };
        let mut storage = Storage {
            shelf,
            status,
            damaged: Vec::new(),
            revision: 0,
            heads: Default::default(),
            seen: None,
            parts: Vec::new(),
        };
        let save = storage.load().unwrap_or_default();
        (storage, save)
    }

    /// The stored save, if another tab has changed it since this one last looked.
    pub fn refresh(&mut self) -> Option<Save> {
        // Changes that found no room exist only here, and must stay where they can be exported.
        (self.status == Status::Saved && self.is_stale()).then(|| self.load())?
    }

    fn is_stale(&self) -> bool {
        self.shelf.as_ref().is_some_and(|shelf| shelf.get(&self.heads[0]) != self.seen)
    }

    fn load(&mut self) -> Option<Save> {
        let shelf = self.shelf.as_deref()?;
        let keys = shelf.keys();
        let mut damaged = Vec::new();
        let mut best: Option<(Loaded, String)> = None;
        for key in keys.iter().filter(|key| key.starts_with(HEAD)) {
            let text = shelf.get(key).unwrap_or_default();
            if best.as_ref().is_some_and(|(_, known)| *known == text) {
                continue;
            }
            match read(&text, &|key| shelf.get(key)) {
                Ok(loaded) if best.as_ref().is_none_or(|(best, _)| loaded.revision > best.revision) => {
                    best = Some((loaded, text))
                }
                Ok(_) => {}
                Err(refusal) if refusal.cause == Cause::NewerFormat => self.status = Status::Newer,
                Err(_) => damaged.push(key.clone()),
            }
        }
        let mut free = (0..).map(|slot| format!("{HEAD}{slot}")).filter(|key| !damaged.contains(key));
        self.heads = [(); 2].map(|()| free.next().unwrap_or_default());
        self.seen = shelf.get(&self.heads[0]);
        let head_is_damaged = !damaged.is_empty();
        let best = best.map(|(loaded, _)| loaded);
        (self.revision, self.parts) = best.as_ref().map_or((0, Vec::new()), |best| (best.revision, best.parts.clone()));
        for key in keys.iter().filter(|key| key.starts_with(PART) && self.status != Status::Newer) {
            let named = self.parts.iter().any(|part| part.key == *key || Some(&*part.key) == key.strip_suffix(TWIN));
            if best.as_ref().is_none_or(|best| best.damaged.contains(key)) || (head_is_damaged && !named) {
                damaged.push(key.clone());
            } else if !named && revision_of(key) <= self.revision {
                // Left by a write that was cut short. A later one may be another tab's, in mid-write.
                shelf.remove(key);
            }
        }
        self.damaged = damaged;
        best.map(|best| best.save)
    }

    /// Stores the save. If room runs out, the oldest pages of its log are given up first.
    pub fn store(&mut self, save: &mut Rc<Save>) {
        if matches!(self.status, Status::Newer | Status::Blocked) || (self.status == Status::Full && self.is_stale()) {
            return;
        }
        let mut trimmed = (**save).clone();
        let mut given_up = Vec::new();
        let stored = loop {
            if self.write(&trimmed) {
                break true;
            }
            let pages = &mut trimmed.log.pages;
            if pages.is_empty() {
                // The second copies are the last thing that can be spared.
                let twins = self.parts.iter().map(|part| twin(&part.key)).filter(|key| !self.damaged.contains(key));
                twins.for_each(|key| self.give_up(key, &mut given_up));
                self.give_up(self.heads[1].clone(), &mut given_up);
                break self.write(&trimmed);
            }
            for page in pages.drain(..pages.len().div_ceil(4)) {
                if let Some(part) = self.parts.iter().find(|part| std::ptr::addr_eq(&*part.value, &*page)) {
                    self.give_up(part.key.clone(), &mut given_up);
                }
            }
        };
        self.status = if stored { Status::Saved } else { Status::Full };
        if stored && trimmed.log.pages.len() < save.log.pages.len() {
            *save = Rc::new(trimmed);
        } else if let Some(shelf) = self.shelf.as_ref().filter(|_| !stored) {
            for (key, text) in given_up {
                shelf.set(&key, &text);
            }
        }
    }

    fn give_up(&self, key: String, given_up: &mut Vec<(String, String)>) {
        if let Some(shelf) = &self.shelf
            && let Some(text) = shelf.get(&key)
        {
            shelf.remove(&key);
            given_up.push((key, text));
        }
    }

    fn write(&mut self, save: &Save) -> bool {
        let Some(shelf) = self.shelf.as_deref() else { return false };
        let revision = self.revision + 1;
        let (rest, wanted) = split(save);
        let (mut parts, mut fresh) = (Vec::new(), Vec::new());
        let is_free = |key: &String| shelf.get(key).is_none() && shelf.get(&twin(key)).is_none();
        let mut keys = (0..).map(|n| format!("{PART}{revision}.{n}")).filter(is_free);
        let (mut has_room, mut outdated, mut twins) = (true, self.parts.clone(), Vec::new());
        for (role, value) in wanted {
            let known = outdated.iter().position(|part| std::ptr::addr_eq(&*part.value, &*value) && part.role == role);
            let key = known.map(|place| outdated.remove(place).key).unwrap_or_else(|| {
                let (key, text) = (keys.next().unwrap_or_default(), json::write(&*value));
                has_room = has_room && shelf.set(&key, &text);
                twins.extend(is_precious(&role).then(|| (twin(&key), text)));
                fresh.push(key.clone());
                key
            });
            parts.push(Part { role, key, value });
        }
        let named: Vec<Vec<String>> = parts.iter().map(|part| vec![part.role.clone(), part.key.clone()]).collect();
        let head = json::enclose(&[
            ("revision", &revision.to_string()),
            ("parts", &json::write(&named)),
            ("damaged", &json::write(&self.damaged)),
            ("save", &json::write(&rest)),
        ]);
        if !(has_room && shelf.set(&self.heads[0], &head)) {
            fresh.iter().for_each(|key| shelf.remove(key));
            return false;
        }
        // The second head names the old parts, so it changes before they go.
        if !shelf.set(&self.heads[1], &head) {
            shelf.remove(&self.heads[1]);
        }
        for key in
            outdated.iter().flat_map(|old| [twin(&old.key), old.key.clone()]).filter(|key| !self.damaged.contains(key))
        {
            shelf.remove(&key);
        }
        for (key, text) in twins {
            shelf.set(&key, &text);
        }
        (self.revision, self.parts, self.seen) = (revision, parts, Some(head));
        true
    }

    /// The text that could not be read, under its keys, for the user to take away.
    pub fn damaged_text(&self) -> String {
        let texts =
            self.damaged.iter().filter_map(|key| Some([key.clone(), self.shelf.as_ref()?.get(key)?].join("\n")));
        texts.collect::<Vec<_>>().join("\n\n")
    }

    pub fn discard_damaged(&mut self) {
        if let Some(shelf) = &self.shelf {
            self.damaged.drain(..).for_each(|key| shelf.remove(&key));
        }
    }
}

fn twin(key: &str) -> String {
    [key, TWIN].concat()
}

fn revision_of(key: &str) -> i64 {
    key[PART.len()..].split('.').next().and_then(|revision| revision.parse().ok()).unwrap_or(i64::MAX)
}

fn read(head: &str, get: &dyn Fn(&str) -> Option<String>) -> Result<Loaded, Refusal> {
    let fields = json::envelope(head)?;
    let mut save: Save = json::take(json::field(&fields, "save")?)?;
    save.check()?;
    let revision = json::take(json::field(&fields, "revision")?)?;
    crate::refusal::within(&"revision", revision, 0..=i64::MAX / 2)?;
    let mut damaged: Vec<String> = json::take(json::field(&fields, "damaged")?)?;
    let mut parts = Vec::new();
    for named in json::take::<Vec<Vec<String>>>(json::field(&fields, "parts")?)? {
        let [role, key] = <[String; 2]>::try_from(named).map_err(|_| refusal!(NotOurs))?;
        let mut sound = None;
        for key in [key.clone(), twin(&key)] {
            let Some(text) = get(&key) else { continue };
            match &sound {
                Some(sound) if *sound == text => {}
                None if let Ok(value) = attach(&mut save, &role, &text) => {
                    parts.push(Part { role: role.clone(), key, value });
                    sound = Some(text);
                }
                _ => damaged.push(key),
            }
        }
    }
    Ok(Loaded { save, revision, parts, damaged })
}

/// The save in a dump of the stored keys, which is all that the page can export if the wasm will not run.
pub fn recover(dump: &json::Json) -> Result<Save, Refusal> {
    let get = |key: &str| dump.get(key)?.as_str().map(String::from);
    let mut heads = dump.as_object().into_iter().flat_map(|keys| keys.keys()).filter(|key| key.starts_with(HEAD));
    heads.find_map(|key| read(&get(key)?, &get).ok()).map(|loaded| loaded.save).ok_or_else(|| refusal!(NotOurs))
}
