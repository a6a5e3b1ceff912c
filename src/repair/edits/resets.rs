//! Variables that outlive a call, made afresh in the function that LeetCode calls.

use super::collector::Collector;
use super::edit::{Edit, Kind};
use super::moves::moved;
use crate::source::{BlockId, Place, StatementId, Tokens};

/// A variable that is declared outside any function, or has a default that is made once.
struct Lasting {
    /// This is the name as the function must write it.
    name: String,
    first_value: Option<String>,
    is_an_array: bool,
}

pub fn add(collector: &mut Collector) {
    let Some(function) = collector.outline.entry_function() else {
        return;
    };
    let start = Place {
        block: function,
        index: 0,
    };
    let declarations = outer_declarations(collector);
    let moved_in = |&declaration: &StatementId| moved(collector, Kind::Reset, declaration, start);
    let moves: Vec<Edit> = declarations.iter().filter_map(moved_in).collect();
    let reset_by =
        |line: String| collector.edit_of(Kind::Reset, collector.layout.insertion(start, &[line])?);
    let variables = lasting_variables(collector, &declarations, function);
    let resets_of = |variable| {
        resets(collector, variable)
            .into_iter()
            .filter_map(reset_by)
            .collect()
    };
    let resets: Vec<Vec<Edit>> = variables.iter().map(resets_of).collect();
    let all_moved = collector.joined(Kind::Reset, &Vec::from_iter(&moves));
    let likeliest_resets = resets.iter().filter_map(|ways| ways.first());
    let all_reset = collector.joined(Kind::Reset, &Vec::from_iter(likeliest_resets));
    collector.keep([moves, resets.concat()].concat());
    collector.keep(all_moved.into_iter().chain(all_reset));
}

fn outer_declarations(collector: &Collector) -> Vec<StatementId> {
    let outline = collector.outline;
    let is_outer_declaration = |&id: &StatementId| {
        let declares = |token| collector.variables.is_declaration(token);
        outline.holds_definitions(outline.statements[id].block)
            && outline.statements[id].bodies.is_empty()
            && outline.first_word_of(id) != "#"
            && outline.tokens_of(id).any(declares)
    };
    (0..outline.statements.len())
        .filter(is_outer_declaration)
        .collect()
}

fn lasting_variables(
    collector: &Collector,
    declarations: &[StatementId],
    function: BlockId,
) -> Vec<Lasting> {
    let outline = collector.outline;
    let mut variables = Vec::new();
    for &declaration in declarations {
        let tokens = outline.tokens_of(declaration);
        variables.extend(declared_in(collector, tokens));
    }
    let mut parameters = declared_in(collector, outline.blocks[function].header.clone());
    parameters.retain(|parameter| parameter.first_value.is_some());
    variables.extend(parameters);
    variables
}

fn declared_in(collector: &Collector, tokens: Tokens) -> Vec<Lasting> {
    let outline = collector.outline;
    let lasting = |token: usize| {
        let name = outline.token(token);
        let is_a_field = outline.source.has(&format!("self . {name}"));
        let value = outline.condition_from(token + 2);
        let has_value = outline.token(token + 1) == "=" && collector.is_copyable(value.clone());
        Lasting {
            name: if is_a_field {
                format!("self.{name}")
            } else {
                name.into()
            },
            first_value: has_value.then(|| outline.text(value).into()),
            is_an_array: outline.token(token + 1) == "[",
        }
    };
    tokens
        .filter(|&token| collector.variables.is_declaration(token))
        .map(lasting)
        .collect()
}

/// The likeliest first.
fn resets(collector: &Collector, variable: &Lasting) -> Vec<String> {
    let name = &variable.name;
    let assign = |value: &String| format!("{name} = {value}");
    let mut resets = Vec::from_iter(variable.first_value.iter().map(assign));
    for template in collector.outline.syntax.resets {
        if variable.is_an_array || !template.starts_with("memset") {
            resets.push(template.replace("NAME", name));
        }
    }
    resets
        .iter()
        .map(|reset| collector.layout.statement(reset))
        .collect()
}
