//! What choices do.

use super::{read, walk};
use crate::rules::{Ending, Target};

pub const STORY: &str = r#"
[item]
{7,"key","key.png"}
{3,"map","map.png"}
[player]
stat=50
[npc]
{9,"Bo","bo.png","trust",10}
{4,"Al","al.png","NULL",0}
[1]
title="Hall"
background="hall.png"
mood={"calm.png",60}
npc=4
option={2,3,4}
item={-1,-1,7}
[2]
title="Search"
player.inventory.add=7
player.inventory.add=3
player.inventory.add=7
player.stat=70
npc=9
npc.9.stat=80
option={1,0,99}
[3]
title="Door"
player.stat=1
background="never.png"
to={7:5,-1:6}
[4]
title="Unlock"
player.stat=100
option={0,0,0}
[5]
to={3:4,-1:6}
[6]
background="pit.png"
option={-1,-1,-1}
"#;

#[test]
fn a_page_sets_what_it_names_and_keeps_the_rest() {
    let story = read(STORY).0;
    let (play, _) = walk(&story, &[1]);
    assert_eq!((play.stat, &play.bag, play.background.as_deref()), (70, &vec![7, 3], Some("hall.png")));
    assert_eq!(play.mood.as_ref().unwrap().happiness, 60);
    assert_eq!(play.npc(&story).map(|(npc, stat)| (npc.name.as_str(), stat)), Some(("Bo", Some(80))));
    assert_eq!(walk(&story, &[1, 1]).0.npc(&story).map(|(npc, stat)| (npc.name.as_str(), stat)), Some(("Al", None)));
    assert_eq!(walk(&story, &[1, 1, 3]).0.npc(&story), None);
}

#[test]
fn forks_are_followed_to_the_end_and_apply_nothing() {
    let story = read(STORY).0;
    let (lost, shown) = walk(&story, &[2]);
    assert_eq!((shown, lost.ending(&story), lost.stat), (vec![1, 6], Some(Ending::Lose), 50));
    let (won, shown) = walk(&story, &[1, 1, 2]);
    assert_eq!((shown, won.ending(&story), won.stat), (vec![1, 2, 1, 4], Some(Ending::Win), 100));
    assert_eq!((won.bag, won.background.as_deref()), (vec![7, 3], Some("hall.png")));
}

#[test]
fn options_that_lack_their_item_or_their_node_are_disabled() {
    let story = read(STORY).0;
    let (mut play, _) = walk(&story, &[]);
    assert_eq!(play.choices[2].target, Target::Needs(7));
    assert!(!play.choose(&story, 2) && play.choose(&story, 0));
    let targets: Vec<_> = play.choices.iter().map(|choice| choice.target).collect();
    assert_eq!(targets, [Target::Open(1), Target::Nowhere]);
    assert!(!play.choose(&story, 1) && !play.choose(&story, 2));
}
