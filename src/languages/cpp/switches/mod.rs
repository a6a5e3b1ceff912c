//! Compiling is most of a search in C or C++. So copies that differ only inside their functions
//! share one program, with a switch wherever one of them differs.

mod board;
mod differences;
mod parts;

use crate::languages::batch::Numbered;
use crate::source::{Outline, Source, Syntax};
use board::{Setting, Switchboard};
use differences::Comparison;
use parts::Framed;
use std::collections::BTreeMap;

/// A shared program costs a whole copy, and may not compile if few copies have its frame.
const FEWEST_SHARERS: usize = 8;
/// This switch holds the number of the program that runs.
pub const PROGRAM_SWITCH: usize = 0;

/// The programs to compile, and the switches that make each copy of them.
#[derive(Default)]
pub struct Switched {
    pub programs: Vec<Numbered>,
    /// Each setting, after the number of its copy.
    settings: Vec<(usize, Setting)>,
}

/// A copy whose statements have been found.
type Outlined<'a> = (&'a Numbered, Outline<'a>);

impl Switched {
    pub fn of(unedited: &Source, copies: &[Numbered], syntax: &Syntax) -> Switched {
        let mut switched = Switched::default();
        let mut by_frame: BTreeMap<Vec<&str>, Vec<Outlined>> = BTreeMap::new();
        for copy in copies {
            match Outline::of(&copy.source, syntax) {
                Ok(outline) if copy.may_share => {
                    let frame = Framed::file(&outline).frame;
                    by_frame.entry(frame).or_default().push((copy, outline));
                }
                _ => switched.add_whole(copy),
            }
        }
        for group in by_frame.into_values() {
            if switched.add_shared(&group, unedited, syntax).is_none() {
                group.iter().for_each(|(copy, _)| switched.add_whole(copy));
            }
        }
        switched
    }

    fn add_whole(&mut self, copy: &Numbered) {
        self.programs.push(copy.clone());
        self.set_program(copy.number, copy.number);
    }

    /// The shared program has the group's frame, and the bodies of the unedited file's functions.
    fn add_shared(&mut self, group: &[Outlined], unedited: &Source, syntax: &Syntax) -> Option<()> {
        if group.len() < FEWEST_SHARERS {
            return None;
        }
        let unedited = Outline::of(unedited, syntax).ok()?;
        let bodies = Framed::file(&unedited).parts;
        let framed = Framed::file(&group[0].1);
        if framed.parts.len() != bodies.len() {
            return None;
        }
        let texts = bodies
            .iter()
            .map(|body| unedited.text(body.tokens(&unedited)).into());
        let source = Source::new(framed.filled(texts), &syntax.lexicon);
        let shared = &Outline::of(&source, syntax).ok()?;
        let shared_file = Framed::file(shared);
        let mut board = Switchboard::of(shared);
        let mut first_sharer = None;
        for (numbered, copy) in group {
            let comparison = Comparison { shared, copy };
            let Some(switches) = comparison.of_framed(&shared_file, &Framed::file(copy)) else {
                self.add_whole(numbered);
                continue;
            };
            let number = numbered.number;
            self.set_program(number, *first_sharer.get_or_insert(number));
            let settings = board.add(number, switches).into_iter();
            self.settings
                .extend(settings.map(|setting| (number, setting)));
        }
        self.programs.extend(first_sharer.map(|number| Numbered {
            number,
            source: Source::new(board.program(), &syntax.lexicon),
            may_share: false,
        }));
        Some(())
    }

    fn set_program(&mut self, copy: usize, program: usize) {
        let setting = Setting {
            site: PROGRAM_SWITCH,
            form: program,
        };
        self.settings.push((copy, setting));
    }

    /// Declares the switches, and the table from which `host.h` sets them.
    pub fn tables(&self) -> String {
        let sites = self.settings.iter().map(|(_, setting)| setting.site);
        let switches = sites.max().unwrap_or(PROGRAM_SWITCH) + 1;
        let mut text = format!("static int ladders_switch[{switches}];\n");
        text += "static const struct { int copy, site, form; } ladders_settings[] = {\n";
        for (copy, Setting { site, form }) in &self.settings {
            text += &format!("{{{copy}, {site}, {form}}},\n");
        }
        text + "};\n"
    }
}

#[test]
fn copies_share_a_program_unless_they_differ_outside_its_functions() {
    let source = |size: usize, step: usize| {
        let text = format!("int a[{size}];\nint main() {{ int n = 1; f(n + {step}); g(); }}");
        Source::new(text, &super::SYNTAX.lexicon)
    };
    let numbered = |number: usize| Numbered {
        number,
        source: if number == 1 {
            source(8, 0)
        } else {
            source(9, number)
        },
        may_share: true,
    };
    let switched = Switched::of(
        &source(9, 0),
        &Vec::from_iter((1..=20).map(numbered)),
        &super::SYNTAX,
    );
    let [whole, shared] = &switched.programs[..] else {
        panic!("there are {} programs", switched.programs.len());
    };
    assert_eq!(whole.source.text, source(8, 0).text);
    assert_eq!(shared.source.text.matches("g();").count(), 1);
    assert_eq!(shared.source.text.matches("f(n + ").count(), 20);
}

#[test]
fn an_edited_argument_of_a_constructor_does_not_copy_what_follows_it() {
    let source = |size: usize| {
        let text = format!("int main() {{ vector<int> rolls({size}, -1); search(rolls); }}");
        Source::new(text, &super::SYNTAX.lexicon)
    };
    let numbered = |number: usize| Numbered {
        number,
        source: source(number),
        may_share: true,
    };
    let copies = Vec::from_iter((1..=20).map(numbered));
    let switched = Switched::of(&source(100), &copies, &super::SYNTAX);
    assert_eq!(switched.programs.len(), 1);
    let shared = &switched.programs[0].source.text;
    assert_eq!(shared.matches("search(rolls);").count(), 1);
}
