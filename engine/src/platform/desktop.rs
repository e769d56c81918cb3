use super::events::{Translator, key_labels};
use crate::app::{Context, Gui, Window};
use crate::input::{Event, Key};
use crate::{Error, Result};
use glam::{UVec2, Vec2, vec2};
use sdl3::event::{Event as Sdl, WindowEvent};
use sdl3::mouse::{Cursor, SystemCursor};
use sdl3::video::WindowPos;

/// The SDL window with its keyboard, mouse and gamepads.
pub(super) struct Desktop {
    pub window: sdl3::video::Window,
    video: sdl3::VideoSubsystem,
    pump: sdl3::EventPump,
    keyboard: sdl3::keyboard::KeyboardUtil,
    gamepads: Option<sdl3::GamepadSubsystem>,
    open_gamepads: Vec<sdl3::gamepad::Gamepad>,
    translator: Translator,
    cursor: (egui::CursorIcon, Option<Cursor>),
    applied: Window,
    /// The system has asked the process to end, as SIGTERM does.
    pub is_terminated: bool,
    /// The window must be drawn again, though nothing in it has changed.
    pub is_damaged: bool,
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::platform("no window can be opened", error)
}

fn usable_size(display: sdl3::video::Display) -> Vec2 {
    display.get_usable_bounds().map_or(Vec2::INFINITY, |bounds| vec2(bounds.width() as f32, bounds.height() as f32))
}

impl Desktop {
    pub fn open(wanted: &Window) -> Result<Self> {
        // Closing the window may be called off, so it must not count as the signal to end.
        sdl3::hint::set("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
        sdl3::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        let sdl = sdl3::init().map_err(failed)?;
        let video = sdl.video().map_err(failed)?;
        if ["offscreen", "dummy"].contains(&video.current_video_driver()) {
            return Err(failed("there is no display (`replay` and `render` work without one)"));
        }
        let display = video.get_primary_display().map_err(failed)?;
        let comfortable =
            (vec2(1280.0, 900.0) * display.get_content_scale().unwrap_or(1.0)).min(usable_size(display) * 0.92);
        let size = wanted.screen * ((comfortable / wanted.screen.as_vec2()).min_element() as u32).max(1);
        let mut builder = video.window(&wanted.title.replace('\0', ""), size.x, size.y);
        let window =
            builder.position_centered().resizable().high_pixel_density().metal_view().build().map_err(failed)?;
        Ok(Self {
            window,
            pump: sdl.event_pump().map_err(failed)?,
            keyboard: sdl.keyboard(),
            gamepads: sdl.gamepad().ok(),
            video,
            open_gamepads: Vec::new(),
            translator: Translator::default(),
            cursor: (egui::CursorIcon::Default, None),
            applied: Window { fullscreen: false, wanted_size: UVec2::ZERO, ..wanted.clone() },
            is_terminated: false,
            is_damaged: true,
        })
    }

    /// Frames a second that the window's display shows.
    pub fn refresh_rate(&self) -> f32 {
        let rate = self.window.get_display().and_then(|display| display.get_mode()).map(|mode| mode.refresh_rate);
        rate.ok().filter(|&rate| rate >= 24.0).unwrap_or(60.0)
    }

    /// Adds what has happened since the last call to `events`.
    pub fn poll(&mut self, cx: &mut Context, events: &mut Vec<Event>) {
        self.translator.pixel_density = self.window.pixel_density();
        while let Some(event) = self.pump.poll_event() {
            match event {
                Sdl::Quit { .. } => self.is_terminated = true,
                Sdl::GamepadAdded { which, .. } => {
                    self.open_gamepads.extend(self.gamepads.as_ref().and_then(|all| all.open(which).ok()))
                }
                Sdl::GamepadRemoved { .. } => {
                    self.open_gamepads.retain(sdl3::gamepad::Gamepad::connected);
                    events.push(Event::Stick(Vec2::ZERO));
                }
                Sdl::Window { win_event: WindowEvent::FocusGained | WindowEvent::Shown, .. } => {
                    cx.input.set_labels(key_labels())
                }
                Sdl::Window { win_event: WindowEvent::Exposed, .. } => self.is_damaged = true,
                _ => {}
            }
            let event = self.translator.translate(event);
            if matches!(event, Some(Event::Key { letter: Key::V, down: true, .. })) && self.text_may_be_pasted() {
                events.extend(self.video.clipboard().clipboard_text().ok().map(Event::Clipboard));
            }
            events.extend(event);
        }
        let (size, density) = (self.window.size_in_pixels().into(), self.window.display_scale().max(0.5));
        if (size, density) != (cx.window.size, cx.window.density) {
            events.push(Event::Resized(size, density));
        }
    }

    fn text_may_be_pasted(&self) -> bool {
        use sdl3::keyboard::Mod;
        self.keyboard.mod_state().intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD)
    }

    /// Makes the window as the game and the panels want it. Where the system declines, it stays as it is.
    pub fn apply(&mut self, wanted: &Window, gui: &mut Gui, shows_panels: bool) {
        if wanted.title != self.applied.title {
            self.window.set_title(&wanted.title).ok();
        }
        if wanted.fullscreen != self.applied.fullscreen {
            self.window.set_fullscreen(wanted.fullscreen).ok();
        }
        if wanted.wanted_size != self.applied.wanted_size {
            self.grow(wanted.wanted_size.as_vec2() * self.units_per_point());
        }
        if *wanted != self.applied {
            self.applied = wanted.clone();
        }
        if let Some(text) = gui.copied.take() {
            self.video.clipboard().set_clipboard_text(&text.replace('\0', "")).ok();
        }
        self.show_cursor(if shows_panels { gui.cursor } else { egui::CursorIcon::Default });
        self.take_text(gui.text_cursor.or(gui.field_cursor));
    }

    fn units_per_point(&self) -> f32 {
        self.window.display_scale() / self.window.pixel_density()
    }

    fn grow(&mut self, wanted: Vec2) {
        let size = UVec2::from(self.window.size());
        let grown = wanted.min(self.window.get_display().map_or(Vec2::INFINITY, usable_size)).as_uvec2().max(size);
        if grown != size && self.window.set_size(grown.x, grown.y).is_ok() {
            self.window.set_position(WindowPos::Centered, WindowPos::Centered);
        }
    }

    fn take_text(&self, at: Option<egui::Rect>) {
        let input = self.video.text_input();
        match (at.map(|at| at * self.units_per_point()), input.is_active(&self.window)) {
            (Some(at), is_active) => {
                input.set_rect(
                    &self.window,
                    sdl3::rect::Rect::new(at.min.x as i32, at.min.y as i32, 1, at.height() as u32),
                    0,
                );
                if !is_active {
                    input.start(&self.window);
                }
            }
            (None, true) => input.stop(&self.window),
            (None, false) => {}
        }
    }

    fn show_cursor(&mut self, icon: egui::CursorIcon) {
        use egui::CursorIcon::*;
        if self.cursor.0 == icon {
            return;
        }
        let cursor = Cursor::from_system(match icon {
            Text => SystemCursor::IBeam,
            Crosshair | Cell => SystemCursor::Crosshair,
            PointingHand | Grab => SystemCursor::Hand,
            Move | Grabbing | AllScroll => SystemCursor::SizeAll,
            ResizeHorizontal | ResizeColumn | ResizeEast | ResizeWest => SystemCursor::SizeWE,
            ResizeVertical | ResizeRow | ResizeNorth | ResizeSouth => SystemCursor::SizeNS,
            ResizeNwSe | ResizeNorthWest | ResizeSouthEast => SystemCursor::SizeNWSE,
            ResizeNeSw | ResizeNorthEast | ResizeSouthWest => SystemCursor::SizeNESW,
            NotAllowed => SystemCursor::No,
            _ => SystemCursor::Arrow,
        });
        self.cursor = (icon, cursor.ok().inspect(Cursor::set));
    }
}
