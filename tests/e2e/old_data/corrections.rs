//! The answers that a release got wrong. Nothing else that it said may change.

use super::answers::Answer;

/// Each has its reason, and turns a released answer into the right one.
const CORRECTIONS: &[(&str, fn(&mut Answer))] = &[];

pub fn corrected(mut answers: Vec<Answer>) -> Vec<Answer> {
    for (_, correct) in CORRECTIONS {
        answers.iter_mut().for_each(correct);
    }
    answers
}
