//! Overlapping sounds and one looping tune, through a device that may be missing, go and come back.

use crate::assets::Assets;
use crate::{Error, Result};
use kira::backend::{Backend, cpal::CpalBackend};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use smol_str::SmolStr;
use std::io::Cursor;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

/// The mixer that this module is built on, for those who bring their own [`Device`].
pub use kira;

const FADE: Duration = Duration::from_millis(600);
/// How long to wait before looking for a device again.
const RETRY: Duration = Duration::from_secs(3);

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::invalid(format!("this is not a whole WAV or Ogg Vorbis file: {error}"))
}

/// A short sound, decoded.
#[derive(Clone)]
pub struct Sound(StaticSoundData);

impl Sound {
    /// Decodes a WAV or Ogg Vorbis file.
    pub fn decode(bytes: Vec<u8>) -> Result<Self> {
        let data = StaticSoundData::from_cursor(Cursor::new(bytes)).map_err(unreadable)?;
        if data.sample_rate == 0 { Err(unreadable("its sample rate is 0")) } else { Ok(Self(data)) }
    }
}

/// A tune, which is decoded when it is played.
#[derive(Clone)]
pub struct Music(Arc<[u8]>);

impl Music {
    /// Checks that `bytes` begin as a WAV or Ogg Vorbis file.
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        let bytes = Arc::<[u8]>::from(bytes);
        kira::sound::streaming::StreamingSoundData::from_cursor(Cursor::new(bytes.clone())).map_err(unreadable)?;
        Ok(Self(bytes))
    }
}

/// Where the mixed sound goes.
pub trait Device {
    /// Whether it has stopped taking sound.
    fn is_lost(&mut self) -> bool;
}

impl Device for CpalBackend {
    fn is_lost(&mut self) -> bool {
        use kira::backend::cpal::cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
        std::iter::from_fn(|| self.pop_error())
            .any(|error| matches!(error.kind(), DeviceNotAvailable | StreamInvalidated))
    }
}

impl<B: Backend + Device> Device for AudioManager<B> {
    fn is_lost(&mut self) -> bool {
        self.backend_mut().is_lost()
    }
}

/// An open device with its two tracks.
pub struct Output {
    device: Box<dyn Device>,
    sounds: TrackHandle,
    music: TrackHandle,
}

impl Output {
    /// Opens a kira backend.
    pub fn open<B: Backend<Error: std::fmt::Display, Settings: Default> + Device + 'static>(
        settings: B::Settings,
    ) -> Result<Self> {
        let failed = |error: &dyn std::fmt::Display| Error::platform("no sound device, so the game is silent", error);
        let settings = AudioManagerSettings::<B> { backend_settings: settings, ..Default::default() };
        let mut manager = AudioManager::new(settings).map_err(|error| failed(&error))?;
        let mut track =
            || manager.add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE)).map_err(|error| failed(&error));
        let (sounds, music) = (track()?, track()?);
        Ok(Self { device: Box::new(manager), sounds, music })
    }
}

/// How loud things are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// The volume of sounds, from 0 to 1.
    pub sounds: f32,
    /// The volume of music, from 0 to 1.
    pub music: f32,
    /// Silences everything, while it plays on.
    pub muted: bool,
    /// Holds the music where it is.
    pub music_paused: bool,
}

impl Default for Mix {
    fn default() -> Self {
        Self { sounds: 1.0, music: 1.0, muted: false, music_paused: false }
    }
}

enum Playback {
    /// Decoding runs on a thread of its own, since the whole tune takes longer than a frame.
    Decoding(JoinHandle<Option<StaticSoundData>>),
    Playing(StaticSoundHandle),
    Failed,
}

/// Takes wishes from the game at any time, and carries them out once a frame. The default has no device.
#[derive(Default)]
pub struct Audio {
    /// How loud things are.
    pub mix: Mix,
    applied_mix: Option<Mix>,
    queued: Vec<SmolStr>,
    wanted_loop: SmolStr,
    looping: Option<(SmolStr, StaticSoundHandle)>,
    wanted_music: SmolStr,
    tune: Option<(Music, Playback)>,
    output: Option<Output>,
    opener: Option<Box<dyn FnMut() -> Result<Output>>>,
    retry_in: Duration,
    has_warned: bool,
}

impl Audio {
    /// Plays through the system's default device.
    pub fn connect(&mut self) {
        self.connect_with(|| {
            // ALSA prints a page of its own when there is no card. This collects it instead.
            #[cfg(target_os = "linux")]
            let _chatter = alsa::Output::local_error_handler();
            Output::open::<CpalBackend>(Default::default())
        });
    }

    /// Plays through what `opener` gives. It is asked again whenever there is no device.
    pub fn connect_with(&mut self, opener: impl FnMut() -> Result<Output> + 'static) {
        self.opener = Some(Box::new(opener));
    }

    /// Plays a sound from `assets/sounds/`, over whatever is playing.
    pub fn play(&mut self, name: &str) {
        // The same sound twice in one frame would only be louder.
        if self.output.is_some() && !self.queued.iter().any(|queued| queued == name) {
            self.queued.push(name.into());
        }
    }

    /// Repeats a sound from `assets/sounds/`, in place of the last one that repeated. An empty name stops it.
    pub fn set_loop(&mut self, name: &str) {
        self.wanted_loop = name.into();
    }

    /// Fades over to a tune from `assets/musics/`, which loops. An empty name fades to silence.
    pub fn set_music(&mut self, name: &str) {
        if self.wanted_music != name {
            self.wanted_music = name.into();
        }
    }

    /// Carries out the wishes. Returns a warning the first time that no device can be opened.
    pub fn update(&mut self, assets: &Assets, elapsed: Duration) -> Option<Error> {
        let warning = self.keep_connected(elapsed);
        let Some(output) = &mut self.output else { return warning };
        if self.applied_mix.replace(self.mix) != Some(self.mix) {
            let volume = |level: f32| {
                if self.mix.muted || level <= 0.0 { Decibels::SILENCE } else { Decibels(30.0 * level.log10()) }
            };
            output.sounds.set_volume(volume(self.mix.sounds), Tween::default());
            output.music.set_volume(volume(self.mix.music), Tween::default());
            if self.mix.music_paused {
                output.music.pause(Tween::default())
            } else {
                output.music.resume(Tween::default())
            }
        }
        for sound in self.queued.drain(..).filter_map(|name| assets.sounds.get(&name)) {
            // With all voices busy, one more is not missed.
            output.sounds.play(sound.0.clone()).ok();
        }
        if let Some((_, mut handle)) = self.looping.take_if(|(name, _)| *name != self.wanted_loop) {
            handle.stop(Tween::default());
        }
        let wanted = assets.sounds.get(&self.wanted_loop).filter(|sound| sound.0.num_frames() > 0);
        if let (None, Some(sound)) = (&self.looping, wanted) {
            self.looping =
                output.sounds.play(sound.0.loop_region(..)).ok().map(|handle| (self.wanted_loop.clone(), handle));
        }
        self.tune = follow_music(self.tune.take(), assets.musics.get(&self.wanted_music), &mut output.music);
        None
    }

    fn keep_connected(&mut self, elapsed: Duration) -> Option<Error> {
        if self.output.take_if(|output| output.device.is_lost()).is_some() {
            (self.tune, self.looping, self.applied_mix, self.retry_in) = (None, None, None, Duration::ZERO);
        }
        self.retry_in = self.retry_in.saturating_sub(elapsed);
        let opener = self.opener.as_mut().filter(|_| self.output.is_none() && self.retry_in.is_zero())?;
        self.retry_in = RETRY;
        let warning = opener().map(|output| self.output = Some(output)).err()?;
        (!std::mem::replace(&mut self.has_warned, true)).then_some(warning)
    }
}

fn follow_music(
    tune: Option<(Music, Playback)>,
    wanted: Option<&Music>,
    track: &mut TrackHandle,
) -> Option<(Music, Playback)> {
    let fade = Tween { duration: FADE, ..Tween::default() };
    match tune {
        Some((music, playback)) if wanted.is_none_or(|wanted| !Arc::ptr_eq(&wanted.0, &music.0)) => {
            if let Playback::Playing(mut handle) = playback {
                handle.stop(fade);
            }
            None
        }
        Some((music, Playback::Decoding(thread))) if thread.is_finished() => {
            let data = thread.join().ok().flatten().filter(|data| data.num_frames() > 0);
            let handle = data.and_then(|data| track.play(data.loop_region(..).fade_in_tween(fade)).ok());
            Some((music, handle.map_or(Playback::Failed, Playback::Playing)))
        }
        Some(tune) => Some(tune),
        None => wanted.map(|music| {
            let bytes = Cursor::new(music.0.clone());
            (music.clone(), Playback::Decoding(std::thread::spawn(|| StaticSoundData::from_cursor(bytes).ok())))
        }),
    }
}
