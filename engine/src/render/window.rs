use super::gpu::{self, Gpu};
use super::{DrawCounts, Renderer};
use crate::assets::Assets;
use crate::draw::Frame;
use crate::{Error, Result};
use glam::UVec2;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle};

/// What asking for the next picture gave.
enum Acquired<T> {
    Ready(T),
    /// Try again next frame.
    Busy,
    Outdated,
    Lost,
}

trait Swapchain {
    type Picture;
    fn configure(&mut self, size: UVec2, vsync: bool);
    fn recreate(&mut self);
    fn acquire(&mut self) -> Acquired<Self::Picture>;
}

/// Keeps a swapchain usable through resizes, minimising and loss.
#[derive(Default)]
struct Keeper {
    configured: Option<(UVec2, bool)>,
}

impl Keeper {
    fn next_picture<S: Swapchain>(&mut self, swapchain: &mut S, size: UVec2, vsync: bool) -> Option<S::Picture> {
        for _ in (0..2).filter(|_| size.min_element() > 0) {
            if self.configured.replace((size, vsync)) != Some((size, vsync)) {
                swapchain.configure(size, vsync);
            }
            match swapchain.acquire() {
                Acquired::Ready(picture) => return Some(picture),
                Acquired::Busy => return None,
                Acquired::Outdated => {}
                Acquired::Lost => swapchain.recreate(),
            }
            self.configured = None;
        }
        None
    }
}

/// The display connection, which OpenGL needs before there is a surface.
#[derive(Debug)]
struct Display(RawDisplayHandle);

#[expect(unsafe_code, reason = "wgpu wants the handle to be shareable, and only this thread uses it")]
// SAFETY: the handle is only an address, and the instance that holds it stays on the window's thread.
unsafe impl Send for Display {}
#[expect(unsafe_code, reason = "as for Send")]
// SAFETY: as for `Send`.
unsafe impl Sync for Display {}

impl HasDisplayHandle for Display {
    #[expect(unsafe_code, reason = "the window handle")]
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: the instance that holds this is dropped before the window that it came from.
        Ok(unsafe { DisplayHandle::borrow_raw(self.0) })
    }
}

#[expect(unsafe_code, reason = "the window handle")]
fn create_surface(
    instance: &wgpu::Instance,
    window: &(impl HasWindowHandle + HasDisplayHandle),
) -> Result<wgpu::Surface<'static>> {
    let failed = |error: &dyn std::fmt::Display| Error::platform("the window cannot be drawn on", error);
    // SAFETY: `WindowRenderer` owns the window, and drops it after the surface.
    unsafe {
        let target =
            wgpu::SurfaceTargetUnsafe::from_display_and_window(window, window).map_err(|error| failed(&error))?;
        instance.create_surface_unsafe(target).map_err(|error| failed(&error))
    }
}

struct Screen<W> {
    surface: Option<wgpu::Surface<'static>>,
    renderer: Renderer,
    instance: wgpu::Instance,
    /// Last, so that it outlives all that points to it.
    window: W,
}

impl<W: HasWindowHandle + HasDisplayHandle> Swapchain for Screen<W> {
    type Picture = wgpu::SurfaceTexture;

    fn configure(&mut self, size: UVec2, vsync: bool) {
        let (gpu, Some(surface)) = (&self.renderer.gpu, &self.surface) else { return };
        let present_mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        if let Some(default) = surface.get_default_config(&gpu.adapter, size.x, size.y) {
            surface.configure(&gpu.device, &wgpu::SurfaceConfiguration { format: gpu.format, present_mode, ..default });
        }
    }

    fn recreate(&mut self) {
        self.surface = None;
        self.surface = create_surface(&self.instance, &self.window).ok();
    }

    fn acquire(&mut self) -> Acquired<Self::Picture> {
        use wgpu::CurrentSurfaceTexture as Current;
        match self.surface.as_ref().map(wgpu::Surface::get_current_texture) {
            Some(Current::Success(picture) | Current::Suboptimal(picture)) => Acquired::Ready(picture),
            Some(Current::Timeout | Current::Occluded) => Acquired::Busy,
            Some(Current::Outdated | Current::Validation) => Acquired::Outdated,
            Some(Current::Lost) | None => Acquired::Lost,
        }
    }
}

/// Draws frames in a window.
pub(crate) struct WindowRenderer<W> {
    screen: Screen<W>,
    keeper: Keeper,
}

impl<W: HasWindowHandle + HasDisplayHandle> WindowRenderer<W> {
    pub fn new(window: W) -> Result<Self> {
        let display =
            window.display_handle().map_err(|error| Error::platform("the window has no display", error))?.as_raw();
        let (surface, gpu, instance) = gpu::with_any_backend(|backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(Display(display)));
            let instance = gpu::instance(descriptor, backends);
            let surface = create_surface(&instance, &window)?;
            let gpu = Gpu::open(&instance, Some(&surface))?;
            Ok((Some(surface), gpu, instance))
        })?;
        Ok(Self {
            screen: Screen { surface, renderer: Renderer::new(gpu), instance, window },
            keeper: Keeper::default(),
        })
    }

    /// Whether the processor does the drawing.
    pub fn is_software(&self) -> bool {
        self.screen.renderer.gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Shows `frame`, unless the window cannot take one now.
    pub fn present(&mut self, frame: &mut Frame, assets: &Assets, vsync: bool) -> Option<DrawCounts> {
        let picture = self.keeper.next_picture(&mut self.screen, frame.window, vsync)?;
        let counts = self.screen.renderer.draw(frame, assets, &picture.texture.create_view(&Default::default()));
        self.screen.renderer.gpu.queue.present(picture);
        Some(counts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    /// Gives its configured size as the picture, and stays broken until it is mended the right way.
    #[derive(Default)]
    struct Fake {
        size: Option<UVec2>,
        is_lost: bool,
    }

    impl Swapchain for Fake {
        type Picture = UVec2;

        fn configure(&mut self, size: UVec2, _: bool) {
            assert!(size.min_element() > 0, "wgpu panics on an empty surface");
            self.size = Some(size);
        }

        fn recreate(&mut self) {
            *self = Self::default();
        }

        fn acquire(&mut self) -> Acquired<UVec2> {
            if self.is_lost { Acquired::Lost } else { self.size.map_or(Acquired::Outdated, Acquired::Ready) }
        }
    }

    #[test]
    fn drawing_resumes_after_an_empty_outdated_or_lost_surface() {
        let (mut keeper, mut fake, size) = (Keeper::default(), Fake::default(), uvec2(800, 600));
        for (size, expected) in [(size, Some(size)), (uvec2(0, 0), None), (uvec2(800, 0), None), (size, Some(size))] {
            assert_eq!(keeper.next_picture(&mut fake, size, true), expected);
        }
        fake.size = None;
        assert_eq!(keeper.next_picture(&mut fake, size, true), Some(size));
        fake.is_lost = true;
        assert_eq!(keeper.next_picture(&mut fake, size, true), Some(size));
    }
}
