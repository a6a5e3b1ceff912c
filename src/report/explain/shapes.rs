//! Ladders, snakes and arrows in SVG. Each is drawn along the x axis, then turned into place.
//!
//! No trigonometry or rounding is used: loading the maths library would slow every start.

/// A place in the picture.
pub type Point = (f64, f64);

/// `draw` gets the length, and returns a shape that runs from (0, 0) to (length, 0).
fn placed(from: Point, to: Point, class: &str, draw: impl Fn(f64) -> String) -> String {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let length = (dx * dx + dy * dy).sqrt();
    let cos = dx / length;
    let sin = dy / length;
    let matrix = format!(
        "{cos:.4} {sin:.4} {:.4} {cos:.4} {:.1} {:.1}",
        -sin, from.0, from.1
    );
    format!(
        "<g class=\"{class}\" transform=\"matrix({matrix})\">{}</g>\n",
        draw(length)
    )
}

/// Parabolas to one side and the other in turn: one bend for each whole number.
fn wave(position: f64) -> f64 {
    let bend = position as usize;
    let within = position - bend as f64;
    4.0 * within * (1.0 - within) * if bend % 2 == 0 { 1.0 } else { -1.0 }
}

/// How many pieces of about `piece` make up `length`; at least two.
fn pieces(length: f64, piece: f64) -> f64 {
    ((length / piece + 0.5) as usize).max(2) as f64
}

/// Two rails and their rungs. `size` is half the width.
pub fn ladder(from: Point, to: Point, size: f64) -> String {
    placed(from, to, "ladder", |length| {
        let mut path = format!("M0 -{size}H{length:.1}M0 {size}H{length:.1}");
        let rungs = pieces(length, 2.0 * size);
        for rung in 0..rungs as usize {
            let along = (rung as f64 + 0.5) * length / rungs;
            path += &format!("M{along:.1} -{size}V{size}");
        }
        format!("<path d=\"{path}\" stroke-width=\"{:.1}\"/>", size * 0.45)
    })
}

/// A wavy body that tapers from a head at `from` to a tail at `to`. `size` is the head's radius.
pub fn snake(from: Point, to: Point, size: f64) -> String {
    placed(from, to, "snake", |length| {
        let bends = pieces(length, 7.0 * size);
        let segments = 8 * bends as usize;
        let edge = |segment: usize, flank: f64| {
            let along = segment as f64 / segments as f64;
            let middle = wave(along * bends) * size;
            format!(
                "{:.1},{:.1} ",
                along * length,
                middle + flank * size * (0.62 - 0.52 * along * along)
            )
        };
        let outline: String = (0..=segments)
            .map(|segment| edge(segment, 1.0))
            .chain((0..=segments).rev().map(|segment| edge(segment, -1.0)))
            .collect();
        let eye = |flank: f64| {
            format!(
                "<circle class=\"eye\" cx=\"{:.1}\" cy=\"{:.1}\" r=\"{:.1}\"/>",
                -0.3 * size,
                flank * 0.42 * size,
                0.22 * size
            )
        };
        format!(
            "<polygon points=\"{outline}\"/><ellipse rx=\"{:.1}\" ry=\"{size}\"/>{}{}",
            1.25 * size,
            eye(1.0),
            eye(-1.0)
        )
    })
}

/// An arc that stops `gap` short of its end, and always bows upward.
pub fn hop(from: Point, to: Point, gap: f64) -> String {
    placed(from, to, "hop", |length| {
        let bow = (12.0 + length / 10.0).min(26.0) * if to.0 < from.0 { 1.0 } else { -1.0 };
        let end_x = length - gap;
        let end_y = gap * bow / (length / 2.0);
        format!(
            "<path d=\"M0 0Q{:.1} {bow:.1} {end_x:.1} {end_y:.1}\" marker-end=\"url(#tip)\"/>",
            length / 2.0
        )
    })
}
