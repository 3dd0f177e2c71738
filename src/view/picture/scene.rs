//! One shot as it is drawn: small pieces that can come, go and move on their own.

use super::chips::Flow;
use super::pen::{Pen, Point, placed};
use crate::base::Arrange;
use crate::view::effect_lists::{LineId, ListKind};
use crate::view::tape::FlagKey;

/// What a piece lies above, from the back to the front. Pieces of one layer do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Cards,
    /// Darkens a card.
    Shade,
    Boxes,
    Poles,
    Things,
    /// The caption, or the sentence that stands in its place.
    Words,
}

/// Tells a piece that can move from all others, wherever it is and however it looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    /// With its lane's key.
    Flag(String, FlagKey),
    /// The bar behind the current line, with its number where there are several.
    Highlight(usize),
    /// In a consumer's memory, by its event and the number of the earlier copies of that there.
    Copy(String, usize),
    Row(ListKind, LineId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub layer: Layer,
    pub mover: Option<Mover>,
    /// Where a mover's origin is. Other pieces are drawn in place.
    pub at: Point,
    pub svg: String,
}

/// Something in the picture that a copy can travel from or to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landmark {
    Producer,
    /// By its event, and the index of its topic.
    Cell(String, usize),
    /// The middle of a lane, by the index of its topic.
    Topic(usize),
    /// The middle of a lane, by its key.
    Lane(String),
    /// By its index: its memory, or else its name.
    Consumer(usize),
    /// The same, for the consumer whose loop is shown.
    Shown(usize),
    /// By its event.
    Copy(String),
    /// The end of the line of code that writes to the list of this name.
    Line(String),
    /// Where the highlight stands when it is behind that line.
    LineStart(String),
    /// Where a new row appears in the list of this name.
    List(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub pieces: Vec<Piece>,
    landmarks: Vec<(Landmark, Point)>,
}

impl Scene {
    pub fn add(&mut self, layer: Layer, draw: impl FnOnce(&mut Pen)) {
        let mut pen = Pen::default();
        draw(&mut pen);
        self.push(layer, None, (0, 0), pen);
    }

    pub fn add_flow(&mut self, flow: &Flow, corner: Point) {
        for pen in flow.drawn(corner) {
            self.push(Layer::Things, None, (0, 0), pen);
        }
    }

    /// `draw` draws around the origin, which is then put `at` a point.
    pub fn add_mover(
        &mut self,
        layer: Layer,
        mover: Mover,
        at: Point,
        draw: impl FnOnce(&mut Pen),
    ) {
        let mut pen = Pen::default();
        draw(&mut pen);
        self.push(layer, Some(mover), at, pen);
    }

    fn push(&mut self, layer: Layer, mover: Option<Mover>, at: Point, Pen(svg): Pen) {
        if !svg.is_empty() {
            self.pieces.push(Piece {
                layer,
                mover,
                at,
                svg,
            });
        }
    }

    pub fn mark(&mut self, landmark: Landmark, at: Point) {
        self.landmarks.push((landmark, at));
    }

    pub fn find(&self, wanted: &Landmark) -> Option<Point> {
        self.find_by(&|landmark| landmark == wanted)
    }

    /// The last that was marked, of those that are wanted.
    pub fn find_by(&self, is_wanted: &dyn Fn(&Landmark) -> bool) -> Option<Point> {
        let mut landmarks = self.landmarks.iter();
        landmarks.rfind(|(it, _)| is_wanted(it)).map(|&(_, at)| at)
    }

    /// Its elements, standing still.
    pub fn into_svg(mut self) -> String {
        self.pieces.arrange_by_key(|piece| piece.layer);
        let line = |piece: Piece| match piece.mover {
            Some(_) => placed(piece.at, "", &piece.svg) + "\n",
            None => piece.svg + "\n",
        };
        self.pieces.into_iter().map(line).collect()
    }
}
