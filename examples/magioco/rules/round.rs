//! One round of a fight: the player pays for a move, each enemy acts, and the target takes the blow after acting.

use super::fight::Guard;
use super::{Bag, Fight, Foe, Move, Verb};
use crate::story::{Action, Item, Name, Story, Tactic};

/// One thing that happens in a round. `foe` is an index into [`Beat::foes`].
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Passed,
    /// The player made a move with this item.
    Moved(Name, Verb),
    /// This item is no use as a guard.
    CannotBlock(Name),
    Acted {
        foe: usize,
        action: Action,
    },
    /// The player lost this much health or, below 0, gained it.
    Hurt(i32),
    /// A throw kept a melee attack away.
    KeptAway,
    /// The guard stopped an attack.
    Blocked(Name),
    GuardLowered(Name),
    /// An item was used up or destroyed.
    Lost(Name),
    /// An enemy lost so much defence and health.
    Struck {
        foe: usize,
        defence: i32,
        health: i32,
    },
    /// The enemy was attacking from afar, out of a used item's reach.
    OutOfReach {
        foe: usize,
    },
    /// The enemy's defence stopped a throw.
    Deflected {
        foe: usize,
    },
    Fell {
        foe: usize,
    },
    Won,
}

/// A happening, and how everyone stands after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub happening: Happening,
    pub health: i32,
    pub guard_points: i32,
    /// All who began the round, fallen or not.
    pub foes: Vec<Foe>,
}

struct Round<'a> {
    story: &'a Story,
    health: &'a mut i32,
    bag: &'a mut Bag,
    fight: &'a mut Fight,
    beats: Vec<Beat>,
}

/// Plays a move that is possible.
pub fn play(story: &Story, health: &mut i32, bag: &mut Bag, fight: &mut Fight, chosen: Option<Move>) -> Vec<Beat> {
    let mut round = Round { story, health, bag, fight, beats: Vec::new() };
    let blow = chosen.map(|chosen| (round.pay(chosen), chosen.verb));
    if blow.is_none() {
        round.tell(Happening::Passed);
    }
    for foe in 0..round.fight.foes.len() {
        if *round.health <= 0 {
            break;
        }
        let tactic = round.act(foe, matches!(blow, Some((_, Verb::Throw(_)))));
        if let Some((item, verb)) = blow.filter(|(_, verb)| verb.target() == Some(foe)) {
            round.strike(foe, tactic, item, verb);
        }
    }
    round.finish()
}

impl Round<'_> {
    fn tell(&mut self, happening: Happening) {
        let (guard_points, foes) = (self.fight.guard_points(), self.fight.foes.clone());
        self.beats.push(Beat { happening, health: *self.health, guard_points, foes });
    }

    fn lower_guard(&mut self) {
        self.bag.0.extend(self.fight.guard.take().map(|guard| guard.held));
    }

    fn hurt(&mut self, damage: i32) {
        *self.health = self.health.saturating_sub(damage).max(0);
        self.tell(Happening::Hurt(damage));
    }

    /// Takes the costs of a move, and returns what its item does.
    fn pay(&mut self, Move { item: index, verb }: Move) -> Item {
        // A lowered guard goes to the bag's end, which is where `index` points if it picks the guard.
        if index == self.bag.0.len() || matches!(verb, Verb::Throw(_)) {
            self.lower_guard();
        }
        let (name, entries) = (self.bag.0[index].item.clone(), self.bag.0.len());
        let item = self.story.item(&name);
        match verb {
            Verb::Block if item.defence <= 0 => self.tell(Happening::CannotBlock(name)),
            Verb::Block => {
                let held = self.bag.0.remove(index);
                self.lower_guard();
                self.fight.guard = Some(Guard { held, points: item.defence });
                self.tell(Happening::Moved(name, verb));
            }
            Verb::Throw(_) if !item.stacks => {
                self.fight.thrown.push(self.bag.0.remove(index));
                self.tell(Happening::Moved(name, verb));
            }
            Verb::Throw(_) | Verb::Use(_) | Verb::UseOnSelf => {
                self.bag.change(index, -1);
                self.tell(Happening::Moved(name.clone(), verb));
                if verb == Verb::UseOnSelf {
                    self.hurt(item.used);
                }
                if self.bag.0.len() < entries && !item.stacks {
                    self.tell(Happening::Lost(name));
                }
            }
        }
        item
    }

    /// Lets an enemy take its turn, and returns what it did.
    fn act(&mut self, foe: usize, has_thrown: bool) -> Option<Tactic> {
        let action = self.fight.foes[foe].act(self.story)?;
        if action.tactic == Tactic::Defend {
            self.fight.foes[foe].defence = action.value.max(0);
        }
        self.tell(Happening::Acted { foe, action: action.clone() });
        let guard = self.fight.guard.as_ref().map(|guard| (self.story.item(&guard.held.item), guard.held.count));
        match (action.tactic, guard) {
            (Tactic::Defend, _) => {}
            (Tactic::Melee, _) if has_thrown => self.tell(Happening::KeptAway),
            (Tactic::Melee, Some((item, count))) => self.block(if item.stacks { count } else { action.value }, 1),
            (Tactic::Ranged, Some((item, _))) if item.defence >= action.value => self.block(action.value, 0),
            (Tactic::Melee | Tactic::Ranged, _) => self.hurt(action.value),
        }
        Some(action.tactic)
    }

    /// Stops an attack, at a cost to the guard's count and points.
    fn block(&mut self, wear: i32, points: i32) {
        let Some(guard) = &mut self.fight.guard else { return };
        guard.held.count = guard.held.count.saturating_sub(wear);
        guard.points = guard.points.saturating_sub(points);
        let (name, is_destroyed, is_spent) = (guard.held.item.clone(), guard.held.count <= 0, guard.points <= 0);
        self.tell(Happening::Blocked(name.clone()));
        if is_destroyed {
            self.fight.guard = None;
            self.tell(Happening::Lost(name));
        } else if is_spent {
            self.lower_guard();
            self.tell(Happening::GuardLowered(name));
        }
    }

    /// Lands the player's blow on an enemy that has just acted.
    fn strike(&mut self, foe: usize, tactic: Option<Tactic>, item: Item, verb: Verb) {
        let target = &mut self.fight.foes[foe];
        let (defence, health) = match verb {
            Verb::Throw(_) if target.defence > 0 => return self.tell(Happening::Deflected { foe }),
            Verb::Throw(_) => (0, item.thrown),
            _ if tactic == Some(Tactic::Ranged) => return self.tell(Happening::OutOfReach { foe }),
            _ => {
                let absorbed = item.used.min(target.defence).max(0);
                (absorbed, item.used - absorbed)
            }
        };
        target.defence -= defence;
        target.health = target.health.saturating_sub(health).max(0);
        let has_fallen = target.health == 0;
        self.tell(Happening::Struck { foe, defence, health });
        if has_fallen {
            self.tell(Happening::Fell { foe });
        }
    }

    fn finish(mut self) -> Vec<Beat> {
        if *self.health > 0 && self.fight.foes.iter().all(|foe| foe.health <= 0) {
            self.bag.0.append(&mut self.fight.thrown);
            self.lower_guard();
            self.tell(Happening::Won);
        }
        self.fight.foes.retain(|foe| foe.health > 0);
        self.beats
    }
}
