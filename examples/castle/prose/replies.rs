//! Answers, hints and refusals.

use super::Phrase;

pub const HELP: [Phrase; 3] = [
    Phrase(
        "Gehen: norden, osten, süden, westen, oben, unten, spring.",
        "Moving: north, east, south, west, up, down (or n, e, s, w, u, d), jump.",
    ),
    Phrase(
        "Handeln: nimm, lege, benutze, gib, öffne, untersuche, sprich mit, töte, kurble, warte. Zum Beispiel: \
         untersuche das Seil.",
        "Acting: take, drop, use, give, open, examine, talk to, attack, crank, wait. For example: examine the rope.",
    ),
    Phrase("Ohne dass Zeit vergeht: schau, inventar, hilfe, ende.", "Taking no time: look, inventory, help, quit."),
];

// The three errors, which cost no turn.
pub const GO_WHERE: Phrase = Phrase("Wohin soll ich gehen?", "Where should I go?");
pub const NO_SUCH_EXIT: Phrase = Phrase("Du kannst nicht nach '{}' gehen.", "You can't go '{}'.");
pub const NOT_UNDERSTOOD: Phrase = Phrase("Ich verstehe '{}' nicht.", "I don't understand '{}'.");

// Any thing.
pub const NAME_SOMETHING: Phrase = Phrase("Wen oder was meinst du?", "Who or what do you mean?");
pub const NO_SUCH_THING: Phrase =
    Phrase("Damit kannst du hier leider nichts anfangen.", "I'm afraid you can do nothing with that here.");
pub const NOT_HERE: Phrase = Phrase("Du siehst {} hier leider nicht.", "I'm afraid you don't see {} here.");
pub const CARRYING: Phrase = Phrase("Du trägst {}.", "You are carrying {}.");
pub const EMPTY_HANDS: Phrase = Phrase("Du trägst nichts bei dir.", "You are carrying nothing.");
pub const TAKEN: Phrase = Phrase("Du nimmst {} an dich.", "You take {}.");
pub const DROPPED: Phrase = Phrase("Du legst {} ab.", "You put down {}.");
pub const ALREADY_CARRIED: Phrase = Phrase("Du hast {} schon.", "You already have {}.");
pub const NOT_CARRIED: Phrase = Phrase("Du hast {} leider nicht bei dir.", "I'm afraid you aren't carrying {}.");
pub const NOT_PORTABLE: Phrase = Phrase("Du kannst {} nicht mitnehmen.", "You can't take {} with you.");
pub const NO_USE: Phrase = Phrase("Das nützt dir hier nichts.", "That is of no use here.");
pub const DOES_NOT_OPEN: Phrase = Phrase("Das lässt sich nicht öffnen.", "That doesn't open.");
pub const GIVE_WHAT: Phrase =
    Phrase("Geben kannst du nur, was du bei dir trägst.", "You can only give what you are carrying.");
pub const NOBODY_HERE: Phrase = Phrase("Hier ist niemand, der es haben will.", "There is no one here to take it.");
pub const GIFT_IGNORED: Phrase =
    Phrase("Dein Geschenk wird keines Blickes gewürdigt.", "Your gift is not given so much as a glance.");
pub const NO_ANSWER: Phrase = Phrase("Du bekommst keine Antwort.", "There is no answer.");
pub const NO_VIOLENCE: Phrase = Phrase("Das hat dir nichts getan.", "That has done you no harm.");
pub const TIME_PASSES: Phrase = Phrase("Du wartest einen Augenblick.", "You wait a moment.");
pub const HOP: Phrase = Phrase("Du hüpfst auf der Stelle.", "You hop on the spot.");

// Ways and tools.
pub const TOO_HIGH: Phrase =
    Phrase("Aus dieser Höhe? Nimm lieber das Seil nach unten.", "From this height? Better to go down by the rope.");
pub const DOOR_LOCKED: Phrase = Phrase(
    "Die Tür ist verschlossen. Du brauchst den Schlüssel, um sie zu öffnen.",
    "The door is locked. You need the key to open it.",
);
pub const NO_ROPE_DOWN: Phrase = Phrase(
    "Zum Klettern müsste hier ein Seil hängen. Du kannst springen, aber dann gibt es kein Zurück.",
    "To climb down, you would need a rope hanging here. You can jump, but then there is no way back.",
);
pub const NO_ROPE_UP: Phrase = Phrase(
    "Du greifst ins Leere. Ohne ein Seil von oben ist das Loch unerreichbar.",
    "You grasp at air. With no rope from above, the hole is out of reach.",
);
pub const ROPE_TIED: Phrase =
    Phrase("Das Seil ist festgeknotet und bleibt, wo es ist.", "The rope is tied fast and will stay where it is.");
pub const NO_HOLD_FOR_ROPE: Phrase =
    Phrase("Hier findet das Seil keinen Halt.", "There is nothing here to hold the rope.");
pub const NOT_HUNGRY: Phrase = Phrase(
    "So hungrig bist du nicht. Jemand anderes vielleicht schon.",
    "You are not that hungry. Someone else might be.",
);
pub const CHEST_STUCK: Phrase = Phrase(
    "Die Kiste steckt fest. Es zählt ohnehin nur ihr Inhalt.",
    "The chest is stuck. Only what it holds matters anyway.",
);
pub const CRANK_STUCK: Phrase =
    Phrase("Die Kurbel ist festgerostet und rührt sich nicht.", "The crank is rusted solid and will not budge.");

// Creatures.
pub const HUGO_OFFERS: Phrase = Phrase(
    "\"In den Keller bringen mich keine zehn Pferde\", flüstert Hugo. \"Ich habe Angst vor dem, was da unten haust. \
     Ohne Schwert bist du dort verloren. Bring mir die Münzen aus dem Burgfried, dann gehört meines dir.\"",
    "\"Wild horses wouldn't drag me into that cellar,\" Hugo whispers. \"I'm afraid of what lives down there. Without \
     a sword you're done for. Bring me the coins from the keep, and mine is yours.\"",
);
pub const HUGO_WARNS: Phrase = Phrase(
    "\"Vor dem Keller graut mir immer noch\", sagt Hugo. \"Und wenn du irgendwo hinuntersteigst, denk vorher an den \
     Rückweg.\"",
    "\"The cellar still frightens me,\" says Hugo. \"And before you climb down anything, give a thought to the way \
     back.\"",
);
pub const HUGO_DECLINES: Phrase = Phrase(
    "\"Nett gemeint\", sagt Hugo, \"aber ich nehme nur Silber.\"",
    "\"Kindly meant,\" says Hugo, \"but I only take silver.\"",
);
pub const HUGO_ROBBED: Phrase =
    Phrase("\"Finger weg!\" Hugo ist flinker, als er aussieht.", "\"Hands off!\" Hugo is quicker than he looks.");
pub const HUGO_ATTACKED: Phrase = Phrase(
    "Hugo duckt sich weg. \"Lass das. Ich kämpfe nicht, das ist mein Grundsatz.\"",
    "Hugo ducks away. \"Stop that. I don't fight, on principle.\"",
);
pub const RATS_ROBBED: Phrase =
    Phrase("Fauchend versperren dir die Ratten den Weg zu den Münzen.", "Hissing, the rats bar your way to the coins.");
pub const RATS_TALK: Phrase =
    Phrase("Die Ratten quieken. Es klingt nach Hunger.", "The rats squeak. It sounds like hunger.");
pub const RATS_ATTACKED: Phrase =
    Phrase("Für jede Ratte, die du verjagst, kommen zwei neue.", "For every rat you drive off, two more appear.");
pub const KOBOLD_ROBBED: Phrase =
    Phrase("Freiwillig gibt der Kobold den Schlüssel nicht her.", "The kobold will not part with the key willingly.");
pub const KOBOLD_TALKS: Phrase =
    Phrase("\"Mein Keller! Mein Schlüssel! Meine Tür!\"", "\"My cellar! My key! My door!\"");
pub const KOBOLD_ATTACKED: Phrase =
    Phrase("Mit bloßen Händen? Der Kobold lacht dich aus.", "With your bare hands? The kobold laughs at you.");
pub const DEMON_TALKS: Phrase = Phrase("Der Dämon antwortet mit deinem Namen.", "The demon answers with your name.");
pub const DEMON_ATTACKED: Phrase =
    Phrase("Ebenso gut könntest du auf einen Waldbrand einschlagen.", "You might as well strike a forest fire.");
