use action_rpg_engine::assets::Files;
use action_rpg_engine::{Error, Result, SmolStr, json};
use serde::Deserialize;

/// Something that the hero can own.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Item {
    /// What files call it.
    pub id: SmolStr,
    /// What the player reads.
    pub name: String,
    /// One sentence for the inventory.
    #[serde(default)]
    pub description: String,
    /// Its sprite in the inventory.
    pub icon: SmolStr,
    /// Its sprite on the ground, if that is another.
    pub pickup: Option<SmolStr>,
    /// The sprite of its counter on the HUD, if it has one.
    pub counter: Option<SmolStr>,
    /// The most that he can carry. With 0 it only acts as he gets it.
    #[serde(default = "one")]
    pub max: i32,
    /// How many he has in a new game.
    #[serde(default)]
    pub start: i32,
    /// The sound of picking it up. Without one, he holds it up and a message names it.
    pub sound: Option<SmolStr>,
    /// Half hearts that getting it restores.
    #[serde(default)]
    pub heals: i32,
    /// Half hearts that getting it adds to his most.
    #[serde(default)]
    pub adds_health: i32,
    /// How far it lights a dark room while he has it, in units.
    #[serde(default)]
    pub light: f32,
    /// What using it does.
    #[serde(rename = "use")]
    pub action: Option<Use>,
    /// The item that each use takes one of.
    pub costs: Option<SmolStr>,
}

fn one() -> i32 {
    1
}

/// What using an item does.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Use {
    /// Strikes in an arc. Held on, it charges a spin.
    Swing {
        /// The name that targets list in `vulnerable`.
        attack: SmolStr,
        /// Health that it takes.
        damage: i32,
    },
    /// Fires a kind of shot.
    Shoot(SmolStr),
    /// Puts an object of this kind in front of him.
    Place(SmolStr),
    /// Runs a dialogue node.
    Dialogue(SmolStr),
}

/// All items of a game, in the inventory's order.
#[derive(Clone, Debug, Default)]
pub struct Items(pub Vec<Item>);

impl Items {
    /// Where they are declared.
    pub const FILE: &str = "assets/items.json";

    /// Reads them. A project need not have any.
    pub fn load(files: &Files) -> Result<Self> {
        if files.list(Self::FILE).is_empty() {
            return Ok(Self::default());
        }
        let items = Self(json::parse(&files.read_text(Self::FILE)?).map_err(|error| error.in_file(Self::FILE))?);
        for item in &items.0 {
            let cause = match item {
                _ if items.get(&item.id).is_some_and(|first| !std::ptr::eq(first, item)) => "its id is there twice",
                _ if !(0..=9999).contains(&item.max) => "max must be from 0 to 9999",
                _ if !(0..=40).contains(&item.heals) || !(0..=40).contains(&item.adds_health) => {
                    "heals and addsHealth must be from 0 to 40"
                }
                Item { costs: Some(other), .. } if items.get(other).is_none() => "it costs an item that does not exist",
                _ => continue,
            };
            return Err(Error::file(Self::FILE, format!("item `{}`: {cause}", item.id)));
        }
        Ok(items)
    }

    /// The item with that id, in any letter case.
    pub fn get(&self, id: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.id.eq_ignore_ascii_case(id))
    }
}

impl Item {
    /// What the dialog box says when the hero gets `count` of it.
    pub fn announcement(&self, count: i32) -> String {
        let amount = if count > 1 { format!(" × {count}") } else { String::new() };
        format!("You got: *{}*{amount}! {}", self.name, self.description).trim_end().to_owned()
    }
}
