use action_rpg_engine::assets::Assets;
use action_rpg_engine::audio::kira::backend::{Backend, Renderer};
use action_rpg_engine::audio::{Audio, Device, Output};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const RATE: u32 = 8000;

/// A sound card that the test can unplug, and pull mixed samples from.
#[derive(Clone, Default)]
struct Card(Arc<Mutex<(bool, Option<Renderer>)>>);

impl Backend for Card {
    type Settings = Self;
    type Error = &'static str;

    fn setup(card: Self, _: usize) -> Result<(Self, u32), Self::Error> {
        let is_plugged = card.0.lock().unwrap().0;
        if is_plugged { Ok((card, RATE)) } else { Err("unplugged") }
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.0.lock().unwrap().1 = Some(renderer);
        Ok(())
    }
}

impl Device for Card {
    fn is_lost(&mut self) -> bool {
        !self.0.lock().unwrap().0
    }
}

struct Rig {
    audio: Audio,
    assets: Assets,
    card: Card,
    warnings: usize,
}

impl Rig {
    /// With a sound and a tune that are both a second of one level, a quarter of the most.
    fn new(is_plugged: bool) -> Self {
        let header = [
            &b"RIFF"[..],
            &(36 + RATE * 2).to_le_bytes(),
            b"WAVEfmt \x10\0\0\0\x01\0\x01\0",
            &RATE.to_le_bytes(),
            &(RATE * 2).to_le_bytes(),
            b"\x02\0\x10\0data",
            &(RATE * 2).to_le_bytes(),
        ];
        let (wav, (_folder, files)) =
            ([header.concat(), 8192_i16.to_le_bytes().repeat(RATE as usize)].concat(), crate::project());
        ["assets/sounds/beep.wav", "assets/musics/tune.wav"].iter().for_each(|path| files.write(path, &wav).unwrap());
        let (mut audio, card) = (Audio::default(), Card(Arc::new(Mutex::new((is_plugged, None)))));
        let plugged = card.clone();
        audio.connect_with(move || Output::open::<Card>(plugged.clone()));
        Self { audio, assets: Assets::load(files), card, warnings: 0 }
    }

    /// Lets a tenth of a second pass, and returns the last sample in quarters.
    fn level(&mut self) -> f32 {
        self.warnings += usize::from(self.audio.update(&self.assets, Duration::from_millis(100)).is_some());
        let mut samples = [0.0; RATE as usize / 5];
        if let (true, Some(renderer)) = &mut *self.card.0.lock().unwrap() {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        (samples[samples.len() - 1] * 400.0).round() / 100.0
    }

    fn await_music(&mut self) {
        assert!((0..5000).any(|_| (std::thread::sleep(Duration::from_millis(2)), self.level()).1 == 1.0), "no music");
    }
}

#[test]
fn with_no_device_there_is_one_warning() {
    let mut rig = Rig::new(false);
    for _ in 0..1000 {
        rig.audio.play("beep");
        assert_eq!(rig.level(), 0.0);
    }
    assert_eq!(rig.warnings, 1);
}

#[test]
fn music_loops_and_comes_back_with_the_device() {
    let mut rig = Rig::new(true);
    rig.audio.set_music("tune");
    rig.await_music();
    assert!((0..25).all(|_| rig.level() == 1.0));
    *rig.card.0.lock().unwrap() = (false, None);
    assert!((0..50).all(|_| rig.level() == 0.0));
    rig.card.0.lock().unwrap().0 = true;
    rig.await_music();
    rig.audio.set_music("");
    let fade: Vec<_> = (0..8).map(|_| rig.level()).collect();
    assert!(fade.is_sorted_by(|a, b| a >= b) && fade[0] > 0.0 && fade[7] == 0.0, "{fade:?}");
}

#[test]
fn sounds_overlap_and_each_volume_is_its_own() {
    let mut rig = Rig::new(true);
    rig.audio.set_music("tune");
    rig.await_music();
    for expected in [2.0, 3.0] {
        rig.audio.play("beep");
        assert_eq!(rig.level(), expected);
    }
    rig.audio.mix.music = 0.0;
    assert_eq!(rig.level(), 2.0);
    (rig.audio.mix.music, rig.audio.mix.sounds) = (1.0, 0.0);
    assert_eq!(rig.level(), 1.0);
    (rig.audio.mix.sounds, rig.audio.mix.muted) = (1.0, true);
    assert_eq!(rig.level(), 0.0);
}

#[test]
fn a_looped_sound_outlasts_its_length_until_it_is_stopped() {
    let mut rig = Rig::new(true);
    rig.audio.set_loop("beep");
    assert!((0..25).all(|_| rig.level() == 1.0));
    rig.audio.set_loop("");
    assert_eq!(rig.level(), 0.0);
}
