//! What there is to see.

use super::Phrase;
use crate::rules::{Room, Thing};

/// A room's name and description.
pub fn room(room: Room) -> (Phrase, Phrase) {
    match room {
        Room::Gate => (
            Phrase("Vor der Burg", "Before the Castle"),
            Phrase(
                "Drei Tage bist du durch die Wälder von Mordag gewandert, nun treten die Bäume zurück. Vor dir steht \
                 die alte Burg, grau und vollkommen still. Im Graben regt sich keine Welle. Die Zugbrücke ist \
                 herabgelassen und führt nach Norden durch das Tor, als hätte man dich erwartet.",
                "For three days you have walked the woods of Mordag, and now the trees draw back. Before you stands \
                 the old castle, grey and utterly silent. Not a ripple stirs the moat. The drawbridge is down and \
                 leads north through the gate, as though you were expected.",
            ),
        ),
        Room::Yard => (
            Phrase("Der Burghof", "The Courtyard"),
            Phrase(
                "Die untergehende Sonne färbt die Mauern kupferrot. Zwischen Schutt und Nesseln rostet die Kurbel der \
                 Zugbrücke. Im Westen ragt der Burgfried auf; hoch oben steht ein Balken aus seinem eingefallenen \
                 Dach hervor. Eine Treppe führt nach unten in den Keller, das Tor liegt im Süden.",
                "The setting sun turns the walls to copper. Among rubble and nettles, the crank of the drawbridge is \
                 rusting away. To the west looms the keep; high up, a beam juts from its broken roof. Stairs lead \
                 down to the cellar, and the gate lies south.",
            ),
        ),
        Room::Keep => (
            Phrase("Der Burgfried", "The Keep"),
            Phrase(
                "Hier drinnen ist es finster, und der Gestank treibt dir Tränen in die Augen. Aus Stroh, Lumpen und \
                 Knochen türmt sich ein Nest bis unter das Dach. Ganz oben, wo ein wenig Licht einfällt, steckt eine \
                 Kiste. Im Osten geht es zurück auf den Hof.",
                "It is dark in here, and the stench makes your eyes water. A nest of straw, rags and bones is heaped \
                 right up to the roof. At the very top, where a little light falls in, sits a chest. The courtyard is \
                 back to the east.",
            ),
        ),
        Room::Roof => (
            Phrase("Das Turmdach", "The Tower Roof"),
            Phrase(
                "Der Wind zerrt an deinem Mantel. Ringsum liegt nichts als Wald, schwarz bis zum Horizont. Durch eine \
                 Lücke in den Schindeln kannst du bequem in eine Kiste greifen, die zuoberst auf einem riesigen Nest \
                 steckt. Am Seil geht es wieder nach unten.",
                "The wind tugs at your cloak. All around lies nothing but forest, black to the horizon. Through a gap \
                 in the shingles you can easily reach into a chest that sits on top of an enormous nest. The rope \
                 leads back down.",
            ),
        ),
        Room::Cellar => (
            Phrase("Der Keller", "The Cellar"),
            Phrase(
                "Wasser tropft vom Gewölbe auf geborstene Fässer. Eine Fackel blakt an der Wand, und im Norden ist \
                 eine eisenbeschlagene Tür in den Fels gesetzt. Die Treppe führt nach oben, dem letzten Tageslicht \
                 entgegen.",
                "Water drips from the vault onto burst barrels. A torch gutters on the wall, and to the north an \
                 iron-bound door is set into the rock. The stairs lead up toward the last of the daylight.",
            ),
        ),
        Room::Shaft => (
            Phrase("Die Kammer", "The Chamber"),
            Phrase(
                "Die enge Kammer ist leer bis auf einen Eisenring in der Wand und ein kreisrundes Loch im Boden. Von \
                 unten steigt warme Luft herauf, und mit ihr ein goldener Schimmer. Im Süden liegt der Keller.",
                "The narrow chamber is bare but for an iron ring in the wall and a perfectly round hole in the floor. \
                 Warm air rises from below, and with it a golden glimmer. The cellar lies south.",
            ),
        ),
        Room::Temple => (
            Phrase("Der Tempelraum", "The Temple"),
            Phrase(
                "Schwarze Säulen tragen eine Kuppel, die älter sein muss als die Burg. In der Mitte steht ein Altar, \
                 dunkel von Blut, und nicht alles davon ist trocken. Der einzige Ausgang ist das Loch hoch oben in \
                 der Decke.",
                "Black pillars carry a dome that must be older than the castle. In the middle stands an altar, dark \
                 with blood, and not all of it is dry. The only way out is the hole high up in the ceiling.",
            ),
        ),
    }
}

/// A thing's name as the object of a sentence, and a closer look at it.
pub fn thing(thing: Thing) -> (Phrase, Phrase) {
    match thing {
        Thing::Rope => (
            Phrase("das Seil", "the rope"),
            Phrase(
                "Guter Hanf. Ein Knoten darin hält für immer, also wähle die Stelle gut.",
                "Good hemp. A knot in it holds for ever, so choose the spot well.",
            ),
        ),
        Thing::Bread => (
            Phrase("das Brot", "the bread"),
            Phrase(
                "Drei Tage alt und steinhart. Man müsste schon ein Nagetier sein.",
                "Three days old and hard as stone. You would have to be a rodent.",
            ),
        ),
        Thing::Coins => (
            Phrase("die Münzen", "the coins"),
            Phrase(
                "Schweres Silber mit dem Kopf eines vergessenen Königs.",
                "Heavy silver, bearing the head of a forgotten king.",
            ),
        ),
        Thing::Sword => (
            Phrase("das Schwert", "the sword"),
            Phrase("Schlicht, scharf und offenbar noch nie benutzt.", "Plain, sharp and by the look of it never used."),
        ),
        Thing::Key => (
            Phrase("den Schlüssel", "the key"),
            Phrase("Schwarzes Eisen, so lang wie deine Hand.", "Black iron, as long as your hand."),
        ),
        Thing::Star => (
            Phrase("den Stern", "the star"),
            Phrase(
                "Sechs Zacken aus purem Gold. Er ist warm wie etwas Lebendiges.",
                "Six points of pure gold. It is warm, like something alive.",
            ),
        ),
        Thing::Hugo => (
            Phrase("Hugo", "Hugo"),
            Phrase(
                "Der letzte Wächter der Burg. Er schielt immerzu zur Kellertreppe.",
                "The castle's last guard. He keeps glancing at the cellar stairs.",
            ),
        ),
        Thing::Rats => (
            Phrase("die Ratten", "the rats"),
            Phrase(
                "Groß wie Katzen, dürr wie Besen. Sie sind halb verhungert.",
                "Big as cats and thin as brooms. They are half starved.",
            ),
        ),
        Thing::Kobold => (
            Phrase("den Kobold", "the kobold"),
            Phrase(
                "Drei Fuß Bosheit mit einem Beil. Er fürchtet nur blanken Stahl.",
                "Three feet of spite with a hatchet. He fears nothing but bare steel.",
            ),
        ),
        Thing::Demon => (
            Phrase("den Dämon", "the demon"),
            Phrase("Hörner, Glut und viel zu viele Zähne.", "Horns, embers and far too many teeth."),
        ),
        Thing::Bridge => (
            Phrase("die Zugbrücke", "the drawbridge"),
            Phrase(
                "Der einzige Weg hinein oder hinaus. Ihre Ketten laufen zur Kurbel im Hof.",
                "The only way in or out. Its chains run to the crank in the courtyard.",
            ),
        ),
        Thing::Crank => (
            Phrase("die Kurbel", "the crank"),
            Phrase(
                "Sie zieht die Brücke hoch, und zwar nur von innen.",
                "It raises the bridge, and only from the inside.",
            ),
        ),
        Thing::Chest => (
            Phrase("die Kiste", "the chest"),
            Phrase("Ihr Deckel ist längst zernagt.", "Its lid was gnawed away long ago."),
        ),
        Thing::Door => (
            Phrase("die Tür", "the door"),
            Phrase("Eiche und Eisen, eine Handbreit dick.", "Oak and iron, a hand thick."),
        ),
        Thing::Hole => (
            Phrase("das Loch", "the hole"),
            Phrase(
                "Die Ränder sind glatt. Wer ohne Seil hinunterspringt, bleibt unten.",
                "Its sides are smooth. Whoever jumps down without a rope stays down.",
            ),
        ),
        Thing::Altar => (
            Phrase("den Altar", "the altar"),
            Phrase(
                "In den Stein ist geritzt: \"Was hier liegt, hält, was darunter liegt.\"",
                "Words are scratched into the stone: \"What lies here holds what lies beneath.\"",
            ),
        ),
    }
}

pub const LYING: Phrase = Phrase("Auf dem Boden siehst du {}.", "On the ground you see {}.");
pub const CHEST_FULL: Phrase = Phrase("In der Kiste glänzen silberne Münzen.", "Silver coins gleam in the chest.");
pub const CHEST_EMPTY: Phrase = Phrase("Die Kiste ist leer.", "The chest is empty.");
pub const DOOR_SHUT: Phrase = Phrase("Die Tür ist verschlossen.", "The door is locked.");
pub const DOOR_OPEN: Phrase = Phrase("Die Tür steht offen.", "The door stands open.");
pub const ROPE_ON_TOWER: Phrase =
    Phrase("Dein Seil hängt vom Balken herab und führt nach oben.", "Your rope hangs from the beam and leads up.");
pub const ROPE_IN_HOLE: Phrase = Phrase("Dein Seil führt vom Ring nach unten.", "Your rope leads down from the ring.");
pub const STAR_ON_ALTAR: Phrase = Phrase(
    "Auf dem Altar liegt ein goldener Stern mit sechs Zacken.",
    "On the altar lies a golden star with six points.",
);
pub const HUGO_ARMED: Phrase = Phrase(
    "Hugo, der alte Wächter, sitzt auf einem Stein, ein Schwert auf den Knien. Er sieht aus, als würde er gern reden.",
    "Hugo, the old guard, sits on a stone with a sword across his knees. He looks as if he would like to talk.",
);
pub const HUGO_PAID: Phrase =
    Phrase("Hugo sitzt auf seinem Stein und zählt Münzen.", "Hugo sits on his stone, counting coins.");
pub const RATS_AT_HOME: Phrase = Phrase(
    "Hungrige Ratten bewachen das Nest. Sie rücken näher.",
    "Hungry rats guard the nest. They are edging closer.",
);
pub const RATS_CHASING: Phrase =
    Phrase("Die Ratten sind dir dicht auf den Fersen.", "The rats are close on your heels.");
pub const KOBOLD_BOLD: Phrase = Phrase(
    "Ein Kobold mit einem Schlüssel um den Hals hebt grinsend sein Beil. Ohne Waffe solltest du sofort verschwinden!",
    "A kobold with a key round his neck grins and raises his hatchet. Unarmed, you had better leave at once!",
);
pub const KOBOLD_WARY: Phrase = Phrase(
    "Ein Kobold mit einem Schlüssel um den Hals hebt sein Beil. Dann sieht er dein Schwert, und das Grinsen vergeht \
     ihm.",
    "A kobold with a key round his neck raises his hatchet. Then he sees your sword, and his grin fades.",
);
pub const DEMON: Phrase = Phrase("Der Dämon ist direkt hinter dir.", "The demon is right behind you.");
