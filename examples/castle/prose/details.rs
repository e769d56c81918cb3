//! What the rooms' descriptions mention, and is only there to be looked at.

use super::Phrase;
use crate::rules::Room::{self, Cellar, Gate, Keep, Roof, Shaft, Temple, Yard};

/// A piece of scenery.
pub struct Detail {
    /// Where it can be seen from.
    pub rooms: &'static [Room],
    /// Its nouns, with no umlauts.
    pub words: Phrase,
    pub look: Phrase,
}

pub const DETAILS: &[Detail] = &[
    Detail {
        rooms: &[Gate, Yard, Roof],
        words: Phrase("burg mauer mauern", "castle wall walls"),
        look: Phrase(
            "Grauer Stein, leere Fenster. Hier wohnt schon lange niemand mehr.",
            "Grey stone and empty windows. No one has lived here for a long time.",
        ),
    },
    Detail {
        rooms: &[Gate],
        words: Phrase("graben burggraben wasser", "moat water"),
        look: Phrase(
            "Schwarz und glatt. Nicht einmal Frösche gibt es darin.",
            "Black and smooth. There are not even frogs in it.",
        ),
    },
    Detail {
        rooms: &[Gate, Roof],
        words: Phrase("wald waelder baum baeume horizont mordag", "woods wood forest tree trees horizon mordag"),
        look: Phrase(
            "Die Wälder von Mordag. Drei Tage ohne ein einziges Dorf.",
            "The woods of Mordag. Three days without a single village.",
        ),
    },
    Detail {
        rooms: &[Gate, Yard],
        words: Phrase("tor kette ketten", "gate chain chains"),
        look: Phrase(
            "Das Tor hat keine Flügel mehr. Nur die Zugbrücke kann es schließen.",
            "The gate has lost its doors. Only the drawbridge can close it.",
        ),
    },
    Detail {
        rooms: &[Yard, Roof],
        words: Phrase("voegel vogel schwarm", "birds bird flock"),
        look: Phrase(
            "Krähen. Sie kreisen hoch oben und wollen nicht wieder landen.",
            "Crows. They circle high above and will not land again.",
        ),
    },
    Detail {
        rooms: &[Gate, Yard, Roof],
        words: Phrase("sonne himmel abendhimmel wind", "sun sunset sky wind"),
        look: Phrase("Der Abend wird kühl. Bald ist es dunkel.", "The evening is turning cold. It will be dark soon."),
    },
    Detail {
        rooms: &[Yard],
        words: Phrase("schutt nesseln stein hof burghof", "rubble nettles stone courtyard yard"),
        look: Phrase(
            "Was von den Mauern fällt, holen sich die Nesseln.",
            "What falls from the walls, the nettles take.",
        ),
    },
    Detail {
        rooms: &[Yard, Keep, Roof],
        words: Phrase("burgfried turm dach turmdach", "keep tower roof"),
        look: Phrase(
            "Die Mauern des Turms halten noch. Sein Dach hat Löcher.",
            "The tower's walls still hold. Its roof has holes in it.",
        ),
    },
    Detail {
        rooms: &[Yard, Roof],
        words: Phrase("balken", "beam"),
        look: Phrase(
            "Feste Eiche. Sie hält ein Seil, und dich dazu.",
            "Sound oak. It will bear a rope, and you as well.",
        ),
    },
    Detail {
        rooms: &[Yard, Cellar],
        words: Phrase("treppe stufen keller tageslicht", "stairs stair steps cellar daylight"),
        look: Phrase("Ausgetretene Stufen verbinden Hof und Keller.", "Worn steps join the courtyard and the cellar."),
    },
    Detail {
        rooms: &[Keep, Roof],
        words: Phrase("nest stroh lumpen knochen", "nest straw rags bones"),
        look: Phrase(
            "Das Werk vieler Ratten. Ganz oben steckt die Kiste.",
            "The work of many rats. The chest sits at the very top.",
        ),
    },
    Detail {
        rooms: &[Keep, Roof],
        words: Phrase("licht luecke schindeln", "light gap shingles"),
        look: Phrase("Die Lücke im Dach liegt genau über der Kiste.", "The gap in the roof is right above the chest."),
    },
    Detail {
        rooms: &[Cellar],
        words: Phrase("fass faesser", "barrel barrels"),
        look: Phrase("Der Wein ist seit Jahrzehnten ausgelaufen.", "The wine ran out of them decades ago."),
    },
    Detail {
        rooms: &[Cellar],
        words: Phrase("fackel", "torch"),
        look: Phrase(
            "Sie ist an die Wand geschmiedet. Jemand hält sie am Brennen.",
            "It is riveted to the wall. Someone keeps it burning.",
        ),
    },
    Detail {
        rooms: &[Cellar],
        words: Phrase("wasser gewoelbe wand fels", "water vault wall walls rock"),
        look: Phrase(
            "Der Graben sickert durch den Fels, Tropfen für Tropfen.",
            "The moat seeps through the rock, drop by drop.",
        ),
    },
    Detail {
        rooms: &[Cellar],
        words: Phrase("schloss", "lock"),
        look: Phrase(
            "Groß und gut geölt. Ohne Schlüssel rührt es sich nicht.",
            "Large and well oiled. Only a key will move it.",
        ),
    },
    Detail {
        rooms: &[Shaft],
        words: Phrase("ring eisenring", "ring"),
        look: Phrase(
            "Tief in der Wand verankert, wie gemacht für ein Seil.",
            "Set deep in the wall, and just right for a rope.",
        ),
    },
    Detail {
        rooms: &[Shaft],
        words: Phrase("kammer wand boden", "chamber wall walls floor"),
        look: Phrase("Nackter Fels, vom Loch her angewärmt.", "Bare rock, warmed from the hole."),
    },
    Detail {
        rooms: &[Shaft],
        words: Phrase("schimmer luft", "glimmer air"),
        look: Phrase("Dort unten liegt etwas Goldenes.", "Something golden lies down there."),
    },
    Detail {
        rooms: &[Temple],
        words: Phrase("saeule saeulen kuppel decke tempel tempelraum", "pillar pillars dome ceiling temple"),
        look: Phrase(
            "Schwarzer Stein ohne Fugen, viel zu glatt zum Klettern.",
            "Black stone with no joints, far too smooth to climb.",
        ),
    },
    Detail {
        rooms: &[Temple],
        words: Phrase("blut", "blood"),
        look: Phrase("Du willst nicht wissen, von wem es ist.", "You would rather not know whose it is."),
    },
    Detail {
        rooms: &[Gate, Yard, Keep, Roof, Cellar, Shaft, Temple],
        words: Phrase("mantel", "cloak"),
        look: Phrase("Drei Tage Wald hängen darin.", "Three days of forest cling to it."),
    },
];
