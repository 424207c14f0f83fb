//! Why something was not done.

use six_twenties::dice::Problem;
use six_twenties::refusal::Cause;

names! {
    Cause {
        Gone: "That is no longer there.",
        NotANumber: "{0}: “{1}” is not a whole number.",
        OutOfRange: "{0}: {1} is outside the range {2} to {3}.",
        NotAChoice: "{0}: “{1}” is not one of {2}.",
        TooMany: "{0}: there can be {1} at most.",
        BadDice: "“{0}”, at character {1}: {2}",
        NeedsATotal: "“{0}” must give one total, with no comparison or repeat.",
        NotAFace: "{0} is not a face of the {1}.",
        EndlessRolling: "The dice were re-rolled millions of times without coming clear.",
        OddsTooCostly: "The exact odds would take too long to work out. The roll itself still works.",
        NotEnoughGold: "That costs {0} gp, and the purse holds {1} gp.",
        NoHitDieToTrain: "Past the last hit die a level gives flat HP, so training cannot help.",
        TrainingCannotHelp: "With this Constitution the training would change nothing.",
        AlreadyAtBest: "{0} HP cannot be beaten: the best possible roll is {1}.",
        Dead: "{0} is dead.",
        SwitchedOff: "That rule is switched off in the settings.",
        TooLarge: "That is larger than the limit of {0} MB.",
        TooDeep: "That is nested deeper than the limit of {0} levels.",
        NotJson: "That is not a whole JSON document. It breaks off or goes wrong at line {0}, column {1}.",
        NotOurs: "That is not a Six Twenties export.",
        NewerFormat: "That was saved in format {0}, and this version reads up to format {1}. Update the app first.",
        BadData: "Unreadable data: {0}.",
        BadField: "The field “{0}” is wrong: {1}.",
        Twice: "{0}: the id {1} is used twice.",
        ChangedElsewhere: "Another tab had changed the game, so nothing was done. This tab is now up to date. Try again.",
    }
    Problem {
        Empty: "type a roll, such as 3d6.",
        TooLong: "a roll can have 500 characters at most.",
        ExpectedValue: "a number or a die should come here.",
        ExpectedNumber: "a number should come here.",
        ExpectedSides: "the size of the die should come here, as in d6 or d%.",
        Unexpected: "this does not belong here.",
        Unclosed: "this bracket is never closed.",
        NoFaces: "a die needs at least one face.",
        NoRepeats: "a roll must be made at least once.",
        TooManyDice: "a roll can have 1,000 dice at most.",
        TooManyFaces: "a die can have 10,000 faces at most.",
        TooManyBrackets: "brackets can nest 20 deep at most.",
        TooManyModifiers: "a die can have 8 modifiers at most.",
        TooBig: "the number is too large.",
        BareReroll: "a bare r is ambiguous. Write ro to re-roll once, or rr to re-roll until clear.",
        EndlessReroll: "every face would be re-rolled, for ever.",
        ExplodesTwice: "these dice explode already.",
        ExplodeAndKeep: "! cannot go with keep or drop. Write !! to add the extra rolls into one die.",
        ExplodeAndCompare: "a comparison straight after ! is ambiguous. To test the total, use brackets, as in (1d6!)>=5.",
        KeepsTwice: "these dice have a keep or drop already.",
        DividesByZero: "this could divide by zero.",
    }
}
