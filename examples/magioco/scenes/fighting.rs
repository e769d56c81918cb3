//! A fight: the player gives an order, and the round is told one beat at a time.

use super::orders::{self, Orders, Row};
use super::stage::{self, Pose};
use super::{BAD, MARGIN, Next, PAGE, STAGE, advanced, bag, narration, pause};
use crate::game::Magioco;
use crate::rules::{Beat, Fight, Foe, Happening, Move, Progress};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Painter, TextStyle};
use action_rpg_engine::ui::{MenuAction, TextPane};
use action_rpg_engine::{Color, Rect, Timer, vec2};

const BEAT_SECONDS: f32 = 0.45;
const LOG: Rect = Rect { min: vec2(orders::AREA.max.x, PAGE.min.y), max: vec2(PAGE.max.x, PAGE.max.y - 26.0) };
const CARD: Rect = Rect { min: vec2(LOG.min.x, LOG.max.y), max: PAGE.max };

/// A round that the rules have played and the screen has yet to show.
struct Telling {
    beat: Beat,
    rest: std::vec::IntoIter<Beat>,
    timer: Timer,
    outcome: Progress,
}

/// The screen of a fight.
pub struct Fighting {
    orders: Orders,
    log: TextPane,
    telling: Option<Telling>,
}

impl Fighting {
    /// For the fight that is on.
    pub fn new(game: &Magioco, fight: &Fight, cx: &mut Context) -> Self {
        let mut log = TextPane::new(LOG.grown(-MARGIN));
        let names: Vec<_> = fight.foes.iter().map(|foe| foe.name.as_str()).collect();
        log.push(&cx.assets.font, format!("You face {}.", names.join(", ")), BAD);
        log.push(&cx.assets.font, "Pick an item, and what to do with it.", Color::GREY);
        cx.audio.play("alert");
        Self { orders: Orders::new(game, None), log, telling: None }
    }

    fn play(&mut self, game: &Magioco, chosen: Option<Move>, cx: &mut Context) {
        let mut outcome = game.progress.clone();
        let mut rest = outcome.play(&game.story, chosen).into_iter();
        self.log.push(&cx.assets.font, "", Color::CREAM);
        self.telling = rest.next().map(|beat| Telling { timer: say(&beat, &mut self.log, cx), beat, rest, outcome });
    }

    fn take_orders(&mut self, game: &Magioco, cx: &mut Context) {
        let count = game.progress.fight().map_or(0, |fight| fight.foes.len());
        let mut places = stage::places(count, self.orders.target().unwrap_or(0));
        let clicked = places.find(|(_, place)| cx.input.clicked && place.contains(cx.pointer()));
        match clicked.and_then(|(foe, _)| self.orders.row_for(foe)).or_else(|| self.orders.update(cx)) {
            Some(Row::Play(chosen)) => self.play(game, chosen, cx),
            Some(row) => self.orders.follow(game, row),
            None => {}
        }
    }

    fn draw_foes(&self, painter: &mut Painter, foes: &[Foe]) {
        let age = self.telling.as_ref().map_or(0.0, |telling| telling.timer.progress());
        let happening = self.telling.as_ref().map(|telling| &telling.beat.happening);
        let star = match happening {
            Some(happening) => narration::pose(happening, age),
            None => self.orders.target().map(|foe| (foe, Pose { is_aimed_at: true, ..Pose::STILL })),
        };
        let focus = star.map_or(0, |(foe, _)| foe);
        stage::crowd_note(painter, foes.len(), focus);
        for (index, place) in stage::places(foes.len(), focus) {
            let pose = star.filter(|&(foe, _)| foe == index).map(|(_, pose)| pose);
            if let Some(pose) = pose.or((foes[index].health > 0).then_some(Pose::STILL)) {
                stage::foe(painter, &foes[index], place, pose);
            }
            if let Some(&Happening::Struck { foe, defence, health }) = happening
                && foe == index
            {
                stage::loss(painter, place.center() + vec2(30.0, -10.0), (health, defence), age);
            }
        }
    }
}

/// Logs and sounds a beat, and returns how long it shows.
fn say(beat: &Beat, log: &mut TextPane, cx: &mut Context) -> Timer {
    let (words, color, sound) = narration::line(beat);
    log.push(&cx.assets.font, &words, color);
    cx.audio.play(sound);
    Timer::after(BEAT_SECONDS)
}

impl Telling {
    /// Whether the fight's last beat has been told, which stays until the player has read it.
    fn is_waiting(&self) -> bool {
        self.rest.len() == 0 && self.outcome.fight().is_none()
    }
}

impl Scene<Magioco> for Fighting {
    fn name(&self) -> &'static str {
        "fighting"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        let goes_back = self.telling.is_none() && !self.orders.is_at_bag() && cx.wants(MenuAction::Back);
        if !goes_back && pause::is_wanted(cx) {
            return pause::open(game, cx);
        }
        let is_hurried = !self.log.update(cx) && cx.wants_next();
        let Some(telling) = &mut self.telling else {
            self.take_orders(game, cx);
            return Transition::Stay;
        };
        if !(telling.timer.tick() && !telling.is_waiting() || is_hurried) {
            return Transition::Stay;
        }
        if let Some(beat) = telling.rest.next() {
            (telling.timer, telling.beat) = (say(&beat, &mut self.log, cx), beat);
            return Transition::Stay;
        }
        let before = std::mem::replace(&mut game.progress, telling.outcome.clone());
        if game.progress.fight().is_none() {
            return advanced(game, cx);
        }
        let last = self.orders.item().and_then(|item| before.at_hand().nth(item));
        (self.orders, self.telling) = (Orders::new(game, last.map(|entry| entry.item.as_str())), None);
        Transition::Stay
    }

    fn draw(&self, game: &Magioco, cx: &Context, frame: &mut Frame) {
        let Some(fight) = game.progress.fight() else { return };
        let painter = &mut frame.ui(&cx.assets);
        stage::backdrop(painter, &game.progress);
        painter.rect(STAGE, Color::INK.faded(0.25));
        if let Some(Telling { beat, timer, .. }) = &self.telling {
            self.draw_foes(painter, &beat.foes);
            if let Happening::Hurt(1..) = beat.happening {
                painter.rect(STAGE, Color::hex(0xbd3338).faded(0.4 * (1.0 - timer.progress())));
            }
            let corner = stage::health(painter, beat.health, beat.guard_points);
            if let Happening::Hurt(loss) = beat.happening {
                stage::loss(painter, corner + vec2(0.0, 10.0), (loss, 0), timer.progress());
            }
            self.orders.bag().draw_inactive(painter);
        } else {
            self.draw_foes(painter, &fight.foes);
            stage::health(painter, game.progress.health, fight.guard_points());
            self.orders.top().draw(painter);
        }
        pause::draw_button(painter, cx);
        painter.panel("ui/frame", LOG);
        self.log.draw(painter);
        painter.panel("ui/frame", CARD);
        if self.telling.as_ref().is_some_and(Telling::is_waiting) {
            painter.text("Go on", CARD.max - vec2(20.0, 19.0), TextStyle::right(Color::GOLD));
            painter.icon("ui/more", CARD.max - 13.0);
        } else if let Some(entry) = self.orders.item().and_then(|item| game.progress.at_hand().nth(item)) {
            bag::card(painter, &game.story, &entry.item, CARD);
        }
    }
}
