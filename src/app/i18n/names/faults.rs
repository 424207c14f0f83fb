//! What can be wrong with dice, with a file, and with the stored save.

use six_twenties::dice::Problem;
use six_twenties::formats::damage::Harm;
use six_twenties::units::Shape;

names! {
    Shape {
        Text: faults.shape_text,
        Number: faults.shape_number,
        Flag: faults.shape_flag,
        List: faults.shape_list,
        Fields: faults.shape_fields,
    }
    Problem {
        Empty: faults.problem_empty,
        TooLong: faults.problem_too_long,
        ExpectedValue: faults.problem_expected_value,
        ExpectedNumber: faults.problem_expected_number,
        ExpectedSides: faults.problem_expected_sides,
        Unexpected: faults.problem_unexpected,
        Unclosed: faults.problem_unclosed,
        NoFaces: faults.problem_no_faces,
        NoRepeats: faults.problem_no_repeats,
        TooManyDice: faults.problem_too_many_dice,
        TooManyFaces: faults.problem_too_many_faces,
        TooManyBrackets: faults.problem_too_many_brackets,
        TooManyModifiers: faults.problem_too_many_modifiers,
        TooBig: faults.problem_too_big,
        BareReroll: faults.problem_bare_reroll,
        EndlessReroll: faults.problem_endless_reroll,
        ExplodesTwice: faults.problem_explodes_twice,
        ExplodeAndKeep: faults.problem_explode_and_keep,
        ExplodeAndCompare: faults.problem_explode_and_compare,
        KeepsTwice: faults.problem_keeps_twice,
        DividesByZero: faults.problem_divides_by_zero,
        AmbiguousNumber: faults.problem_ambiguous_number,
        RoundsTooMuch: faults.problem_rounds_too_much,
        RollInLabel: faults.problem_roll_in_label,
        RollInWords: faults.problem_roll_in_words,
        DropsAll: faults.problem_drops_all,
        CountsSuccesses: faults.problem_counts_successes,
        Penetrating: faults.problem_penetrating,
        OtherExplosion: faults.problem_other_explosion,
        InlineRoll: faults.problem_inline_roll,
        ChatCommand: faults.problem_chat_command,
        Variable: faults.problem_variable,
        Group: faults.problem_group,
        UnknownFunction: faults.problem_unknown_function,
        Sorting: faults.problem_sorting,
        RolledCount: faults.problem_rolled_count,
    }
    Harm {
        Mended: faults.harm_mended,
        Rebuilt: faults.harm_rebuilt,
        Collision: faults.harm_collision,
        LostCharacter: faults.harm_lost_character,
        LostCampaign: faults.harm_lost_campaign,
        LostMap: faults.harm_lost_map,
        LostClocks: faults.harm_lost_clocks,
        LostEncounter: faults.harm_lost_encounter,
        LostNote: faults.harm_lost_note,
        LostLog: faults.harm_lost_log,
        LostHomebrew: faults.harm_lost_homebrew,
        LostRoll: faults.harm_lost_roll,
        LostFromBin: faults.harm_lost_from_bin,
    }
}
