//! The screens, and their addresses. `docs/links.md` lists them.

use six_twenties::analysis::link::Link;
use six_twenties::units::{Choice, Id, read_choice};
use strum::{IntoStaticStr, VariantArray};

/// Which screen is showing. Its other inputs stay in the [`Link`], and changing
/// them does not draw the screen afresh.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Characters,
    Character(Id),
    Create(Id),
    TypeIn,
    Party,
    Fight,
    Clock,
    Map,
    Lair(Id),
    Tables,
    Log,
    Dice,
    Library,
    Entry(String),
    Editor(String),
    Rules,
    Section(String),
    Calculator(Calculator),
    Settings,
    Import,
    Paste,
    Nowhere,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Calculator {
    Attack,
    Class,
    Training,
    HitPoints,
    Recovery,
    SpellPoints,
    Skills,
    Search,
    Skirmish,
    Danger,
}

impl Route {
    pub fn of(link: &Link) -> Self {
        let numbered = |route: fn(Id) -> Route| link.id("id").map_or(Self::Nowhere, route);
        match (link.path.as_str(), link.get("id")) {
            ("", _) => Self::Characters,
            ("character", _) => numbered(Self::Character),
            ("create", _) => numbered(Self::Create),
            ("type-in", _) => Self::TypeIn,
            ("party", _) => Self::Party,
            ("fight", _) => Self::Fight,
            ("time", _) => Self::Clock,
            ("hexes", _) => Self::Map,
            ("lair", _) => numbered(Self::Lair),
            ("tables", _) => Self::Tables,
            ("log", _) => Self::Log,
            ("dice", _) => Self::Dice,
            ("library", None) => Self::Library,
            ("library", Some(id)) if link.get("edit").is_some() => Self::Editor(id.into()),
            ("library", Some(id)) => Self::Entry(id.into()),
            ("rules", None) => Self::Rules,
            ("rules", Some(id)) => Self::Section(id.into()),
            ("settings", _) => Self::Settings,
            ("import", _) => Self::Import,
            ("paste", _) => Self::Paste,
            (path, _) => {
                read_choice(path, Calculator::VARIANTS).map_or(Self::Nowhere, Self::Calculator)
            }
        }
    }

    pub fn link(&self) -> Link {
        let at = Link::parse;
        match self {
            Self::Characters => at(""),
            Self::Character(id) => at("character").with("id", id),
            Self::Create(id) => at("create").with("id", id),
            Self::TypeIn => at("type-in"),
            Self::Party => at("party"),
            Self::Fight => at("fight"),
            Self::Clock => at("time"),
            Self::Map => at("hexes"),
            Self::Lair(id) => at("lair").with("id", id),
            Self::Tables => at("tables"),
            Self::Log => at("log"),
            Self::Dice => at("dice"),
            Self::Library => at("library"),
            Self::Entry(id) => at("library").with("id", id),
            Self::Editor(id) => at("library").with("id", id).with("edit", &"yes"),
            Self::Rules => at("rules"),
            Self::Section(id) => at("rules").with("id", id),
            Self::Calculator(calculator) => at(calculator.id()),
            Self::Settings => at("settings"),
            Self::Import => at("import"),
            Self::Paste => at("paste"),
            Self::Nowhere => at("nowhere"),
        }
    }

    pub fn href(&self) -> String {
        self.link().to_string()
    }

    /// The item of the navigation that it sits under.
    pub fn home(&self) -> Route {
        match self {
            Self::Character(_) | Self::Create(_) | Self::TypeIn => Self::Characters,
            Self::Fight | Self::Clock | Self::Map | Self::Lair(_) | Self::Tables | Self::Log => {
                Self::Party
            }
            Self::Entry(_) | Self::Editor(_) => Self::Library,
            Self::Section(_) | Self::Calculator(_) => Self::Rules,
            own => own.clone(),
        }
    }
}

impl From<Route> for Link {
    fn from(route: Route) -> Link {
        route.link()
    }
}
