//! The sentences of the log. Each follows the name of whoever it is about.

use six_twenties::campaign::log::Happening;
use six_twenties::campaign::play::Purpose;

names! {
    Purpose {
        Free: "Roll@noun", Attack: "Attack@noun", Damage: "Damage", Save: "Saving throw",
        SaveAgainstDrain: "Save against drain", HitPoints: "Hit points",
    }
    Happening {
        Overruled: "The referee overrules the rule.",
        Rolled: "{0}: {1} = {2} ({3})",
        TestPassed: "Success: {0} {1} {2}.",
        TestFailed: "Failure: needed {1} {2}, rolled {0}.",
        RollSaved: "Saved the roll {0}.",
        RollForgotten: "Removed the saved roll {0}.",
        Joined: "Joins the party.",
        Binned: "Goes to the bin.",
        Restored: "Comes back from the bin.",
        Destroyed: "Is deleted for good.",
        Edited: "Sheet edited.",
        Changed: "{0}: {1} → {2}",
        Saved: "Saves ({0}): {1} against {2}.",
        FailedSave: "Fails the save ({0}): {1} against {2}.",
        Damaged: "Takes {0} damage: {1} HP left.",
        Healed: "Heals {0}: now {1} HP.",
        Wasted: "Wastes away by {0} HP ({1}): maximum {2}.",
        WastedToTheBone: "Wastes away by {0} HP ({1}), stopping at 1 HP a hit die: maximum {2}.",
        Drained: "Is drained by {0} points, {1}% in all: maximum {2} HP.",
        Wounded: "Is wounded, with a cap of {0}%: maximum {1} HP.",
        WoundChangesNothing: "Is wounded, but a cap of {0}% leaves the maximum at {1} HP.",
        Cursed: "Is cursed for {0} HP: maximum {1}.",
        CursedByPercent: "Is cursed for {0}%: maximum {1} HP.",
        Cured: "Cured ({0}): maximum {1} HP.",
        DrainRestored: "Restoration clears {0} points of drain: maximum {1} HP.",
        Died: "Dies.",
        Paid: "Pays {0} gp: {1}, {2} {2:day|days}.",
        Levelled: "Reaches level {0} and gains {1} HP: maximum {2}.",
        Improved: "Improves: {0} HP, up from {1}.",
        NotImproved: "No better: {0} does not beat {1} HP.",
        Missed: "{0}: miss, reaching only AC {1}.",
        Hit: "{0}: hit, reaching AC {1}.",
        HitUpTo: "{0}: hits AC {1} or worse.",
        Threshold: "Threshold of {0} reached.",
        Critical: "Critical hit!",
        Dealt: "Deals {0} damage.",
        MayDisarm: "The target must save or be disarmed.",
        MayStun: "The target must save or be stunned for a round.",
        ExtraAttack: "Earns an extra attack, which cannot earn another.",
        RulesChanged: "House rules changed.",
        Imported: "Import complete.",
    }
}
