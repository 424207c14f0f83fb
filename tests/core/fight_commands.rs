//! The commands of effects, groups, encounters and dungeons, drawn from a seed.

use crate::commands::Maker;
use crate::support::library;
use crate::whim::{Whim, ids};
use six_twenties::campaign::delve::Wandering;
use six_twenties::campaign::encounter::{Encounter, Troop};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::{Command, FullAttack};
use six_twenties::units::SpellLevel;

pub const FIGHTS: &[Maker] = &[
    |w| using(w, own_origin),
    |w| using(w, spell),
    |w| using(w, improvised),
    |w| using(w, improvised),
    |w| {
        let attackers = [
            Attackers::One(w.fighter()?),
            Attackers::Band {
                band: w.band()?,
                most: w.maybe(|w| Some(w.up_to(3) as usize)),
            },
            Attackers::Party,
        ];
        let order = FullAttack {
            attackers: w.pick(&attackers)?,
            target: w.maybe(Whim::fighter),
            routine: w.maybe(|w| Some(w.number())),
            wielding: None,
            situational: w.number(),
        };
        Some(Command::FullAttack { order })
    },
    |_| Some(Command::NextRound),
    |w| Some(Command::Rout { band: w.band()? }),
    |w| {
        Some(Command::SetAttendance {
            who: w.who()?,
            attendance: w.variant(),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::Contribute { who, gear })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::PickUp { who, gear })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::SetAlight {
            who,
            gear,
            alight: w.maybe(|_| Some(())).is_some(),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::SetCharges {
            who,
            gear,
            charges: w.maybe(|w| Some(w.number())),
        })
    },
    |w| {
        let (who, condition) = w.owned(|each| ids(&each.life.conditions))?;
        Some(Command::SetTimeLeft {
            fighter: Fighter::Character(who),
            condition,
            left: w.span(),
        })
    },
    |w| {
        let encounter = Encounter {
            id: w
                .maybe(|w| w.of(|save| ids(&save.campaign.encounters)))
                .unwrap_or_default(),
            name: w.text(),
            troops: vec![troop(w)?, troop(w)?],
            treasure: w.save.campaign.hoard.clone(),
            ..Encounter::default()
        };
        Some(Command::PutEncounter {
            encounter: Box::new(encounter),
        })
    },
    |w| {
        Some(Command::StartEncounter {
            encounter: w.of(|save| ids(&save.campaign.encounters))?,
        })
    },
    |w| {
        Some(Command::RemoveEncounter {
            encounter: w.of(|save| ids(&save.campaign.encounters))?,
        })
    },
    |w| Some(Command::DungeonTurn { resting: w.flip() }),
    |w| {
        let table = w.entry(|pack| &pack.tables)?.id.clone();
        let choices = [
            Wandering::Never,
            Wandering::Level(w.number()),
            Wandering::Table(table),
        ];
        Some(Command::SetWandering {
            wandering: w.pick(&choices)?,
        })
    },
    |_| Some(Command::FightWanderers),
    |_| Some(Command::DismissWanderers),
    |_| Some(Command::LeaveDungeon),
    |w| Some(Command::Recall { band: w.band()? }),
    |w| {
        Some(Command::ReviveEncounter {
            encounter: w.of(|save| ids(&save.campaign.encounters))?,
        })
    },
    |w| {
        Some(Command::SetEncounterWon {
            encounter: w.of(|save| ids(&save.campaign.encounters))?,
            won: w.flip(),
        })
    },
];

pub fn troop(w: &mut Whim) -> Option<Troop> {
    Some(Troop {
        monster: w.monster()?,
        number: w.notation(),
        hit_points: Vec::from_iter(w.maybe(|w| Some(w.number()))),
        ..Troop::default()
    })
}

fn using(w: &mut Whim, origin: fn(&mut Whim) -> Option<Origin>) -> Option<Command> {
    let targets = (1..w.up_to(3)).filter_map(|_| w.fighter()).collect();
    Some(Command::Use {
        origin: origin(w)?,
        choice: usize::from(w.one_in(4)),
        targets,
    })
}

fn own_origin(w: &mut Whim) -> Option<Origin> {
    let (user, save) = (w.fighter()?, w.save.clone());
    w.pick(
        &save
            .campaign
            .origins(save.campaign.creature(user).ok()?, &library()),
    )
}

fn spell(w: &mut Whim) -> Option<Origin> {
    let (who, form) = w.form()?;
    Some(Origin::Spell {
        slot: w.maybe(|w| Some(SpellLevel(w.number()))),
        who,
        form,
        through: w.maybe(|w| Some(w.form()?.1)),
    })
}

/// Any spell's effect will do.
fn improvised(w: &mut Whim) -> Option<Origin> {
    let spell = w.entry(|pack| &pack.spells)?;
    let effect = w.pick(&spell.timed_effects(false))?;
    Some(Origin::Improvised {
        effect: Box::new(effect),
        is_magical: w.flip(),
    })
}
