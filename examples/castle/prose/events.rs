//! What happens as the story moves on, and how it ends.

use super::Phrase;
use crate::rules::Ending;

pub const OPENING: Phrase = Phrase(
    "Irgendwo dort drinnen soll ein goldener Stern liegen. Du hast ein Seil und ein Brot dabei. (\"hilfe\" zeigt die \
     Befehle.)",
    "Somewhere in there, they say, lies a golden star. You have brought a rope and some bread. (\"help\" lists the \
     commands.)",
);
pub const BIRDS: Phrase = Phrase(
    "Vom Klang deiner Schritte aufgeschreckt, stiebt ein Schwarm Vögel in den Abendhimmel.",
    "Startled by your footsteps, a flock of birds bursts into the evening sky.",
);
pub const FIRST_BITE: Phrase = Phrase(
    "Eine Ratte beißt dich in die Wade. Jetzt haben sie Blut geleckt.",
    "A rat bites your calf. Now they have the taste of you.",
);
pub const SECOND_BITE: Phrase = Phrase(
    "Ein zweiter Biss, und dir wird schwindlig. Einen dritten überstehst du nicht.",
    "A second bite, and your head swims. You will not survive a third.",
);
pub const RATS_GO_HOME: Phrase = Phrase(
    "Dorthin wagen sich die Ratten nicht. Sie huschen zurück in ihr Nest.",
    "The rats dare not follow you there. They scurry back to their nest.",
);
pub const RATS_FED: Phrase = Phrase(
    "Kaum ist das Brot aus deiner Hand, stürzen sich die Ratten darauf. Als quiekendes Knäuel rollen sie mit ihm \
     durch einen Mauerspalt davon und kommen nicht wieder.",
    "The bread has hardly left your hand when the rats fall upon it. In one squealing ball they roll off with it \
     through a crack in the wall, never to return.",
);
pub const ROPE_THROWN: Phrase = Phrase(
    "Beim dritten Wurf zieht sich die Schlinge um den Balken fest. Hand über Hand kletterst du am Burgfried hinauf.",
    "At the third throw the noose pulls tight round the beam. Hand over hand, you climb the keep.",
);
pub const ROPE_LOWERED: Phrase = Phrase(
    "Du knotest das Seil an den Ring und lässt es in das Loch hinab. Es reicht gerade bis zum Grund.",
    "You knot the rope to the ring and let it down the hole. It just reaches the bottom.",
);
pub const JUMPED: Phrase = Phrase(
    "Du holst Luft, springst und landest unverletzt in knöcheltiefem Staub.",
    "You take a breath, jump, and land unhurt in ankle-deep dust.",
);
pub const SWORD_BOUGHT: Phrase = Phrase(
    "Hugo beißt auf eine Münze und strahlt. \"Elf Jahre Sold!\" Er drückt dir das Schwert in die Hand. \"Aber verlang \
     nicht, dass ich mit in den Keller komme.\"",
    "Hugo bites a coin and beams. \"Eleven years' pay!\" He presses the sword into your hand. \"Only don't ask me to \
     come down to the cellar.\"",
);
pub const KOBOLD_PARRIED: Phrase = Phrase(
    "Der Kobold schlägt zu, doch sein Beil prallt an deinem Schwert ab.",
    "The kobold strikes, but his hatchet glances off your sword.",
);
pub const KOBOLD_DEFEATED: Phrase = Phrase(
    "Ein Hieb genügt. Der Kobold zerplatzt zu einer Wolke aus Ruß, und der Schlüssel fällt klirrend zu Boden.",
    "One blow is enough. The kobold bursts into a cloud of soot, and the key clatters to the floor.",
);
pub const DOOR_UNLOCKED: Phrase = Phrase(
    "Knirschend dreht sich der Schlüssel. Die Tür schwingt auf und gibt den Weg nach Norden frei.",
    "The key grinds round. The door swings open, and the way north is clear.",
);
pub const DEMON_RISES: Phrase = Phrase(
    "Du hebst den Stern vom Altar. Einen Herzschlag lang geschieht nichts. Dann reißt der Boden auf, und aus der Glut \
     stemmt sich ein Dämon empor, bis seine Hörner an der Kuppel kratzen. Lauf!",
    "You lift the star from the altar. For one heartbeat, nothing happens. Then the floor splits, and out of the glow \
     a demon heaves itself up until its horns scrape the dome. Run!",
);
pub const HUGO_DIES: Phrase = Phrase(
    "Hugo springt auf und stellt sich ihm mit bloßen Händen in den Weg. Ein Prankenhieb schleudert ihn gegen die \
     Kurbel, dass der Rost absplittert. \"Lass ihn nicht hinaus\", fleht er. \"Die Dörfer... Kurble die Brücke \
     hoch!\" Dann ist er tot.",
    "Hugo leaps up and bars its way with his bare hands. One swipe hurls him against the crank so hard that the rust \
     flies off. \"Don't let it out,\" he begs. \"The villages... Crank up the bridge!\" Then he is dead.",
);

/// The last paragraph, and the ending's title if it earns one.
pub fn ending(ending: Ending) -> (Phrase, Option<Phrase>) {
    match ending {
        Ending::Star => (
            Phrase(
                "Du hebst den Stern vom Altar, und sein Licht füllt den Raum. Es trägt dich empor, durch Fels und \
                 Gewölbe, und setzt dich sanft vor dem Tor ins Gras. Zum ersten Mal seit hundert Jahren singt in \
                 Mordag eine Nachtigall. Der Stern leuchtet dir nach Hause.",
                "You lift the star from the altar, and its light fills the room. It bears you up through rock and \
                 vault and sets you gently on the grass before the gate. For the first time in a hundred years, a \
                 nightingale sings in Mordag. The star lights your way home.",
            ),
            Some(Phrase("Du hast gewonnen", "You have won")),
        ),
        Ending::KilledByRats => (
            Phrase(
                "Der dritte Biss zwingt dich in die Knie, und dann sind sie überall. Heute Nacht wird das Nest ein \
                 Stück höher.",
                "The third bite brings you to your knees, and then they are everywhere. Tonight the nest will grow a \
                 little taller.",
            ),
            Some(Phrase("Die Ratten haben dich getötet", "The rats have killed you")),
        ),
        Ending::KilledByKobold => (
            Phrase(
                "Das Beil saust herab, und du hast nichts, um es abzuwehren. Als Letztes hörst du ein Kichern.",
                "The hatchet comes down, and you have nothing to turn it aside. The last thing you hear is a giggle.",
            ),
            Some(Phrase("Der Kobold hat dich getötet", "The kobold has killed you")),
        ),
        Ending::Trapped => (
            Phrase(
                "Kein Seil hängt von der Decke, kein Weg führt hinaus. Der Dämon weiß das und lässt sich Zeit. Am \
                 Morgen liegt der Stern wieder auf dem Altar, und das Blut ist frisch.",
                "No rope hangs from the ceiling, and no way leads out. The demon knows it and takes its time. By \
                 morning the star is back on the altar, and the blood is fresh.",
            ),
            Some(Phrase("In der Falle: Der Dämon hat dich getötet", "Trapped: the demon has killed you")),
        ),
        Ending::TooSlow => (
            Phrase(
                "Du zögerst nur einen Atemzug lang. Es ist dein letzter. Glühende Klauen schließen sich um dich.",
                "You hesitate for only one breath. It is your last. Glowing claws close around you.",
            ),
            Some(Phrase("Zu langsam: Der Dämon hat dich getötet", "Too slow: the demon has killed you")),
        ),
        Ending::SealedIn => (
            Phrase(
                "Du wirfst dich auf die Kurbel. Die Ketten kreischen, die Brücke hebt sich und schlägt donnernd ins \
                 Tor. Der Dämon brüllt: Über das Wasser kann er nicht. In den Dörfern wird nie jemand erfahren, warum \
                 er ruhig schlafen darf. Du drehst dich um.",
                "You throw yourself on the crank. The chains shriek, and the bridge rises and slams into the gate. \
                 The demon roars: it cannot cross the water. No one in the villages will ever learn why they may \
                 sleep in peace. You turn around.",
            ),
            Some(Phrase("Mit dem Dämon eingeschlossen", "Sealed in with the demon")),
        ),
        Ending::DemonFreed => (
            Phrase(
                "Du rennst über die Zugbrücke und wirfst dich ins Farnkraut. Die Bohlen ächzen, Hitze streicht über \
                 dich hinweg: Der Dämon hat größere Beute gewittert. Du lebst. Doch in dieser Nacht färbt sich der \
                 Himmel über den Dörfern rot.",
                "You race across the drawbridge and dive into the bracken. The planks groan, and heat sweeps over \
                 you: the demon has scented larger prey. You are alive. But that night the sky above the villages \
                 turns red.",
            ),
            Some(Phrase("Du bist entkommen, der Dämon auch", "You have escaped, and so has the demon")),
        ),
        Ending::Quit => (Phrase("Die Burg kann warten. Auf Wiedersehen!", "The castle can wait. Goodbye!"), None),
    }
}
