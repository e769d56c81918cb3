//! What left and right mean in the game's menus.

use action_rpg_engine::ui::Pick;

/// The plain entry that was chosen. Right chooses too.
pub(super) fn chosen<T: Copy>(pick: Option<Pick<T>>) -> Option<T> {
    match pick? {
        Pick::Chose(entry) | Pick::Nudged(entry, 1) => Some(entry),
        _ => None,
    }
}

/// Whether a submenu should close. Left closes it too.
pub(super) fn is_leaving<T>(pick: Option<Pick<T>>) -> bool {
    matches!(pick, Some(Pick::Back | Pick::Nudged(_, -1)))
}
