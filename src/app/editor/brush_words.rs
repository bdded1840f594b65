//! The picture, name and hint of each tool, figure and symmetry.

use super::brush::{Figure, Symmetry, Tool};
use crate::words::tr;

/// What the player is told of one setting of the brush.
pub(super) struct BrushWords {
    pub picture: &'static str,
    pub name: String,
    /// This has to fit on one line of the status.
    pub hint: String,
}

impl BrushWords {
    fn new(picture: &'static str, name: String, hint: String) -> Self {
        Self {
            picture,
            name,
            hint,
        }
    }

    pub fn of_tool(tool: Tool) -> Self {
        match tool {
            Tool::Wall => Self::new("wall", tr!("tool-wall"), tr!("tool-wall-hint")),
            Tool::Erase => Self::new("icon-erase", tr!("tool-erase"), tr!("tool-erase-hint")),
            Tool::Start => Self::new("face", tr!("tool-start"), tr!("tool-start-hint")),
            Tool::Apple => Self::new("apple", tr!("tool-apple"), tr!("tool-apple-hint")),
            Tool::Portal => Self::new("portal", tr!("tool-portal"), tr!("tool-portal-hint")),
            Tool::Move => Self::new("icon-move", tr!("tool-move"), tr!("tool-move-hint")),
        }
    }

    pub fn of_figure(figure: Figure) -> Self {
        match figure {
            Figure::Freehand => Self::new("icon-free", tr!("tool-pen"), tr!("tool-pen-hint")),
            Figure::Line => Self::new("icon-line", tr!("tool-line"), tr!("tool-line-hint")),
            Figure::Rectangle => Self::new("icon-rectangle", tr!("tool-box"), tr!("tool-box-hint")),
        }
    }

    pub fn of_symmetry(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::new(
                "icon-single",
                tr!("tool-mirror-off"),
                tr!("tool-mirror-off-hint"),
            ),
            Symmetry::LeftAndRight => Self::new(
                "icon-across",
                tr!("tool-mirror-across"),
                tr!("tool-mirror-across-hint"),
            ),
            Symmetry::TopAndBottom => Self::new(
                "icon-down-flip",
                tr!("tool-mirror-down"),
                tr!("tool-mirror-down-hint"),
            ),
            Symmetry::FourCorners => Self::new(
                "icon-four",
                tr!("tool-mirror-corners"),
                tr!("tool-mirror-corners-hint"),
            ),
            Symmetry::HalfTurn => Self::new(
                "icon-half-turn",
                tr!("tool-mirror-opposite"),
                tr!("tool-mirror-opposite-hint"),
            ),
        }
    }
}
