//! The function that LeetCode would call, under whatever name the file has given it.

use super::text::Source;
use super::tokens::TokenKind;

/// How the languages write the type of a grid, without spaces.
const GRID_TYPES: [&str; 7] = [
    "[][]",
    "vector<vector<",
    "vector<std::vector<",
    "Vec<Vec<",
    "int**",
    "Array<IntArray>",
    "ist[int]]",
];
const USUAL_NAME_OF_THE_GRID: &str = "board";
/// One of these stands before a function's name where it is defined.
const BEFORE_A_DEFINITION: [&str; 11] = [
    "def", "fn", "fun", "func", "function", "var", "let", "const", "int", "Integer", "auto",
];
/// These can stand between a function's name and its parameters.
const BEFORE_PARAMETERS: [&str; 3] = ["(", "= (", "= function ("];

impl Source {
    /// Whether it defines the function that LeetCode calls. A test only calls it.
    pub fn defines_leetcode_function(&self) -> bool {
        let names = ["snakesAndLadders", "SnakesAndLadders", "snakes_and_ladders"];
        let mut places = self.find_each(&names);
        places.any(|name| self.is_defined_at(name) && !self.has_at(name + 1, "= require"))
    }

    /// The name of a function that takes a grid and nothing else, as LeetCode's does. A helper is
    /// called by the file itself, so this is the one with the fewest mentions.
    pub fn function_of_a_grid(&self) -> Option<usize> {
        let names = (0..self.tokens.len()).filter(|&token| self.is_defined_at(token));
        let functions = names.filter(|&name| self.takes_only_a_grid(name));
        functions.min_by_key(|&name| self.find_all(self.token(name)).count())
    }

    fn is_defined_at(&self, name: usize) -> bool {
        self.is(name, TokenKind::Name) && BEFORE_A_DEFINITION.contains(&self.token_before(name))
    }

    fn takes_only_a_grid(&self, name: usize) -> bool {
        let mut openings = BEFORE_PARAMETERS.iter();
        let Some(opening) = openings.find(|opening| self.has_at(name + 1, opening)) else {
            return false;
        };
        let mut parameters = self.parameters_from(name + 1 + opening.split(' ').count());
        parameters.retain(|parameter| !parameter.contains(&"self"));
        let is_a_grid = |parameter: &Vec<&str>| {
            let written = parameter.concat();
            let has_its_type = GRID_TYPES.iter().any(|grid| written.contains(grid));
            has_its_type || written == USUAL_NAME_OF_THE_GRID
        };
        match &parameters[..] {
            [only] => is_a_grid(only),
            // C passes the sizes too.
            [grid, _, _] => grid.concat().contains("int**"),
            _ => false,
        }
    }
}
