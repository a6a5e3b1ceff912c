//! The boards on which edits are screened. Nearly every edit fails the first that it meets, so
//! whichever rejected one last goes first.

use crate::judge::Failure;
use crate::problems::Puzzle;
use crate::stress::Series;
use crate::support::error::Result;
use crate::support::pool::locked;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const GENERATED_BOARDS: usize = 300;
/// Where one process answers many boards, it gets this many generated ones at a time.
const BOARDS_IN_A_PROCESS: usize = 20;
/// After the fixed boards, screening ends at this time, and leaves the rest to the whole run.
const TIME_FOR_GENERATED: Duration = Duration::from_millis(60);

/// What one fresh process answers, in order.
type Sequence = Arc<[Puzzle]>;

pub struct Boards {
    /// The fixed boards, and any others that have rejected an edit.
    telling: Mutex<Vec<Sequence>>,
    generated: Vec<Sequence>,
}

impl Boards {
    pub fn new(failure: &Failure, series: &Series, shares_a_process: bool) -> Boards {
        let mut telling: Vec<Sequence> = vec![failure.boards().into()];
        let fixed = series.fixed_boards();
        telling.extend(fixed.chunks(1).map(Sequence::from));
        if shares_a_process {
            telling.push(fixed.into());
        }
        // Past the end of the series, so that the whole run brings new ones.
        let indices = series.total()..series.total() + GENERATED_BOARDS;
        let generated: Vec<Puzzle> = indices.map(|index| series.board(index)).collect();
        let at_a_time = if shares_a_process {
            BOARDS_IN_A_PROCESS
        } else {
            1
        };
        Boards {
            telling: Mutex::new(telling),
            generated: generated.chunks(at_a_time).map(Sequence::from).collect(),
        }
    }

    pub fn put_first(&self, sequence: &[Puzzle]) {
        let mut telling = locked(&self.telling);
        telling.retain(|other| **other != *sequence);
        telling.insert(0, sequence.into());
    }

    /// Whether `passes` holds for every sequence that there is time for.
    pub fn all(&self, mut passes: impl FnMut(&[Puzzle]) -> Result<bool>) -> Result<bool> {
        let mut check = |sequence: &Sequence| -> Result<bool> {
            let has_passed = passes(sequence)?;
            if !has_passed {
                self.put_first(sequence);
            }
            Ok(has_passed)
        };
        let telling = locked(&self.telling).clone();
        for sequence in &telling {
            if !check(sequence)? {
                return Ok(false);
            }
        }
        let deadline = Instant::now() + TIME_FOR_GENERATED;
        for sequence in self
            .generated
            .iter()
            .take_while(|_| Instant::now() < deadline)
        {
            if !check(sequence)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
