//! Variables that outlive a call, made afresh in the function that LeetCode calls.

use super::edit::{Action, Kind};
use super::maker::Maker;
use super::moves;
use crate::source::{BlockId, BlockKind, Place, StatementId, Tokens};

/// A variable that is declared outside any function, or has a default that is made once.
struct Lasting {
    /// As the function must write it.
    name: String,
    first_value: Option<String>,
    is_an_array: bool,
}

pub fn add(maker: &mut Maker) {
    let Some(function) = maker.code.entry_function() else {
        return;
    };
    let start = Place {
        block: function,
        index: 0,
    };
    let declarations = outer_declarations(maker);
    for &declaration in &declarations {
        move_in(maker, &[declaration], start);
    }
    let variables = lasting_variables(maker, &declarations, function);
    for variable in &variables {
        for reset in resets(maker, variable) {
            maker.insert(Kind::Reset, start, &[reset]);
        }
    }
    move_in(maker, &declarations, start);
    let first_resets = variables
        .iter()
        .filter_map(|variable| resets(maker, variable).into_iter().next());
    maker.insert(Kind::Reset, start, &first_resets.collect::<Vec<_>>());
}

fn outer_declarations(maker: &Maker) -> Vec<StatementId> {
    let code = maker.code;
    let is_outer_declaration = |&id: &StatementId| {
        let statement = &code.statements[id];
        matches!(
            code.blocks[statement.block].kind,
            BlockKind::File | BlockKind::Class
        ) && statement.bodies.is_empty()
            && code.token(statement.tokens.start) != "#"
            && statement
                .tokens
                .clone()
                .any(|token| maker.variables.is_declaration(token))
    };
    (0..code.statements.len())
        .filter(is_outer_declaration)
        .collect()
}

fn move_in(maker: &mut Maker, declarations: &[StatementId], start: Place) {
    let mut lines = Vec::new();
    let mut changes = Vec::new();
    for &declaration in declarations {
        let tokens = maker.code.statements[declaration].tokens.clone();
        lines.extend(
            maker
                .layout
                .lines_to_move(tokens.clone())
                .unwrap_or_default(),
        );
        changes.push(maker.layout.taking_out(tokens));
    }
    let action = match declarations {
        [] => return,
        [only] => moves::action(maker, *only, start),
        _ => Action::Other,
    };
    if let Some(insertion) = maker.layout.insertion(start, &lines) {
        maker.add(Kind::Reset, action, [changes, insertion].concat());
    }
}

fn lasting_variables(
    maker: &Maker,
    declarations: &[StatementId],
    function: BlockId,
) -> Vec<Lasting> {
    let code = maker.code;
    let mut variables = Vec::new();
    for &declaration in declarations {
        let tokens = code.statements[declaration].tokens.clone();
        variables.extend(declared_in(maker, tokens));
    }
    let mut parameters = declared_in(maker, code.blocks[function].header.clone());
    parameters.retain(|parameter| parameter.first_value.is_some());
    variables.extend(parameters);
    variables
}

fn declared_in(maker: &Maker, tokens: Tokens) -> Vec<Lasting> {
    let code = maker.code;
    let lasting = |token: usize| {
        let name = code.token(token);
        let is_a_field = code.source.has(&format!("self . {name}"));
        let value = code.condition_from(token + 2);
        let has_value = code.token(token + 1) == "=" && maker.is_copyable(value.clone());
        Lasting {
            name: if is_a_field {
                format!("self.{name}")
            } else {
                name.into()
            },
            first_value: has_value.then(|| code.text(value).into()),
            is_an_array: code.token(token + 1) == "[",
        }
    };
    tokens
        .filter(|&token| maker.variables.is_declaration(token))
        .map(lasting)
        .collect()
}

/// The likeliest first.
fn resets(maker: &Maker, variable: &Lasting) -> Vec<String> {
    let name = &variable.name;
    let mut resets = Vec::from_iter(
        variable
            .first_value
            .as_ref()
            .map(|value| format!("{name} = {value}")),
    );
    for template in maker.code.syntax.resets {
        if variable.is_an_array || !template.starts_with("memset") {
            resets.push(template.replace("NAME", name));
        }
    }
    resets
        .iter()
        .map(|reset| maker.layout.statement(reset))
        .collect()
}
