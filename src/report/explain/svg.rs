//! The board and its route as one self-contained picture. It holds no text of the user's.

use super::explanation::{jump_of, Explanation};
use super::shapes::{hop, ladder, snake, Point};
use crate::problems::Jump;
use crate::report::locale::Locale;
use crate::solver::numbering::square_at;
use crate::solver::route::Route;

/// A larger picture would run to tens of megabytes.
pub const MAX_SVG_SIDE: usize = 200;
const CELL: f64 = 64.0;
const MARGIN: f64 = 20.0;
const HEADER: f64 = 56.0;
const FOOTER: f64 = 52.0;
const LARGEST_ZOOMED_SIDE: usize = 6;
/// More than the average width of a letter in the title, in either font.
const TITLE_LETTER: f64 = 13.0;
const LEGEND_WIDTH: f64 = 380.0;
/// More lines than this make a tangle. The rest are then shown only inside their own squares.
const MOST_LINES: usize = 36;

const STYLE: &str = "text{font-family:Verdana,'DejaVu Sans',sans-serif;font-size:12px;fill:#4a4438}\
    .title{font-size:20px;font-weight:bold;fill:#1f2937}\
    .light{fill:#fffdf6}.dark{fill:#f1ead8}.visited{fill:#d5e5ff}.farthest{fill:#ffd9d2}\
    .ladder{stroke:#b45f06;stroke-linecap:round;fill:none}.snake{fill:#1b7f5c}.eye{fill:#fff}\
    .hop{stroke:#1d4ed8;stroke-width:2.6;fill:none}.badge{fill:#1d4ed8;stroke:#fff;stroke-width:1.5}\
    .roll{fill:#fff;font-size:11px;font-weight:bold;text-anchor:middle}\
    .number,.up,.down{paint-order:stroke;stroke:#fff;stroke-width:3px;stroke-opacity:.85}\
    .up,.down{font-size:11px;font-weight:bold;text-anchor:end}.up{fill:#8f4a00}.down{fill:#11624a}";

const ARROW_TIP: &str = "<defs><marker id=\"tip\" viewBox=\"0 0 10 10\" refX=\"7\" refY=\"5\" \
    markerWidth=\"4\" markerHeight=\"4\" orient=\"auto\">\
    <path d=\"M0 0L10 5L0 10z\" fill=\"#1d4ed8\"/></marker></defs>\n";

pub fn svg(explanation: &Explanation<'_>) -> String {
    let side = explanation.puzzle.side;
    let board_size = side as f64 * CELL;
    let title = explanation.headline(Locale::English);
    let title_width = title.len() as f64 * TITLE_LETTER;
    let width = board_size.max(title_width).max(LEGEND_WIDTH) + 2.0 * MARGIN;
    let height = HEADER + board_size + FOOTER;
    let left = (width - board_size) / 2.0;
    let zoom = if side <= LARGEST_ZOOMED_SIDE {
        1.5
    } else {
        1.0
    };
    let picture = Picture {
        explanation,
        centres: centres(side, left),
    };
    let parts = [
        opening(&title, width, height, zoom),
        text((MARGIN, 36.0), "title", &title),
        picture.squares(),
        frame(left, board_size),
        picture.jumps(),
        picture.route(),
        picture.labels(),
        legend(height - 24.0, &explanation.route),
    ];
    parts.concat() + "</svg>\n"
}

/// All that comes before the first shape, and the white background.
fn opening(title: &str, width: f64, height: f64, zoom: f64) -> String {
    let shown_width = width * zoom;
    let shown_height = height * zoom;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" \
         height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n{ARROW_TIP}\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    )
}

fn frame(left: f64, size: f64) -> String {
    format!(
        "<rect x=\"{left}\" y=\"{HEADER}\" width=\"{size}\" height=\"{size}\" fill=\"none\" \
         stroke=\"#b9ae93\" stroke-width=\"2\"/>\n"
    )
}

/// Maps each square to the middle of its cell.
fn centres(side: usize, left: f64) -> Vec<Point> {
    let mut centres = vec![(0.0, 0.0); side * side + 1];
    for row in 0..side {
        for column in 0..side {
            let x = left + (column as f64 + 0.5) * CELL;
            let y = HEADER + (row as f64 + 0.5) * CELL;
            centres[square_at(side, row, column)] = (x, y);
        }
    }
    centres
}

struct Picture<'a> {
    explanation: &'a Explanation<'a>,
    centres: Vec<Point>,
}

impl Picture<'_> {
    fn each_square(&self, draw: impl Fn(usize, Point) -> String) -> String {
        self.centres
            .iter()
            .enumerate()
            .skip(1)
            .map(|(square, &centre)| draw(square, centre))
            .collect()
    }

    fn squares(&self) -> String {
        let mut classes: Vec<&str> = (0..self.centres.len())
            .map(|square| ["dark", "light"][square % 2])
            .collect();
        for roll in self.explanation.route.rolls() {
            for square in [roll.from, roll.landed, roll.to] {
                classes[square] = "visited";
            }
        }
        if let Route::Blocked { farthest } = self.explanation.route {
            classes[farthest] = "farthest";
        }
        self.each_square(|square, (x, y)| {
            let class = classes[square];
            let left = x - CELL / 2.0;
            let top = y - CELL / 2.0;
            let size = format!("width=\"{CELL}\" height=\"{CELL}\"");
            format!("<rect class=\"{class}\" x=\"{left}\" y=\"{top}\" {size}/>\n")
        })
    }

    fn jumps(&self) -> String {
        let explanation = self.explanation;
        let taken: Vec<Jump> = if self.is_route_drawn() {
            explanation
                .route
                .rolls()
                .iter()
                .filter_map(jump_of)
                .collect()
        } else {
            Vec::new()
        };
        let is_crowded = explanation.puzzle.jumps.len() > MOST_LINES;
        let others = self.each_square(|square, (x, y)| match explanation.jump_from(square) {
            Some(jump) if taken.contains(&jump) => String::new(),
            Some(jump) if is_crowded && jump.is_ladder() => {
                ladder((x - 22.0, y + 22.0), (x - 16.0, y - 2.0), 4.0)
            }
            Some(_) if is_crowded => snake((x - 17.0, y + 1.0), (x - 22.0, y + 26.0), 3.2),
            Some(jump) => self.line(jump, 5.0),
            None => String::new(),
        });
        let opacity = if is_crowded || explanation.route.rolls().is_empty() {
            0.75
        } else {
            0.4
        };
        format!("<g opacity=\"{opacity}\">\n{others}</g>\n")
            + &taken
                .iter()
                .map(|&jump| self.line(jump, 7.0))
                .collect::<String>()
    }

    fn line(&self, jump: Jump, size: f64) -> String {
        let draw = if jump.is_ladder() { ladder } else { snake };
        draw(self.centres[jump.from], self.centres[jump.to], size)
    }

    fn is_route_drawn(&self) -> bool {
        let rolls = self.explanation.route.rolls();
        rolls.iter().filter_map(jump_of).count() <= MOST_LINES
    }

    /// An arrow for each roll, and its number on the square where it ends.
    fn route(&self) -> String {
        let rolls = self.explanation.route.rolls();
        let drawn = rolls.iter().filter(|_| self.is_route_drawn());
        let hops = drawn.map(|roll| hop(self.centres[roll.from], self.centres[roll.landed], 14.0));
        let stops = std::iter::once(1).chain(rolls.iter().map(|roll| roll.to));
        hops.chain(
            stops
                .enumerate()
                .map(|(number, square)| badge(self.centres[square], number)),
        )
        .collect()
    }

    /// Drawn last, so that no line hides a number.
    fn labels(&self) -> String {
        self.each_square(|square, (x, y)| {
            let end = self.explanation.ends[square].map_or(String::new(), |to| {
                text(
                    (x + 29.0, y + 27.0),
                    if to > square { "up" } else { "down" },
                    &format!("&#8594;{to}"),
                )
            });
            text((x - 28.0, y - 18.0), "number", &square.to_string()) + &end
        })
    }
}

fn text((x, y): Point, class: &str, content: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{content}</text>\n")
}

fn badge((x, y): Point, number: usize) -> String {
    let radius = if number < 100 { 11 } else { 14 };
    format!("<circle class=\"badge\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>")
        + &text((x, y + 4.0), "roll", &number.to_string())
}

fn legend(y: f64, route: &Route) -> String {
    let label = |x: f64, words: &str| text((MARGIN + x, y + 4.0), "key", words);
    let jumps = ladder((MARGIN, y), (MARGIN + 34.0, y), 5.0)
        + &label(42.0, "ladder")
        + &snake((MARGIN + 104.0, y), (MARGIN + 142.0, y), 4.5)
        + &label(148.0, "snake");
    jumps
        + &match route {
            Route::Shortest(_) => {
                badge((MARGIN + 214.0, y), 1) + &label(231.0, "here after that roll")
            }
            Route::Blocked { .. } => {
                let swatch = format!(
                    "<rect class=\"farthest\" x=\"{}\" y=\"{}\" width=\"20\" height=\"20\"/>",
                    MARGIN + 204.0,
                    y - 10.0
                );
                swatch + &label(231.0, "farthest square")
            }
        }
}
