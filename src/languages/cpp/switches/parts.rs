//! The parts of a C or C++ program that can be switched by themselves.

use crate::source::{Block, BlockId, BlockKind, Outline, StatementId, TokenKind, Tokens};
use std::ops::Range;

/// A variable of one of these types can take its first value from either side of a `?:`.
const NUMBER_TYPES: &str = "int long short bool";
/// These start a statement that declares nothing for the statements after it.
const ACTIONS: &str = "if for while do return break continue try";
/// A name before one of these is a type.
const AFTER_A_TYPE: [&str; 4] = ["<", "*", "&", "&&"];

/// Code that a copy can have in another form, while all around it stays.
pub enum Part {
    /// The cast gives all its forms one type.
    Expression {
        tokens: Tokens,
        cast: &'static str,
    },
    Body(BlockId),
}

impl Part {
    pub fn tokens(&self, outline: &Outline) -> Tokens {
        match self {
            Part::Expression { tokens, .. } => tokens.clone(),
            Part::Body(block) => outline.blocks[*block].header.end..outline.blocks[*block].end,
        }
    }
}

/// Some code, as its parts and the text around them.
pub struct Framed<'a> {
    pub parts: Vec<Part>,
    /// What stands before each part, and then what stands after the last.
    pub frame: Vec<&'a str>,
}

impl<'a> Framed<'a> {
    /// Its parts are the bodies of its functions.
    pub fn file(outline: &Outline<'a>) -> Framed<'a> {
        let is_switched = |&block: &BlockId| is_a_switched_function(outline, block);
        let bodies = (0..outline.blocks.len()).filter(is_switched);
        let parts = bodies.map(Part::Body).collect();
        Framed::of(outline, 0..outline.source.text.len(), parts)
    }

    pub fn statement(outline: &Outline<'a>, statement: StatementId) -> Framed<'a> {
        let statement = &outline.statements[statement];
        let mut parts = Vec::new();
        if statement.bodies.is_empty() {
            parts.extend(first_values(outline, statement.tokens.clone()));
        }
        for &body in &statement.bodies {
            parts.extend(in_header(outline, &outline.blocks[body]));
            if outline.blocks[body].kind != BlockKind::Class {
                parts.push(Part::Body(body));
            }
        }
        Framed::of(outline, bytes_of(outline, statement.tokens.clone()), parts)
    }

    fn of(outline: &Outline<'a>, whole: Range<usize>, parts: Vec<Part>) -> Framed<'a> {
        let text = &outline.source.text;
        let mut frame = Vec::new();
        let mut start = whole.start;
        for part in &parts {
            let bytes = bytes_of(outline, part.tokens(outline));
            frame.push(&text[start..bytes.start]);
            start = bytes.end;
        }
        frame.push(&text[start..whole.end]);
        Framed { parts, frame }
    }

    pub fn has_the_frame_of(&self, other: &Framed) -> bool {
        let others = other.frame.iter().map(|text| text.trim());
        self.frame.iter().map(|text| text.trim()).eq(others)
    }

    /// The frame, with these texts for its parts.
    pub fn filled(&self, texts: impl Iterator<Item = String>) -> String {
        let mut whole = self.frame[0].to_string();
        for (text, after) in texts.zip(&self.frame[1..]) {
            whole += &text;
            whole += after;
        }
        whole
    }
}

fn bytes_of(outline: &Outline, tokens: Tokens) -> Range<usize> {
    outline.source.span(tokens.start).start..outline.source.span(tokens.end - 1).end
}

/// A function that lies in no other. A label must not be copied, so one with `goto` stays whole.
fn is_a_switched_function(outline: &Outline, id: BlockId) -> bool {
    let block = &outline.blocks[id];
    let mut around = outline.outward_from(id).skip(1);
    let is_outermost = around.all(|outer| outline.holds_definitions(outer));
    let mut header = outline.brackets.outermost(block.header.clone());
    let Some(parameters) = header.find(|&token| matches!(outline.token(token), "(" | "=")) else {
        return false;
    };
    block.kind == BlockKind::Function
        && is_outermost
        && !may_run_before_main(outline, block, parameters)
        && block
            .with_header()
            .all(|token| outline.token(token) != "goto")
}

/// The switches are set only when `main` is called, and a global gets its value before that.
fn may_run_before_main(outline: &Outline, function: &Block, parameters: usize) -> bool {
    let name = outline.source.token_before(parameters);
    let is_a_constructor = parameters <= function.header.start + 1 && name != "main";
    let gives_a_global = |token: usize| {
        outline.source.token_before(token) == "="
            && outline.blocks[outline.block_of(token)].kind == BlockKind::File
    };
    let is_a_lambda = outline.token(parameters) == "=";
    is_a_constructor || is_a_lambda || outline.source.find_all(name).any(gives_a_global)
}

/// The test of an `if` or a `while`, or the three parts of a `for`.
fn in_header(outline: &Outline, block: &Block) -> Vec<Part> {
    let as_a_test = |tokens: Tokens| {
        let mut outermost = outline.brackets.outermost(tokens.clone());
        let assigns = outermost.any(|token| outline.token(token) == "=");
        let declares = assigns && starts_a_declaration(outline, tokens.start);
        expression(outline, tokens, "!!").filter(|_| !declares)
    };
    if let Some(test) = block.test.clone() {
        return Vec::from_iter(as_a_test(test));
    }
    if !outline.source.has_at(block.header.start, "for (") {
        return Vec::new();
    }
    let inside = block.header.start + 2..block.header.end - 1;
    let [start, test, step] = &split_at(outline, inside, ";")[..] else {
        return Vec::new();
    };
    let mut parts = first_values(outline, start.clone());
    parts.extend(as_a_test(test.clone()));
    parts.extend(expression(outline, step.clone(), "(void)"));
    parts
}

/// The values in a declaration such as `int a = 1, b = 2;` or `vector<int> rolls(101, -1);`.
fn first_values(outline: &Outline, tokens: Tokens) -> Vec<Part> {
    if tokens.is_empty() || !starts_a_declaration(outline, tokens.start) {
        return Vec::new();
    }
    let is_a_number = outline.is_among(tokens.start, NUMBER_TYPES);
    let mut values = Vec::new();
    for declared in split_at(outline, outline.without_semicolon(tokens), ",") {
        let mut outermost = outline.brackets.outermost(declared.clone());
        let ends_the_name = |&token: &usize| matches!(outline.token(token), "=" | "[" | "(");
        match outermost.find(ends_the_name) {
            Some(sign) if outline.token(sign) == "=" && is_a_number => {
                values.push(sign + 1..declared.end);
            }
            Some(open) if outline.token(open) == "(" && !outline.brackets.is_in_types(open) => {
                let arguments = open + 1..outline.brackets.partner(open);
                values.extend(split_at(outline, arguments, ","));
            }
            _ => {}
        }
    }
    let as_a_part = |value| expression(outline, value, "");
    values.into_iter().filter_map(as_a_part).collect()
}

fn expression(outline: &Outline, tokens: Tokens, cast: &'static str) -> Option<Part> {
    let is_more = |token: usize| matches!(outline.token(token), "{" | ";" | "#");
    let is_one = !tokens.is_empty() && !tokens.clone().any(is_more);
    is_one.then_some(Part::Expression { tokens, cast })
}

fn split_at(outline: &Outline, tokens: Tokens, separator: &str) -> Vec<Tokens> {
    let mut pieces = Vec::new();
    let mut start = tokens.start;
    for token in outline.brackets.outermost(tokens.clone()) {
        if outline.token(token) == separator && !outline.brackets.is_in_types(token) {
            pieces.push(start..token);
            start = token + 1;
        }
    }
    pieces.push(start..tokens.end);
    pieces
}

/// Whether code can stand before each statement of the block. It cannot before a `case`, for one.
pub fn takes_switches(outline: &Outline, block: BlockId) -> bool {
    outline.blocks[block].statements.iter().all(|&statement| {
        let tokens = &outline.statements[statement].tokens;
        let is_whole = matches!(outline.token(tokens.end - 1), ";" | "}");
        let goes_on = outline.is_among(tokens.start, "else case default")
            || (outline.token(tokens.start) == "do" && outline.token(tokens.start + 1) != "{");
        is_a_directive(outline, statement) || (is_whole && !goes_on)
    })
}

pub fn is_a_directive(outline: &Outline, statement: StatementId) -> bool {
    outline.first_word_of(statement) == "#"
}

/// Whether the statements after this one may need a name that it declares, as a macro can.
pub fn may_declare(outline: &Outline, statement: StatementId) -> bool {
    let statement = &outline.statements[statement];
    let first = statement.tokens.start;
    let is_a_macro = || {
        outline
            .source
            .has(&format!("# define {}", outline.token(first)))
    };
    let is_a_call = outline.token(first + 1) == "(" && statement.bodies.is_empty();
    let is_an_action = outline.is_among(first, ACTIONS);
    starts_a_declaration(outline, first) || (!is_an_action && is_a_call && is_a_macro())
}

fn starts_a_declaration(outline: &Outline, first: usize) -> bool {
    if outline.is_among(first, ACTIONS) {
        return false;
    }
    let mut name = first;
    while outline.token(name + 1) == "::" {
        name += 2;
    }
    let is_a_name = |token: usize| outline.source.is(token, TokenKind::Name);
    let is_a_type = is_a_name(name + 1) || AFTER_A_TYPE.contains(&outline.token(name + 1));
    outline.is_among(name, "auto struct") || (is_a_name(name) && is_a_type)
}
