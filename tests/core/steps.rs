//! Steps and questions that several of the test files share.

use crate::support::{Table, attempt, library};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::encounter::Troop;
use six_twenties::campaign::fight::{Fight, Fighter};
use six_twenties::campaign::log::event::{Event, EventKind};
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::paper::{Paper, PaperWeapon};
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::campaign::turns::Attackers;
use six_twenties::campaign::wilds::lair::Lair;
use six_twenties::engine::{Attempt, Clash, Command, FullAttack, Taming};
use six_twenties::engine::{Brush, Paint};
use six_twenties::rules::abilities::Scores;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::units::{Gold, Id, Level, Span, Words};

/// The name of an entry in the library.
pub fn name(id: &str) -> Words {
    library().find(id).unwrap().entry.name().clone()
}

pub fn lose(target: Id, layer: Layer, amount: i64) -> Command {
    Command::Lose {
        target,
        layer,
        amount,
        hardship: Hardship::Other,
        cause: Words::default(),
        lasts: None,
    }
}

pub fn take_class(who: Id, class: &str) -> Command {
    Command::TakeClass {
        who,
        place: 0,
        class: library().class(class).unwrap(),
    }
}

pub fn form(spell: &str) -> SpellForm {
    SpellForm {
        spell: spell.into(),
        reversed: false,
    }
}

pub fn using(origin: Origin, targets: &[Fighter]) -> Command {
    Command::Use {
        origin,
        choice: 0,
        targets: targets.to_vec(),
    }
}

pub fn cast_on(who: Id, spell: &str, targets: &[Fighter]) -> Command {
    using(
        Origin::Spell {
            slot: None,
            who,
            form: form(spell),
            through: None,
        },
        targets,
    )
}

pub fn full_attack(attackers: Attackers) -> Command {
    Command::FullAttack {
        order: FullAttack::by(attackers),
    }
}

pub fn count(events: &[Event], kind: EventKind) -> usize {
    events.iter().filter(|event| event.kind() == kind).count()
}

impl Table {
    /// Plays a command that the referee allows, whatever the rules say.
    #[track_caller]
    pub fn overrule(&mut self, command: Command) -> Vec<Event> {
        let dice = self.typed(&[]);
        self.attempt(&Attempt {
            overruled: true,
            ..attempt(command, dice)
        })
    }

    #[track_caller]
    pub fn advance(&mut self, span: Span) -> Vec<Event> {
        self.play(Command::Advance { span }, &[])
    }

    pub fn gold(&self, who: Id) -> Gold {
        self.character(who).purse.worth().whole_gold()
    }

    pub fn fight(&self) -> &Fight {
        self.campaign().fight.as_ref().unwrap()
    }

    /// The members of the band at this place in the fight.
    pub fn foes(&self, band: usize) -> Vec<Id> {
        self.fight().bands[band]
            .members
            .iter()
            .map(|foe| foe.id)
            .collect()
    }

    /// Brings a new band into the fight, and gives its members.
    pub fn muster(&mut self, monster: &str, number: &str) -> Vec<Id> {
        let monster = library().monster(monster).unwrap();
        self.play(
            Command::AddMonsters {
                troop: Troop {
                    monster,
                    number: number.into(),
                    ..Troop::default()
                },
            },
            &[],
        );
        self.foes(self.fight().bands.len() - 1)
    }

    pub fn set_foe(&mut self, foe: Id, hit_points: i64) {
        self.play(Command::SetFoeHitPoints { foe, hit_points }, &[]);
    }

    /// A plain attack with the first thing that the attacker has.
    pub fn clash(&self, attacker: Fighter, defender: Fighter) -> Clash {
        Clash::new(attacker, self.creature(attacker).arms().remove(0), defender)
    }

    pub fn creature(&self, fighter: Fighter) -> Creature<'_> {
        self.campaign().creature(fighter).unwrap()
    }

    pub fn conditions(&self, fighter: Fighter) -> Vec<ConditionKind> {
        Vec::from_iter(
            self.creature(fighter)
                .conditions()
                .0
                .iter()
                .map(|each| each.kind),
        )
    }

    /// A band whose members all have these hit points.
    pub fn band_of(&mut self, monster: &str, number: i64, hit_points: i64) -> (Id, Vec<Fighter>) {
        let troop = Troop {
            hit_points: vec![hit_points],
            ..Troop::of(library().monster(monster).unwrap(), number)
        };
        self.play(Command::AddMonsters { troop }, &[]);
        let band = self.fight().bands.last().unwrap();
        (
            band.id,
            band.members
                .iter()
                .map(|foe| Fighter::Foe(foe.id))
                .collect(),
        )
    }

    /// The caster learns the spell, and has it ready.
    pub fn ready(&mut self, who: Id, spell: &str) {
        self.arrange(who, |caster| {
            caster.spellbook.learn(library().spell(spell).unwrap());
            caster.spellbook.memorise(&form(spell));
        });
    }

    pub fn next_round(&mut self) -> Vec<Event> {
        self.play(Command::NextRound, &[1, 2])
    }

    /// Gives its line of gear.
    pub fn give(&mut self, who: Id, item: &str) -> Id {
        self.play(
            Command::Take {
                who,
                item: library().item(item).unwrap(),
            },
            &[],
        );
        self.character(who)
            .gear
            .iter()
            .rfind(|gear| gear.item.id == item)
            .unwrap()
            .id
    }

    pub fn paint(&mut self, paint: Paint, hexes: &[i64]) {
        for &hex in hexes {
            self.roll(Command::Paint {
                hex: HexNumber(hex),
                brush: Brush { paint, reach: 0 },
            });
        }
    }

    pub fn make_lair(&mut self, monster: &str, hex: Option<HexNumber>) -> Lair {
        self.roll(Command::MakeLair {
            monster: monster.into(),
            hex,
        });
        Lair::clone(self.region().newest_lair().unwrap())
    }

    /// Gives the retainer.
    pub fn hire(&mut self, employer: Id) -> Id {
        self.play(
            Command::Hire {
                employer,
                level: Level::FIRST,
            },
            &[],
        );
        self.campaign().characters.last().unwrap().id
    }

    /// Gives the companion, which is tame already.
    pub fn buy_wolf(&mut self, owner: Id, young: bool) -> Id {
        let taming = Taming {
            monster: "classic/normal_wolf".into(),
            young,
            already_tame: true,
            paid_for: false,
            lair: None,
        };
        self.play(Command::Tame { owner, taming }, &[]);
        self.character(owner).companions.last().unwrap().id
    }
}

/// Adds a character from paper, and gives its id.
#[track_caller]
pub fn type_in(table: &mut Table, paper: &Paper) -> Id {
    let character = paper.character(&library(), table.rules()).unwrap().into();
    table.play(Command::AddCharacter { character }, &[]);
    table.campaign().characters.last().unwrap().id
}

pub fn paper(game: &str, class: &str, levels: &[i64], scores: [i64; 6]) -> Paper {
    Paper {
        game: game.into(),
        name: "Ada".into(),
        class: class.into(),
        levels: levels.into(),
        scores: Some(Scores::new(scores)),
        full_hit_points: 30,
        ..Paper::default()
    }
}

pub fn weapon(name: &str, damage: &str) -> PaperWeapon {
    PaperWeapon {
        name: name.into(),
        damage: damage.into(),
        ..PaperWeapon::default()
    }
}

/// Gives the new line of gear.
#[track_caller]
pub fn receive(table: &mut Table, who: Id, item: &str) -> Id {
    table.play(
        Command::Take {
            who,
            item: library().item(item).unwrap(),
        },
        &[],
    );
    table.character(who).gear.last().unwrap().id
}

#[track_caller]
pub fn wear(table: &mut Table, who: Id, item: &str) -> Id {
    let gear = receive(table, who, item);
    table.play(
        Command::Equip {
            who,
            gear,
            equipped: true,
        },
        &[],
    );
    gear
}
