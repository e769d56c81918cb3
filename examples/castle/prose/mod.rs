//! Every word that the game says, with German and English side by side.

pub mod details;
pub mod events;
pub mod replies;
pub mod scenery;

/// The language of both the story and the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Language {
    /// German
    #[value(name = "de")]
    German,
    /// English
    #[value(name = "en")]
    English,
}

impl Language {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, german: T, english: T) -> T {
        match self {
            Self::German => german,
            Self::English => english,
        }
    }
}

/// A text in German and in English. `{}` marks a blank.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    /// The text in `language`.
    pub fn text(self, language: Language) -> &'static str {
        language.pick(self.0, self.1)
    }

    /// The text in `language`, with its blank filled in.
    pub fn filled(self, language: Language, blank: &str) -> String {
        self.text(language).replacen("{}", blank, 1)
    }
}
