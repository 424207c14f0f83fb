//! Hands each command to its handler.

use super::command::Command;
use super::context::{Context, Outcome};
use super::handlers::{
    aftermath, attack, bin, campaigns, careers, checks, clash, clock, conditions, creation,
    domains, dungeon, encounters, fight, full_attack, gear, groups, hit_points, homebrew, import,
    journal, journey, lairs, magic, mapping, outfitting, party, restoring, retainers, rolls,
    rounds, routine, sheet, tables, taming, training, treasure, turning, upkeep, using, watch,
    wounds,
};
use crate::campaign::condition::Condition;
use crate::campaign::fight::Tie;
use crate::campaign::hoard::Loot;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::save::Save;
use crate::rules::hit_points::Loss;
use crate::rules::proficiency::Edge;
use crate::rules::saving_throws::Threat;
use crate::units::Id;

pub fn dispatch(command: Command, save: &mut Save, cx: &mut Context) -> Outcome {
    let campaign = &mut save.campaign;
    match command {
        Command::Roll { notation } => rolls::roll(&notation, cx),
        Command::SaveRoll { name, notation } => rolls::keep(save, name, notation, cx),
        Command::RemoveRoll { roll } => rolls::remove(save, roll, cx),
        Command::Consult { table } => tables::consult(&table, Purpose::Table, cx).map(drop),

        Command::AddCharacter { character } => creation::enrol(campaign, *character, cx),
        Command::AddExamples { examples } => creation::add_examples(campaign, &examples, cx),
        Command::RollCharacter { recipe } => {
            creation::enrol(campaign, creation::roll(&recipe, cx)?, cx)
        }
        Command::BeginCharacter { recipe } => {
            creation::enrol(campaign, creation::begin(&recipe, cx)?, cx)
        }
        Command::Choose { who, race, classes } => {
            creation::choose(cx.sheet(campaign, who)?, &race, &classes, cx)
        }
        Command::RollAbilities { who } => creation::roll_abilities(cx.sheet(campaign, who)?, cx),
        Command::TakeClass { who, place, class } => {
            careers::take_class(cx.sheet(campaign, who)?, place, class, cx)
        }
        Command::RollHitPoints { who } => creation::roll_hit_points(cx.sheet(campaign, who)?, cx),
        Command::RollGold { who } => outfitting::roll_gold(cx.sheet(campaign, who)?, cx),
        Command::TakeKit { who } => outfitting::take_kit(cx.sheet(campaign, who)?, cx),
        Command::LearnTheTrade { who } => outfitting::learn_the_trade(cx.sheet(campaign, who)?, cx),
        Command::RollName { who } => creation::roll_name(cx.sheet(campaign, who)?, cx),
        Command::Edit { who, edit } => sheet::edit(cx.sheet(campaign, who)?, edit, cx),

        Command::Damage { target, amount } => {
            hit_points::damage(cx.sheet(campaign, target)?, amount, cx)
        }
        Command::Heal { target, amount } => {
            hit_points::heal(cx.sheet(campaign, target)?, amount, cx)
        }
        Command::Drain {
            target,
            levels,
            saved,
            cause,
        } => hit_points::drain(cx.sheet(campaign, target)?, levels, saved, &cause, cx),
        Command::Lose {
            target,
            layer,
            amount,
            hardship,
            cause,
            lasts,
        } => {
            let loss = Loss {
                hardship,
                cause,
                until: cx.after(lasts),
                ..Loss::new(layer, amount)
            };
            hit_points::lose(cx.sheet(campaign, target)?, loss, cx)
        }
        Command::Cure { target, loss } => hit_points::cure(cx.sheet(campaign, target)?, loss, cx),
        Command::Restoration { target } => hit_points::restore(cx.sheet(campaign, target)?, cx),
        Command::Raise { target, raising } => {
            hit_points::raise(cx.sheet(campaign, target)?, raising, cx)
        }

        Command::EarnXp { who, xp } => training::earn(cx.sheet(campaign, who)?, xp, cx),
        Command::Train { who, way, career } => {
            training::begin(cx.sheet(campaign, who)?, way, career, cx)
        }
        Command::FinishTraining { who } => training::finish(cx.sheet(campaign, who)?, cx),
        Command::AbandonTraining { who } => training::abandon(cx.sheet(campaign, who)?, cx),

        Command::Strike {
            who,
            wielding,
            situational,
            target,
            monster,
        } => {
            let monster = monster.map(|id| cx.library.monster(&id)).transpose()?;
            let monster = monster.as_deref();
            attack::strike(campaign, who, wielding, situational, &target, monster, cx)
        }
        Command::TryAttack {
            attack,
            target,
            rules,
        } => {
            cx.rules = rules;
            attack::report(&attack, &target, Edge::Normal, cx)
        }
        Command::RollSave {
            who,
            save,
            dc,
            modifier,
        } => {
            let threat = Threat { dc, ..save.into() };
            cx.turn_to_fighter(campaign, who)?;
            checks::roll_save(campaign.creature(who)?, threat, modifier, Purpose::Save, cx)
                .map(drop)
        }
        Command::TryInSix { who, stat } => checks::in_six(cx.roller(campaign, who)?, stat, cx),
        Command::TurnUndead { who, column } => {
            turning::report(cx.roller(campaign, who)?, column, cx)
        }
        Command::CheckStat { who, stat, dc } => {
            checks::stat(cx.roller(campaign, who)?, stat, dc, cx)
        }
        Command::CheckSkill {
            who,
            skill,
            modifier,
        } => checks::skill(
            cx.roller(campaign, who)?,
            skill,
            modifier,
            Purpose::Check,
            cx,
        )
        .map(drop),
        Command::CheckTalent {
            who,
            ability,
            talent,
            modifier,
            difficulty,
        } => checks::talent(
            cx.roller(campaign, who)?,
            ability,
            talent,
            modifier,
            difficulty,
            cx,
        ),

        Command::Allot {
            who,
            skill,
            level,
            points,
        } => sheet::allot(cx.sheet(campaign, who)?, skill, level, points, cx),
        Command::SpreadPoints { who } => sheet::spread_points(cx.sheet(campaign, who)?, cx),

        Command::Buy { who, item } => gear::buy(cx.sheet(campaign, who)?, item, cx),
        Command::Take { who, item } => {
            gear::take(cx.sheet(campaign, who)?, Loot::new(Id::default(), item), cx)
        }
        Command::WriteIn { who, count, item } => {
            gear::write_in(cx.sheet(campaign, who)?, item, count, cx)
        }
        Command::EditItem { who, gear, item } => {
            gear::edit(cx.sheet(campaign, who)?, gear, item, cx)
        }
        Command::SetCount { who, gear, count } => {
            gear::set_count(cx.sheet(campaign, who)?, gear, count, cx)
        }
        Command::PickUp { who, gear } => gear::pick_up(cx.sheet(campaign, who)?, gear, cx),
        Command::SetAlight { who, gear, alight } => {
            gear::set_alight(cx.sheet(campaign, who)?, gear, alight, cx)
        }
        Command::SetCharges { who, gear, charges } => {
            gear::set_charges(cx.sheet(campaign, who)?, gear, charges, cx)
        }
        Command::Specialise {
            who,
            gear,
            specialisation,
        } => gear::specialise(cx.sheet(campaign, who)?, gear, specialisation, cx),
        Command::Sell { who, gear } => gear::sell(cx.sheet(campaign, who)?, gear, cx),
        Command::Drop { who, gear } => gear::drop(save, who, gear, cx),
        Command::Equip {
            who,
            gear,
            equipped,
        } => gear::equip(cx.sheet(campaign, who)?, gear, equipped, cx),
        Command::UseOne { who, gear } => gear::use_one(cx.sheet(campaign, who)?, gear, cx),
        Command::Bank { who, at_home } => gear::bank(cx.sheet(campaign, who)?, at_home, cx),
        Command::Light { who, fuel } => gear::light(cx.sheet(campaign, who)?, fuel, cx),

        Command::Learn { who, cost, spell } => {
            magic::learn(cx.sheet(campaign, who)?, spell, cost, cx)
        }
        Command::EditSpell { who, spell } => magic::edit(cx.sheet(campaign, who)?, spell, cx),
        Command::SetSpellCost { who, spell, cost } => {
            magic::set_cost(cx.sheet(campaign, who)?, &spell, cost, cx)
        }
        Command::Unlearn { who, spell } => magic::unlearn(save, who, &spell, cx),
        Command::Memorise { who, form } => magic::memorise(cx.sheet(campaign, who)?, &form, cx),
        Command::Forget { who, form } => magic::forget(cx.sheet(campaign, who)?, &form, cx),
        Command::MemoriseYesterdays { who } => {
            magic::memorise_yesterdays(cx.sheet(campaign, who)?, cx)
        }

        Command::Use {
            origin,
            choice,
            targets,
        } => using::resolve(campaign, &origin, choice, &targets, cx),

        Command::Hire { employer, level } => retainers::hire(campaign, employer, level, cx),
        Command::Employ { who, employer } => retainers::employ(campaign, who, employer, cx),
        Command::PayWage { retainer, days } => retainers::pay_wage(campaign, retainer, days, cx),
        Command::TestLoyalty { retainer } => {
            retainers::test_loyalty(cx.roller(campaign, retainer)?, cx)
        }

        Command::Advance { span } => clock::pass(campaign, span, cx),
        Command::AdvanceAllTheWay { span } => clock::pass_without_stopping(campaign, span, cx),
        Command::Sleep => clock::sleep(campaign, cx),
        Command::Meditate => clock::meditate(campaign, cx),
        Command::PayUpkeep { who } => upkeep::pay_what_is_owed(cx.sheet(campaign, who)?, cx),
        Command::TakeUp { who, activity } => {
            routine::take_up(cx.sheet(campaign, who)?, activity, cx)
        }
        Command::AllTakeUp { activity } => routine::all_take_up(campaign, activity, cx),
        Command::Afflict {
            target,
            hardship,
            name,
            lasts,
        } => {
            conditions::afflict(cx.sheet(campaign, target)?, hardship, name, lasts, cx);
            Ok(())
        }
        Command::Relieve { target, affliction } => {
            conditions::relieve(cx.sheet(campaign, target)?, affliction, cx)
        }
        Command::AddCondition {
            fighter,
            kind,
            name,
            lasts,
        } => {
            let condition = Condition {
                name,
                until: cx.after(lasts),
                ..Condition::of(kind)
            };
            conditions::add(campaign, fighter, condition, cx)
        }
        Command::SetTimeLeft {
            fighter,
            condition,
            left,
        } => conditions::set_time(campaign, fighter, condition, left, cx),
        Command::EndCondition { fighter, condition } => {
            conditions::end(campaign, fighter, condition, cx)
        }

        Command::Write { text, public } => journal::write(&text, public, cx),
        Command::PutNote { note } => journal::put_note(campaign, note, cx),
        Command::RemoveNote { note } => journal::remove_note(save, note, cx),
        Command::Schedule { appointment } => journal::schedule(campaign, appointment, cx),
        Command::DismissAppointment { appointment } => journal::dismiss(campaign, appointment, cx),
        Command::RemoveAppointment { appointment } => journal::cancel(save, appointment, cx),

        Command::StepForward { who } => party::step_forward(campaign, who, cx),
        Command::ShareXp { xp } => {
            party::share_xp(campaign, xp, &party::usual_sharers(campaign), cx)
        }
        Command::SetAttendance { who, attendance } => {
            party::set_attendance(campaign, who, attendance, cx)
        }
        Command::Contribute { who, gear } => party::contribute(campaign, who, gear, cx),
        Command::ShareTreasure { with_xp } => party::share_treasure(campaign, with_xp, cx),
        Command::HandOver { loot, to } => party::hand_over(campaign, loot, to, cx),
        Command::EditHoard { edit } => {
            cx.tell(Event::HoardEdited);
            treasure::edit(save, None, edit, cx)
        }

        Command::AddMonsters { troop } => fight::muster(campaign, &troop, Tie::Stranger, cx),
        Command::AddTroops { troops } => troops
            .iter()
            .try_for_each(|troop| fight::muster(campaign, troop, Tie::Stranger, cx)),
        Command::DungeonEncounter { depth } => dungeon::encounter(campaign, depth, cx),
        Command::RemoveBand { band } => fight::remove_band(campaign, band, cx),
        Command::Rally => fight::rally(campaign, cx),
        Command::RollSurprise => rounds::roll_surprise(campaign, cx),
        Command::RollReaction => rounds::roll_reaction(campaign, cx),
        Command::NextRound => rounds::next_round(campaign, cx),
        Command::CheckMorale { band } => fight::check_morale(campaign, band, cx),
        Command::Attack { clash } => clash::resolve(campaign, &clash, cx),
        Command::Recall { band } => fight::recall(campaign, band, cx),
        Command::Rout { band } => fight::rout(campaign, band, cx),
        Command::FullAttack { order } => full_attack::resolve(campaign, &order, cx),
        Command::DamageFoe { foe, amount, kind } => {
            wounds::damage_foe(campaign, foe, amount, kind, cx)
        }
        Command::SetFoeHitPoints { foe, hit_points } => {
            wounds::set_hit_points(campaign, foe, hit_points, cx)
        }
        Command::EndFight { lair } => aftermath::end(campaign, lair, cx),

        Command::PutEncounter { encounter } => encounters::put(campaign, *encounter, cx),
        Command::RemoveEncounter { encounter } => encounters::remove(save, encounter, cx),
        Command::SetEncounterWon { encounter, won } => {
            encounters::set_won(campaign, encounter, won, cx)
        }
        Command::ReviveEncounter { encounter } => encounters::revive(campaign, encounter, cx),
        Command::StartEncounter { encounter } => encounters::start(campaign, encounter, cx),

        Command::DungeonTurn { resting } => dungeon::pass_turn(campaign, resting, cx),
        Command::SetWandering { wandering } => {
            campaign.delve.wandering = wandering;
            cx.tell(Event::WanderingChanged);
            Ok(())
        }
        Command::FightWanderers => dungeon::fight_wanderers(campaign, cx),
        Command::DismissWanderers => dungeon::dismiss_wanderers(&mut campaign.delve, cx),
        Command::LeaveDungeon => dungeon::leave(&mut campaign.delve, cx),

        Command::NewMap { blueprint } => mapping::begin(save, blueprint, cx),
        Command::ResizeMap { width, height } => {
            mapping::resize(&mut campaign.region, width, height, cx)
        }
        Command::Paint { hex, brush } => mapping::paint(&mut campaign.region, hex, brush, cx),
        Command::NoteHex { hex, notes } => mapping::note(&mut campaign.region, hex, notes, cx),
        Command::StockHex { hex } => mapping::stock_hex(&mut campaign.region, hex, cx),
        Command::StockTheRest => mapping::stock_the_rest(&mut campaign.region, cx),
        Command::NamePlace { hex, place } => {
            mapping::name_place(&mut campaign.region, hex, place, cx)
        }
        Command::FoundDomain { hex } => domains::found(&mut campaign.region, hex, cx),
        Command::NameDomain { domain, name } => {
            domains::name(&mut campaign.region, domain, name, cx)
        }
        Command::RemoveDomain { domain } => domains::remove(save, domain, cx),

        Command::MakeLair { monster, hex } => lairs::add(&mut campaign.region, &monster, hex, cx),
        Command::LookIntoLair { hex, monster } => {
            campaign.region.take_unmade(hex, &monster)?;
            lairs::add(&mut campaign.region, &monster, Some(hex), cx)
        }
        Command::Unstock { hex, monster } => {
            lairs::unstock(&mut campaign.region, hex, &monster, cx)
        }
        Command::RerollLair { lair, part } => lairs::reroll(&mut campaign.region, lair, part, cx),
        Command::EditLair { lair, edit } => lairs::edit(save, lair, edit, cx),
        Command::MoveLair { lair, hex } => lairs::relocate(&mut campaign.region, lair, hex, cx),
        Command::RemoveLair { lair } => lairs::remove(save, lair, cx),
        Command::AttackLair { lair } => fight::attack_lair(campaign, lair, cx),
        Command::RouseYoung { lair } => fight::rouse_young(campaign, lair, cx),
        Command::ClearLair { lair } => lairs::clear_peacefully(campaign, lair, cx),

        Command::Gather { hex } => groups::gather(campaign, hex, cx),
        Command::HeadFor { group, hex } => journey::head_for(campaign, group, hex, cx),
        Command::StopGroup { group } => groups::change(&mut campaign.region, group, cx, |group| {
            group.destination = None
        }),
        Command::SetAerial { group, aerial } => {
            groups::change(&mut campaign.region, group, cx, |group| {
                group.aerial = aerial
            })
        }
        Command::SetBoat { group, boat } => {
            groups::change(&mut campaign.region, group, cx, |group| group.boat = boat)
        }
        Command::SetMovement { group, movement } => {
            groups::change(&mut campaign.region, group, cx, |group| {
                group.movement = movement
            })
        }
        Command::SplitGroup { group } => groups::split(campaign, group, cx),
        Command::RejoinGroup { group } => groups::rejoin(&mut campaign.region, group, cx),
        Command::Assign { who, group } => groups::assign(campaign, who, group, cx),
        Command::Engage { group } => groups::engage(campaign, group, cx),
        Command::PassBy { group } => groups::pass_by(campaign, group, cx),
        Command::StumbleOnLair { group, prepared } => {
            groups::stumble(&mut campaign.region, group, prepared, cx)
        }
        Command::SpendWatch => watch::spend(campaign, cx),
        Command::Camp => watch::camp(campaign, cx),

        Command::Tame { owner, taming } => taming::tame(campaign, owner, &taming, cx),
        Command::Teach {
            owner,
            companion,
            trick,
        } => taming::teach(
            cx.sheet(campaign, owner)?.companion_mut(companion)?,
            trick,
            cx,
        ),
        Command::Feed { owner, companion } => {
            taming::feed_now(cx.sheet(campaign, owner)?, companion, cx)
        }
        Command::EditCompanion {
            owner,
            companion,
            edit,
        } => taming::edit(
            cx.sheet(campaign, owner)?.companion_mut(companion)?,
            edit,
            cx,
        ),
        Command::Release { owner, companion } => taming::release(save, owner, companion, cx),
        Command::Unleash { owner, companion } => taming::unleash(campaign, owner, companion, cx),

        Command::PutEntry { entry } => homebrew::put(&mut save.homebrew, entry, cx),
        Command::AddEntries { entries } => homebrew::add(&mut save.homebrew, entries, cx),
        Command::MakeVariant { of, young } => {
            homebrew::make_variant(&mut save.homebrew, &of, young, cx)
        }
        Command::RemoveEntry { entry } => homebrew::remove_entry(save, &entry, cx),
        Command::NamePack { pack, name } => {
            homebrew::name_pack(&mut save.homebrew, &pack, name, cx)
        }
        Command::RemovePack { pack } => homebrew::remove_pack(save, &pack, cx),

        Command::ChangeRules { rules } => campaigns::change_rules(campaign, rules, cx),
        Command::ReplaceRules { rules } => campaigns::adopt_rules(save, rules, cx),
        Command::BeginCampaign => campaigns::begin(save, cx),
        Command::OpenCampaign { campaign } => campaigns::open(save, campaign, cx),
        Command::NameCampaign { name } => campaigns::name(campaign, name, cx),
        Command::RemoveCampaign { campaign } => campaigns::remove(save, campaign, cx),
        Command::ForgetLog { campaign, through } => {
            campaigns::forget_log(save, campaign, through, cx)
        }
        Command::RemoveCharacter { who } => bin::remove_character(save, who, cx),
        Command::Restore { binned } => restoring::restore(save, binned, cx),
        Command::Destroy { binned } => bin::destroy(save, binned, cx),

        Command::ImportCharacter {
            character,
            left,
            replacing,
        } => import::character(save, &character, left, replacing, cx),
        Command::Merge {
            characters,
            time,
            rules,
        } => import::merge(save, &characters, time, rules, cx),
        Command::ImportPack { pack, replace } => import::pack(save, &pack, replace, cx),
        Command::AddBackup { backup } => import::add_backup(save, &backup, cx),
        Command::ReplaceEverything { backup } => import::replace_everything(save, &backup, cx),
    }
}
