//! `gen`.

use super::args::{self, Args};
use super::{save, terminal};
use crate::generate::{fresh_seed, Family, Generator, FAMILIES};
use crate::problems::Problem;
use crate::support::error::{fail, Result};
use crate::support::text::{count, visible_path};
use std::ffi::OsStr;
use std::path::Path;

pub const MOST_CASES: usize = 1_000_000_000;

pub fn generate(args: &Args) -> Result<u8> {
    let problem = args::problem(args.operand())?;
    let boards = args.number("--count", 0..=MOST_CASES)?.unwrap_or(1);
    let given_seed = args.number("--seed", 0..=u64::MAX)?;
    let seed = given_seed.unwrap_or_else(fresh_seed);
    let generator = match args.value("--family") {
        None => Generator::mixed(problem, seed),
        Some(name) => Generator::of_family(problem, seed, family_named(name, problem)?),
    };
    if given_seed.is_none() {
        terminal::tell("seed", &seed.to_string());
    }
    match args.value("--out") {
        Some(folder) => write_cases(&generator, boards, Path::new(folder))?,
        None => {
            for index in 0..boards {
                let gap = if problem == Problem::Boj && index > 0 {
                    "\n"
                } else {
                    ""
                };
                terminal::print(&format!("{gap}{}", generator.board(index)))?;
            }
        }
    }
    Ok(0)
}

fn family_named(name: &OsStr, problem: Problem) -> Result<&'static Family> {
    let families: Vec<&Family> = FAMILIES
        .iter()
        .filter(|family| family.exists_on(problem))
        .collect();
    let names: Vec<&str> = families.iter().map(|family| family.name).collect();
    let index = args::choose(&format!("{} family", problem.name()), name, &names)?;
    Ok(families[index])
}

fn write_cases(generator: &Generator, boards: usize, folder: &Path) -> Result<()> {
    let digits = boards.to_string().len().max(3);
    let name = |index: usize| format!("{:0digits$}", index + 1);
    save::make_folder(folder)?;
    let shown = visible_path(folder);
    if let Some(taken) = (0..boards)
        .map(name)
        .find(|name| save::free_input_path(folder, name).is_none())
    {
        return fail(format!(
            "{shown} already has a case {taken}, so nothing was written; give --out another folder"
        ));
    }
    for index in 0..boards {
        save::write_case(&folder.join(name(index) + ".in"), &[generator.board(index)])?;
    }
    terminal::note(&format!("wrote {} to {shown}", count(boards, "case")));
    Ok(())
}

pub fn family_help() -> String {
    let line = |family: &Family| {
        let star = if family.exists_on(Problem::Boj) {
            ""
        } else {
            "*"
        };
        format!(
            "  {:<18}{}\n",
            format!("{}{star}", family.name),
            family.about
        )
    };
    "\nFamilies (* for leetcode only):\n".to_string()
        + &FAMILIES.iter().map(line).collect::<String>()
}
