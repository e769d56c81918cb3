//! Notice to Quit, the story that comes with the game.

use super::Player;
use crate::art;
use crate::game::own_story;
use crate::rules::{Ending, Move, Phase, Progress, Verb};
use crate::story::Story;
use std::collections::BTreeSet;

fn begin() -> Player {
    let mut player = Player::new(Story::load(&own_story()).0);
    player.read_on();
    player
}

fn win(player: &mut Player, orders: &str) {
    orders.split(", ").for_each(|order| _ = player.play(order));
    assert!(player.progress.fight().is_none() && player.progress.health > 0, "{}", player.state());
    player.read_on();
}

#[test]
fn it_has_no_problems_and_a_picture_of_everything() {
    let ((story, problems), assets) = (Story::load(&own_story()), art::load(&own_story()));
    assert_eq!(problems, []);
    assert_eq!(art::problems(&story, &assets, &own_story()).collect::<Vec<_>>(), []);
    let names =
        story.items.keys().map(|name| ("items", name)).chain(story.enemies.keys().map(|name| ("enemies", name)));
    for (folder, name) in names {
        assert!(assets.sheet(&art::file(folder, name)).is_some(), "{name}");
    }
}

#[test]
fn it_is_won_by_force() {
    let mut player = begin();
    player.choose("Buy a tea tray (2 pennies)").choose("Buy hot tea (1 penny)").choose("Set off up the mountain");
    win(player.choose("Explain that the post goes free"), "use umbrella 1, throw penny 1, use umbrella 1");
    win(&mut player, "throw snowball 2, use umbrella 1, throw horseshoe 1");
    player.choose("Try the woodcutter's hut").choose("Serve the notice");
    win(&mut player, "use poker 1, throw horseshoe 1, use poker 1, throw snowball 1, use poker 1, use umbrella 1");
    assert_eq!(
        (player.progress.event.as_str(), &player.progress.phase),
        ("The tenth of May", &Phase::Over(Ending::Finished))
    );
}

#[test]
fn it_is_won_by_kindness() {
    let mut player = begin();
    player.choose("Buy hot tea (1 penny)").choose("Buy a long red scarf (2 pennies)");
    player.choose("Set off up the mountain").choose("Pay the toll");
    win(&mut player, "throw snowball 2, use umbrella 1, throw snowball 1, throw snowball 1");
    player.choose("Try the woodcutter's hut").choose("Offer him your tea").choose("Give him the scarf");
    let end = (player.progress.event.as_str(), &player.progress.phase);
    assert_eq!(end, ("The same time next year", &Phase::Over(Ending::Finished)));
}

#[test]
fn random_play_sees_every_event_and_never_breaks_off() {
    let (story, mut rng, mut seen) = (Story::load(&own_story()).0, fastrand::Rng::with_seed(1), BTreeSet::new());
    for _ in 0..3_000 {
        // Wild players throw everything away and never get far, so the others strike with their best item.
        let (mut progress, is_wild) = (Progress { health: rng.i32(3..40), ..Progress::new(&story) }, rng.bool());
        loop {
            seen.insert(progress.event.clone());
            assert_eq!(progress.misfit(&story), None);
            match &progress.phase {
                Phase::Reading => progress.confirm(&story),
                Phase::Choosing(_) => progress.choose(&story, rng.usize(..progress.choices(&story).len())),
                Phase::Fighting(fight) => {
                    let foe = rng.usize(..fight.foes.len());
                    let verbs = [Verb::Use(foe), Verb::Throw(foe), Verb::Block, Verb::UseOnSelf];
                    let best = progress.at_hand().enumerate().max_by_key(|(_, entry)| story.item(&entry.item).used);
                    let (item, verb) = match is_wild {
                        true => (rng.choice(0..progress.at_hand().count()), verbs[rng.usize(..verbs.len())]),
                        false => (best.map(|(index, _)| index), Verb::Use(foe)),
                    };
                    progress.play(&story, item.map(|item| Move { item, verb }));
                }
                Phase::Over(ending) => break assert!(!matches!(ending, Ending::BrokenOff(_)), "{ending:?}"),
            }
        }
    }
    assert_eq!(seen, story.events.keys().cloned().collect());
}
