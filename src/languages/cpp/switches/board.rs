//! Writes one program that holds the switches of many copies.

use super::differences::{Site, Switches};
use super::parts::{Framed, Part};
use crate::languages::batch::name_of_file_for;
use crate::source::{BlockId, Outline};
use std::collections::BTreeMap;

/// The compiler's name for the code that the copies share. An error there blames none of them.
const SHARED_CODE: &str = "#line 1 \"shared.txt\"\n";

/// A copy runs this form at this site. Both count from 1.
pub struct Setting {
    pub site: usize,
    pub form: usize,
}

/// The sites of one shared program, and the forms that each has besides its own.
pub struct Switchboard<'a> {
    outline: &'a Outline<'a>,
    sites: BTreeMap<Site, Forms>,
}

struct Forms {
    site: usize,
    /// Each text, with the copies that run it.
    texts: Vec<(String, Vec<usize>)>,
}

impl<'a> Switchboard<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Switchboard<'a> {
        let sites = BTreeMap::new();
        Switchboard { outline, sites }
    }

    pub fn add(&mut self, copy: usize, switches: Switches) -> Vec<Setting> {
        let mut settings = Vec::new();
        for (site, text) in switches {
            let unused_number = self.sites.len() + 1;
            let Forms { site, texts } = self.sites.entry(site).or_insert(Forms {
                site: unused_number,
                texts: Vec::new(),
            });
            let known = texts.iter().position(|(known, _)| *known == text);
            let index = known.unwrap_or(texts.len());
            if known.is_none() {
                texts.push((text, Vec::new()));
            }
            texts[index].1.push(copy);
            settings.push(Setting {
                site: *site,
                form: index + 1,
            });
        }
        settings
    }

    pub fn program(&self) -> String {
        SHARED_CODE.to_string() + &self.framed(&Framed::file(self.outline))
    }

    fn framed(&self, code: &Framed) -> String {
        code.filled(code.parts.iter().map(|part| self.part(part)))
    }

    fn part(&self, part: &Part) -> String {
        let own = self.outline.text(part.tokens(self.outline));
        match part {
            Part::Body(block) if self.has_sites_in(part) => self.block(*block),
            Part::Body(_) => own.into(),
            Part::Expression { tokens, cast } => {
                let Some(forms) = self.sites.get(&Site::Expression(tokens.start)) else {
                    return own.into();
                };
                let others = forms.each(|test, text| format!("{test} ? {cast}({text}) :"));
                format!(
                    "(!{} ? {cast}({own}) : {others} {cast}({own}))",
                    forms.switch()
                )
            }
        }
    }

    fn has_sites_in(&self, part: &Part) -> bool {
        let tokens = part.tokens(self.outline);
        self.sites.keys().any(|site| match *site {
            Site::Expression(token) => tokens.contains(&token),
            Site::Before(block, _) | Site::Skip(block, _) | Site::Rest(block, _) => {
                tokens.contains(&self.outline.blocks[block].header.end)
            }
        })
    }

    /// Each statement gets lines of its own, since it may be a directive.
    fn block(&self, block: BlockId) -> String {
        let statements = &self.outline.blocks[block].statements;
        let mut text = String::from("{\n");
        let mut closing = String::from("}");
        for index in 0..=statements.len() {
            if let Some(forms) = self.sites.get(&Site::Before(block, index)) {
                text += &format!("{}\n", forms.as_a_statement());
            }
            if let Some(forms) = self.sites.get(&Site::Rest(block, index)) {
                text += &format!("{} else {{\n", forms.as_a_statement());
                closing += "}";
            }
            if let Some(forms) = self.sites.get(&Site::Skip(block, index)) {
                text += &format!("if ({}) {{}} else\n", forms.switch());
            }
            if let Some(&statement) = statements.get(index) {
                text += &(self.framed(&Framed::statement(self.outline, statement)) + "\n");
            }
        }
        text + &closing
    }
}

impl Forms {
    fn switch(&self) -> String {
        format!("ladders_switch[{}]", self.site)
    }

    /// Writes each form under the name of its copies, so that an error in it blames only those.
    fn each(&self, write: impl Fn(&str, &str) -> String) -> String {
        let mut code = String::new();
        for ((text, copies), form) in self.texts.iter().zip(1..) {
            let test = format!("{} == {form}", self.switch());
            let file = name_of_file_for(copies);
            code += &format!("\n#line 1 \"{file}\"\n{}", write(&test, text));
        }
        format!("{code}\n{SHARED_CODE}")
    }

    /// A site that is off costs one test, however many forms it has.
    fn as_a_statement(&self) -> String {
        let forms = self.each(|test, text| format!("if ({test}) {{ {text} }}"));
        format!("if ({}) {{{forms}}}", self.switch())
    }
}
