//! Variables that outlive a call, made afresh in the function that LeetCode calls.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{BlockId, BlockKind, Place, StatementId, Tokens};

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
    for &declaration in &declarations {
        move_in(collector, &[declaration], start);
    }
    let variables = lasting_variables(collector, &declarations, function);
    for variable in &variables {
        for reset in resets(collector, variable) {
            collector.insert(Kind::Reset, start, &[reset]);
        }
    }
    move_in(collector, &declarations, start);
    let first_resets = variables
        .iter()
        .filter_map(|variable| resets(collector, variable).into_iter().next());
    collector.insert(Kind::Reset, start, &first_resets.collect::<Vec<_>>());
}

fn outer_declarations(collector: &Collector) -> Vec<StatementId> {
    let outline = collector.outline;
    let is_outer_declaration = |&id: &StatementId| {
        let statement = &outline.statements[id];
        matches!(
            outline.blocks[statement.block].kind,
            BlockKind::File | BlockKind::Class
        ) && statement.bodies.is_empty()
            && outline.token(statement.tokens.start) != "#"
            && statement
                .tokens
                .clone()
                .any(|token| collector.variables.is_declaration(token))
    };
    (0..outline.statements.len())
        .filter(is_outer_declaration)
        .collect()
}

fn move_in(collector: &mut Collector, declarations: &[StatementId], start: Place) {
    if declarations.is_empty() {
        return;
    }
    let mut lines = Vec::new();
    let mut changes = Vec::new();
    for &declaration in declarations {
        let tokens = collector.outline.statements[declaration].tokens.clone();
        lines.extend(
            collector
                .layout
                .lines_to_move(tokens.clone())
                .unwrap_or_default(),
        );
        changes.push(collector.layout.taking_out(tokens));
    }
    if let Some(insertion) = collector.layout.insertion(start, &lines) {
        collector.add(Kind::Reset, [changes, insertion].concat());
    }
}

fn lasting_variables(
    collector: &Collector,
    declarations: &[StatementId],
    function: BlockId,
) -> Vec<Lasting> {
    let outline = collector.outline;
    let mut variables = Vec::new();
    for &declaration in declarations {
        let tokens = outline.statements[declaration].tokens.clone();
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
    let mut resets = Vec::from_iter(
        variable
            .first_value
            .as_ref()
            .map(|value| format!("{name} = {value}")),
    );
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
