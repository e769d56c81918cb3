//! What stands on the board.

use action_rpg_engine::IVec2;

/// Whether a [`Kind`] is good or bad for the pig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Resource,
    Obstacle,
}

impl Side {
    /// Which way it changes capital.
    pub fn sign(self) -> i64 {
        if self == Self::Resource { 1 } else { -1 }
    }

    /// Its kinds, from the least valuable.
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Resource => &[Kind::Forest, Kind::Ore, Kind::Oil],
            Self::Obstacle => &[Kind::Protest, Kind::PublicBuilding, Kind::NatureReserve, Kind::TradeUnion],
        }
    }
}

/// A resource or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Forest,
    Ore,
    Oil,
    Protest,
    PublicBuilding,
    NatureReserve,
    TradeUnion,
}

impl Kind {
    /// Which of the two it is.
    pub fn side(self) -> Side {
        if Side::Resource.kinds().contains(&self) { Side::Resource } else { Side::Obstacle }
    }

    /// Its size at level 1, before any scaling.
    pub fn base(self) -> i64 {
        match self {
            Self::Protest => 5,
            Self::Forest | Self::PublicBuilding => 8,
            Self::Ore | Self::NatureReserve => 10,
            Self::Oil | Self::TradeUnion => 15,
        }
    }
}

/// What a [`Thing`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A resource or an obstacle, with its level from 1 to 3.
    Stake(Kind, u8),
    Politician,
    Citizen,
}

/// Something that the head can enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub role: Role,
    pub cell: IVec2,
    /// Steps until it vanishes.
    pub life: u32,
}

impl Thing {
    /// Whether it is a resource or an obstacle. People are neither.
    pub fn side(&self) -> Option<Side> {
        match self.role {
            Role::Stake(kind, _) => Some(kind.side()),
            Role::Politician | Role::Citizen => None,
        }
    }

    /// Whether it is about to vanish.
    pub fn is_blinking(&self) -> bool {
        self.life <= 10
    }
}

/// A segment that fell off. It is only for show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bacon {
    pub cell: IVec2,
    /// Steps until it vanishes.
    pub life: u32,
}
