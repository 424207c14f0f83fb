//! What can be wrong with dice, with a file, and with the stored save.

use six_twenties::dice::Problem;
use six_twenties::formats::damage::Harm;
use six_twenties::units::Shape;

names! {
    Shape {
        Text: "a text in quotes", Number: "a whole number", Flag: "true or false",
        List: "a list in square brackets", Fields: "a set of fields in curly brackets",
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
    Harm {
        Mended: "A second copy stood in for a damaged one, so nothing is lost.",
        Rebuilt: "The save’s index was lost, so it is pieced together from its parts. Check the date and the house rules.",
        Collision: "Two tabs changed the same thing at once. The other tab’s version is in the bin.",
        LostCharacter: "A character is missing from storage. Look in your latest backup.",
        LostCampaign: "A campaign’s name, house rules and treasure are missing from storage.",
        LostMap: "Part of a map is missing from storage.",
        LostClocks: "The counts of idle, sick and resting days are missing from storage, and begin again.",
        LostEncounter: "A prepared encounter is missing from storage.",
        LostLog: "A page of a log is missing from storage.",
        LostHomebrew: "Some homebrew is missing from storage.",
        LostRoll: "A saved roll is missing from storage.",
        LostFromBin: "Something in the bin is missing from storage.",
    }
}
