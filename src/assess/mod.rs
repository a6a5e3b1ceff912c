//! From a solution to one value that holds all that was found: `test`, `stress`, `run` and `fix`.

mod assessment;
mod assessor;
mod details;
mod discover;
mod doubt;
mod fix;
mod group;
mod last_failure;
mod one;
mod output_form;
mod plan;
mod reasons;
mod signs;

pub use assessment::{Assessment, Conclusion, Counterexample, Row};
pub use discover::{discover, Discovery, LeftOut, BACKUP_ENDING};
pub use fix::{assess_and_repair, FixPlan};
pub use group::{assess_all, try_unnamed_files};
pub use last_failure::{last_failing_board, last_failure_of};
pub use one::assess;
pub use output_form::OutputForm;
pub use plan::{Mode, Pasted, Plan, StressPlan};
