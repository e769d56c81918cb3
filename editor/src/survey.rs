//! The work that costs by the size of the level: its problems, its maps and its backup.
//!
//! It is done on a copy, on other threads, once the user has paused.

use crate::overview::Maps;
use crate::{Desk, Editor, Sight};
use action_rpg_engine::kinds::Problem;
use std::thread::JoinHandle;

/// How often unfinished work is looked at, in seconds.
const POLL: f32 = 0.05;

#[derive(Default)]
pub struct Survey {
    /// The revisions of the document and of the rules that the last job was for.
    begun_for: Option<(u64, u64)>,
    /// When the next job may begin.
    due: Option<f64>,
    job: Option<JoinHandle<(Vec<Problem>, Maps)>>,
}

fn begin(sight: Sight) -> JoinHandle<(Vec<Problem>, Maps)> {
    let (check, document) = (sight.host.check(), sight.document.snapshot());
    let (kinds, assets) = (sight.kinds.clone(), sight.assets.clone());
    std::thread::spawn(move || (check(&assets), Maps::of(document.level(), &kinds, &assets)))
}

impl Editor {
    pub(crate) fn survey(&mut self, egui: &egui::Context, desk: &mut Desk) {
        let sight = desk.sight();
        let revisions = Some((sight.document.revision(), sight.assets.revision() + sight.host.rules_revision()));
        let (now, is_held) = egui.input(|input| (input.time, input.pointer.any_down()));
        let survey = &mut self.survey;
        if survey.begun_for != revisions && survey.job.is_none() {
            // A large level waits longer, so that a run of edits does not keep a core busy.
            let wait = survey.begun_for.map_or(0.0, |_| 0.1 + (sight.level.object_count() as f64 / 100_000.0).min(2.0));
            survey.due = Some(survey.due.filter(|_| !is_held).unwrap_or(now + wait));
            if survey.due.take_if(|due| now >= *due).is_some() {
                (survey.begun_for, survey.job) = (revisions, Some(begin(sight)));
                if self.dialog.is_none() {
                    desk.host.levels_mut().begin_backup(&desk.cx.assets.files);
                }
            }
        }
        if survey.due.is_some() || survey.job.is_some() {
            egui.request_repaint_after_secs(POLL);
        }
        // A script must see the same on every run, so it waits for the job.
        let is_over =
            |job: &mut JoinHandle<_>| !desk.cx.is_live || (job.is_finished() && !desk.host.levels().is_backing_up());
        if let Some(job) = survey.job.take_if(is_over) {
            if let Ok((problems, maps)) = job.join() {
                self.problems = problems;
                self.pictures.show_maps(egui, maps, &desk.cx.assets);
            }
            desk.host.levels_mut().finish_backup().unwrap_or_else(|error| desk.cx.notify(error.to_string()));
        }
    }
}
