use crate::{Error, Result};
use std::sync::Arc;
use wgpu::naga;

/// A post effect: the text of a WGSL file that defines `fn effect(uv: vec2f) -> vec3f`, known to be valid.
#[derive(Clone, Debug)]
pub struct Shader {
    pub(super) source: Arc<str>,
    /// Whether it needs the window's pixels, and not just the game's.
    pub(super) is_fine: bool,
}

impl Shader {
    /// Checks `text`. The error names the line.
    pub fn new(text: &str) -> Result<Self> {
        let shader = Self::trusted(text.trim_start_matches('\u{feff}'));
        let source = &shader.source;
        let at_line = |place: Option<naga::SourceLocation>, cause: String| match place {
            Some(place) if place.line_number as usize <= text.lines().count() => {
                Error::Invalid(format!("line {}: {cause}", place.line_number))
            }
            _ => Error::Invalid(format!(
                "{cause} (the file must define `fn effect(uv: vec2f) -> vec3f`, and close all that it opens)"
            )),
        };
        let module = naga::front::wgsl::parse_str(source)
            .map_err(|error| at_line(error.location(source), error.message().into()))?;
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
        validator.validate(&module).map_err(|error| {
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| cause.source());
            at_line(error.location(source), causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
        })?;
        if module.global_variables.iter().filter(|(_, variable)| variable.binding.is_some()).count() > 3 {
            return Err(Error::invalid("an effect cannot declare bindings of its own"));
        }
        Ok(shader)
    }

    pub(super) fn trusted(text: &str) -> Self {
        // The engine's part goes last, so that line numbers are the file's own.
        let source = format!("{text}\n{}", include_str!("effect.wgsl")).into();
        Self { source, is_fine: text.lines().any(|line| line.trim() == "// resolution: window") }
    }
}
