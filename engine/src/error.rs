use std::cell::Cell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

/// A result whose error can be shown to the user as it is.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in a sentence that names the file, the object and the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written, or its content is wrong.
    #[error("{path}: {cause}")]
    File {
        /// The file, as the user would name it.
        path: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A value or a command is wrong. Use [`Error::in_file`] once the file is known.
    #[error("{0}")]
    Invalid(String),
    /// The window or the graphics adapter failed.
    #[error("{what}: {cause}")]
    Platform {
        /// What was tried.
        what: &'static str,
        /// The system's answer.
        cause: String,
    },
}

impl Error {
    /// An error about the file at `path`.
    pub fn file(path: impl Display, cause: impl Display) -> Self {
        Self::File { path: path.to_string(), cause: cause.to_string() }
    }

    /// An error about a value or a command.
    pub fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// Names the file that this error came from, unless it names one already.
    pub fn in_file(self, path: impl Display) -> Self {
        match self {
            Self::Invalid(cause) => Self::file(path, cause),
            other => other,
        }
    }

    /// Says where in a file this error lies, such as `object 3`.
    pub fn at(self, place: impl Display) -> Self {
        Self::Invalid(format!("{place}: {self}"))
    }

    pub(crate) fn platform(what: &'static str, cause: impl Display) -> Self {
        Self::Platform { what, cause: cause.to_string() }
    }
}

/// How `main` ends: an error is printed, and gives exit code 1.
pub fn exit_code(outcome: Result<()>) -> ExitCode {
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Runs a library that panics on some bad input, and makes that an error like any other.
pub fn catch_panic<T>(run: impl FnOnce() -> Result<T>) -> Result<T> {
    thread_local!(static IS_CAUGHT: Cell<bool> = const { Cell::new(false) });
    static QUIET_HOOK: std::sync::Once = std::sync::Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CAUGHT.get() {
                usual(info);
            }
        }));
    });
    let was_caught = IS_CAUGHT.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    IS_CAUGHT.set(was_caught);
    outcome.unwrap_or_else(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        Err(Error::invalid(format!("its content cannot be followed: {}", text.unwrap_or("no reason is given"))))
    })
}
