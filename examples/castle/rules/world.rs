//! The nouns of the story.

/// A place to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Room {
    Gate,
    Yard,
    Keep,
    Roof,
    Cellar,
    Shaft,
    Temple,
}

/// A way out of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

/// Anything that a command can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Rope,
    Bread,
    Coins,
    Sword,
    Key,
    Star,
    Hugo,
    Rats,
    Kobold,
    Demon,
    Bridge,
    Crank,
    Chest,
    Door,
    Hole,
    Altar,
}

impl Thing {
    /// What can be carried.
    pub const ITEMS: [Self; 6] = [Self::Rope, Self::Bread, Self::Coins, Self::Sword, Self::Key, Self::Star];
    /// Who is alive, the most pressing first.
    pub const CREATURES: [Self; 4] = [Self::Demon, Self::Kobold, Self::Rats, Self::Hugo];
}

/// Where a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Carried,
    In(Room),
    /// Fixed in reach of both rooms, as a door or a tied rope is.
    Between(Room, Room),
    /// In its hands, inside it or on top of it.
    With(Thing),
    Gone,
}

/// Where everything begins.
pub const START: [(Thing, Place); 16] = [
    (Thing::Rope, Place::Carried),
    (Thing::Bread, Place::Carried),
    (Thing::Coins, Place::With(Thing::Chest)),
    (Thing::Sword, Place::With(Thing::Hugo)),
    (Thing::Key, Place::With(Thing::Kobold)),
    (Thing::Star, Place::With(Thing::Altar)),
    (Thing::Hugo, Place::In(Room::Yard)),
    (Thing::Rats, Place::In(Room::Keep)),
    (Thing::Kobold, Place::In(Room::Cellar)),
    (Thing::Demon, Place::Gone),
    (Thing::Bridge, Place::Between(Room::Gate, Room::Yard)),
    (Thing::Crank, Place::In(Room::Yard)),
    (Thing::Chest, Place::Between(Room::Keep, Room::Roof)),
    (Thing::Door, Place::Between(Room::Cellar, Room::Shaft)),
    (Thing::Hole, Place::Between(Room::Shaft, Room::Temple)),
    (Thing::Altar, Place::In(Room::Temple)),
];

/// The rope, thrown up to the roof.
pub const ROPE_ON_TOWER: Place = Place::Between(Room::Yard, Room::Roof);
/// The rope, let down into the temple.
pub const ROPE_IN_HOLE: Place = Place::Between(Room::Shaft, Room::Temple);

/// How far the story goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Version {
    /// Taking the star wins.
    Pg13,
    /// Taking the star wakes the demon.
    Full,
}

/// How a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Star,
    KilledByRats,
    KilledByKobold,
    /// The demon, in the temple with no rope to climb.
    Trapped,
    /// The demon, anywhere else.
    TooSlow,
    SealedIn,
    DemonFreed,
    Quit,
}
