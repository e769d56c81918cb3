//! A box swept against one wall, by separating axes.
//!
//! rapier's general shape cast gives slanted normals at the seams between walls, which is what
//! makes characters snag. Between boxes the exact answer is short, and its normal is always a face's.

use super::SKIN;
use crate::Obb;
use glam::Vec2;

/// Where a swept box must stop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    /// The part of the motion that is free, from 0 to 1.
    pub free: f32,
    pub normal: Vec2,
}

/// Sweeps the box round `center` by `motion`. A box that starts inside the wall may only leave it.
#[inline]
pub(super) fn sweep(center: Vec2, half: Vec2, motion: Vec2, wall: &Obb) -> Option<Stop> {
    // Half a skin counts as contact, so a box that slides at a full skin's distance clears seams.
    const CONTACT: f32 = SKIN * 0.5;
    let (mut enter, mut leave) = (f32::NEG_INFINITY, f32::INFINITY);
    let mut stop = None;
    let mut shallowest = (f32::NEG_INFINITY, Vec2::ZERO);
    for (axis, reach) in wall.separating_axes(half) {
        let offset = (center - wall.center).dot(axis);
        let normal = if offset < 0.0 { -axis } else { axis };
        let (gap, approach) = (offset.abs() - reach, -motion.dot(normal));
        if gap >= CONTACT {
            if approach <= gap - CONTACT {
                return None;
            }
            if (gap - CONTACT) / approach > enter {
                enter = (gap - CONTACT) / approach;
                stop = Some(Stop { free: ((gap - SKIN) / approach).max(0.0), normal });
            }
        } else if gap > shallowest.0 {
            shallowest = (gap, normal);
        }
        if approach != 0.0 {
            leave = leave.min(if approach > 0.0 { gap + 2.0 * reach + CONTACT } else { gap - CONTACT } / approach);
        }
    }
    match stop {
        Some(stop) => (enter < leave).then_some(stop),
        None => (motion.dot(shallowest.1) < -1e-7).then_some(Stop { free: 0.0, normal: shallowest.1 }),
    }
}
