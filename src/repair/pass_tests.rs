//! Each pass and the policy, by themselves.

use super::candidate::{Candidate, Effort};
use super::edits::{Kind, Property, Symptom};
use super::passes::{further_edits, leads, pairs_of_slips, with_one_more_edit, Probed};
use super::policy::{first_effort, Policy};
use super::probes::Probes;
use super::task::Task;
use super::tests::with_task;
use crate::judge::scripted::{answering, Scripted};
use crate::judge::{Quota, Verdict, WhyOneByOne};
use crate::problems::Puzzle;
use crate::support::pool::NO_CANCEL;
use std::time::Instant;

const TEXT: &str = "f(a - b)\ng(c < 9)\n";

fn singles(task: &Task) -> Vec<Candidate> {
    with_one_more_edit(&Candidate::default(), Symptom::WrongAnswer, task)
}

/// The candidate's answers are `offset` too high, or 77 on every board if there is none.
fn probed(candidate: Candidate, offset: Option<i64>, task: &Task) -> Probed {
    let mut runner = Scripted(move |board: &Puzzle, _| {
        answering(
            Some(offset.map_or(77, |offset| board.answer() + offset)),
            board,
        )
    });
    let behaviour = Probes::choose(task).behaviour(&mut runner, task.limits, NO_CANCEL);
    Probed {
        candidate,
        behaviour: behaviour.unwrap(),
    }
}

/// Every single edit is probed. Only those that write `a + b` or `c <= 9` come close.
fn probed_singles(task: &Task) -> Vec<Probed> {
    let probe = |candidate: Candidate| {
        let offset = match candidate.text(TEXT).as_str() {
            "f(a + b)\ng(c < 9)\n" => Some(1),
            "f(a - b)\ng(c <= 9)\n" => Some(5),
            _ => None,
        };
        probed(candidate, offset, task)
    };
    singles(task).into_iter().map(probe).collect()
}

#[test]
fn the_leads_are_the_closest_candidates_and_none_behaves_as_one_that_is_followed() {
    with_task(TEXT, Verdict::WrongAnswer, |task| {
        let singles = probed_singles(task);
        let unedited = probed(Candidate::default(), None, task);
        let leads = leads(&singles, &[&unedited], &Probes::choose(task));
        let texts = Vec::from_iter(leads.iter().map(|lead| lead.candidate.text(TEXT)));
        assert_eq!(texts, ["f(a + b)\ng(c < 9)\n", "f(a - b)\ng(c <= 9)\n"]);
    });
}

#[test]
fn further_edits_start_from_the_candidate_that_was_nearly_right() {
    with_task(TEXT, Verdict::WrongAnswer, |task| {
        let singles = probed_singles(task);
        let with = |code: &str| {
            let has_it = |single: &&Probed| single.candidate.text(TEXT).contains(code);
            singles.iter().find(has_it).unwrap()
        };
        let longer = further_edits(Some(&with("a + b").candidate), &[with("c <= 9")], task);
        assert!(longer[0].text(TEXT).contains("a + b"));
        let has_both = |one: &Candidate| one.text(TEXT) == "f(a)\ng(c <= 9)\n";
        assert!(longer.iter().any(has_both));
        assert!(further_edits(None, &[], task).is_empty());
    });
}

#[test]
fn pairs_hold_two_slips_and_start_with_those_that_change_an_answer() {
    with_task(TEXT, Verdict::WrongAnswer, |task| {
        let unedited = probed(Candidate::default(), None, task);
        let pairs = pairs_of_slips(&probed_singles(task), &unedited.behaviour);
        assert_eq!(pairs[0].text(TEXT), "f(a + b)\ng(c <= 9)\n");
        for pair in &pairs {
            assert!(pair.edits.iter().all(|edit| edit.kind.has(Property::Slip)));
            assert!(!pair.edits[0].touches(&pair.edits[1]));
        }
    });
}

#[test]
fn a_heavy_edit_gets_patience_unless_the_file_times_out() {
    let effort_of = |kind: Kind, verdict: Verdict| {
        with_task(TEXT, verdict, |task| {
            let is_of_the_kind = |single: &Candidate| single.edits[0].kind == kind;
            first_effort(
                &singles(task).into_iter().find(is_of_the_kind).unwrap(),
                task,
            )
        })
    };
    assert_eq!(
        effort_of(Kind::SafeBound, Verdict::WrongAnswer),
        Effort::Patient
    );
    assert_eq!(
        effort_of(Kind::SafeBound, Verdict::TimeLimit),
        Effort::Usual
    );
    assert_eq!(
        effort_of(Kind::Boundary, Verdict::WrongAnswer),
        Effort::Usual
    );
}

#[test]
fn the_quota_follows_the_unedited_file_and_only_patient_verifying_has_an_end() {
    with_task(TEXT, Verdict::WrongAnswer, |task| {
        let needed = Quota::LEAST.times(4);
        let policy = Policy::of(task, &Ok(needed), Instant::now());
        assert!(policy.quota_for(Effort::Usual) == needed);
        assert!(policy.quota_for(Effort::Patient) > needed);
        assert_eq!(policy.time_to_verify(Effort::Usual), None);
        assert!(policy.time_to_verify(Effort::Patient).is_some());
        let unknown = Policy::of(
            task,
            &Err(WhyOneByOne::ActsOtherwiseInABatch),
            Instant::now(),
        );
        assert!(unknown.quota_for(Effort::Usual) == Quota::LEAST);
    });
}
